"""One file with all of a player's games."""

import json
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from tests.daily.lines import last_move, stored_try, tried
from tests.duels import cut, ladder_duel
from tests.mistakes import keep, thrown_queen
from tests.records.helpers import duel, game
from tests.solo.players import new_profile
from tests.words import en
from zhopa.cli.history import history
from zhopa.records.record import Player, encode
from zhopa.rules.ruleset import Rules
from zhopa.solo import moving
from zhopa.solo.daily import days
from zhopa.solo.history.archive import Archive
from zhopa.solo.ladder import ladder_progress, note_win
from zhopa.solo.moving import GamesFile, pack
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.rule_sets import RuleSets
from zhopa.solo.saves import Saves
from zhopa.solo.slices import completed
from zhopa.text.catalogue import Problem

DAY = date(2026, 12, 25)
SAMPLE = Path(__file__).parents[1] / "samples" / "v3" / "games.zhopa"
HEADING = json.dumps({"format": "zhopa-games", "version": 1, "name": "Север"})


def veteran():
    profile = new_profile(name="Север")
    store, archive = profile.store, Archive(profile.store)
    for record in (duel(False, 2), game(1), ladder_duel(2, True)):
        archive.add(record)
    archive.delete(archive.page()[-1].key)
    Saves(store).add(cut(game(2), 2))
    Saves(store).delete(*Saves(store).unfinished())
    Saves(store).add(cut(game(3), 2))
    stored_try(tried(DAY), store)
    note_win(store, 4)
    keep(store, thrown_queen())
    RuleSets(store).keep("Дача", Rules(limit=51))
    return profile


def everything(profile):
    store, archive = profile.store, Archive(profile.store)
    return (
        [archive.load(one.key) for one in archive.page()],
        archive.statistics(),
        [save.record for save in Saves(store).unfinished()],
        days.glance(store, DAY),
        ladder_progress(store),
        store.peek(PUZZLES).puzzles,
        RuleSets(store).load(),
    )


def files(profile):
    store = profile.store
    names = [name for one in ("", "archive", "saves", "daily") for name in store.files.names(one)]
    return {name: store.files.read(name) for name in names}


def move(source, target, own=True):
    data, left_out = completed(pack(source))
    merged = completed(GamesFile(data).merge(target, own))
    assert (left_out, merged.problems) == ([], [])
    return merged


def zipped(parts, heading=HEADING, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as zip:
        for name, contents in ({"zhopa.json": heading} | parts).items():
            zip.writestr(name, contents)
    return data.getvalue()


def test_everything_moves_and_neither_a_second_reading_nor_the_way_back_changes_anything():
    source, target = veteran(), new_profile()
    added = {"games": 2, "saves": 1, "results": 2, "days": 1, "ladder": 4, "puzzles": 1, "rules": 1}
    assert +move(source, target).added == added
    assert (everything(target), target.settings.name) == (everything(source), "Север")
    before = files(source), files(target)
    for one, other in ((source, target), (target, source)):
        assert [en(line) for line in move(one, other).lines()] == ["All of this is here already."]
    assert (files(source), files(target)) == before


def test_it_merges_with_what_is_there():
    source, target = veteran(), new_profile(name="Север")
    Archive(target.store).add(duel(True, 9))
    note_win(target.store, 7)
    RuleSets(target.store).keep("дача", Rules(limit=151))
    first_here = stored_try(tried(DAY, last_move), target.store)
    move(source, target)
    _, figures, _, day, ladder, _, sets = everything(target)
    assert (figures.total.games, day, ladder.beaten) == (5, first_here, 7)
    assert sets == {"дача": Rules(limit=151), "Дача 2": Rules(limit=51)}
    assert not move(source, target).is_news


def test_a_finished_day_takes_the_place_of_another_try_that_is_only_begun():
    target = new_profile()
    stored_try(tried(DAY, last_move, moves=45), target.store)
    move(veteran(), target)
    assert days.glance(target.store, DAY) == tried(DAY)


def test_a_game_goes_to_and_fro_as_one_save_until_it_is_finished():
    laptop, phone, whole = new_profile(), new_profile(), game(1)

    def saved(profile):
        return [len(save.record.rounds) for save in Saves(profile.store).unfinished()]

    Saves(laptop.store).add(cut(whole, 1))
    old = GamesFile(completed(pack(laptop))[0])
    Saves(phone.store).add(cut(whole, 3))
    move(laptop, phone)
    move(phone, laptop)
    assert saved(laptop) == saved(phone) == [3]
    Archive(phone.store).add(whole)
    move(phone, laptop)
    completed(old.merge(laptop, own=True))
    assert (saved(laptop), Archive(laptop.store).count()) == ([], 1)


def test_an_old_file_brings_back_neither_a_deleted_game_nor_figures_that_were_reset():
    profile = veteran()
    old, archive = GamesFile(completed(pack(profile))[0]), Archive(profile.store)
    archive.delete(archive.page()[0].key)
    completed(old.merge(profile, own=True))
    assert archive.count() == 1
    archive.start_afresh()
    completed(old.merge(profile, own=True))
    assert archive.statistics().total.games == 0


def test_a_friends_file_gives_only_games_to_look_at():
    source, target = veteran(), new_profile(name="Юг")
    assert "Север" in en(GamesFile(completed(pack(source))[0]).question(target))
    assert +move(source, target, own=False).added == {"watched": 2}
    games, figures, saves, day, ladder, puzzles, sets = everything(target)
    assert (len(games), figures.total.games, saves) == (2, 0, [])
    assert (day.finished, ladder.beaten, puzzles, sets) == (False, 0, [], {})


@pytest.mark.parametrize(("name", "games", "asked"), [("", 0, 0), ("", 1, 1), ("север", 1, 0)])
def test_only_a_newcomer_or_a_namesake_is_not_asked(name, games, asked):
    profile = new_profile(name=name)
    if games:
        Archive(profile.store).add(duel(True))
    assert bool(GamesFile(zipped({})).question(profile)) == asked


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"a": "b" * 99})[:-30], "cut short"),
        (b"PK", "cut short"),
        (zipped({}).replace(b"zhopa.json", b"other.json"), "neither a record"),
        (zipped({}, "[]"), "not a record"),
        (zipped({}, '{"format": "zhopa-games", "version": 2}'), "newer version"),
        (zipped({}, method=ZIP_BZIP2), "damaged"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_by_its_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        GamesFile(data)


@pytest.mark.parametrize("limit", ["MOST_PACKED", "MOST_UNPACKED", "MOST_FILES"])
def test_a_file_over_a_limit_is_neither_read_nor_written(monkeypatch, limit):
    data = zipped({"saves/a.json": " " * 9999})
    monkeypatch.setattr(moving, limit, {"MOST_FILES": 1, "MOST_PACKED": 99}.get(limit, 9999))
    for attempt in (lambda: GamesFile(data), lambda: completed(pack(veteran()))):
        with pytest.raises(Problem, match="too large"):
            attempt()


def test_a_bad_part_is_named_and_the_rest_is_added():
    profile = new_profile()
    parts = {
        "archive/a.json": "{",
        "archive/../../b.json": encode(game(1)),
        "../settings.json": "1",
    }
    parts |= {"ladder.json": '{"version": 1, "beaten": 99}', f"daily/{DAY}.json": '{"version": 2}'}
    merged = completed(GamesFile(zipped(parts)).merge(profile, own=True))
    named = [str(problem).partition(":")[0] for problem in merged.problems]
    assert (named, +merged.added) == (
        ["archive/a.json", f"daily/{DAY}.json", "ladder.json"],
        {"games": 1},
    )
    assert not any(".." in name for name in files(profile))


def test_what_cannot_be_read_is_told_of_when_packing():
    profile = veteran()
    profile.store.files.write("ladder.json", b'{"version": 2}')
    profile.store.files.write("archive/torn.json", b"{")
    assert len(completed(pack(profile))[1]) == 2


def test_the_command_reads_the_sample_and_writes_it_again(home, tmp_path, monkeypatch):
    def run(*arguments):
        done = CliRunner().invoke(history, [*map(str, arguments), "--json"])
        assert (done.exit_code, done.stderr) == (0, "")
        told = json.loads(done.stdout)
        return told["games"], [one["result"] for one in told["imported"]]

    assert run("--import", SAMPLE, SAMPLE, "--pack", tmp_path / "a") == (2, ["merged", "known"])
    with ZipFile(SAMPLE) as sample, ZipFile(tmp_path / "a") as again:
        assert sorted(again.namelist()) == sorted(sample.namelist()) and len(again.namelist()) == 10
    monkeypatch.setenv("ZHOPA_HOME", str(other := tmp_path / "other"))
    other.mkdir()
    (other / "settings.json").write_text('{"name": "Sever"}')
    assert run("--import", SAMPLE) == (2, ["merged"]) and not (other / "ladder.json").exists()
    assert run("--import", SAMPLE, "--mine") == (2, ["merged"]) and (other / "ladder.json").exists()


def test_losses_that_cannot_be_packed_are_told_of_each_time():
    profile = veteran()
    profile.store.files.write("abandoned.json", b"{")
    for _ in range(2):
        _, [told] = completed(pack(profile))
        assert "abandoned.json.damaged" in en(told)


def test_a_friends_games_from_before_they_had_a_name_are_not_a_nameless_players():
    friend, profile, won = new_profile(name="Юг"), new_profile(), ladder_duel(5, True)
    Archive(friend.store).add(replace(won, players=(Player("Игрок"), won.players[1])))
    assert +move(friend, profile, own=False).added == {"watched": 1}
    figures = Archive(profile.store).statistics()
    assert (figures.total.games, figures.highest_rung) == (0, 0)


def test_one_who_has_only_a_day_or_a_deleted_game_is_no_newcomer():
    with_day, with_result = new_profile(), new_profile()
    stored_try(tried(DAY), with_day.store)
    (archive := Archive(with_result.store)).add(duel(False))
    archive.delete(archive.page()[0].key)
    assert all(GamesFile(zipped({})).question(one) for one in (with_day, with_result))


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_a_hint_on_either_device_marks_the_save(rounds):
    laptop, phone = new_profile(), new_profile()
    Saves(laptop.store).add(cut(game(1), 2))
    Saves(phone.store).add(replace(cut(game(1), rounds), hinted=True))
    move(phone, laptop)
    (save,) = Saves(laptop.store).unfinished()
    assert (save.record.hinted, len(save.record.rounds)) == (True, max(rounds, 2))
    assert not move(phone, laptop).is_news


def test_a_game_deleted_before_or_after_starting_afresh_stays_deleted():
    profile = veteran()
    old, archive = GamesFile(completed(pack(profile))[0]), Archive(profile.store)
    archive.delete(archive.page()[0].key)
    archive.start_afresh()
    archive.delete(archive.page()[0].key)
    assert not completed(old.merge(profile, own=True)).is_news
    assert (archive.count(), archive.statistics().total.games) == (0, 0)


def test_a_game_that_a_kill_left_among_the_saves_as_it_ended_is_packed():
    source, target = new_profile(), new_profile()
    source.store.files.write("saves/last.json", encode(duel(False)))
    assert +move(source, target).added == {"games": 1}


def test_an_unsound_set_of_rules_is_named_and_keeps_no_other_out():
    sets = {"Опечатка": {"limit": "много"}, "Дача": {"limit": 51}}
    profile, data = new_profile(), zipped({"rules.json": json.dumps({"version": 1, "sets": sets})})
    merged = completed(GamesFile(data).merge(profile, own=True))
    assert (+merged.added, list(RuleSets(profile.store).load())) == ({"rules": 1}, ["Дача"])
    assert ["Опечатка" in en(problem) for problem in merged.problems] == [True]


def test_figures_that_were_started_afresh_elsewhere_are_told_of():
    laptop, phone = veteran(), new_profile()
    move(laptop, phone)
    Archive(phone.store).start_afresh()
    [line] = move(phone, laptop).lines()
    assert en(line) == "Games that no longer count, since the figures were started afresh there: 4."
    assert Archive(laptop.store).statistics().total.games == 0
    assert not move(phone, laptop).is_news
