"""Whose game an imported one is, and what it may then count for."""

import pytest
from msgspec.structs import replace

from tests.duels import cut, ladder_duel
from tests.records.helpers import duel, game
from tests.words import ru
from zhopa.records.record import Part, Player, encode
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.history.archive import Archive
from zhopa.solo.history.rating import START
from zhopa.solo.history.report import report
from zhopa.solo.history.statistics import Wins
from zhopa.solo.importing import Importer
from zhopa.solo.saves import Autosave, Saves
from zhopa.solo.store import MemoryStore
from zhopa.text.catalogue import Problem


@pytest.fixture
def store():
    return MemoryStore()


def results(store, *records, name="Север"):
    importer = Importer(store, name)
    importer.archive.count()
    return [importer.add(encode(record))[0] for record in records]


def named(name, record):
    return replace(record, players=(Player(name), *record.players[1:]))


def continued(store, rest, finished):
    """Plays the only save on, as `rest` was played."""
    (save,) = Saves(store).unfinished()
    autosave = Autosave(store, save)
    autosave.store(replace(save.record, rounds=rest.rounds), finished)
    return autosave


@pytest.mark.parametrize("ids", [("a", "a"), (None, None), ("a", None), (None, "a")])
@pytest.mark.parametrize("at_once", [True, False])
def test_the_same_game_twice_is_one(store, ids, at_once):
    one, other = (replace(game(1), id=id) for id in ids)
    told = results(store, one, other) if at_once else results(store, one) + results(store, other)
    assert (told, len(store.archive.list()[1])) == (["added", "known"], 1)


def test_different_games_with_one_id_are_both_kept(store):
    assert results(store, game(1), replace(game(2), id=game(1).id)) == ["added", "added"]


def test_a_friends_game_is_not_ones_own(store):
    assert results(store, game(1), named("", game(2)), name="Юг") == ["watched"] * 2
    assert Archive(store).statistics().total.games == 0
    assert results(store, game(1), name=" север") == ["added"]
    assert results(store, game(1), name="Юг") == ["known"]
    assert (Archive(store).count(), Archive(store).statistics().total.games) == (2, 1)


@pytest.mark.parametrize("written", ["Андреи\u0306", "андрей\u200b", "Aндрей"])
def test_ones_own_game_is_known_however_the_name_is_spelt(store, written):
    record, archive = named(written, game(1)), Archive(store)
    assert results(store, record, name="Андреи") == ["watched"]
    assert results(store, record, name="Андрей") == ["added"]
    assert archive.load(archive.page()[0].key).players[0].name == written


@pytest.mark.parametrize("written", ["Игрок", "Player", ""])
def test_a_nameless_players_game_is_their_own(store, written):
    assert results(store, named(written, game(1)), game(2), name="") == ["added", "watched"]


@pytest.mark.parametrize(
    ("part", "wins"),
    [(Part(0, 30), 0), (Part(15, 15, 2), 0), (Part(16, 14), 1), (Part(0, 0, 1), 0)],
)
def test_a_game_counts_only_for_one_who_made_most_decisions(store, part, wins):
    archive = Archive(store)
    archive.add(replace(duel(True, 1), local_part=part))
    (listed,) = archive.page(outcome="won")
    assert (listed.local_part, listed.counted) == (part, bool(wins))
    assert archive.statistics().total == Wins(wins, wins)


def test_an_unfinished_game_becomes_a_save_once(store):
    assert results(store, game(1, moves=7), game(1, moves=7)) == ["saved", "known"]
    assert (len(Saves(store).unfinished()), Archive(store).count()) == (1, 0)
    with pytest.raises(Problem, match="unfinished"):
        Archive(store).add(game(1, moves=7))


@pytest.mark.parametrize(("name", "losses"), [("Север", 1), ("Юг", 0)])
def test_an_unopened_import_is_lost_only_by_its_own_player(store, name, losses):
    results(store, cut(game(1), 2), name=name)
    (save,) = Saves(store).unfinished()
    assert cost_of_abandoning(save.record).key == f"saves-cost-{'loss' if losses else 'none'}"
    Saves(store).delete(save)
    figures = Archive(store).statistics()
    assert (figures.total.games, figures.rating < START) == (losses, bool(losses))


def test_the_winning_move_of_a_friends_last_duel_gives_nothing(store):
    won = ladder_duel(12, True)
    results(store, cut(won, len(won.rounds), -1), name="Юг")
    continued(store, won, finished=True)
    (listed,) = Archive(store).page()
    assert listed.local_part.own <= 1 < listed.local_part.others
    figures = Archive(store).statistics()
    assert (figures.total.games, figures.rating, figures.highest_rung) == (0, START, 0)


def test_a_friends_duel_that_one_mostly_played_counts_but_opens_no_rung(store):
    won = ladder_duel(12, True)
    results(store, cut(won, 1, 3), name="Юг")
    continued(store, won, finished=True)
    figures, (listed,) = Archive(store).statistics(), Archive(store).page()
    assert (figures.total, figures.highest_rung) == (Wins(1, 1), 0)
    assert (listed.players[0].name, listed.players[1].rung) == ("Юг", None)


@pytest.mark.parametrize(("rounds", "losses"), [(6, 0), (16, 1)])
@pytest.mark.parametrize("seat", [0, None], ids=["a friend's", "nobody's"])
def test_a_game_taken_over_is_lost_only_by_one_who_played_most_of_it(store, rounds, losses, seat):
    whole = replace(game(1, letters=0), local_seat=seat)
    results(store, cut(whole, 5), name="Юг")
    continued(store, cut(whole, rounds), finished=False).close()
    Saves(store).delete(*Saves(store).unfinished())
    assert Archive(store).statistics().abandoned == losses


def test_a_save_imported_again_under_the_right_name_becomes_ones_own(store):
    record = cut(ladder_duel(3, True), 2, 0)
    for name, result in (("", "saved"), ("Север", "saved"), ("", "known"), ("Север", "known")):
        assert results(store, record, name=name) == [result]
    assert [save.record for save in Saves(store).unfinished()] == [record]


def test_the_page_that_is_shared_can_be_imported(store):
    record = named('"><b>Юг', game(1))
    page = report(ru, record).encode()
    assert Importer(store, '"><b>Юг').add(page) == ("added", record)
    for spoilt, cause in ((page[:600], "cut short"), (page.replace(b"zhopa-r", b""), "no game")):
        with pytest.raises(Problem, match=cause):
            Importer(store, "").add(spoilt)
