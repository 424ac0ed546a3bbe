"""The coach's review: the story, and a player's few costliest decisions."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.art.colours import Colour
from zhopa.bots.coach.review import Blunder, Finding, Review
from zhopa.bots.coach.story import Chapter, Story
from zhopa.records.cutting import Moment
from zhopa.records.record import Record
from zhopa.rules.cards import cards_in
from zhopa.rules.view import View
from zhopa.solo.practice.game import practice_from
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.review import Reviewing
from zhopa.text.cards import move_text, suit_text
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import CORNER, Look, draw_card
from zhopa.ui.kit.controls import PILL, button, notice, page, panel, progress_notice, row
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.reports import seat_names

CARD = 66
SLICE = 0.03  # the player waits for nothing else
STORY_HEIGHT = 156
PICTURE_WIDTH = 500
NUMBER_WIDTH = 28
DOTS_IN_A_ROW = 20

KEY: dict[str, Colour] = {
    "gained": colours.MINT,
    "dropped": colours.CORAL,
    "forced": colours.FAINT,
    "clock": colours.SKY,
    "chosen": colours.MINT,
    "mistake": colours.GOLD,
}


class ReviewScreen(Screen):
    focus = "cancel"

    def __init__(self, app: App, record: Record, seat: int, only_round: int | None = None) -> None:
        super().__init__(app)
        self.record, self.seat, self.only_round = record, seat, only_round
        self.rows = Rows(self, 172)
        self.reviewing = Reviewing(app.store, record, seat, only_round)

    @property
    def review(self) -> Review | None:
        return self.reviewing.review

    def update(self, dt: float) -> None:
        if self.review:
            return
        self.reviewing.work(SLICE)
        if review := self.reviewing.review:
            self.rows.count = len(review.findings)
            self.app.set_focus(self, "row:0" if review.findings else "ok")
        self.app.redraw()

    def key(self, name: str) -> bool:
        return self.rows.key(name)

    def _replay(self, finding: Finding) -> None:
        blunder = finding.blunder
        better = move_text(blunder.better, blunder.debt)
        note = f"{tr('review-note', better=better, count=_points(blunder))}. {tr(finding.reason)}"
        self.app.open(
            self.app.router.replay(self.record, blunder.round, blunder.move, note, self.seat)
        )

    def _try(self, finding: Finding) -> None:
        self._replay(finding)
        start = Moment(finding.blunder.round, finding.blunder.move)
        practice = practice_from(self.record, self.seat, start)
        self.app.open(self.app.router.table(PracticeSession(self.app.profile, practice)))

    def draw(self, ui: Ui) -> None:
        if self.only_round is None:
            title = tr("review-title")
        else:
            title = tr("review-title-round", number=self.only_round + 1)
        heading, body = page(ui, title, self.back)
        self._draw_player(ui, heading)
        inside = panel(ui, body)
        if self.review is None:
            title, text = tr("review-thinking"), tr("review-thinking-text")
            below = progress_notice(ui, inside, "search", title, text, self.reviewing.progress)
            button(ui, "cancel", centred(below, 240, 48), tr("common-cancel"), self.back)
        else:
            self._draw_review(ui, inside, self.review)

    def _draw_review(self, ui: Ui, inside: FRect, review: Review) -> None:
        opening = FRect(inside.x, inside.y - 6, inside.w, STORY_HEIGHT)
        _draw_story(ui, opening, review.story, self.only_round is not None)
        rest = FRect(inside.x, opening.bottom + 8, inside.w, inside.bottom - opening.bottom)
        if not review.findings:
            text = tr("review-clean-text")
            below = notice(ui, rest, "check", tr("review-clean"), text, colours.MINT)
            button(ui, "ok", centred(below, 240, 48), tr("common-ok"), self.back, "main")
            return
        line = FRect(rest.x, rest.y, rest.w, 32)
        ui.text(tr("review-found", count=len(review.findings)), line, theme.STRONG)
        ui.text(tr("review-found-text"), line, theme.SMALL, colours.MUTED, "right")
        window = FRect(rest.x, rest.y + 38, rest.w, rest.h - 38)
        self.rows.draw(ui, window, partial(self._draw_finding, ui, review.findings))

    def _draw_player(self, ui: Ui, heading: FRect) -> None:
        player, colour = self.record.players[self.seat], seat_colour(self.record.mode, self.seat)
        portrait(ui, (heading.right - 24, heading.centery), 48, player.name, player.bot, colour)
        room = FRect(heading.right - 400, heading.y, 340, heading.h)
        name = seat_names(tr, self.record.players)[self.seat]
        ui.text(name, room, theme.STRONG, align="right", cut=True)

    def _draw_finding(self, ui: Ui, findings: Sequence[Finding], index: int, rect: FRect) -> None:
        blunder, view = finding = findings[index]
        row(ui, f"row:{index}", rect, partial(self._replay, finding))
        cost, points = FRect(rect.x + 12, rect.y + 16, 150, 46), _points(blunder)
        ui.text(f"≈ {points}", cost, theme.TITLE, colours.CORAL, "centre")
        ui.text(
            tr("review-points", count=points),
            cost.move(0, 30),
            theme.LABEL,
            colours.CORAL,
            "centre",
        )
        at = tr("review-at", round=blunder.round + 1, move=blunder.move + 1)
        ui.text(at, cost.move(0, 66), theme.SMALL, colours.MUTED, "centre")

        caption = FRect(rect.x + 172, rect.y + 4, 130, 24)
        ui.text(_pile_text(view), caption, theme.SMALL, colours.MUTED, "centre")
        pile = centred((caption.centerx, rect.y + 77), CARD, CARD * ASPECT)
        if view.top is None:
            ui.box(pile, colours.WASH, CARD * CORNER, colours.LINE, 2)
        else:
            draw_card(ui, view.top, pile.center, CARD)
        caption = FRect(rect.x + 322, caption.y, 400, caption.h)
        ui.text(tr("review-hand"), caption, theme.SMALL, colours.MUTED)
        _draw_hand(ui, FRect(caption.x, rect.y + 31, caption.w, 92), view, blunder)

        line = FRect(rect.x + 750, rect.y + 14, rect.w - 750 - 60, 48)
        _draw_move(ui, line, "played", move_text(blunder.played, blunder.debt))
        _draw_move(ui, line.move(0, 56), "better", move_text(blunder.better, blunder.debt))
        ui.icon("play", (rect.right - 36, rect.y + 66), 28, colours.GOLD)

        buttons = FRect(rect.right - 202, rect.bottom - 52, 190, 44)
        again = partial(self._try, finding)
        label = tr("practice-from-here")
        button(ui, f"try:{index}", buttons, label, again, icon="cards", type=theme.LABEL)
        ui.icon("hint", (rect.x + 32, buttons.centery + 4), 22, colours.SKY)
        words = FRect(rect.x + 52, buttons.y + 4, buttons.x - rect.x - 64, buttons.h)
        ui.text(tr(finding.reason), words, theme.BODY)


def _points(blunder: Blunder) -> int:
    return max(1, round(blunder.points))


def _pile_text(view: View) -> str:
    if view.debt:
        return tr("review-debt", count=view.debt)
    if view.order is not None:
        return tr("review-order", suit=suit_text(view.order))
    return tr("review-lead" if view.top is None else "review-pile")


def _draw_hand(ui: Ui, rect: FRect, view: View, blunder: Blunder) -> None:
    cards = cards_in(view.hand)
    step = min(CARD * 1.1, (rect.w - CARD) / max(1, len(cards) - 1))
    lefts = {card: rect.x + index * step for index, card in enumerate(cards)}
    for card, left in lefts.items():
        look: Look = "hint" if card == blunder.better else "plain"
        draw_card(ui, card, (left + CARD / 2, rect.centery), CARD, look=look)
    for kind, move in (("played", blunder.played), ("better", blunder.better)):
        if move in lefts:
            _draw_sign(ui, (lefts[move] + min(CARD, step) / 2, rect.bottom - 7), 24, kind)


SIGNS: dict[str, tuple[str, Colour]] = {
    "played": ("close", colours.CORAL),
    "better": ("check", colours.SKY),
}


def _draw_sign(ui: Ui, centre: Point, size: float, kind: str) -> None:
    icon, colour = SIGNS[kind]
    ui.box(centred(centre, size, size), colour, PILL)
    ui.icon(icon, centre, size * 0.66, colours.NIGHT)


def _draw_move(ui: Ui, rect: FRect, kind: str, move: Phrase) -> None:
    _draw_sign(ui, (rect.x + 15, rect.centery), 30, kind)
    line = FRect(rect.x + 42, rect.y, rect.w - 42, 24)
    ui.text(tr(f"review-{kind}"), line, theme.SMALL, colours.MUTED)
    ui.text(tr(move), line.move(0, 22), theme.STRONG, SIGNS[kind][1])


def _draw_story(ui: Ui, rect: FRect, story: Story, one_round: bool) -> None:
    picture = FRect(rect.right - PICTURE_WIDTH, rect.y, PICTURE_WIDTH, rect.h)
    turns = {turn for chapter in story.chapters for turn in chapter.turns}
    pictured = bool(turns) if one_round else any(chapter.swing for chapter in story.chapters)
    width = rect.w - (PICTURE_WIDTH + 32) * pictured
    first, *rest = map(tr, story.sentences)
    top = ui.paragraph(first, FRect(rect.x, rect.y, width, 0), theme.STRONG) + 6
    words = FRect(rect.x, top, width, rect.bottom - top)
    ui.paragraph(" ".join(rest), words, theme.BODY, colours.ON_FELT)
    if not pictured:
        return
    ui.box(picture, colours.WELL, 12)
    plot = FRect(picture.x + 16, picture.y + 8, picture.w - 32, picture.h - 40)
    if one_round:
        _draw_turns(ui, plot, story.chapters[0])
        shown = set[str](turns)
    else:
        _draw_rounds(ui, plot, story)
        shown = {"gained", "dropped", *turns & {"mistake"}}
    x = plot.x
    for kind in filter(shown.__contains__, KEY):
        ui.box(centred((x + 5, plot.bottom + 16), 10, 10), KEY[kind], PILL)
        label = FRect(x + 16, plot.bottom + 6, plot.right - x - 16, 20)
        x = ui.text(tr(f"review-key-{kind}"), label, theme.TINY, colours.MUTED).right + 14


def _draw_rounds(ui: Ui, plot: FRect, story: Story) -> None:
    """A bar for each round. The deciding ones are bright, and numbered."""
    swings = [chapter.swing for chapter in story.chapters]
    high, low = max(0, *swings), min(0, *swings)
    scale = (plot.h - 40) / (high - low)
    axis, step = plot.y + 20 + high * scale, min(44, plot.w / len(swings))
    left = plot.centerx - step * len(swings) / 2
    ui.box(FRect(plot.x, axis - 0.5, plot.w, 1), colours.LINE, 0)
    free = plot.x - NUMBER_WIDTH  # where the last number ended
    for index, chapter in enumerate(story.chapters):
        x, height = left + step * (index + 0.5), max(2, abs(chapter.swing) * scale)
        up, deciding = chapter.swing > 0, chapter.round in story.deciding
        colour = KEY["gained" if up else "dropped"] if chapter.swing else colours.FAINT
        width = max(1.5, step * 0.7)
        bar = FRect(x - width / 2, axis - height * up, width, height)
        ui.box(bar, colour if deciding or not story.deciding else (*colour[:3], 110), 2)
        if "mistake" in chapter.turns:
            ui.box(centred((x, axis + (8 if up else -8)), 9, 9), KEY["mistake"], PILL)
        if deciding:
            number = str(chapter.round + 1)
            room = ui.width(number, theme.TINY) + 4
            label = centred((x, bar.top - 10 if up else bar.bottom + 10), room, 18)
            label.left = max(label.left, free)
            ui.text(number, label, theme.TINY, colours.WHITE, "centre")
            free = label.right


def _draw_turns(ui: Ui, plot: FRect, chapter: Chapter) -> None:
    """A dot for each of the player's moves."""
    count, across = len(chapter.turns), DOTS_IN_A_ROW
    while (rows := -(-count // across)) * plot.w / across > plot.h:
        across += DOTS_IN_A_ROW
    across = min(across, count)
    step = min(44, plot.w / across)
    left, top = plot.centerx - step * (across - 1) / 2, plot.centery - step * (rows - 1) / 2
    for index, turn in enumerate(chapter.turns):
        size = step * (0.35 if turn == "forced" else 0.7)
        centre = left + step * (index % across), top + step * (index // across)
        ui.box(centred(centre, size, size), KEY[turn], PILL)
