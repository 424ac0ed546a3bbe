"""The coach's review: a player's few costliest decisions."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.art.colours import Colour
from zhopa.bots.review import Blunder
from zhopa.bots.reviewer import Reviewer
from zhopa.records.record import Record
from zhopa.records.replay import steps
from zhopa.rules.cards import cards_in
from zhopa.rules.view import View, view_of
from zhopa.text.cards import move_text, suit_text
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.rows import Rows
from zhopa.ui.base.working import WorkingScreen, in_one_step
from zhopa.ui.kit.cards import CORNER, Look, draw_card
from zhopa.ui.kit.controls import PILL, button, page, panel, row
from zhopa.ui.kit.marks import portrait, seat_colour
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.placeholders import notice, progress_notice
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.reports import seat_names

CARD = 66

Finding = tuple[Blunder, View]


def _with_views(record: Record, seat: int, blunders: list[Blunder]) -> list[Finding]:
    """Each with what the seat saw just before the move, the costliest first."""
    wanted = {(blunder.round, blunder.move): blunder for blunder in blunders}
    found = [
        (blunder, view_of(game, seat))
        for game in steps(record)
        if (blunder := wanted.get((game.round_number - 1, len(game.round.moves))))
    ]
    return sorted(found, key=lambda finding: -finding[0].points)


class ReviewScreen(WorkingScreen):
    focus = "cancel"

    def __init__(self, app: App, record: Record, seat: int, only_round: int | None = None) -> None:
        super().__init__(app)
        self.record, self.seat, self.only_round = record, seat, only_round
        self.rows = Rows(self, 132)
        self._start()

    def _start(self) -> None:
        self.reviewer = Reviewer(self.record, self.seat, self.only_round)
        self.findings: list[Finding] | None = None
        self.app.set_focus(self, "cancel")

    def update(self, dt: float) -> None:
        super().update(dt)
        reviewer = self.reviewer
        if reviewer.blunders is not None or reviewer.failed:
            return
        before = reviewer.progress
        reviewer.poll()
        if reviewer.failed:
            self.app.set_focus(self, "again")
        elif (blunders := reviewer.blunders) is not None:
            looking = partial(_with_views, self.record, self.seat, list(blunders))
            self.run(in_one_step(looking), self._found)
        elif reviewer.progress != before:
            self.app.redraw()

    def _found(self, findings: list[Finding]) -> None:
        self.findings, self.rows.count = findings, len(findings)
        self.app.set_focus(self, "row:0" if findings else "ok")

    def key(self, name: str) -> bool:
        return self.rows.key(name)

    def closed(self) -> None:
        super().closed()
        self.reviewer.cancel()

    def _replay(self, blunder: Blunder) -> None:
        note = tr(
            "review-note", better=move_text(blunder.better, blunder.debt), count=_points(blunder)
        )
        self.app.open(
            self.app.router.replay(self.record, blunder.round, blunder.move, note, self.seat)
        )

    def draw(self, ui: Ui) -> None:
        if self.only_round is None:
            title = tr("review-title")
        else:
            title = tr("review-title-round", number=self.only_round + 1)
        heading, body = page(ui, title, self.back)
        self._draw_player(ui, heading)
        inside = panel(ui, body)
        if self.reviewer.failed:
            text = tr("review-failed-text")
            below = notice(ui, inside, "warning", tr("review-failed"), text, colours.CORAL)
            button(ui, "again", centred(below, 280, 48), tr("review-again"), self._start, "main")
        elif self.findings is None:
            title, text = tr("review-thinking"), tr("review-thinking-text")
            below = progress_notice(ui, inside, "hint", title, text, self.reviewer.progress)
            button(ui, "cancel", centred(below, 240, 48), tr("common-cancel"), self.back)
        elif not self.findings:
            text = tr("review-clean-text")
            below = notice(ui, inside, "check", tr("review-clean"), text, colours.MINT)
            button(ui, "ok", centred(below, 240, 48), tr("common-ok"), self.back, "main")
        else:
            line = FRect(inside.x, inside.y - 8, inside.w, 32)
            ui.text(tr("review-found", count=len(self.findings)), line, theme.STRONG)
            ui.text(tr("review-found-text"), line, theme.SMALL, colours.MUTED, "right")
            window = FRect(inside.x, inside.y + 36, inside.w, inside.h - 28)
            self.rows.draw(ui, window, partial(self._draw_finding, ui, self.findings))

    def _draw_player(self, ui: Ui, heading: FRect) -> None:
        player, colour = self.record.players[self.seat], seat_colour(self.record.mode, self.seat)
        portrait(ui, (heading.right - 24, heading.centery), 48, player.name, player.bot, colour)
        room = FRect(heading.right - 400, heading.y, 340, heading.h)
        name = seat_names(tr, self.record.players)[self.seat]
        ui.text(name, room, theme.STRONG, align="right", cut=True)

    def _draw_finding(self, ui: Ui, findings: list[Finding], index: int, rect: FRect) -> None:
        blunder, view = findings[index]
        row(ui, f"row:{index}", rect, partial(self._replay, blunder))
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
        ui.icon("play", (rect.right - 36, rect.centery), 28, colours.GOLD)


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
