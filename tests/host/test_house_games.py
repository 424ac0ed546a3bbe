"""A table under house rules: a chosen lead, drawing until a card fits, and what a seat is told."""

import json
import re
from random import Random

import msgspec
import pytest

from tests.host.helpers import World, mover_first
from tests.rules.rule_sets import random_rules
from zhopa.host import timing
from zhopa.host.limits import MESSAGES
from zhopa.protocol.notices import Error, Recorded, RoomInfo, State
from zhopa.protocol.requests import Autoplay, Create, Join, MakeMove, StartGame
from zhopa.protocol.validation import NoticeReader, ProtocolError
from zhopa.records.record import Player, new_record
from zhopa.rules.cards import CARD_NAMES, CARDS, DECK, names_of
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.solo.link import SoloLink

UNTIL = {"draw": "until"}
RUN = 14  # draws, until 10H comes
# The hands by turns, the card that is turned up, and the front of the stock.
STACKED = "6S 6D 10S 10D JS JD KS 9H 7S 8S AS 7D 8D KD AD 6C 7C 8C 10C JC KC 10H"


def start(world, people=2, **options):
    players = [world.visit(f"Игрок {seat}") for seat in range(people)]
    players[0].send(Create(**{"seats": max(people, 2)} | options))
    for player in players[1:]:
        player.send(Join(players[0].room.code))
    players[0].send(StartGame())
    return players


def before_a_run(front=STACKED, **options):
    world, deck = World(), dict.fromkeys([*map(CARDS.get, front.split()), *DECK])
    world.lobby.context.next_deck = lambda _: list(deck)
    return world, *mover_first(start(world, rules=UNTIL, **options))


def kinds(visitor):
    return [event.kind for state in visitor.all(State) for event in state.events]


@pytest.mark.parametrize(("first", "lag", "left"), [(1, 0, 4), (0, 1, 2)])
def test_a_run_of_draws_is_one_blitz_turn_and_leaves_time_to_choose(first, lag, left):
    world, mover, _ = before_a_run(mode="blitz")
    world.wait(first)
    while mover.state.legal == ["draw"]:
        assert mover.state.until
        world.wait(mover.state.wait + lag)
        mover.move()
    assert (kinds(mover).count("draw"), mover.state.legal) == (RUN, ["10H"])
    assert mover.state.clock == pytest.approx(left, abs=0.1)
    world.wait(mover.state.wait + left - 0.2)
    assert "timeout" not in kinds(mover)


def test_the_clock_draws_until_a_card_fits_and_allows_time_to_show_it():
    world, mover, other = before_a_run(mode="blitz")
    world.wait(mover.state.wait + 5.01)
    assert (kinds(other).count("draw"), other.state.top) == (RUN, "10H")
    shown = [event for state in other.all(State)[1:] for event in state.events]
    assert other.state.wait == pytest.approx(timing.allowance(shown), abs=0.02)
    assert other.state.legal and other.state.clock == 5


def test_the_clock_chooses_a_lead():
    world = World()
    dealer, other = mover_first(start(world, mode="blitz", rules={"lead": "chosen"}))
    assert (dealer.state.top, dealer.state.legal, dealer.state.clock) == (
        None,
        dealer.state.hand,
        5,
    )
    hand = dealer.state.hand
    world.wait(dealer.state.wait + 5.01)
    assert kinds(other)[:3] == ["deal", "timeout", "play"] and other.state.top in hand


def test_no_rate_limit_stops_a_run():
    world, mover, _ = before_a_run()
    for _ in range(int(MESSAGES.burst)):
        mover.client.messages.take(world.now)
    for _ in range(RUN):
        mover.move()
    assert (mover.all(Error), mover.state.legal) == ([], ["10H"])


def test_a_draw_that_the_client_makes_by_itself_does_not_end_play_for_me():
    world, mover, other = before_a_run()
    mover.send(Autoplay())
    mover.move()
    assert mover.room.players[mover.room.seat].autoplay
    world.wait(RUN + 2)
    assert (other.state.top, other.state.turn) == ("10H", other.room.seat)


def test_nor_does_it_bring_an_idle_player_back_but_the_choice_waits_for_them():
    world, idle, other = before_a_run("6S 10C 9H JD JS KD KS 9D QS 6C")
    world.wait(timing.TURN_LIMIT + 4)
    assert other.state.top == "9H"
    other.move()  # which draws QS
    other.move()
    other.send(MakeMove(other.state.number, "order:C"))
    idle.move()
    world.wait(timing.TURN_LIMIT_AGAIN - 1)
    assert idle.state.legal == ["6C"] and idle.room.players[idle.room.seat].stand_in
    world.wait(3)
    assert other.state.top == "6C"


@pytest.mark.parametrize("seed", range(10))
def test_no_frame_gives_away_a_hidden_card_and_a_window_accepts_them_all(seed):
    """One player moves, one has dropped, and one has a bot play. Bots or the clock do the rest."""
    world, seats, readers = World(seed), 2 + seed % 5, {}
    rules = write_rules(random_rules(Random(seed), seats)) | {"limit": 51}
    world.lobby.context.choose = lambda level, view, random: random.choice(view.legal)

    def check(visitor, notice):
        frame = msgspec.json.encode(notice).decode()
        assert readers.setdefault(visitor, NoticeReader()).read(frame) == notice
        if isinstance(notice, State) and notice.turn is not None:
            (room,) = world.lobby.rooms.by_code.values()
            now = room.table.match.game.round
            if notice.round == room.table.match.game.round_number:
                laid = {CARD_NAMES[one.value] for one in now.events if one.kind in ("open", "play")}
                own = [] if notice.seat is None else names_of(now.hands[notice.seat])
                assert set(re.findall(r'"(\w+)"', frame)) & CARDS.keys() <= {*laid, *own}

    world.on_post = check
    mode = "blitz" if seed % 2 else "classic"
    player, *others = start(world, min(seats, 3), seats=seats, mode=mode, letters=3, rules=rules)
    others[0].drop()
    for other in others[1:]:
        other.send(Autoplay())
    world.visit().send(Join(player.room.code, watch=True))
    world.play([player], until=lambda state: state.finished or state.number > 200)
    assert world.lobby.rooms.faults == [] and len(player.all(State)) > 10


@pytest.mark.parametrize(
    ("in_room", "in_state"),
    [
        ({"rules": {}}, {}),  # an empty pile, where a card is turned up
        ({}, {"legal": ["draw"]}),
        ({}, {"debt": 2}),
        ({}, {"stock": 29}),
        ({"rules": {"jokers": 2}}, None),
        ({"rules": {"limit": 7}}, None),
    ],
)
def test_a_host_that_contradicts_the_rules_is_not_believed(in_room, in_state):
    dealer, _ = mover_first(start(World(), rules={"lead": "chosen"}))
    reader = NoticeReader()

    def read(notice, changes):
        return reader.read(json.dumps(json.loads(msgspec.json.encode(notice)) | changes))

    assert read(dealer.room, {"word": "<b>"}).word == "ЖОПА"
    assert read(dealer.state, {}) == dealer.state
    if in_state is not None:
        read(dealer.room, in_room)
    with pytest.raises(ProtocolError):
        read(dealer.room, in_room) if in_state is None else read(dealer.state, in_state)


def test_a_solo_game_tells_its_rules_and_word_and_plays_to_its_end():
    players = [Player("Север"), *[Player("Федя", "easy")] * 5]
    heading = new_record("classic", players, 0, letters=3, rules=PRESETS["101"], word="ОСЁЛ")
    link = SoloLink(heading, seed=1)
    room = link.poll(0)[0]
    assert isinstance(room, RoomInfo) and room.options == heading.options
    link.skip_to_end()
    while not (records := [one.record for one in link.poll(0) if isinstance(one, Recorded)]):
        pass
    assert (records[0].version, records[0].options) == (2, heading.options)
