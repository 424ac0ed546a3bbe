from typing import get_args

import pytest

from tests.duels import cut, ladder_duel
from tests.games import played
from tests.stores import any_save, archive, saves
from tests.ui.archives import settle
from tests.ui.screens import everywhere, reached_by_arrows
from tests.ui.tables import fresh, my_turn
from zhopa.records.rungs import RUNGS
from zhopa.solo.ladder import LADDER
from zhopa.storage.store import DiskStore
from zhopa.text.catalogue import Translator
from zhopa.text.names import BOT_KEYS
from zhopa.text.phrase import Phrase
from zhopa.ui.screens.ladder import LadderScreen
from zhopa.wording.banter import Moment, Remark


def ladder(start, **settings):
    return settle(start(LadderScreen, **{"language": "en", "animation": "none", **settings}))


def beat(rung):
    with DiskStore().changing(LADDER) as progress:
        progress.beaten = rung


def finish(game, rung, won):
    """Continues a duel from its last move, up to the places."""
    record = ladder_duel(rung, won)
    saves().add(cut(record, len(record.rounds), -1))
    game.top.uncovered()
    settle(game).click("play")
    table = game.top
    if my_turn(game):
        table.turn.attempt(record.rounds[-1].moves.split()[-1])
    game.until(lambda: table.ending)
    game.wait(1)
    game.click("next")
    game.app.writes.flush()
    game.until(lambda: table.session.note)
    game.wait(1)
    return table


def test_a_newcomer_has_one_rung_and_one_button(start):
    game = ladder(start)
    assert game.ids == ["back", "rung:1", "play"]
    game.press("enter")
    my_turn(game)
    record = game.top.session.link.record()
    assert (record.players[1].name, record.players[1].bot, game.top.session.rung) == (
        "Федя",
        "easy",
        1,
    )
    assert "Rung 1 · round 1" in game.words()
    assert "No laughing" in game.words()
    game.app.change(banter=False)
    assert "No laughing" not in game.words()
    game.app.change(banter=True)
    game.wait(6, 0.25)
    assert "No laughing" not in game.words()
    game.press("escape")
    game.click("save")
    assert "Continue the duel" in settle(game).words()
    game.click("play")
    assert game.top.session.link.record().id == record.id


@pytest.mark.slow
@pytest.mark.parametrize(("won", "label", "then"), [(True, "Next: Tamara", 7), (False, "again", 6)])
def test_a_duel_leads_to_the_next_rung_or_to_another_try(start, won, label, then):
    beat(5)
    game = ladder(start)
    table = finish(game, 6, won)
    figures = archive().statistics()
    assert label in game.words() and (figures.rating > 1000) == won
    assert f"Rating {figures.rating} ({figures.rating - 1000:+})" in game.words().replace("−", "-")
    assert DiskStore().peek(LADDER).beaten == then - 1
    assert archive().load(archive().page()[0].key).players[1].rung == 6
    game.click("next")
    if won:
        game.wait(1)
        assert "6 of 12 beaten! Meet Tamara" in game.words()
        game.click("next")
    assert (table.finished, table.session.rung) == (False, then)


@pytest.mark.slow
def test_the_longest_name_fits_its_button_and_its_introduction(start):
    beat(9)
    finish(game := ladder(start), 10, True)
    for _ in range(2):
        for language, name in (("ru", "Баба Клава"), ("en", "Granny Klava")):
            game.app.change(language=language)
            assert name in game.words()
        game.click("next")


def test_the_top(start):
    beat(11)
    game = ladder(start)
    finish(game, 12, True)
    game.click("next")
    game.wait(1)
    assert "You are the champion!" in game.words()
    game.click("next")
    assert "all twelve are beaten" in settle(game).words()
    game.press("escape")
    assert "12 of 12 beaten" in game.words()
    game.click("ladder")
    game.click("rung:3")
    game.click("play")
    assert game.top.session.rung == 3


def test_the_archive_restores_progress_and_deleting_it_takes_none(start, home):
    archive().add(ladder_duel(4, True))
    archive().add(ladder_duel(9, False))
    (home / LADDER.name).write_text('{"version": 1, "beaten": 13}')
    game = ladder(start)
    assert game.top.chosen == 5 and "damaged" in game.app.toast_text
    game.app.writes.flush()
    for one in archive().page():
        archive().delete(one.key)
    assert ladder(start).top.chosen == 5


@everywhere
def test_every_rung_fits_and_can_be_reached(start, language, size):
    beat(11)
    game = ladder(start, language=language, size=size)
    assert reached_by_arrows(game) == set(game.ids)
    for rung in RUNGS:
        game.click(f"rung:{rung}")
        assert game.top.chosen == rung


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_remark_fits_its_bubble(start, language):
    game = start(fresh(seats=6), language=language, animation="none")
    my_turn(game)
    game.top.session.poll = lambda dt: []
    for who in BOT_KEYS.values():
        for moment in get_args(Moment):
            game.top.session.remark = Remark(1, "won", Phrase(f"banter-{who}-{moment}"))
            said = Translator(language)(game.top.session.remark.words)
            assert " ".join(said.split()) in game.words()


@pytest.mark.parametrize("way", ["table", "saves"])
@pytest.mark.parametrize(
    ("rounds", "told", "losses"), [(1, "will not count", 0), (2, "count as a loss", 1)]
)
def test_the_player_is_told_what_abandoning_costs(start, way, rounds, told, losses):
    saves().add(cut(played(1), rounds, 0))
    game = start(language="en")
    game.app.go("saves")
    game.tick()
    game.click("save:0" if way == "table" else "delete:0")
    if way == "table":
        game.press("escape")
    assert told in game.words() and archive().statistics().abandoned == 0
    game.click("abandon" if way == "table" else "delete")
    assert (archive().statistics().abandoned, any_save()) == (losses, False)
    for place in ("history", "statistics"):
        game.app.go(place)
        assert ("Abandoned" in settle(game).words()) == bool(losses)


def test_saving_and_leaving_costs_nothing(start):
    saves().add(cut(ladder_duel(1, True), 2, 0))
    game = ladder(start)
    game.click("play")
    game.press("escape")
    game.click("save")
    assert (archive().statistics().total.games, any_save()) == (0, True)
