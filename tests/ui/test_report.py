from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from tests.games import CASES, case_record
from tests.ui.archives import LOOKS, game, oddly_named, settle
from zhopa.records.replay import replay
from zhopa.storage.disk import read_record
from zhopa.system import desktop
from zhopa.text.numbers import signed
from zhopa.ui.base import exported
from zhopa.ui.screens.replay import ReplayScreen
from zhopa.ui.screens.report import ReportScreen


@pytest.fixture
def report(start):
    def report(record, **options):
        return start(lambda app: ReportScreen(app, record), **{"language": "en", **options})

    return report


@pytest.mark.parametrize(("language", "size"), LOOKS)
def test_every_mode_fits(report, language, size):
    driver = report(oddly_named(game(letters=0)), language=language, size=size)
    for record in (game(1, "team"), game(2, "blitz", 2), replace(game(3, seats=3), started="?")):
        assert "<b>{кот}" in driver.words()
        driver.app.open(ReportScreen(driver.app, oddly_named(record)))
        driver.press("home", "right")


def test_each_round_shows_its_penalties(report):
    driver = report(game())
    driver.press("home")
    results = replay(game()).results
    for number, result in enumerate(results, 1):
        words = driver.words()
        assert f"Round {number} of {len(results)}" in words
        assert all(f" {signed(count.points)} " in words for count in result.counts if count)
        assert words.count("Out of the game") == result.counts.count(None)
        driver.press("right")
    assert driver.top.round_index == len(results) - 1


def test_every_way_that_a_round_ends_is_told(report):
    driver, told = report(game()), ""
    for name in CASES:
        if CASES[name]["expect"]["ok"] and replay(case_record(name)).results:
            driver.app.replace(driver.top, ReportScreen(driver.app, case_record(name)))
            told += driver.words()
    for words in ("100 → 50", "101 → 0", ": a letter", "on a queen", "partner’s hand is free"):
        assert words in told


def test_the_mouse_picks_a_round_on_the_chart(report):
    driver = report(game(letters=0))
    chart = driver.ui.pixels(driver.ui.spot("chart").rect)
    driver.look()
    driver.click_at((chart.x + 1, chart.centery))
    assert driver.top.round_index == 0
    driver.click("later")
    assert driver.top.round_index == 1
    driver.drag(chart.center, (chart.right + 40, 0))
    assert driver.top.round_index == len(game(letters=0).rounds) - 1


def test_the_replay_opens_at_the_chosen_round(report):
    driver = report(game())
    driver.press("home", "right", "enter")
    assert isinstance(driver.top, ReplayScreen)
    assert "Round 2" in driver.words()
    driver.press("escape")
    assert driver.top.round_index == 1


def test_both_exports_tell_where_the_file_is(report, home):
    driver = report(game())
    for form, suffix in (("page", "html"), ("record", "json")):
        driver.click("export")
        assert "scroll" not in driver.ids
        driver.click(form)
        text = settle(driver).top.text
        (path,) = (home / "exported").glob(f"*.{suffix}")
        assert path.name in text
        assert str(path.parent) in text
        driver.press("enter")
    assert read_record(path) == game()


@pytest.mark.parametrize("works", [True, False])
def test_on_windows_the_folder_opens_and_only_a_failure_is_told(report, home, monkeypatch, works):
    start = Mock(side_effect=None if works else OSError)
    monkeypatch.setattr(desktop, "SYSTEM", "windows")
    monkeypatch.setattr("os.startfile", start, raising=False)
    driver = report(game())
    driver.click("export")
    driver.click("page")
    settle(driver).click("folder")
    screen = driver.top
    assert not screen.job or screen.job.done.wait(60)
    driver.tick()
    (path,) = (home / "exported").iterdir()
    start.assert_called_once_with("explorer.exe", arguments=f'/select,"{path}"')
    assert (str(path.parent) in driver.app.toast_text) != works


def test_a_refused_export_is_told(report, home):
    driver = report(game())
    home.mkdir(exist_ok=True)
    (home / "exported").write_bytes(b"")
    driver.click("export")
    driver.press("enter")
    assert "Something" in settle(driver).top.title
    assert "exported" in driver.top.text


def test_an_ordinary_player_finds_exports_in_downloads(monkeypatch, tmp_path):
    monkeypatch.delenv("ZHOPA_HOME")
    monkeypatch.setattr(exported, "user_downloads_path", lambda: tmp_path)
    assert exported.export_folder() == tmp_path
