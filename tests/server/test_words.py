"""The sentences that go with a room and a state."""

import asyncio
from copy import deepcopy
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.bots.helpers import deal_hidden_cards_anew, table
from tests.host.helpers import World
from tests.server.helpers import strangers
from zhopa.protocol.notices import RoomInfo, SeatInfo, State, WireEvent
from zhopa.protocol.requests import Create, Join, StartGame
from zhopa.protocol.states import state_for, wire_events
from zhopa.rules.cards import MOVES, set_of
from zhopa.rules.rules_json import read_rules
from zhopa.text.catalogue import Translator
from zhopa.wording import advice, results
from zhopa.wording.log import Log
from zhopa.wording.narrator import Narrator
from zhopa.wording.seats import names_at

PLAYERS = [SeatInfo("Север", face="rita"), SeatInfo("Лёва", "normal")]


def room_of(players, seat=0, mode="classic"):
    return RoomInfo("K7QM2X", seat, "Кухня", mode, "playing", players, 0, 0, 5)


def plainly(words):
    return msgspec.json.decode(msgspec.json.encode(words).replace("\xa0".encode(), b" "))


def told(game, seat=0, events=(), language="en"):
    narrator = Narrator(language, room_of(PLAYERS, seat))
    return plainly(narrator.state(state_for(game, seat, 1, list(events))))


@pytest.mark.parametrize(
    ("language", "bot"), [("en", "Lyova"), ("en-GB", "Lyova"), ("tlh", "Лёва")]
)
def test_a_room(language, bot):
    room = room_of([*PLAYERS, None, SeatInfo("Зина")], mode="team")
    assert plainly(Narrator(language, room).room()) == {
        "names": ["Север", bot, "", "Зина"],
        "faces": ["rita", "lyova", None, None],
        "sides": [0, 1, 0, 1],
        "limit": 101,
        "name": "Кухня",
    }


def test_only_the_seat_on_turn_is_told_why_and_only_of_what_is_barred():
    game = table("9H", "KH 6C", "10S JD")
    mover, other, spectator = (told(game, seat) for seat in (0, 1, None))
    assert list(mover["why"]) == ["6C", "draw"]
    assert "6♣" in mover["why"]["6C"] and "9♥" in mover["why"]["6C"]
    assert (mover["points"], other["points"]) == ("10 points", "12 points")
    assert "Север" in other["prompt"]
    assert (other.keys(), spectator.keys()) == ({"log", "prompt", "points"}, {"log", "prompt"})


@pytest.mark.parametrize(("hand", "points"), [("QH", 20), ("QS QH", 60), ("QS 6C", 9)])
def test_queens_cost_more_when_they_are_alone(hand, points):
    assert told(table("9H", hand, 2))["points"] == f"{points} points"


def test_a_line_for_each_event_and_time_runs_out_once():
    timeout, draw = WireEvent("timeout", 1), WireEvent("draw", 1, count=1)
    events = [WireEvent("deal", 1), WireEvent("play", 0, "7H"), WireEvent("debt", 1, count=2)]
    game, narrator = table("9H", 2, 2), Narrator("en", room_of(PLAYERS))
    first = [[None, "Time is up"], [1, "draws a card"]]
    for happened, lines in (
        ([timeout, draw], first),
        ([timeout, WireEvent("pass", 1)], [None, [1, "passes"]]),
        (events, [[None, "Round 1"], [0, "play 7♥"], None]),
        ([timeout, draw], first),
    ):
        assert plainly(narrator.state(state_for(game, 0, 1, happened)))["log"] == lines


def test_the_end_of_a_round():
    game = table("9H", "QH", "10S JD")
    game.play(MOVES["QH"])
    words = told(game, 1, wire_events(game.round.events[-2:]))
    assert "Север" in words["title"]
    winner, loser = words["results"]
    assert (winner["seat"], winner["points"], winner["change"]) == (0, "−20", "0 → −20")
    assert winner["way_out"] == "Out on a queen"
    assert loser == {"seat": 1, "points": "+12", "change": "0 → 12"}
    assert not {"prompt", "why", "verdict"} & words.keys()


def test_rooms_with_different_rules_do_not_share_their_sentences():
    said = []
    for rules in ({}, {"draw": "until", "blanks": ["6"]}):
        game = table("10H", "6C", 2, rules=read_rules(rules, 2))
        words = Narrator("en", replace(room_of(PLAYERS), rules=rules)).state(
            state_for(game, 0, 1, [])
        )
        said.append((words.prompt, words.points))
    assert said == [
        ("Nothing fits: draw a card", "6 points"),
        ("Nothing fits: draw until a card does", "0 points"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "language", "rules"),
    [
        ("team", "ru", {}),
        ("classic", "en", {}),
        ("classic", "ru", {"lead": "chosen", "draw": "until", "debts": {"6": 1, "KS": 3}}),
        ("team", "en", {"draw": "free", "cover": "9", "cover_until": True, "blanks": ["9"]}),
    ],
)
def test_a_whole_game_is_worded_as_in_the_window_wherever_the_hidden_cards_lie(
    mode, language, rules
):
    world, tr, random = World(1), Translator(language), Random(1)
    *players, watcher = [world.visit(name) for name in "АБВГ"]
    players[0].send(Create(mode=mode, seats=4, letters=3, rules=rules))
    for visitor in (*players[1:], watcher):
        visitor.send(Join(players[0].room.code, watch=visitor is watcher))
    room = world.lobby.rooms.by_code[players[0].room.code]
    narrators, logs, heard = {}, {}, []

    def check(visitor, state):
        if not isinstance(state, State):
            return
        narrator = narrators.setdefault(visitor, Narrator(language, visitor.room))
        words, log = narrator.state(state), logs.setdefault(visitor, Log())
        heard.append(words)
        for event, line in zip(state.events, words.log, strict=True):
            before, folds = log.version, log.folds(event)
            log.add(state.round, event)
            entry = log.entries[-1]
            own = event.seat == state.seat
            worded = entry.named(own), tr(entry.words(own)), *[True] * folds
            assert line == (worded if log.version > before else None)
        match, rules, names = room.table.match, visitor.room.options.rules, names_at(visitor.room)
        points = rules.hand_points(set_of(state.hand))
        assert words.points == (tr("common-points", count=points) if state.hand else None)
        if state.turn is None:
            row = state.sheet[-1]
            assert words.title == tr(results.round_title(row, state.seat, names))
            assert {one.seat: one.change for one in words.results} == {
                seat: results.score_change(count) for seat, count in enumerate(row.counts) if count
            }
        elif state.number == match.number:
            assert words.prompt == tr(advice.prompt(rules, state, names))
            for move, why in (words.why or {}).items():
                assert why == tr(advice.why_not(rules, state, move, names))
            now = match.game.round
            hands, stock = deepcopy((now.hands, now.stock))
            deal_hidden_cards_anew(match.game, state.seat, random)
            twin = state_for(match.game, state.seat, state.number, state.events)
            now.hands[:], now.stock = hands, stock
            anew = Narrator(language, visitor.room).state(twin)
            assert replace(anew, log=words.log) == words  # a run of draws needs the earlier states

    world.on_post = check
    players[0].send(StartGame())
    world.play(players)
    assert sum(bool(words.why) for words in heard) > 20
    assert [bool(words.verdict) for words in heard[-5:]] == [False, True, True, True, True]


@pytest.mark.slow
def test_only_a_client_that_names_a_language_gets_words(server):
    async def main():
        async with strangers(server) as connect:
            page, window = await connect(None), await connect("Юг")
            welcome = await page.ask("hello", "welcome", protocol=1, name="Север", language="en")
            assert {"page", "words"} <= set(welcome["can"])
            assert f"a/{welcome['build']}/" in server.get("/")
            room = await page.ask("create", "room", seats=2)
            assert room["words"]["names"] == ["Север", ""]
            await window.ask("join", "room", code=room["code"])
            assert (await page.ask("start", "state"))["words"]["log"][0] == [None, "Round 1"]
            again = await page.ask("language", "state", language="ru")
            assert again["words"]["log"][0] == [None, Translator("ru")("log-deal", round=1)]
            await window.next("state")
            assert not any("words" in frame for frame in window.heard)

    asyncio.run(main())
