"""How a round and a game have ended, for those at the table."""

from collections.abc import Sequence

from zhopa.protocol.notices import LastGame, SeatCount, SheetRow, State
from zhopa.rules.cards import set_of
from zhopa.rules.game import side_of
from zhopa.rules.options import GameOptions, Mode
from zhopa.rules.scoring import WORD
from zhopa.text.names import shown_name, told_apart
from zhopa.text.numbers import minus, signed
from zhopa.text.phrase import Phrase, all_of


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
    notes = []
    if count.added and options.mode == "team":
        notes.append(Phrase("results-team", points=signed(count.added)))
    if count.fate != "stands":
        fate = Phrase(
            "results-out" if count.letters == len(WORD) else f"results-{count.fate}",
            letter=options.word[count.letters - 1],
            limit=options.rules.limit,
            total=count.before + count.added,
            score=count.score,
        )
        notes = [Phrase("results-team-and", team=notes[0], fate=fate) if notes else fate]
    return notes[0] if notes else None


def leaders(state: State) -> list[int]:
    """The seats that would be first if the game ended now. None are while all are level."""
    standings = list(zip(state.letters, state.scores, strict=True))
    best = [seat for seat, one in enumerate(standings) if one == min(standings)]
    return best if len(best) < len(standings) else []


def leading(state: State, names: Sequence[Phrase]) -> Phrase | None:
    seats = sorted(leaders(state), key=lambda seat: seat != state.seat)
    if not seats:
        return None
    if seats == [state.seat]:
        return Phrase("results-you-lead")
    return Phrase("results-leading", names=all_of([names[seat] for seat in seats]))


def is_a_loss(state: State) -> bool:
    return state.seat is not None and bool(state.places and state.places[state.seat] > 1)


def game_title(state: State, names: Sequence[Phrase]) -> Phrase:
    places = state.places or []
    if state.seat is not None and not is_a_loss(state) and max(places, default=0) != 1:
        return Phrase("results-victory")
    return _winners_title(places, names)


def last_game_names(game: LastGame) -> list[Phrase]:
    return told_apart([shown_name(one.name, one.bot) for one in game.players])


def last_game_title(game: LastGame) -> Phrase:
    return _winners_title([one.place for one in game.players], last_game_names(game))


def _winners_title(places: Sequence[int], names: Sequence[Phrase]) -> Phrase:
    winners = [names[seat] for seat, place in enumerate(places) if place == 1]
    if winners and len(winners) == len(places):
        return Phrase("results-level")
    if len(winners) > 1:
        return Phrase("results-winners", names=all_of(winners))
    return Phrase("results-winner", name=winners[0] if winners else "")
