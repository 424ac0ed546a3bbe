import subprocess
import sys

PARENT = """
import multiprocessing, time
from zhopa.system.processes import end_with_parent

def child():
    end_with_parent()
    print("ready", flush=True)
    time.sleep(120)

if __name__ == "__main__":
    multiprocessing.get_context("spawn").Process(target=child).start()
"""


def test_a_child_ends_when_its_parent_is_killed(tmp_path):
    (tmp_path / "parent.py").write_text(PARENT)
    parent = subprocess.Popen([sys.executable, tmp_path / "parent.py"], stdout=subprocess.PIPE)
    assert parent.stdout.readline().strip() == b"ready"
    parent.kill()
    parent.communicate(timeout=60)  # the pipe is open while the child lives
