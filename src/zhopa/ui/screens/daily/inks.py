"""The colour of a score beside par."""

from zhopa.art import colours
from zhopa.wording.daily import against

INKS = {"above": colours.MINT, "level": colours.GOLD, "below": colours.CORAL}


def ink(score: int, par: int) -> colours.Colour:
    return INKS[against(score, par)]
