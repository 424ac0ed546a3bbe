"""Words a game as the `state` of one seat."""

from collections.abc import Iterable

from msgspec.structs import replace

from zhopa.protocol.notices import SeatCount, SheetRow, State, WireEvent
from zhopa.rules.cards import CARD_NAMES, MOVE_NAMES, SUIT_NAMES, names_of
from zhopa.rules.events import Event
from zhopa.rules.game import Count, Game


def wire_event(event: Event) -> WireEvent:
    match event.kind:
        case "open" | "play":
            return WireEvent(event.kind, event.seat, card=CARD_NAMES[event.value])
        case "order":
            return WireEvent(event.kind, event.seat, suit=SUIT_NAMES[event.value])
        case "draw" | "debt" | "take" | "shuffle":
            return WireEvent(event.kind, event.seat, count=event.value)
        case _:
            return WireEvent(event.kind, event.seat)


def wire_events(events: Iterable[Event]) -> list[WireEvent]:
    return [wire_event(event) for event in events]


def _seat_count(count: Count | None) -> SeatCount | None:
    if count is None:
        return None
    after = count.standing
    return SeatCount(
        count.points, count.before, count.added, count.fate, after.score, after.letters
    )


def sheet_of(game: Game) -> list[SheetRow]:
    return [
        SheetRow(result.winner, list(map(_seat_count, result.counts))) for result in game.results
    ]


def state_for(game: Game, seat: int | None, number: int, events: list[WireEvent]) -> State:
    """Built from what the seat may know. A spectator's seat is None."""
    return seen_from(seat, open_state(game, number, events), game)


def seen_from(seat: int | None, state: State, game: Game) -> State:
    """The open state, with what only this seat knows added."""
    if seat is None:
        return state
    now = game.round
    legal = [MOVE_NAMES[move] for move in now.legal] if seat == now.turn else []
    return replace(state, seat=seat, hand=names_of(now.hands[seat]), legal=legal)


def open_state(game: Game, number: int, events: list[WireEvent]) -> State:
    """What everyone knows."""
    now = game.round
    state = State(
        number=number,
        seat=None,
        turn=now.turn,
        legal=[],
        hand=[],
        counts=[hand.bit_count() for hand in now.hands],
        top=CARD_NAMES[now.pile[-1]] if now.pile else None,
        scores=[standing.score for standing in game.standings],
        letters=[standing.letters for standing in game.standings],
        finished=now.turn is None and game.finished,
        events=events,
        round=game.round_number,
        dealer=now.dealer,
        stock=len(now.stock),
        under=[CARD_NAMES[card] for card in now.pile[-3:-1]],
        debt=now.debt,
        order=None if now.order is None else SUIT_NAMES[now.order],
        order_turns=now.order_turns,
        step=now.step,
        until=now.until,
    )
    if now.turn is None:
        state.hands = [names_of(hand) for hand in now.hands]
        state.sheet = sheet_of(game)
        state.stopped = game.stopped
        state.places = game.places() if state.finished else None
    return state
