"""How well a finished day went: the lead over par, the accuracy, and the star that needs both."""

from datetime import date
from typing import NamedTuple

from zhopa.bots.coach.accuracy import GOOD
from zhopa.solo.daily.days import Month, streak
from zhopa.solo.daily.result import DayResult
from zhopa.solo.history import accuracy
from zhopa.solo.slices import completed
from zhopa.solo.store import Store
from zhopa.text.catalogue import Translator
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.wording.daily import SQUARES, against, date_text, lead_text


class DayMark(NamedTuple):
    lead: int
    accuracy: int | None

    @property
    def star(self) -> bool:
        """Luck may reach par, but not the accuracy as well."""
        return self.lead >= 0 and (self.accuracy or 0) >= GOOD

    @property
    def about_star(self) -> Phrase:
        return Phrase("daily-star" if self.star else "daily-star-needs", least=GOOD)


def mark_of(store: Store, result: DayResult) -> DayMark:
    """The first time, it takes a moment."""
    return DayMark(result.lead, completed(accuracy.accuracy_of(store, result.record())))


def stars(store: Store, month: Month) -> set[date]:
    """Among the days whose accuracy has been measured."""
    percents = accuracy.stored(store)
    return {
        day
        for day, result in month.open.items()
        if result.finished
        and DayMark(result.lead, percents.get(accuracy.key_of(result.record()))).star
    }


def for_friends(tr: Translator, store: Store, result: DayResult) -> str:
    """They may have yet to play, so it tells no card, and not even who won a round."""
    mark, days = mark_of(store, result), streak(store)
    figures = [tr(lead_text(mark.lead))]
    if mark.accuracy is not None:
        figures.append(tr("daily-share-accuracy", value=mark.accuracy))
    lines = [
        f"🃏 {tr('daily-share-title', day=date_text(tr, result.day))}",
        "⭐ " * mark.star + " · ".join(figures),
        "".join(SQUARES[against(*pair)] for pair in zip(result.scores, result.par, strict=True)),
        tr("daily-share-score", score=signed(sum(result.scores)), par=signed(sum(result.par))),
    ]
    if days > 1:
        lines.append(f"🔥 {tr('daily-streak', count=days)}")
    return "\n".join(lines)
