"""How far up the ladder the player has come. Deleting games takes no rung back."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from zhopa.bots.cast import OF_RUNG, RUNG_NAMES
from zhopa.records.record import Player, Record
from zhopa.records.rungs import DUEL, RUNGS, level_of, rung_of
from zhopa.solo.store import SmallFile, Store
from zhopa.text.names import BOT_KEYS, shown_name
from zhopa.text.phrase import Phrase


class LadderProgress(Struct):
    beaten: Annotated[int, Meta(ge=0, le=RUNGS[-1])] = 0  # the highest rung

    @property
    def highest_open(self) -> int:
        return min(self.beaten + 1, RUNGS[-1])


LADDER = SmallFile("ladder.json", LadderProgress, Phrase("file-with-ladder"))


def note_win(store: Store, rung: int) -> None:
    def climb(progress: LadderProgress) -> None:
        progress.beaten = max(progress.beaten, rung)

    store.change(LADDER, climb)


def ladder_progress(store: Store, highest_archived: int = 0) -> LadderProgress:
    """The archive knows of wins that the file has missed: imported ones, or before a kill."""
    progress, problem = store.load(LADDER)
    if problem is not None:
        store.writer.tell(problem)
    if highest_archived > progress.beaten:
        progress.beaten = highest_archived
        note_win(store, highest_archived)
    return progress


def rung_won(store: Store, won: Record) -> int | None:
    """An ordinary duel opens a rung too, if it was an even one with the next rival."""
    if won.hinted or won.local_part:
        return None
    if rung := rung_of(won):
        return rung
    rung = store.peek(LADDER).beaten + 1
    rivals = [one for seat, one in enumerate(won.players) if seat != won.local_seat]
    is_even = won.mode == DUEL.mode and not won.rules and len(set(won.new_game().start)) == 1
    return (
        rung if rung in RUNGS and is_even and rivals == [replace(rival(rung), rung=None)] else None
    )


def rival(rung: int) -> Player:
    return Player(RUNG_NAMES[rung], level_of(rung), rung)


def rival_name(rung: int) -> Phrase:
    return shown_name(RUNG_NAMES[rung], level_of(rung))


def rival_strength(rung: int) -> Phrase:
    level = Phrase(f"common-level-{level_of(rung)}")
    return Phrase("ladder-rival", level=level, rating=str(OF_RUNG[rung]))


def rival_character(rung: int) -> Phrase:
    return Phrase(f"ladder-about-{BOT_KEYS[RUNG_NAMES[rung]]}")
