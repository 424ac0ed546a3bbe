"""Announces who has come last, at the end of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from zhopa.protocol.notices import State
from zhopa.rules.game import last_place
from zhopa.rules.scoring import WORD
from zhopa.text.phrase import Phrase, all_of


class Ceremony(NamedTuple):
    """Shown in this order, with a beat before `who`."""

    seats: list[int]  # that came last: a player, a team, or several who went out together
    lead: Phrase
    who: Phrase
    also: Phrase | None  # those who spelled it later


def ceremony(state: State, names: Sequence[Phrase], word: str) -> Ceremony | None:
    """None until the game is over, and for one in which nobody has lost."""
    places = state.places or []
    spelled = [seat for seat in range(len(places)) if state.letters[seat] == len(WORD)]
    last = sorted(last_place(places), key=lambda seat: seat != state.seat)
    if not (last and (spelled or state.stopped)):
        return None
    spelled.sort(key=lambda seat: seat != state.seat)
    later = [names[seat] for seat in spelled if seat not in last]
    return Ceremony(
        last,
        Phrase("evening-lead" if len(last) == 1 else "evening-lead-shared", word=word),
        Phrase("evening-who", names=all_of([names[seat] for seat in last])),
        Phrase("evening-also", names=all_of(later)) if later else None,
    )
