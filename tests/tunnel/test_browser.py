"""A phone that can reach nothing but the service plays a whole game over a line that fails."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.needs import lacking, program

# The game and the service are at one end of a wire, and the browser alone at the other.
NETWORK = """
set -e
mount -t tmpfs tmpfs /run
ip link set lo up
ip netns add phone
ip link add wire up type veth peer name wire netns phone
ip address add 10.77.0.1/24 dev wire
ip -n phone address add 10.77.0.2/24 dev wire
ip -n phone link set wire up
exec "$0" -m tests.tunnel.evening "$@"
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has network namespaces")
def test_a_whole_game_through_a_cut_a_stall_a_new_link_and_a_freeze(tmp_path, request):
    apart = [program("unshare"), "--user", "--map-root-user", "--net", "--mount"]
    if subprocess.run([*apart, "true"], capture_output=True).returncode:
        lacking("unprivileged user namespaces")
    chromium = shutil.which("chromium-headless-shell") or program("chromium")
    (browser := tmp_path / "browser").write_text(
        f'#!/bin/sh\nexec ip netns exec phone {chromium} "$@"\n'
    )
    browser.chmod(0o700)
    env = os.environ | {"PATH": os.path.dirname(program("ip")) + os.pathsep + os.environ["PATH"]}
    command = [*apart, "sh", "-c", NETWORK, sys.executable, tmp_path]
    subprocess.run(command, env=env, cwd=request.config.rootpath, timeout=600, check=True)
