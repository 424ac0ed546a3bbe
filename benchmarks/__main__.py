"""Runs every benchmark, or those that are named: python3 -m benchmarks [NAME...]"""

import subprocess
import sys

from run import ROOT, prepare

NAMES = (
    "window",
    "engine",
    "bots",
    "coach",
    "long_rounds",
    "ladder",
    "daily",
    "history",
    "replay",
    "server",
    "page",
    "app",
)


def main() -> None:
    names = sys.argv[1:] or NAMES
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    python = prepare("test", "benchmark", "browser")
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        if subprocess.call([python, "-m", f"benchmarks.{name}"], cwd=ROOT):
            failed.append(name)
    if failed:
        sys.exit(f"Did not run to the end: {', '.join(failed)}")


if __name__ == "__main__":
    main()
