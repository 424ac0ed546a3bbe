"""Keeps a child process from outliving the one that started it."""

import multiprocessing
import os
import signal
import threading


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
