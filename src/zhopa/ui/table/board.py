"""Acts out what the host tells, one event after another, and then settles on its state."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from zhopa.art.sounds import sound_of_debt
from zhopa.protocol.notices import RoomInfo, State, WireEvent
from zhopa.rules.cards import CARDS, DECK, Card
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import ORDER_TURNS, Rules
from zhopa.rules.scoring import WORD
from zhopa.text.phrase import Phrase
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.layout import Layout
from zhopa.ui.table.log import LogPanel
from zhopa.ui.table.spread import FLIGHT, Spread
from zhopa.wording.log import Log
from zhopa.wording.seats import names_at

Script = Iterator[float]
"""Does a step, and yields the seconds until the next."""

SECONDS = {
    "deal": 1.7,
    "open": 0.5,
    "play": FLIGHT,
    "draw": FLIGHT,
    "take": 0.7,
    "shuffle": 0.7,
    "order": 0.3,
    "debt": 0.3,
    "skip": 0.45,
    "win": 0.5,
    "void": 0.5,
}
OTHER_SECONDS = 0.15
RIVALS_DRAW = 0.2  # in a run, the next card leaves before the last has landed
DEALT_FLIGHT = 0.28
LOOK_AT_HANDS = 0.9
CALLOUT_SECONDS = 1.6


@dataclass(slots=True)
class Callout:
    """A word beside a seat."""

    key: str
    count: int
    age: float = 0


class Board:
    """`state` is what is on show: it trails the host's while events are acted out."""

    def __init__(self, room: RoomInfo, layout: Layout, sound: Callable[[str], None]) -> None:
        self.room = room
        self.spread = Spread(layout)
        self.log = Log()
        self.log_panel = LogPanel(self.log)
        self.sound = sound
        self.state: State | None = None
        self.callouts: dict[int, Callout] = {}
        self.badge_age = 1.0  # since the debt grew or a suit was ordered
        self.open_hands = False
        self.own_face: str | None = None  # where no host passes it on
        self._queue: deque[State] = deque()
        self._script: Script | None = None
        self._delay = 0.0
        self._hurry = 0.0

    @property
    def settled(self) -> bool:
        return self._script is None and not self._queue

    @property
    def options(self) -> GameOptions:
        return self.room.options

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def has_letters(self) -> bool:
        """A game of so many rounds has none, and no limit: its points only add up."""
        return self.room.rounds is None

    @property
    def names(self) -> list[Phrase]:
        return names_at(self.room)

    def draw_portrait(
        self, ui: Ui, seat: int, centre: Point, size: float, sad: bool = False
    ) -> None:
        if player := self.room.players[seat]:
            face = player.face or (self.own_face if seat == self.room.seat else None)
            colour = seat_colour(self.room.mode, seat)
            portrait(ui, centre, size, player.name, player.bot, colour, face, sad)

    def name(self, seat: int) -> str:
        return tr(self.names[seat])

    def show(self, state: State) -> None:
        """A state with no events is jumped to."""
        if state.events:
            self._queue.append(state)
            return
        self._queue.clear()
        self._script, self._delay = None, 0
        self.callouts.clear()
        if state.log is not None:
            self.log.restart(state.round, state.log)
        self.settle_on(state)
        self.spread.arrange(at_once=True)

    def update(self, dt: float, speed: float) -> bool:
        """Whether anything needs drawing again."""
        speed = max(speed, self._hurry if self._script else 0) * (1 + max(0, len(self._queue) - 1))
        passed = dt * speed if speed < 100 else 100
        self._delay -= passed
        changed = self.spread.update(passed) or self.badge_age < 1
        self.badge_age += passed
        while self._delay <= 0 and not self.settled:
            self._script = self._script or self._act(self._queue.popleft())
            seconds = next(self._script, None)
            self._delay = max(self._delay, -passed) + (seconds or 0)
            self._script = None if seconds is None else self._script
            changed = True
        self._delay = max(0, self._delay)
        if speed >= 100:
            self.spread.update(passed)

        for seat, callout in list(self.callouts.items()):
            changed |= callout.age < 0.2
            callout.age += dt
            if callout.age > CALLOUT_SECONDS:
                del self.callouts[seat]
                changed = True
        return changed

    def anticipate(self, seat: int, move: str) -> None:
        """Starts showing a move before the host has answered, so that lag is never felt."""
        if move in CARDS:
            self._lay(seat, CARDS[move])
        elif move == "draw" and self.spread.stock:
            self.spread.give(seat, None)
            self.sound("draw")

    def settle_on(self, state: State) -> None:
        self.state = state
        hands = [self._cards(state, seat, reveal=True) for seat in range(len(state.counts))]
        pile = [CARDS[card] for card in (*state.under, state.top) if card]
        self.spread.match(hands, pile, state.stock)

    def _cards(self, state: State, seat: int, reveal: bool = False) -> list[Card | None]:
        if seat == state.seat:
            return [CARDS[card] for card in state.hand]
        if state.hands and (reveal or self.open_hands):
            return [CARDS[card] for card in state.hands[seat]]
        return [None] * state.counts[seat]

    def _act(self, state: State) -> Script:
        times = [SECONDS.get(event.kind, OTHER_SECONDS) for event in state.events]
        self._hurry = sum(times) / state.wait if state.wait else 0
        if state.events[0].kind == "deal" or self.state is None:
            self.state = replace(state, turn=None, debt=0, order=None, hands=None, legal=[])
        for event, seconds in zip(state.events, times, strict=True):
            # A line appears when its card has landed, in a frame that has time for it.
            if event.kind == "deal":
                self.log.add(state.round, event)
            yield from self._event(event, state, seconds)
            if event.kind != "deal":
                self.log.add(state.round, event)
        if state.turn is None:  # the hands are turned up before the score moves
            self.settle_on(replace(state, scores=self.state.scores, letters=self.state.letters))
            yield LOOK_AT_HANDS
        self.settle_on(state)

    def _event(self, event: WireEvent, state: State, seconds: float) -> Script:
        assert self.state
        seat, count = event.seat, event.count or 0
        match event.kind:
            case "deal":
                yield from self._deal(state, seconds)
                return
            case "draw" | "take" if count:
                yield from self._give(event, state, seconds)
                return
            case "draw" | "take":
                self.state = replace(self.state, debt=0)
                self._call(seat, "no-cards", "nope")
            case "open" | "play" if event.card:
                self._lay(seat if event.kind == "play" else None, CARDS[event.card])
                self.state = replace(self.state, order=None)
                if len(self.spread.hands[seat]) == 1:
                    self.sound("one-card")
            case "shuffle":
                under, self.spread.pile = self.spread.pile[:-1], self.spread.pile[-1:]
                self.sound("shuffle")
                for sprite in reversed(under):
                    self.spread.gather([sprite])
                    yield (seconds - FLIGHT) / len(under)
                yield FLIGHT
                self.spread.stock = count
                return
            case "order":
                turns = ORDER_TURNS if self.rules.order_lapses else 0
                self.state = replace(self.state, order=event.suit, order_turns=turns)
                self.badge_age = 0
                self.sound("order")
            case "debt":
                self.state, self.badge_age = replace(self.state, debt=count), 0
                self.sound(sound_of_debt(count))
            case "pass" | "skip" | "again" | "timeout" if not self.log.repeats(event):
                self._call(seat, event.kind, event.kind)
            case "win":
                self.state = replace(self.state, turn=None)
                self._call(seat, "win", "round")
        yield seconds

    def _call(self, seat: int, word: str, sound: str | None, count: int = 0) -> None:
        self.callouts[seat] = Callout(f"table-call-{word}", count)
        if sound:
            self.sound(sound)

    def _lay(self, seat: int | None, card: Card) -> None:
        pile = self.spread.pile
        if not (pile and pile[-1].card == card):
            self.spread.lay(seat, card)
            self.sound("play")

    def _deal(self, state: State, seconds: float) -> Script:
        spread, seats = self.spread, len(state.counts)
        self.callouts.clear()
        lying = [*spread.pile, *(sprite for hand in spread.hands for sprite in hand)]
        spread.pile, spread.hands = [], [[] for _ in range(seats)]
        spread.gather(lying)
        spread.stock = len(DECK)
        self.sound("shuffle")
        yield FLIGHT
        hands = [self._cards(state, seat) for seat in range(seats)]
        landing = 0 if state.top else DEALT_FLIGHT  # or the cards land while one is turned up
        step = (seconds - FLIGHT - landing) / max(1, sum(state.counts))
        while any(hands):
            for seat in [(state.dealer + 1 + index) % seats for index in range(seats)]:
                if hands[seat]:
                    spread.give(seat, hands[seat].pop(), DEALT_FLIGHT)
                    self.sound("deal")
                    yield step
        if landing:
            yield landing

    def _give(self, event: WireEvent, state: State, seconds: float) -> Script:
        assert self.state
        seat, count, hand = event.seat, event.count or 0, self.spread.hands[event.seat]
        held = {sprite.card for sprite in hand}
        new = [card for card in self._cards(state, seat) if card is None or card not in held]
        if event.kind == "take":
            self.state = replace(self.state, debt=0)
            self._call(seat, "take", "take", count)
        elif seat == state.seat and None in held and new:  # it is on its way already
            hand[-1].fly(FLIGHT, new[0])
            self.spread.arrange()
            count = 0
        for card in new[:count]:
            self.spread.give(seat, card)
            self.sound("draw")
            yield (seconds - FLIGHT) / count
        in_a_run = state.until and state.turn == seat != state.seat and event.kind == "draw"
        yield RIVALS_DRAW if in_a_run else FLIGHT

    def has_one_card(self, seat: int) -> bool:
        if self.state is None or self.state.turn is None:
            return False
        return len(self.spread.hands[seat]) == 1 == self.state.counts[seat]

    def is_out(self, seat: int) -> bool:
        return self.state is not None and self.state.letters[seat] == len(WORD)
