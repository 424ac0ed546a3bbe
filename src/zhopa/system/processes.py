"""Keeps a child process from outliving its parent."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def holding_ctrl_c() -> Iterator[None]:
    """Start children in this, or Ctrl+C breaks one that has not yet reached `end_with_parent`."""
    if sys.platform == "win32":  # no signal masks for a child to inherit
        yield
        return
    resource_tracker.ensure_running()  # starting it clears the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_with_parent() -> None:
    """Call first in a spawned child: it then ends at once when its parent does, even if killed.

    Ctrl+C, which a terminal sends to the children too, is left to the parent.
    """
    parent = multiprocessing.parent_process()
    if parent is None:
        return
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()
