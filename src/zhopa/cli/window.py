"""What the commands that open the window share."""

import os
import sys
from typing import TYPE_CHECKING

from zhopa.text.catalogue import Problem

if TYPE_CHECKING:
    from zhopa.ui.loop import Opening

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(opening: "Opening | None" = None) -> None:
    from zhopa.ui.language import tr
    from zhopa.ui.loop import run

    try:
        run(opening)
    except Problem as problem:
        sys.exit(tr(problem))
