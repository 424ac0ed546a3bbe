"""Where the stand-alone program starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # With no console Windows gives a program, and its children, no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()

    from zhopa.cli import main

    main()
