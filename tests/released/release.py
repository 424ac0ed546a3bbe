"""The released code, from the git history."""

import io
import subprocess
import zipfile

from tests.needs import program
from tests.released.programs import ROOT

RELEASE = "f063285"  # 1.1.0


def unpack(folder, *paths):
    """Raises a `CalledProcessError` in a checkout that lacks the commit."""
    command = [program("git"), "archive", "--format=zip", RELEASE, *paths]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    zipfile.ZipFile(io.BytesIO(done.stdout)).extractall(folder)
