"""The manual's recipes, run as they are written."""

import asyncio
import re
import shutil
import subprocess
import sys

import pytest

from tests.released.programs import ROOT
from tests.server.helpers import Server, start_game, strangers
from zhopa.server.store import FILE


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("sqlite3"), reason="needs sqlite3")
def test_a_backup_is_private_and_brings_the_game_back(tmp_path):
    manual = (ROOT / "docs/hosting.md").read_text("utf-8")
    backup, restore = re.findall(r"```sh\n([^`]*/var/backups/[^`]*)```", manual)

    def run(recipe):
        script = "umask 022\n" + recipe.replace("/var/", "")
        subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True)

    async def main(server):
        async with strangers(server) as connect:
            players = await start_game(connect)
            before = await players[0].next("state")
            run(backup)
            run(backup)  # over the first
            await players[0].answer(before)
            await asyncio.gather(*(player.play() for player in players))
            server.kill()
            run(restore)
            server.start()
            after = await (await connect(token=players[0].token)).next("state")
            assert (after["number"], after["hand"]) == (1, before["hand"])

    with Server(tmp_path) as server:
        (tmp_path / "lib").mkdir()
        (tmp_path / "lib/zhopa").symlink_to(server.data)  # as systemd makes it
        asyncio.run(main(server))
    copies = [*(tmp_path / "backups/zhopa").iterdir(), server.data / FILE]
    assert [(one.name, one.stat().st_mode & 0o777) for one in copies] == [(FILE, 0o600)] * 2
