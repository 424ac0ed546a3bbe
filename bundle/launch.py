"""Where the stand-alone program starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # With no console Windows gives a program, and its children, no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    if sys.platform == "linux":
        # The system's browser and file dialog must not load the build's libraries. The game's
        # own children still need them, so each sets itself up as a new start.
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    multiprocessing.freeze_support()

    from zhopa.cli import main

    main()
