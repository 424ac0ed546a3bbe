"""What a session puts around the log: a banner, the day's score or the lesson's progress."""

from pygame import FRect

from zhopa.art import colours
from zhopa.solo.session import Banner, DayScore, LessonProgress
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, button, progress
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.ending import EndingButton
from zhopa.wording.daily import against

Head = Banner | DayScore | LessonProgress | None

SCORE_HEIGHT = 204
TOOL = 52
PAR_INKS = {"above": colours.MINT, "level": colours.GOLD, "below": colours.CORAL}


def lead_ink(lead: int) -> colours.Colour:
    """For a lead over par, and for no other number."""
    return PAR_INKS[against(lead, 0)]


def toast_drop(head: Head) -> float:
    """How far down a toast hangs, so as not to hide it."""
    return SCORE_HEIGHT if isinstance(head, DayScore) else 80 * isinstance(head, Banner)


def draw(ui: Ui, rect: FRect, head: Head, tools: list[EndingButton]) -> FRect:
    """Returns the room for the log."""
    top, bottom = rect.y, rect.bottom - (TOOL * len(tools) + 12 if tools else 0)
    tools_at = bottom + 20
    match head:
        case Banner():
            top = _draw_banner(ui, rect, head)
        case DayScore():
            top = _draw_score(ui, rect, head)
        case LessonProgress():
            tools_at = _draw_progress(ui, rect, head)
            top, bottom = tools_at + TOOL + 16, rect.bottom
    for index, (id, label, action, icon) in enumerate(tools):
        line = FRect(rect.x, tools_at + TOOL * index, rect.w, 44)
        button(ui, id, line, label, action, icon=icon, type=theme.LABEL)
    return FRect(rect.x, top, rect.w, bottom - top)


def _draw_banner(ui: Ui, rect: FRect, banner: Banner) -> float:
    x, y, width, text = rect.x + 14, rect.y, rect.w - 28, tr(banner.text)
    frame = FRect(rect.topleft, (rect.w, ui.height(text, width, theme.SMALL) + 54))
    ui.box(frame, colours.SKY, 14)
    ui.text(tr(banner.title), FRect(x, y + 8, width, 32), theme.HEADING, colours.NIGHT)
    ui.paragraph(text, FRect(x, y + 42, width, 0), theme.SMALL, colours.NIGHT)
    return frame.bottom + 16


def _draw_score(ui: Ui, rect: FRect, day: DayScore) -> float:
    x, y = rect.topleft
    total = ui.text(signed(sum(day.scores)), FRect(x, y, rect.w, 36), theme.TITLE, align="right")
    ui.text(tr(day.title), FRect(x, y, total.x - x - 8, 36), theme.STRONG)
    ui.text(tr("daily-formula"), FRect(x, y + 38, rect.w, 22), theme.SMALL, colours.MUTED)
    for index, cell in enumerate(columns(FRect(x, y + 72, rect.w, 36), day.rounds, 4)):
        ui.box(cell, colours.WASH, 8, colours.GOLD if index == len(day.scores) else None)
        ui.box(cell.move(0, 76), colours.WASH, 8)
        if index < len(day.scores):
            own, words = day.scores[index], cell.inflate(-4, 0)
            lead = own - day.par[index]
            ui.figure(signed(own), words, theme.LABEL, colours.WHITE, "centre")
            ui.figure(signed(lead), words.move(0, 76), theme.LABEL, lead_ink(lead), "centre")
    line, lead = FRect(x, y + 118, rect.w, 26), sum(day.scores) - sum(day.par)
    ui.text(tr("daily-over-par"), line, theme.LABEL, colours.MUTED)
    ui.text(signed(lead), line, theme.STRONG, lead_ink(lead), "right")
    return y + SCORE_HEIGHT


def _draw_progress(ui: Ui, rect: FRect, lesson: LessonProgress) -> float:
    x, y = rect.topleft
    line = FRect(x, y, rect.w, 30)
    ui.text(tr("menu-lesson"), line, theme.STRONG)
    ui.text(tr(lesson.count), line, theme.LABEL, colours.GOLD, "right")
    progress(ui, FRect(x, y + 40, rect.w, 8), lesson.share)
    for number, title in enumerate(lesson.parts, 1):
        line = FRect(x, y + 28 + 36 * number, rect.w, 32)
        _draw_part(ui, line, number, tr(title), lesson.now)
    return line.bottom + 16


def _draw_part(ui: Ui, line: FRect, number: int, title: str, now: int) -> None:
    disc = centred((line.x + 13, line.centery), 26, 26)
    if number < now:
        ui.box(disc, colours.MINT, PILL)
        ui.icon("check", disc.center, 18, colours.NIGHT)
    else:
        fill, ink = (colours.GOLD, colours.INK) if number == now else (colours.WASH, colours.MUTED)
        ui.box(disc, fill, PILL)
        ui.text(str(number), disc, theme.LABEL, ink, "centre")
    colour = colours.WHITE if number == now else colours.MUTED
    ui.text(title, FRect(line.x + 38, line.y, line.w - 38, line.h), theme.LABEL, colour)
