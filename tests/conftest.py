import os

import pytest

from zhopa.ui.language import tr

os.environ["ZHOPA_LAN"] = "loopback"
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

WAITING = ("test_with_a_window.py", "test_webkit.py")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the slow tests too")


def pytest_collection_modifyitems(config, items):
    # Those that mostly wait go first, so that the others fill their waits.
    items.sort(key=lambda item: (item.path.name not in WAITING, item.path.parent.name != "window"))
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test is a new player, in an awkwardly named folder, with no language set."""
    folder = tmp_path / "Моя папка"
    monkeypatch.setenv("ZHOPA_HOME", str(folder))
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    tr.language = "ru"
    return folder
