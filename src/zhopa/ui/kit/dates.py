"""Days and times, as a person would say them."""

from datetime import date, datetime

from babel.dates import format_date

from zhopa.ui.language import tr


def day_text(time: datetime) -> str:
    day, today = time.astimezone().date(), date.today()
    if (today - day).days in (0, 1):
        return tr("archive-today" if day == today else "archive-yesterday")
    pattern = tr("archive-day" if day.year == today.year else "archive-day-and-year")
    return format_date(day, pattern, locale=tr.language)


def time_text(time: datetime) -> str:
    return tr("archive-time", day=day_text(time), clock=f"{time.astimezone():%H:%M}")
