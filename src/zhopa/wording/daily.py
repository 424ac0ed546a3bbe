"""How a deal of the day went."""

from collections.abc import Sequence
from datetime import date

from babel.dates import format_date

from zhopa.protocol.notices import SheetRow
from zhopa.text.catalogue import Translator
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase

SQUARES = {"above": "🟩", "level": "🟨", "below": "🟥"}


def round_scores(sheet: Sequence[SheetRow]) -> list[int]:
    added = ([count.added if count else 0 for count in row.counts] for row in sheet)
    return [rival - own for own, rival in added]


def round_heading(number: int, rounds: int, row: SheetRow) -> Phrase:
    """With the score as that round leaves it."""
    own, rival = (count.score if count else 0 for count in row.counts)
    return Phrase("daily-round", number=number, rounds=rounds, score=signed(rival - own))


def against(score: int, par: int) -> str:
    """A key of `SQUARES`."""
    return "above" if score > par else "below" if score < par else "level"


def verdict(score: int, par: int) -> Phrase:
    points = Phrase("common-points", count=abs(score - par))
    return Phrase("daily-verdict", how=against(score, par), points=points)


def date_text(tr: Translator, day: date) -> str:
    return format_date(day, tr("archive-day-and-year"), locale=tr.language)


def shared(
    tr: Translator, day: date, scores: Sequence[int], par: Sequence[int], streak: int
) -> str:
    """For friends who have yet to play: no card, and not even who won a round."""
    squares = (SQUARES[against(*pair)] for pair in zip(scores, par, strict=True))
    lines = [
        f"🃏 {tr('daily-share-title', day=date_text(tr, day))}",
        "".join(squares),
        tr("daily-share-score", score=signed(sum(scores)), par=signed(sum(par))),
    ]
    if streak > 1:
        lines.append(f"🔥 {tr('daily-streak', count=streak)}")
    return "\n".join(lines)
