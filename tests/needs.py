import os
import shutil

import pytest


def lacking(what):
    """Skips the test, except in CI, which installs everything."""
    if os.environ.get("CI"):
        pytest.fail(f"CI must provide {what}")
    pytest.skip(f"needs {what}")


def program(name):
    return shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin") or lacking(name)
