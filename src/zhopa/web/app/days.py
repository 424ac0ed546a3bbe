"""The deal of the day, and its calendar. A day is named as "2026-12-25", and none is today."""

from datetime import date

from msgspec import Struct

from zhopa.solo.daily import days
from zhopa.solo.daily.deals import PLAYER, ROUNDS
from zhopa.solo.daily.mark import for_friends, mark_of, stars
from zhopa.solo.daily.result import DayResult
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.solo.history.accuracy import accuracy_of, accuracy_text
from zhopa.solo.session import Toast
from zhopa.solo.slices import Slices
from zhopa.text.cards import move_text
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.web.app.context import Context
from zhopa.wording.daily import against, date_text, verdict
from zhopa.wording.dates import month_text, week


class Line(Struct):
    """A way through a round, and where its replay opens."""

    who: Phrase | None
    move: Phrase
    game: str
    at: int
    note: Phrase | None


class DayRound(Struct):
    score: str
    par: str
    how: str
    lines: list[Line]


class DayOutcome(Struct):
    game: str
    lead: str
    how: str
    verdict: Phrase
    scores: Phrase
    accuracy: Phrase | None
    star: bool
    about_star: Phrase
    for_friends: str
    rounds: list[DayRound]


class Day(Struct):
    day: date
    title: str
    par: Phrase
    play: Phrase | None  # the button's label, unless the day's file cannot be read
    note: Phrase
    outcome: DayOutcome | None


class CalendarDay(Struct):
    day: date
    number: int
    title: str
    open: bool
    today: bool
    begun: bool = False
    lead: str | None = None
    how: str | None = None
    star: bool = False


class Calendar(Struct):
    title: str
    weekdays: list[str]
    blanks: int  # before the first day
    days: list[CalendarDay]
    earlier: date | None
    later: date | None
    streak: int
    about: Phrase


def play(context: Context, day: str | None = None) -> None:
    result, refusal = open_day(context.store, _date(day))
    if refusal is not None:
        raise refusal
    context.profile.change(lesson_offered=True)
    session = DaySession(context.profile, result)
    if not (day or result.rounds):  # the first screen has passed the day's own by
        session.emit(Toast(Phrase("alone-day-begins", par=signed(sum(result.par)))))
    context.sit(session)


def day(context: Context, day: str | None = None) -> Slices[Day]:
    result, refusal = open_day(context.store, _date(day))
    label, note, outcome = Phrase("daily-play"), Phrase("daily-first-try"), None
    if result.finished:
        yield from accuracy_of(context.store, result.record())
        label, outcome = Phrase("daily-practise"), _outcome(context, result)
    elif result.rounds:
        label, score = Phrase("menu-continue"), signed(sum(result.scores))
        note = Phrase("daily-paused", done=len(result.scores), rounds=ROUNDS, score=score)
    title, par = date_text(context.tr, result.day), signed(sum(result.par))
    play = label if refusal is None else None
    return Day(result.day, title, Phrase("daily-par-is", par=par), play, refusal or note, outcome)


def calendar(context: Context, day: str | None = None) -> Calendar:
    """The month of that day."""
    store, tr, today = context.store, context.tr, days.today()
    month = days.Month(store, _date(day))
    starred = stars(store, month)

    def cell(day: date) -> CalendarDay:
        cell = CalendarDay(day, day.day, date_text(tr, day), day in month.open, day == today)
        if result := month.open.get(day):
            cell.begun, cell.star = bool(result.par), day in starred
            if result.finished:
                cell.lead, cell.how = signed(result.lead), against(result.lead, 0)
        return cell

    first_weekday, weekdays = week(tr)
    earlier, later = (one.first if one else None for one in map(month.neighbour, (-1, 1)))
    return Calendar(
        month_text(tr, month.first),
        weekdays,
        (month.first.weekday() - first_weekday) % 7,
        [*map(cell, month.days)],
        earlier,
        later,
        days.streak(store),
        Phrase("daily-tomorrow" if days.glance(store, today).finished else "daily-streak-about"),
    )


def _date(day: str | None) -> date:
    return date.fromisoformat(day) if day else days.today()


def _outcome(context: Context, result: DayResult) -> DayOutcome:
    store, tr = context.store, context.tr
    mark, differences = mark_of(store, result), result.differences()
    own = context.hold(result.record(context.profile.settings.name))
    pars = context.hold(result.par_record(tr("common-level-expert")))
    rounds = []
    for index, (score, par) in enumerate(zip(result.scores, result.par, strict=True)):
        lines = [Line(None, Phrase("daily-same"), own, 0, None)]
        if one := differences.get(index):
            key = "daily-line" if one.seat == PLAYER else "daily-rival-line"
            lines = [
                Line(Phrase(key, line=line), move_text(move, one.debt), game, one.move, one.note())
                for line, move, game in (("own", one.own, own), ("par", one.par, pars))
            ]
        rounds.append(DayRound(signed(score), signed(par), against(score, par), lines))
    total, par_total = signed(sum(result.scores)), signed(sum(result.par))
    return DayOutcome(
        own,
        signed(mark.lead),
        against(mark.lead, 0),
        verdict(mark.lead),
        Phrase("daily-share-score", score=total, par=par_total),
        accuracy_text(mark.accuracy),
        mark.star,
        mark.about_star,
        for_friends(tr, store, result),
        rounds,
    )
