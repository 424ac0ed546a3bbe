"""Days and times, as a person would say them."""

from datetime import date, datetime

from zhopa.ui.language import tr


def day_text(time: datetime) -> str:
    day, today = time.astimezone().date(), date.today()
    if (today - day).days in (0, 1):
        return tr("archive-today" if day == today else "archive-yesterday")
    month = tr("archive-month", month=day.month)
    key = "archive-day" if day.year == today.year else "archive-day-and-year"
    return tr(key, day=day.day, month=month, year=str(day.year))


def time_text(time: datetime) -> str:
    return tr("archive-time", day=day_text(time), clock=f"{time.astimezone():%H:%M}")
