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


def against(score: float, par: float) -> str:
    """A key of `SQUARES`."""
    return "above" if score > par else "below" if score < par else "level"


def verdict(lead: int) -> Phrase:
    """Beside the lead itself."""
    return Phrase("daily-verdict", how=against(lead, 0))


def lead_text(lead: int) -> Phrase:
    return Phrase("daily-lead", lead=signed(lead)) if lead else Phrase("daily-lead-none")


def date_text(tr: Translator, day: date) -> str:
    return format_date(day, tr("archive-day-and-year"), locale=tr.language)
