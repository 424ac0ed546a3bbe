"""The way to a seat, on which a guest is shown any house rules first."""

from pygame import FRect

from zhopa.art import colours
from zhopa.client.remote import RemoteLink
from zhopa.protocol import requests
from zhopa.protocol.codes import code_readings
from zhopa.protocol.notices import Error, Notice, Preview, Welcome
from zhopa.rules.ruleset import STANDARD
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import KnownSets
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.controls import button, panel
from zhopa.ui.kit.differences import differences_height, draw_differences
from zhopa.ui.kit.marks import short
from zhopa.ui.kit.painter import centred, columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

WIDTH, TALLEST_LIST = 680, 520


class Joining:
    """Holds a `Join` back until the room has been looked at."""

    def __init__(self, screen: Screen, link: RemoteLink, join: requests.Join) -> None:
        self._screen, self._link, self._join = screen, link, join
        self._looking = True
        link.open(join)

    def hear(self, notice: Notice) -> None:
        if not self._looking:
            return
        link, code, app = self._link, self._join.code, self._screen.app
        match notice:
            case Welcome() if notice.room not in code_readings(code):
                link.send(requests.Look(code))
            case Preview() if notice.free and notice.options.rules != STANDARD:
                self._looking = False
                app.open(RulesPreview(app, notice, self._enter, self._screen.back))
            case Welcome() | Preview():
                self._enter()
            case Error():
                self._looking = False

    def _enter(self) -> None:
        self._looking = False
        self._link.send(self._join)


class RulesPreview(Screen):
    """How a table differs, for one who is about to sit down at it."""

    overlay = True
    focus = "sit"

    def __init__(self, app: App, room: Preview, enter: Action, turn_back: Action) -> None:
        super().__init__(app)
        self._room, self._enter, self._turn_back = room, enter, turn_back
        self._name = KnownSets(app).name_of(room.options.rules, "ours-unnamed")
        self._scroll = Scroll()

    def back(self) -> None:
        self._turn_back()

    def _sit(self) -> None:
        self.app.close(self)
        self._enter()

    def draw(self, ui: Ui) -> None:
        options = self._room.options
        shown = min(TALLEST_LIST, differences_height(ui, options, WIDTH))
        inside = panel(ui, centred(ui.area.center, WIDTH, shown + 146).inflate(56, 56))
        line = FRect(inside.topleft, (inside.w, 32))
        title = tr("ours-in-force", name=self._name)
        ui.text(title, line, theme.HEADING, align="centre", cut=True)
        about = tr("ours-door", name=short(self._room.name))
        ui.text(about, line.move(0, 34), theme.BODY, colours.MUTED, "centre")
        draw_differences(ui, FRect(line.x, line.y + 80, line.w, shown), options, self._scroll)
        sit, read, cancel = columns(FRect(line.x, inside.bottom - 48, line.w, 48), 3)
        button(ui, "sit", sit, tr("people-sit"), self._sit, "main")
        button(ui, "read", read, tr("ours-read"), self._read)
        button(ui, "cancel", cancel, tr("common-cancel"), self.back)

    def _read(self) -> None:
        self.app.open(self.app.router.rules(self._room.options))
