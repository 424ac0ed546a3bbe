import os
import subprocess
import sys

from tests.duels import ladder_duel
from zhopa.records.record import encode
from zhopa.storage.archive import Archive


def test_the_release_archives_a_ladder_duel_under_the_same_name(released, tmp_path):
    record, home = ladder_duel(5, True), tmp_path / "released home"
    (tmp_path / "duel.json").write_bytes(encode(record))
    env = os.environ | {"PYTHONPATH": str(released / "src"), "ZHOPA_HOME": str(home)}
    command = [sys.executable, "-m", "zhopa", "history", "--import", "duel.json"]
    subprocess.run(command, cwd=tmp_path, env=env, check=True, capture_output=True)
    Archive().add(record)
    (theirs,) = home.glob("archive/*.json")
    assert (record.version, theirs.name) == (1, Archive().page()[0].key)
    assert b"rung" not in theirs.read_bytes()  # so it was the release that ran
