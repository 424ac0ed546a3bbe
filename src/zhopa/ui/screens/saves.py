"""The unfinished games, to continue or delete."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.records.rungs import rung_of
from zhopa.rules.game import side_of
from zhopa.rules.options import USUAL_SEATS
from zhopa.rules.scoring import WORD
from zhopa.solo.game import open_game
from zhopa.solo.history.abandoned import cost_of_abandoning
from zhopa.solo.saves import Save, Saves
from zhopa.text.catalogue import Problem
from zhopa.text.numbers import minus
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.dialog import Dialog, DialogButton, confirm, show_problem
from zhopa.ui.base.known_sets import GameKinds
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import draw_card
from zhopa.ui.kit.controls import PILL, button, button_width, page, panel, row
from zhopa.ui.kit.marks import letter_tiles, portrait, seat_colour
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.layer import Layer
from zhopa.wording.dates import time_text

ROW = 132
STEP = ROW + theme.GAP


class SavesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._lister, self._kinds = Saves(app.store), GameKinds(app)
        self._scroll = Scroll()
        self._untold: list[Problem] = []
        self._list(0)

    def _list(self, focus: int) -> None:
        self._saves = self._lister.unfinished()
        self._untold += self._lister.problems
        last = len(self._saves) - 1
        self.app.set_focus(self, f"save:{min(focus, last)}" if self._saves else "new")

    def or_the_only_game(self) -> Layer:
        """The list is passed by when it would have nothing to ask or to tell."""
        if len(self._saves) == 1 and not (self._untold or self._saves[0].in_use):
            try:
                return self.app.router.table(open_game(self.app.profile, self._saves[0]))
            except Problem as problem:
                self._untold.append(problem)
                self._list(0)
        return self

    def stored(self) -> None:
        if any(save.unwritten for save in self._saves):
            self._list(0)

    def update(self, dt: float) -> None:
        if self._untold and self.app.top is self:
            text = "\n".join(tr(problem) for problem in self._untold)
            self._untold = []
            self.app.open(Dialog(self.app, tr("app-problem"), text))

    def key(self, name: str) -> bool:
        kind, _, index = (self.app.ui.focus or "").partition(":")
        if name == "delete" and kind in ("save", "delete"):
            self._ask(int(index))
        return name == "delete"

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("saves-title"), self.back)
        if not self._saves:
            self._draw_empty(ui, panel(ui, body))
            return
        width = button_width(ui, tr("menu-new"), icon=True)
        new = FRect(heading.right - width, heading.y, width, heading.h)
        button(ui, "new", new, tr("menu-new"), self._new_game, icon="cards")
        height = len(self._saves) * STEP - theme.GAP
        window = panel(ui, FRect(body.topleft, (body.w, min(body.h, height + 2 * theme.MARGIN))))
        with ui.scrolled("scroll", self._scroll, window, height) as top:
            for index in range(len(self._saves)):
                rect = FRect(window.x, top + index * STEP, window.w, ROW)
                if rect.colliderect(window.inflate(0, 4 * STEP)) or ui.focus == f"save:{index}":
                    self._draw_save(ui, rect, index)

    def _draw_empty(self, ui: Ui, inside: FRect) -> None:
        x, y = inside.center
        for angle in (-12, 12, 0):
            draw_card(ui, None, (x + angle * 6, y - 120 + abs(angle)), 130, angle)
        ui.text(tr("saves-none"), centred((x, y + 40), 800, 40), theme.HEADING, align="centre")
        about = FRect(x - 280, y + 68, 560, 54)
        ui.paragraph(tr("saves-none-about"), about, theme.BODY, colours.MUTED, "centre")
        new = centred((x, y + 176), 320, 56)
        button(ui, "new", new, tr("menu-new"), self._new_game, "main", "cards")

    def _draw_save(self, ui: Ui, rect: FRect, index: int) -> None:
        save, id = self._saves[index], f"save:{index}"
        row(ui, id, rect, partial(self._continue, index))
        ui.icon(MODE_ICONS[save.record.mode], (rect.x + 33, rect.y + 30), 24, colours.MUTED)
        line = FRect(rect.x + 54, rect.y + 16, 780, 28)
        line.x = ui.text(_title(save, self._kinds), line, theme.STRONG).right + 16
        ui.text(time_text(tr, save.modified), line, theme.LABEL, colours.MUTED)
        seats = max(USUAL_SEATS, len(save.record.players))
        cells = columns(FRect(rect.x + 20, rect.y + 58, 846, 58), seats, 14)
        for seat, name in enumerate(map(tr, save.names)):
            _draw_player(ui, cells[seat], save, seat, name)

        go = FRect(rect.right - 234, rect.centery - 24, 158, theme.CONTROL)
        if save.in_use:
            ui.icon("lock", (go.x + 14, go.centery), 26, colours.CORAL)
            words = FRect(go.x + 38, go.y + 1, 176, go.h)
            why = tr("saves-waiting" if save.unwritten else "saves-in-use")
            ui.paragraph(why, words, theme.LABEL, colours.CORAL)
            return
        lit = ui.lit(id)  # the whole row is the button
        ui.box(go, colours.GOLD if lit else colours.BUTTON, PILL, None if lit else colours.LINE)
        ui.text(
            tr("menu-continue"), go, theme.STRONG, colours.INK if lit else colours.WHITE, "centre"
        )
        bin = FRect(go.right + 10, go.y, go.h, go.h)
        button(ui, f"delete:{index}", bin, "", partial(self._ask, index), "flat", "trash")

    def _new_game(self) -> None:
        self.app.replace(self, self.app.router.screen("new"))

    def _continue(self, index: int) -> None:
        save = self._saves[index]
        if save.unwritten:
            show_problem(self.app, Problem("saves-waiting-about"))
            return
        try:
            table = self.app.router.table(open_game(self.app.profile, save))
        except Problem as problem:
            self._list(index)
            show_problem(self.app, problem)
        else:
            self.app.replace(self, table)

    def _ask(self, index: int) -> None:
        save = self._saves[index]
        about = tr("saves-delete-about", game=_title(save, self._kinds))
        yes = DialogButton("delete", tr("common-delete"), partial(self._delete, index), "danger")
        confirm(self.app, tr("saves-delete"), f"{about} {tr(cost_of_abandoning(save.record))}", yes)

    def _delete(self, index: int) -> None:
        try:
            self._lister.delete(self._saves[index])
        except Problem as problem:
            self._untold.append(problem)
        self._list(index)


def _title(save: Save, kinds: GameKinds) -> str:
    kind = tr("ladder-title") if rung_of(save.record) else kinds.of(save.record.options)
    return tr("saves-game", mode=kind, round=save.round_number)


def _draw_player(ui: Ui, cell: FRect, save: Save, seat: int, name: str) -> None:
    player, letters = save.record.players[seat], save.letters[seat]
    out = letters == len(WORD)
    with ui.faded(0.5 if out else 1):
        colour = seat_colour(save.record.mode, seat)
        narrow = len(save.record.players) > USUAL_SEATS  # the letters go under a small portrait
        face = FRect(cell.x, cell.y - 3, 30, 30) if narrow else FRect(cell.x, cell.y + 3, 52, 52)
        portrait(ui, face.center, face.w, player.name, player.bot, colour)
        words = FRect(face.right + 8, cell.y + 1, cell.w - face.w - 8, 26)
        ui.text(name, words, theme.LABEL, cut=True)
        tiles = FRect(cell.x if narrow else words.x, cell.y + 31, 84, 24)
        first = side_of(save.record.mode, seat)[0]
        if first != seat:  # a team's score shows once
            who = "you" if first == save.record.local_seat else "other"
            note = tr("saves-partner", who=who, name=save.names[first])
            ui.text(note, words.move(0, 28), theme.SMALL, colour, cut=True)
            return
        letter_tiles(ui, tiles, letters, save.record.word, save.record.options.letters)
        if not out:
            score = FRect(tiles.right + 7, tiles.y, cell.right - tiles.right - 7, 24)
            ui.figure(minus(save.scores[seat]), score, theme.STRONG, colours.WHITE)
