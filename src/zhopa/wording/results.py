"""How a round and a game have ended, for those at the table."""

from collections.abc import Sequence

from zhopa.protocol.notices import SeatCount, SheetRow, State
from zhopa.rules.cards import set_of
from zhopa.rules.game import side_of
from zhopa.rules.options import GameOptions, Mode
from zhopa.rules.scoring import WORD
from zhopa.text.numbers import minus, signed
from zhopa.text.phrase import Phrase


def round_title(row: SheetRow, own: int | None, names: Sequence[Phrase]) -> Phrase:
    if row.winner is None:
        return Phrase("results-void")
    if row.winner == own:
        return Phrase("results-you-win")
    return Phrase("results-wins", name=names[row.winner])


def in_order_of_finish(mode: Mode, row: SheetRow) -> list[int]:
    """The seats that were dealt in: the winner, the winner's partner, the rest."""
    first = () if row.winner is None else side_of(mode, row.winner)
    seats = [seat for seat, count in enumerate(row.counts) if count]
    return sorted(
        seats, key=lambda seat: (seat not in first, side_of(mode, seat), seat != row.winner)
    )


def way_out(count: SeatCount) -> Phrase:
    """Stands in place of the winner's cards."""
    return Phrase("results-queen" if count.points else "results-no-cards", points=-count.points)


def hand_note(options: GameOptions, row: SheetRow, seat: int, hand: list[str]) -> Phrase | None:
    """Why a hand does not cost the sum of its cards."""
    if row.winner is None or row.winner == seat:
        return None
    if seat in side_of(options.mode, row.winner):
        return Phrase("results-free")
    return Phrase("results-queens-only") if options.rules.only_queens(set_of(hand)) else None


def score_change(count: SeatCount) -> str:
    after = f" → {minus(count.before + count.added)}" if count.added else ""
    return minus(count.before) + after


def score_note(options: GameOptions, count: SeatCount) -> Phrase | None:
    if count.fate != "stands":
        return Phrase(
            "results-out" if count.letters == len(WORD) else f"results-{count.fate}",
            letter=options.word[count.letters - 1],
            limit=options.rules.limit,
            total=count.before + count.added,
            score=count.score,
        )
    if count.added and options.mode == "team":
        return Phrase("results-team", points=signed(count.added))
    return None


def is_a_loss(state: State) -> bool:
    return state.seat is not None and bool(state.places and state.places[state.seat] > 1)


def game_title(state: State, names: Sequence[Phrase]) -> Phrase:
    if state.seat is not None and not is_a_loss(state):
        return Phrase("results-victory")
    winners = [names[seat] for seat, place in enumerate(state.places or ()) if place == 1]
    if len(winners) == 2:
        return Phrase("results-winners", name=winners[0], partner=winners[1])
    return Phrase("results-winner", name=winners[0] if winners else "")
