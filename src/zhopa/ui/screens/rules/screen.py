"""The rules: a list of topics, and a short illustrated page on each."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.rules.options import GameOptions
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import KnownSets, fitting, set_chips
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.chips import chip_width, draw_chips
from zhopa.ui.kit.controls import button, button_width, page, panel
from zhopa.ui.kit.differences import draw_differences
from zhopa.ui.kit.painter import LEADING, centred
from zhopa.ui.kit.spots import Scroll, Spot, neighbour
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.screens.rules.pictures import draw_strip, strip_height
from zhopa.wording.rulebook import Topic, rulebook
from zhopa.wording.rulings import rulings

ICONS = {  # of the topics that are not about one card
    "house": "star",
    "aim": "crown",
    "turn": "cards",
    "debt": "plus",
    "counting": "scores",
    "letters": "warning",
    "modes": "people",
    "fine": "search",
    "keys": "settings",
}
KEYS = {
    "choose": ("←", "→"),
    "play": ("Enter", "rules-space"),
    "draw": ("D",),
    "hint": ("H",),
    "chat": ("T",),
    "scores": ("Ctrl + O",),
    "rules": ("F1",),
    "pause": ("F2", "Pause"),
    "fullscreen": ("F11",),
    "back": ("Esc",),
}
HEADING = ("back", "set", "kept", "keep")  # how the ids of its controls start
INDENT = 24
SCROLL_STEP = 120


class RulesScreen(Screen):
    """With a game's `options` it shows the rules in force. Without, any that the player has."""

    def __init__(self, app: App, options: GameOptions | None = None) -> None:
        super().__init__(app)
        self._in_force, self._sets = options is not None, KnownSets(app)
        self.topic, self._scroll = "aim", Scroll()
        self._load(options or GameOptions(rules=app.settings.rules, word=app.settings.word))
        if options and options.rules != STANDARD:
            self.topic = "house"
        self.focus = f"topic:{self.topic}"

    def _load(self, options: GameOptions) -> None:
        rules, word = options.rules, options.word
        self.options, self._rulings = options, rulings(rules)
        house = [Topic("house", Phrase("ours-differences"), None, [], [])]
        extras = [Topic(id, Phrase(f"rules-{id}"), None, [], []) for id in ("fine", "keys")]
        topics = (*(house if rules != STANDARD else []), *rulebook(rules, word), *extras)
        self.topics = {one.id: one for one in topics}

    def _read(self, rules: Rules) -> None:
        """The page stays open, so that sets can be compared, unless it is the first."""
        first = self.topic == next(iter(self.topics))
        self._load(GameOptions(rules=rules, word=self.options.word))
        if first or self.topic not in self.topics:
            self.topic, self._scroll = next(iter(self.topics)), Scroll()

    def key(self, name: str) -> bool:
        """Up and Down read on through the pages. Left and Right turn them."""
        if name == "f1":
            self.back()
            return True
        way = {"up": -1, "left": -1, "down": 1, "right": 1}.get(name)
        if way is None:
            return False
        topics, before = list(self.topics), self._scroll.offset
        self.app.ui.keyboard = True
        if (self.app.ui.focus or "").partition(":")[0] in HEADING:
            if name != "down":
                return self._step_in_heading(name)
            self._show(self.topic)
            return True
        if name in ("up", "down"):
            self._scroll.by(way * SCROLL_STEP)
        index = topics.index(self.topic) + way
        if self._scroll.offset == before and 0 <= index < len(topics):
            self._show(topics[index])
        return index >= 0

    def _step_in_heading(self, way: str) -> bool:
        ui = self.app.ui
        here, line = ui.spot(ui.focus), [s for s in ui.spots if s.id.partition(":")[0] in HEADING]
        if there := neighbour(line, here, way) if here else line[0]:
            ui.focus = there.id
        return True

    def _show(self, topic: str) -> None:
        if topic != self.topic:
            self.topic, self._scroll = topic, Scroll()
        self.app.set_focus(self, f"topic:{topic}")

    def draw(self, ui: Ui) -> None:
        heading, body = page(ui, tr("menu-rules"), self.back)
        (self._draw_name if self._in_force else self._draw_sets)(ui, heading)
        self._draw_topics(ui, panel(ui, FRect(body.topleft, (264, body.h))).inflate(28, 28))
        inside = panel(ui, FRect(body.x + 280, body.y, body.w - 280, body.h))
        title = FRect(inside.x, inside.y - 4, inside.w, 40)
        ui.text(tr(self.topics[self.topic].title), title, theme.TITLE)
        if following := list(self.topics)[list(self.topics).index(self.topic) + 1 :]:
            width = button_width(ui, tr("rules-next"), type=theme.LABEL) + 12
            place = FRect(title.right - width, title.y, width, title.h)
            turn = partial(self._show, following[0])
            button(ui, "next", place, tr("rules-next"), turn, type=theme.LABEL)
        rest = FRect(inside.x, inside.y + 52, inside.w, inside.h - 44)
        if self.topic == "keys":
            _draw_keys(ui, rest)
        elif self.topic == "house":
            draw_differences(ui, rest, self.options, self._scroll)
        elif self.topic == "fine":
            self._draw_rulings(ui, rest)
        else:
            self._draw_page(ui, rest, self.topics[self.topic])

    def _draw_name(self, ui: Ui, line: FRect) -> None:
        rules = self.options.rules
        if not self._sets.knows(rules):
            width = button_width(ui, tr("ours-keep-these"), icon=True)
            place = FRect(line.right - width, line.y, width, line.h)
            keep = partial(self._sets.ask_to_keep, rules)
            button(ui, "keep", place, tr("ours-keep-these"), keep, icon="star")
        if rules != STANDARD:
            name = self._sets.name_of(rules, "ours-unnamed")
            ui.text(name, line.move(0, 3), theme.HEADING, colours.ON_FELT, cut=True)

    def _draw_sets(self, ui: Ui, line: FRect) -> None:
        rules = self.options.rules
        sets = [*self._sets.presets(), *self._sets.own(rules)]
        chips = fitting(ui, set_chips(sets, rules, self._read), line.w)
        width = min(line.w, sum(chip_width(ui, chip) + 32 for chip in chips))
        draw_chips(ui, FRect(line.right - width, line.y, width, line.h), chips)

    def _draw_page(self, ui: Ui, window: FRect, topic: Topic) -> None:
        heights = [strip_height(topic, strip) for strip in topic.strips]
        whole = sum(heights) + 10 * len(heights) + _points_height(ui, topic.points, window.w)
        with ui.scrolled("scroll", self._scroll, window, whole) as y:
            for strip, height in zip(topic.strips, heights, strict=True):
                draw_strip(ui, FRect(window.x, y, window.w, height), strip, self.options.word)
                y += height + 10
            _draw_points(ui, topic.points, FRect(window.x, y + 10, window.w, 0))

    def _draw_topics(self, ui: Ui, rect: FRect) -> None:
        step = rect.h / len(self.topics)
        for index, (topic, about) in enumerate(self.topics.items()):
            id, line = f"topic:{topic}", FRect(rect.x, rect.y + index * step + 3, rect.w, step - 6)
            ui.add(Spot(id, line, partial(self._show, topic)))
            chosen = topic == self.topic
            if chosen or ui.lit(id):
                ui.box(line, colours.GOLD if chosen else colours.WASH_BRIGHT, 12)
            ui.ring(id, line.inflate(-2, -2), 11)
            colour, centre = colours.INK if chosen else colours.MUTED, (line.x + 28, line.centery)
            if about.rank:
                card = centred(centre, 23, 30)
                ui.box(card, None, 4, colour, 2)
                letter = tr("common-index", rank=about.rank)
                ui.text(letter, card, theme.TextStyle(16, "Bold"), colour, "centre")
            else:
                ui.icon(ICONS[topic], centre, 26, colour)
            words = FRect(line.x + 54, line.y, line.w - 62, line.h)
            ui.text(tr(about.title), words, theme.STRONG, colours.INK if chosen else colours.WHITE)

    def _draw_rulings(self, ui: Ui, window: FRect) -> None:
        intro, width = tr("rules-fine-text"), window.w - 150
        heights = [_points_height(ui, one.points, width) + 18 for one in self._rulings]
        lead = ui.height(intro, window.w) + 14
        with ui.scrolled("scroll", self._scroll, window, lead + sum(heights)) as y:
            ui.paragraph(intro, FRect(window.x, y, window.w, 0), theme.BODY, colours.MUTED)
            y += lead
            for ruling, height in zip(self._rulings, heights, strict=True):
                if y < window.bottom and y + height > window.top:
                    ui.box(FRect(window.x, y, window.w, 1), colours.WASH_BRIGHT, 0)
                    title = FRect(window.x, y + 14, 144, theme.BODY.size * LEADING)
                    ui.text(tr(ruling.title), title, theme.STRONG)
                    _draw_points(ui, ruling.points, FRect(window.right - width, y + 14, width, 0))
                y += height


def _points_height(ui: Ui, points: list[Phrase], width: float) -> float:
    return sum(ui.height(tr(point), width - INDENT) + 10 for point in points)


def _draw_points(ui: Ui, points: list[Phrase], rect: FRect) -> None:
    y = rect.y
    for point in points:
        ui.box(centred((rect.x + 7, y + theme.BODY.size * LEADING / 2), 7, 7), colours.MUTED)
        y = ui.paragraph(tr(point), FRect(rect.x + INDENT, y, rect.w - INDENT, 0)) + 10


def _draw_keys(ui: Ui, rect: FRect) -> None:
    y = ui.paragraph(tr("rules-keys-text"), rect, theme.BODY, colours.MUTED) + 14
    step = (rect.bottom - y) / len(KEYS)
    for index, (name, keys) in enumerate(KEYS.items()):
        line = FRect(rect.x, y + index * step, rect.w, step)
        if index % 2 == 0:
            ui.box(line, colours.WASH, 10)
        x = line.x + 12
        for key in keys:
            x = _draw_key(ui, key, x, line.centery) + 8
        ui.text(tr(f"rules-key-{name}"), FRect(line.x + 220, line.y, line.w - 232, line.h))


def _draw_key(ui: Ui, key: str, x: float, middle: float) -> float:
    """Returns its right edge."""
    label = tr(key) if key.startswith("rules-") else key
    cap = FRect(x, middle - 17, max(36, ui.width(label, theme.LABEL) + 22), 31)
    ui.box(cap.move(0, 3), colours.FAINT, 7)
    ui.box(cap, colours.PAPER, 7)
    ui.text(label, cap, theme.LABEL, colours.INK, "centre")
    return cap.right
