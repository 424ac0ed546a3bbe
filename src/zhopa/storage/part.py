"""The mark of a game that a bot or the clock played for the player, or that they joined midway."""

from zhopa.records.record import Part
from zhopa.text.catalogue import Translator


def part_marks(tr: Translator, part: Part, *, counted: bool, figures: bool = True) -> list[str]:
    """`counted` says whether the game is in the statistics."""
    marks = [
        tr("archive-part-joined", round=part.joined) if part.joined else tr("archive-part-bot")
    ]
    if figures:
        marks.append(tr("archive-part-decisions", own=part.own, all=part.own + part.others))
    if not counted:
        marks.append(tr("archive-part-uncounted"))
    return marks
