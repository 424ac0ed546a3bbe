"""Days and times, as a person would say them."""

from datetime import date, datetime

from babel import Locale
from babel.dates import format_date, get_day_names

from zhopa.text.catalogue import Translator


def day_text(tr: Translator, time: datetime) -> str:
    day, today = time.astimezone().date(), date.today()
    if (today - day).days in (0, 1):
        return tr("archive-today" if day == today else "archive-yesterday")
    pattern = tr("archive-day" if day.year == today.year else "archive-day-and-year")
    return format_date(day, pattern, locale=tr.language)


def time_text(tr: Translator, time: datetime) -> str:
    return tr("archive-time", day=day_text(tr, time), clock=f"{time.astimezone():%H:%M}")


def month_text(tr: Translator, day: date) -> str:
    return format_date(day, "LLLL y", locale=tr.language).capitalize()


def week(tr: Translator) -> tuple[int, list[str]]:
    """The weekday with which it begins, and the days' names from that one on."""
    first = Locale.parse(tr.language).first_week_day
    names = get_day_names("abbreviated", "stand-alone", tr.language)
    return first, [names[(first + index) % 7] for index in range(7)]
