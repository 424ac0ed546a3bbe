"""Builds the app for browsers, as static files: python3 -m scripts.build_site DIR [--serve]"""

import os
import subprocess
import sys

from run import prepare

if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        sys.exit(subprocess.call([prepare(), "-m", "scripts.site", *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)
