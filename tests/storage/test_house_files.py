"""House rules in the settings, the named sets, the saves and the games."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.records.helpers import fields_of, game
from tests.storage.test_samples import SAMPLES
from tests.stores import archive, saves, saves_folder
from tests.words import ru
from zhopa.records.replay import replay
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.server.store import SqliteStore
from zhopa.solo.history.statistics import counts_of
from zhopa.solo.history.summary import fingerprint
from zhopa.solo.rule_sets import MOST_SETS, RuleSets
from zhopa.solo.settings import Profile
from zhopa.storage.store import user_store
from zhopa.text.catalogue import Problem

SHORT = Rules(limit=51)
LEVELS = ("easy", "hard", "expert", "easy", "hard")


def put(path, fields):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(fields))
    return path


def change(**values):
    file = Profile(user_store())
    for name, value in values.items():
        setattr(file.settings, name, value)
    file.save()
    file.store.writer.flush()
    return file.settings, json.loads(file.store.files.read("settings.json"))


def test_the_settings_last():
    settings, stored = change(seats=6, levels=LEVELS, rules=SHORT, word="ОСЁЛ")
    assert Profile(user_store()).settings == settings
    assert (stored["seats"], stored["levels"]) == (6, list(LEVELS))
    assert change(seats=4, rules=STANDARD)[0] == Profile(user_store()).settings


@pytest.mark.parametrize(("rules", "field"), [({"hand": 9}, "hand"), ({"jokers": 2}, "jokers")])
def test_unsound_rules_in_the_settings_are_named_once_and_kept(home, rules, field):
    put(home / "settings.json", {"name": "Юг", "rules": rules | {"limit": 151}})
    file = Profile(user_store())
    assert (file.settings.name, file.settings.rules) == ("Юг", STANDARD)
    assert f"«{field}»" in ru(file.problem)
    assert change(volume=0.1)[1]["refused_rules"] == rules | {"limit": 151}
    assert Profile(user_store()).problem is None


def test_a_bad_word_in_the_settings_is_reset(home):
    put(home / "settings.json", {"word": "кот"})
    file = Profile(user_store())
    assert (file.settings.word, file.problem.values) == ("ЖОПА", {"names": "word"})


def test_sets_are_kept_replaced_and_removed():
    sets = RuleSets(user_store())
    assert (sets.load(), sets.problem) == ({}, None)
    assert sets.keep("  Дача\n", PRESETS["108"]) == "Дача"
    sets.keep("У бабушки", SHORT)
    sets.keep("ДАЧА", STANDARD)
    assert list(RuleSets(user_store()).load().items()) == [("У бабушки", SHORT), ("ДАЧА", STANDARD)]
    sets.remove("У бабушки")
    sets.remove("Такого нет")
    assert list(sets.load()) == ["ДАЧА"]
    with pytest.raises(Problem, match="Give the rules a name"):
        sets.keep(" \u200b", SHORT)


def test_no_set_gives_way_when_there_are_too_many(home):
    sets = RuleSets(user_store())
    put(
        home / "rules.json",
        {"version": 1, "sets": {str(number): {} for number in range(MOST_SETS)}},
    )
    with pytest.raises(Problem, match="Remove one first"):
        sets.keep("Дача", SHORT)
    sets.keep("0", SHORT)
    assert len(sets.load()) == MOST_SETS


def test_two_copies_lose_none_of_each_others_sets(monkeypatch):
    monkeypatch.setattr("zhopa.storage.store.LOCK_SECONDS", 60)
    with ThreadPoolExecutor(2) as pool:
        names = set(
            pool.map(lambda number: RuleSets(user_store()).keep(str(number), SHORT), range(8))
        )
    assert RuleSets(user_store()).load().keys() == names


@pytest.mark.parametrize("data", [b"", b'{"version": 1, "sets": {"a', b'{"sets": []}'])
def test_a_damaged_file_of_sets_is_set_aside(home, data):
    sets = RuleSets(user_store())
    put(home / "rules.json", {}).write_bytes(data)
    assert sets.load() == {} and "rules.json.damaged" in ru(sets.problem)
    assert (home / "rules.json.damaged").read_bytes() == data


def test_what_this_version_cannot_use_stays_in_the_file_of_sets(home):
    sets = RuleSets(user_store())
    put(
        home / "rules.json", {"version": 1, "sets": {"Новые": {"jokers": 2}, "Дача": {"limit": 51}}}
    )
    assert sets.load() == {"Дача": SHORT} and "«jokers»" in ru(sets.problem)
    sets.remove("Дача")
    assert json.loads((home / "rules.json").read_bytes())["sets"] == {"Новые": {"jokers": 2}}
    newer = put(home / "rules.json", {"version": 2, "sets": []}).read_bytes()
    assert sets.load() == {} and "обновите игру" in ru(sets.problem)
    with pytest.raises(Problem, match="update the game"):
        sets.keep("Дача", SHORT)
    assert (home / "rules.json").read_bytes() == newer


def test_a_full_disk_is_told_of_and_loses_no_set(fill_disk):
    sets = RuleSets(user_store())
    sets.keep("Дача", SHORT)
    fill_disk()
    with pytest.raises(Problem, match="the disk is full"):
        sets.keep("Дача", STANDARD)
    assert sets.load() == {"Дача": SHORT}


def test_a_save_with_a_newer_rule_is_left_alone():
    lister, fields = saves(), fields_of(game(1, moves=3, rules=SHORT))
    path = put(saves_folder() / "new.json", fields | {"rules": {"jokers": 2}})
    assert lister.unfinished() == [] and "update the game" in str(lister.problems[0])
    assert list(saves_folder().glob("new.json*")) == [path]


def test_the_history_and_the_figures_are_narrowed_to_a_set_of_rules():
    games = archive()
    six = game(1, seats=6, level="easy", rules=SHORT, word="ОСЁЛ")
    games.add(six)
    assert games.statistics(SHORT) == games.statistics() and games.count(rules=SHORT) == 1
    assert (games.statistics().limit, games.statistics().halved_at) == (51, 50)
    watched = replace(game(2, "team", rules=SHORT), local_seat=None)
    for record in (game(1, seats=2), watched):
        games.add(record)

    assert list(games.rule_sets().items()) == [(SHORT, 2), (STANDARD, 1)]
    assert [games.count(rules=one) for one in (None, SHORT, STANDARD)] == [3, 2, 1]
    assert (games.count("team", None, SHORT), games.count("team", None, STANDARD)) == (1, 0)
    (listed,) = games.page("classic", None, SHORT)
    assert (listed.options.rules, listed.options.word) == (SHORT, "ОСЁЛ")
    assert list(listed.places) == replay(six).places() and len(listed.places) == 6
    assert [games.statistics(one).limit for one in (None, SHORT, STANDARD)] == [None, 51, 101]
    assert [games.statistics(one).total.games for one in (None, SHORT, STANDARD)] == [2, 1, 1]

    for summary in games.page(rules=SHORT):
        games.delete(summary.key)
    assert (games.page(rules=SHORT), games.statistics(SHORT).total.games) == ([], 1)
    assert games.rule_sets() == {STANDARD: 1, SHORT: 1}


@pytest.mark.parametrize(("short_of", "fate"), [(1, "halved"), (0, "zeroed")])
def test_exact_scores_are_counted_by_the_games_own_limit(short_of, fate):
    """The same play, with a start from which the first penalty lands on the mark."""
    rules = Rules(limit=151)
    record = game(3, seats=2, rules=rules)
    first = replay(record).results[0]
    loser = 1 - first.winner
    scores = [0, 0]
    scores[loser] = 151 - short_of - first.counts[loser].added
    record = replace(record, start=replace(record.start, scores=tuple(scores)), local_seat=loser)
    played = replay(replace(record, rounds=record.rounds[:1]))
    figures = counts_of(record, played)
    assert (figures[fate], figures["letter"]) == (1, 0)


def test_the_samples_of_version_2_open(home):
    shutil.copytree(SAMPLES / "v2", home)
    file = Profile(user_store())
    found = file.settings
    assert (file.problem, found.seats, found.levels) == (None, 6, LEVELS)
    assert (found.rules, found.word) == (PRESETS["101"], "ОСЁЛ")
    assert RuleSets(user_store()).load() == {"Дача": Rules(lead="chosen", draw="until", limit=51)}
    (save,) = saves().unfinished()
    now = replay(save.record).round
    assert (len(now.hands), now.top, save.record.word) == (6, None, "ОСЁЛ")
    (summary,) = archive().page(rules=PRESETS["101"])
    assert not archive().add(archive().load(summary.key))
    assert summary.key.startswith(fingerprint(archive().load(summary.key)))
    with closing(SqliteStore(home / "server")) as store:
        ((room, rounds),) = store.load()
    assert (room.heading.options, len(rounds)) == (room.options.game(5), 1)
    assert (room.options.rules, room.options.word) == ({"lead": "chosen", "limit": 51}, "ОСЁЛ")
