"""The coach's review: the story, the player's best move and their costliest mistakes."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.art.colours import Colour
from zhopa.bots.coach.review import Finding, Review
from zhopa.bots.coach.story import Chapter, Story
from zhopa.records.record import Record
from zhopa.rules.cards import Move, cards_in
from zhopa.solo.practice.game import practice_from
from zhopa.solo.practice.session import PracticeSession
from zhopa.solo.review import Reviewing
from zhopa.text.cards import move_text
from zhopa.text.numbers import signed
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import CORNER, Look, draw_card, draw_with_cards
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
SCALE_WIDTH = 42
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
        self.update(0)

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
        at = finding.decision.at
        self.app.open(self.app.router.replay(self.record, *at, tr(finding.note), self.seat))

    def _try(self, finding: Finding) -> None:
        self._replay(finding)
        practice = practice_from(self.record, self.seat, finding.decision.at)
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
            _draw_accuracy(ui, heading, self.review)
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
        ui.text(tr(review.heading), line, theme.STRONG)
        ui.text(tr("review-found-text"), line, theme.SMALL, colours.MUTED, "right")
        window = FRect(rest.x, rest.y + 38, rest.w, rest.h - 38)
        self.rows.draw(ui, window, partial(self._draw_finding, ui, review.findings))

    def _draw_player(self, ui: Ui, heading: FRect) -> None:
        player, colour = self.record.players[self.seat], seat_colour(self.record.mode, self.seat)
        portrait(ui, (heading.right - 24, heading.centery), 48, player.name, player.bot, colour)
        room = FRect(heading.right - 280, heading.y, 220, heading.h)
        name = seat_names(tr, self.record.players)[self.seat]
        ui.text(name, room, theme.STRONG, align="right", cut=True)

    def _draw_finding(self, ui: Ui, findings: Sequence[Finding], index: int, rect: FRect) -> None:
        finding = findings[index]
        view, praised = finding.decision.view, finding.kind != "mistake"
        row(ui, f"row:{index}", rect, partial(self._replay, finding))
        cost, points = FRect(rect.x + 12, rect.y + 16, 150, 46), round(finding.points)
        colour = colours.MINT if praised else colours.CORAL
        ui.text(f"≈ {points}", cost, theme.TITLE, colour, "centre")
        ui.text(tr(finding.unit), cost.move(0, 30), theme.LABEL, colour, "centre")
        ui.text(tr(finding.place), cost.move(0, 66), theme.SMALL, colours.MUTED, "centre")

        caption = FRect(rect.x + 172, rect.y + 4, 130, 24)
        ui.text(tr(finding.pile), caption, theme.SMALL, colours.MUTED, "centre")
        pile = centred((caption.centerx, rect.y + 77), CARD, CARD * ASPECT)
        if view.top is None:
            ui.box(pile, colours.WASH, CARD * CORNER, colours.LINE, 2)
        else:
            draw_card(ui, view.top, pile.center, CARD)
        caption = FRect(rect.x + 322, caption.y, 400, caption.h)
        ui.text(tr("review-hand"), caption, theme.SMALL, colours.MUTED)
        _draw_hand(ui, FRect(caption.x, rect.y + 31, caption.w, 92), finding)

        line = FRect(rect.x + 750, rect.y + 14, rect.w - 750 - 60, 48)
        for number, (move, remark) in enumerate(finding.moves):
            name = tr(move_text(move, view.debt))
            _draw_move(ui, line.move(0, 56 * number), _sign_of(finding, move), tr(remark), name)
        ui.icon("play", (rect.right - 36, rect.y + 66), 28, colours.GOLD)

        buttons = FRect(rect.right - 202, rect.bottom - 52, 190, 44)
        again = partial(self._try, finding)
        label = tr("practice-from-here")
        button(ui, f"try:{index}", buttons, label, again, icon="cards", type=theme.LABEL)
        ui.icon("hint", (rect.x + 32, buttons.centery + 4), 22, colours.SKY)
        words = FRect(rect.x + 52, buttons.y + 4, buttons.x - rect.x - 64, buttons.h)
        ui.text(tr(finding.reason), words, theme.BODY)


def _draw_accuracy(ui: Ui, heading: FRect, review: Review) -> None:
    if review.accuracy is None:
        return
    frame = centred((heading.right - 470, heading.centery), 340, 56)
    ui.box(frame, colours.WELL, 16, colours.LINE)
    figure = FRect(frame.x, frame.y, 112, frame.h)
    ui.text(f"{review.accuracy}%", figure, theme.TITLE, colours.GOLD, "centre")
    words = FRect(figure.right, frame.y + 5, frame.w - 118, 24)
    ui.text(tr("review-accuracy"), words, theme.LABEL)
    ui.text(tr(review.sound_moves), words.move(0, 22), theme.TINY, colours.MUTED)


def _draw_hand(ui: Ui, rect: FRect, finding: Finding) -> None:
    cards = cards_in(finding.decision.view.hand)
    step = min(CARD * 1.1, (rect.w - CARD) / max(1, len(cards) - 1))
    lefts = {card: rect.x + index * step for index, card in enumerate(cards)}
    for card, left in lefts.items():
        look: Look = "hint" if card == finding.better else "plain"
        draw_card(ui, card, (left + CARD / 2, rect.centery), CARD, look=look)
    for move in (finding.worse, finding.better):
        if move in lefts:
            centre = lefts[move] + min(CARD, step) / 2, rect.bottom - 7
            _draw_sign(ui, centre, 24, _sign_of(finding, move))


def _sign_of(finding: Finding, move: Move) -> tuple[str, Colour]:
    """Its icon and its colour."""
    praised = finding.kind != "mistake"
    if move == finding.better:
        return "check", colours.MINT if praised else colours.SKY
    return "close", colours.MUTED if praised else colours.CORAL


def _draw_sign(ui: Ui, centre: Point, size: float, sign: tuple[str, Colour]) -> None:
    icon, colour = sign
    ui.box(centred(centre, size, size), colour, PILL)
    ui.icon(icon, centre, size * 0.66, colours.NIGHT)


def _draw_move(ui: Ui, rect: FRect, sign: tuple[str, Colour], label: str, move: str) -> None:
    _draw_sign(ui, (rect.x + 15, rect.centery), 30, sign)
    line = FRect(rect.x + 42, rect.y, rect.w - 42, 24)
    ui.text(label, line, theme.SMALL, sign[1])
    draw_with_cards(ui, move, line.move(0, 22), theme.STRONG, colours.WHITE)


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
    low, high = story.scale
    scale = (plot.h - 40) / (high - low)
    axis = plot.y + 20 + high * scale
    plot = FRect(plot.x + SCALE_WIDTH, plot.y, plot.w - SCALE_WIDTH, plot.h)
    for points in sorted({low, 0, high}):
        y = axis - points * scale
        ui.box(FRect(plot.x, y - 0.5, plot.w, 1), colours.WASH if points else colours.LINE, 0)
        if points or min(high or -low, -low or high) * scale >= 16:  # or 0 would touch the next
            label = FRect(plot.x - SCALE_WIDTH - 6, y - 9, SCALE_WIDTH, 18)
            ui.text(signed(points), label, theme.TINY, colours.MUTED, "right")
    step = min(44, plot.w / len(story.chapters))
    left = plot.centerx - step * len(story.chapters) / 2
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
            number = tr("review-round-mark", number=chapter.round + 1)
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
