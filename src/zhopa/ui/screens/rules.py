"""The rules: a list of topics, and a short illustrated page on each."""

from functools import partial

from pygame import FRect

from zhopa.art import colours
from zhopa.art.cards import ASPECT
from zhopa.rules.cards import CARDS, SUIT_NAMES
from zhopa.rules.options import GameOptions, Mode
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.text.phrase import Phrase
from zhopa.ui import theme
from zhopa.ui.app import App
from zhopa.ui.base.known_sets import KnownSets, fitting, set_chips
from zhopa.ui.base.screen import Screen
from zhopa.ui.kit.cards import Look, draw_card, draw_suit
from zhopa.ui.kit.controls import (
    PILL,
    button,
    button_width,
    chip_width,
    draw_chips,
    page,
    panel,
    pill,
)
from zhopa.ui.kit.differences import draw_differences
from zhopa.ui.kit.marks import letter_tile, letter_tiles, portrait, seat_colour
from zhopa.ui.kit.painter import LEADING, Point, centred, columns
from zhopa.ui.kit.spots import Scroll, Spot, neighbour
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.wording.rulebook import Figure, Score, Strip, Topic, rulebook
from zhopa.wording.rulings import rulings

CAPTION_LINE = 25
SCORE = theme.HUGE._replace(size=44)
_AT_TABLE = ("", "Лёва", "Зина", "Гоша")


def strip_height(topic: Topic, strip: Strip) -> float:
    if len(topic.strips) > 1:
        return 186 if strip.figures[0].caption else 160
    return 260 if strip.story else 220


def draw_strip(ui: Ui, rect: FRect, strip: Strip, word: str) -> None:
    ui.box(rect, colours.FELT, 14)
    cells = columns(rect.inflate(-36, -28), len(strip.figures), 36 if strip.story else 4)
    caption = (2 if strip.story else 1) * CAPTION_LINE
    for index, (figure, cell) in enumerate(zip(strip.figures, cells, strict=True)):
        if figure.caption:
            cell.h -= caption
            _draw_caption(ui, tr(figure.caption), FRect(cell.x, cell.bottom + 6, cell.w, caption))
        _draw_figure(ui, cell, figure, word)
        if strip.story and index:
            _draw_arrow(ui, (cell.x - 18, cell.centery))


def _draw_figure(ui: Ui, rect: FRect, figure: Figure, word: str) -> None:
    match figure.scene:
        case "word":
            ui.box(centred(rect.center, 228, 84), colours.PANEL, 18)
            letter_tiles(ui, centred(rect.center, 204, 60), 1, word)
        case "skipped":
            _seat(1, "skip", colours.CORAL, ui, rect)
        case "moves":
            _seat(2, "play", colours.GOLD, ui, rect)
        case "classic" | "blitz" | "team" as mode:
            _table(mode, ui, rect)
        case _ if figure.score:
            _score(figure.score, ui, rect)
        case _ if figure.order:
            _cards(figure, ui, rect.move(-22, 0))
            _order(SUIT_NAMES.index(figure.order), ui, rect)
        case _:
            _cards(figure, ui, rect)


def _draw_arrow(ui: Ui, centre: Point) -> None:
    ui.text("→", centred(centre, 40, 40), theme.TextStyle(28, "Medium"), colours.MUTED, "centre")


def _draw_caption(ui: Ui, text: str, rect: FRect) -> None:
    whole = ui.width(text, theme.LABEL)
    if whole > rect.w and rect.h > CAPTION_LINE:  # two even lines, and no word left over
        even = centred(rect.center, min(rect.w, whole / 2 + 46), rect.h)
        ui.paragraph(text, even, theme.LABEL, align="centre")
    else:
        ui.text(text, FRect(rect.topleft, (rect.w, CAPTION_LINE)), theme.LABEL, align="centre")


def _cards(figure: Figure, ui: Ui, rect: FRect) -> None:
    names, badge = figure.cards, figure.badge
    width = min(108, rect.w - 8, (rect.h - (22 if badge else 16)) / ASPECT)
    step = min(width * 0.42, (rect.w - width - 36) / max(1, len(names) - 1))
    y = rect.centery - (7 if badge else 0)
    for index, name in enumerate(names):
        off = index - (len(names) - 1) / 2
        look: Look = "playable" if name in figure.lit else "dim" if name in figure.dim else "plain"
        centre = (rect.centerx + off * step, y + off * off * 2)
        draw_card(ui, CARDS.get(name), centre, width, off * 5, look)
    if badge:
        good = badge.startswith("−")
        fill, colour = (colours.MINT, colours.NIGHT) if good else (colours.NIGHT, colours.WHITE)
        pill(ui, (rect.centerx, y + width * ASPECT / 2), badge, fill, colour, theme.STRONG)


def _order(suit: int, ui: Ui, rect: FRect) -> None:
    disc = centred((rect.centerx + 72, rect.centery + 30), 72, 72)
    ui.shadow(disc, 36, 10)
    ui.box(disc, colours.PAPER, PILL, colours.GOLD, 4)
    draw_suit(ui, suit, disc.center, 40)


def _seat(seat: int, sign: str, fill: colours.Colour, ui: Ui, rect: FRect) -> None:
    portrait(ui, rect.center, 132, _AT_TABLE[seat], "normal", colours.SEATS[seat])
    disc = centred((rect.centerx + 50, rect.centery + 46), 50, 50)
    ui.box(disc, fill, PILL, colours.FELT, 3)
    ui.icon(sign, disc.center, 26, colours.NIGHT)


def _score(score: Score, ui: Ui, rect: FRect) -> None:
    before, after, letter = score
    plate = centred(rect.center, rect.w - 16, 132)
    ui.box(plate, colours.PANEL, 18)
    x, y = plate.centerx + (-6 if letter else 10 if after < before else 0), plate.centery
    ui.text(str(before), FRect(x - 120, y - 30, 98, 60), SCORE, align="right")
    _draw_arrow(ui, (x, y))
    colour = colours.CORAL if letter else colours.MINT if after < before else colours.WHITE
    used = ui.text(str(after), FRect(x + 22, y - 30, 98, 60), SCORE, colour)
    if letter:
        letter_tile(ui, FRect(used.right + 12, y - 23, 42, 46), letter)


def _table(mode: Mode, ui: Ui, rect: FRect) -> None:
    x, y = rect.center
    ui.box(centred(rect.center, 168, 120), colours.FELT_DARK, PILL)
    if mode == "team":
        ui.curve([(x, y - 56), (x, y + 56)], seat_colour(mode, 0), 4)
        ui.curve([(x - 84, y), (x + 84, y)], seat_colour(mode, 1), 4)
    else:
        ui.icon("clock" if mode == "blitz" else "cards", (x, y), 42, colours.WHITE)
    for seat, (dx, dy) in enumerate(((0, 58), (-84, 0), (0, -58), (84, 0))):
        bot = "normal" if seat else None
        portrait(ui, (x + dx, y + dy), 56, _AT_TABLE[seat], bot, seat_colour(mode, seat))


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
