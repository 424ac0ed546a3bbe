"""What covers the table between rounds: the results and, at the end, the ЖОПА and the places."""

import math
from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.rules.scoring import WORD
from zhopa.text.numbers import minus
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL, ButtonStyle, button, button_width, panel
from zhopa.ui.kit.marks import emoji_sign, letter_tile, letter_tiles
from zhopa.ui.kit.painter import Point, centred, columns
from zhopa.ui.kit.spots import Action, Scroll
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table import results
from zhopa.ui.table.board import Board
from zhopa.ui.table.results import OUTSIDE
from zhopa.ui.table.spread import eased
from zhopa.ui.table.tally import draw_tally
from zhopa.wording.ceremony import Ceremony, ceremony
from zhopa.wording.results import game_title, is_a_loss

PEACH, LAUGH = "🍑", "😂"
TILES_LAND = (0.9, 1.35, 1.8, 2.25)
REVEAL = 3.0
CEREMONY_SECONDS = 6.4
CEREMONY_SOUNDS = (
    *zip(TILES_LAND, ("debt", "debt2", "debt3", "debt4"), strict=True),
    (REVEAL, "letter"),
)
FALL = POP = 0.3
FACE = 168
FACES_WIDTH = 760
_JETS = Random(4)
_FOUNTAIN = [[_JETS.random() for _ in range(3)] for _ in range(26)]


def sign_of(word: str) -> str:
    """The peach is a joke on the game's own word, and would only puzzle beside another."""
    return PEACH if word == WORD else LAUGH


def draw_ceremony(ui: Ui, board: Board, ceremony: Ceremony, age: float) -> FRect:
    """Returns the room for its button."""
    frame = centred(board.spread.layout.felt.center, 820, 640)
    inside = panel(ui, frame)
    x, y, since = inside.x, inside.y, age - REVEAL
    middle = (inside.centerx, y + 306)
    with ui.clipped(frame):
        _draw_fountain(ui, sign_of(board.options.word), middle, since)
    ui.text(tr(ceremony.lead), FRect(x, y, inside.w, 48), theme.TITLE, align="centre")
    word = board.options.word
    tiles = columns(centred((inside.centerx, y + 132), 452, 116), len(word))
    for letter, tile, lands in zip(word, tiles, TILES_LAND, strict=True):
        _draw_tile(ui, tile, letter, age - lands)
    if since < 0:
        _draw_unknown(ui, middle, age)
    else:
        _draw_faces(ui, board, ceremony.seats, middle, since)
        with ui.faded(eased(since / POP)):
            _draw_names(ui, tr(ceremony.who), FRect(x, y + 408, inside.w, 66))
        if ceremony.also and since > 1:
            line = FRect(x, y + 480, inside.w, 28)
            ui.text(tr(ceremony.also), line, theme.BODY, colours.MUTED, "centre", cut=True)
    return FRect(x, inside.bottom - 52, inside.w, 52)


def _draw_names(ui: Ui, names: str, rect: FRect) -> None:
    for type in (theme.HUGE, theme.TITLE):
        if ui.width(names, type) < rect.w:
            ui.text(names, rect, type, colours.GOLD, "centre")
            return
    first, *rest = ui.lines(names, rect.w, theme.HEADING)
    for index, words in enumerate((first, " ".join(rest))):
        line = FRect(rect.x, rect.y + index * rect.h / 2, rect.w, rect.h / 2)
        ui.text(words, line, theme.HEADING, colours.GOLD, "centre", cut=True)


def _draw_tile(ui: Ui, tile: FRect, letter: str, since: float) -> None:
    """`since` it has landed."""
    letter_tile(ui, tile, letter, earned=since >= 0)
    if -FALL < since < 0:
        zoom = 1 + round(-since / FALL, 1)
        with ui.faded(eased(2 * (1 + since / FALL))):
            letter_tile(ui, centred(tile.center, tile.w * zoom, tile.h * zoom), letter)


def _draw_unknown(ui: Ui, centre: Point, age: float) -> None:
    """It trembles more and more."""
    shake = 7 * (age / REVEAL) ** 3 * math.sin(age * 55)
    disc = centred((centre[0] + shake, centre[1]), FACE, FACE)
    ui.box(disc, colours.WASH, PILL, colours.LINE, 2)
    ui.text("?", disc, theme.TextStyle(96, "Black"), colours.MUTED, "centre")


def _draw_faces(ui: Ui, board: Board, seats: list[int], middle: Point, since: float) -> None:
    step = min(FACE + 36, FACES_WIDTH / len(seats))
    size = step - 36 + 12 * round(4 * (1 - eased(since / POP)))
    for index, seat in enumerate(seats):
        x, y = middle[0] + (index - (len(seats) - 1) / 2) * step, middle[1]
        board.draw_portrait(ui, seat, (x, y), size, sad=True)
        corner = (x + size * 0.37, y + size * 0.35)
        emoji_sign(ui, sign_of(board.options.word), corner, 68 * (step - 36) / FACE)


def _draw_fountain(ui: Ui, sign: str, source: Point, since: float) -> None:
    """From behind the face."""
    for across, delay, power in _FOUNTAIN:
        if (flown := since - 1.2 * delay**2) > 0:
            x = source[0] + (across - 0.5) * 720 * flown
            y = source[1] - (380 + 320 * power) * flown + 520 * flown**2
            emoji_sign(ui, sign, (x, y), 32 + 8 * round(2 * power))


ROW = 82
AROUND_ROWS = 348
TALLY = 340
CONFETTI_SECONDS = 3.6
_CHANCE = Random(101)
_CONFETTI = [[_CHANCE.random() for _ in range(3)] for _ in range(90)]
_COLOURS = (colours.GOLD, colours.RED_BRIGHT, colours.PAPER, colours.SKY, colours.MINT)


def draw_places(
    ui: Ui,
    board: Board,
    state: State,
    age: float,
    tally: Scroll | None = None,
    keep: Action | None = None,
    notes: Sequence[str] = (),
) -> FRect:
    """With `tally`, the evening's is beside them. `keep` is for keeping the game's rules.

    Returns the room for its buttons.
    """
    places, felt = state.places or [], board.spread.layout.felt
    rows = max(len(places), min(4, len(board.room.tally) - 1)) if tally else len(places)
    step = min(ROW, (felt.h - OUTSIDE - AROUND_ROWS) / rows)
    gap = 10 if step > 70 else 6
    frame = centred(felt.center, 956 if tally else 700, AROUND_ROWS + step * rows)
    inside = frame.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
    width = inside.w - (TALLY + 24) * bool(tally)

    def draw() -> None:
        panel(ui, frame)
        x, y = inside.topleft
        ui.icon("crown", (inside.centerx, y + 30), 64, colours.GOLD)
        title = tr(game_title(state, board.names))
        if places.count(1) > 1 and ui.width(title, theme.TITLE) > inside.w:
            shared = "results-team-wins" if board.room.mode == "team" else "results-first-shared"
            title = tr(shared)  # the names are in the rows below
        ui.text(title, FRect(x, y + 66, inside.w, 48), theme.TITLE, align="centre", cut=True)
        length = tr(
            "results-length-stopped" if state.stopped else "results-length", count=state.round
        )
        ui.text(length, FRect(x, y + 116, inside.w, 26), theme.BODY, colours.MUTED, "centre")
        last = ceremony(state, board.names, board.options.word)
        if last:
            _draw_verdict(ui, last, board.options.word, FRect(x, y + 152, inside.w, 46))
        for index, seat in enumerate(sorted(range(len(places)), key=places.__getitem__)):
            line = FRect(x, y + 212 + index * step, width, step - gap)
            _draw_line(
                ui,
                board,
                seat,
                places[seat],
                state.letters[seat],
                bool(last and seat in last.seats),
                line,
            )

    ui.layer("panel", (board, state.number, tr.language, board.room), frame, draw)
    if tally:
        side = FRect(inside.right - TALLY, inside.y + 212, TALLY, step * rows - gap)
        ui.text(tr("people-tally"), FRect(side.topleft, (TALLY / 2, 22)), theme.LABEL)
        draw_tally(ui, side, board.room, tally)
    for index, note in enumerate(notes):  # in the two corners
        width = min(ui.width(note, theme.LABEL) + 36, inside.w / 2 - 28)
        corner = FRect(inside.right + 8 - width if index else inside.x - 8, inside.y - 8, width, 40)
        ui.box(corner, colours.WASH, PILL)
        ui.figure(note, corner.inflate(-20, 0), theme.LABEL, colours.GOLD_BRIGHT, "centre")
    if keep:
        label = tr("ours-keep-these")
        corner = FRect(0, 0, button_width(ui, label, True, theme.LABEL), 40)
        corner.topright = inside.move(8, -8).topright
        button(ui, "keep", corner, label, keep, icon="star", type=theme.LABEL)
    if age < CONFETTI_SECONDS and not is_a_loss(state):
        draw_confetti(ui, felt, age)
    return FRect(inside.x, inside.bottom - 52, inside.w, 52)


def _draw_verdict(ui: Ui, last: Ceremony, word: str, line: FRect) -> None:
    words = f"{sign_of(word)} {tr(last.lead)} {tr(last.who)}"
    band = centred(line.center, min(line.w, ui.width(words, theme.STRONG) + 48), line.h)
    ui.box(band, colours.RED, PILL)
    ui.text(words, band.inflate(-40, 0), theme.STRONG, align="centre", cut=True)


def _draw_line(
    ui: Ui, board: Board, seat: int, place: int, letters: int, last: bool, line: FRect
) -> None:
    ui.box(line, colours.WASH, 14, colours.GOLD if place == 1 else None, 2)
    colour = colours.GOLD if place == 1 else colours.MUTED
    ui.text(
        tr("common-place", place=place),
        FRect(line.x + 20, line.y, 120, line.h),
        theme.STRONG,
        colour,
    )
    board.draw_portrait(ui, seat, (line.x + 160, line.centery), min(54, line.h - 8), sad=last)
    name, low = FRect(line.x + 198, line.y, line.w - 364, line.h), line.h < 60
    still_in = letters < len(board.options.word)  # the last letter has wiped the others' scores
    if still_in and (state := board.state) and (state.stopped or board.room.first_out):
        name.w -= 52
        score = FRect(name.right, line.y, 52, line.h)
        ui.figure(minus(state.scores[seat]), score, theme.STRONG, colours.MUTED, "right")
    if any(one.seat == seat for one in board.room.spectators):
        ui.text(tr("table-makes-way"), name.move(0, 12 if low else 17), theme.SMALL, colours.SKY)
        name.y -= 10
    ui.text(board.name(seat), name, theme.STRONG if low else theme.HEADING, cut=True)
    letter_tiles(
        ui,
        FRect(line.right - 156, line.centery - 18, 136, 36),
        letters,
        board.options.word,
        board.room.letters,
    )


def draw_confetti(ui: Ui, felt: FRect, age: float) -> None:
    for index, (across, delay, weight) in enumerate(_CONFETTI):
        fallen = (age - delay * 1.2) / (1.6 + 0.8 * weight)
        if 0 < fallen < 1:
            swing = math.sin(age * (4 + 3 * weight) + index)
            centre = (20 + across * (felt.w - 40) + 14 * swing, fallen * felt.h)
            ui.fill(centred(centre, 3 + 9 * abs(swing), 13), _COLOURS[index % len(_COLOURS)])


WIDEST_BUTTON = 290


class EndingButton(NamedTuple):
    id: str
    label: str
    action: Action | None
    icon: str | None = None


class Ending:
    def __init__(self, board: Board, state: State) -> None:
        self.board, self.state = board, state
        self.stage: Literal["results", "ceremony", "places"] = "results"
        self.notes: list[str] = []  # for the corner of the places
        self.seconds = self._age = 0.0  # of the stage; the age runs at the speed of animations
        sound = results.sound_of(state.sheet[-1]) if state.sheet else None
        self._sounds = [(results.LETTER_FALLS, sound)] if sound else []
        self._lasts = results.LETTER_LANDS if sound == "letter" else 0
        self._animated = True
        self.pace = 1.0  # on top of the player's speed of animations
        self._tally = Scroll()

    @property
    def over(self) -> bool:
        """Whether the places are showing."""
        return self.stage == "places"

    def show_places(self, *, ceremony: bool = True) -> None:
        """By way of the ceremony, which a second call cuts short."""
        self.seconds = self._age = 0.0
        if ceremony and self.stage == "results" and self._animated and self._ceremony():
            self.stage, self._lasts, self._sounds = (
                "ceremony",
                CEREMONY_SECONDS,
                list(CEREMONY_SOUNDS),
            )
        else:
            self.stage, self._lasts, self._sounds = "places", CONFETTI_SECONDS, []
            self.board.sound("lose" if is_a_loss(self.state) else "win")

    def _ceremony(self) -> Ceremony | None:
        return ceremony(self.state, self.board.names, self.board.options.word)

    def update(self, dt: float, speed: float) -> bool:
        """Whether it needs drawing again."""
        moving, self._animated = self._age < self._lasts, speed < 100
        self.seconds += dt
        self._age += dt * speed * self.pace if self._animated else 100
        while self._sounds and self._age > self._sounds[0][0]:
            self.board.sound(self._sounds.pop(0)[1])
        if self.stage == "ceremony" and self._age >= self._lasts:
            self.show_places()
        return moving

    def draw(self, ui: Ui, choices: list[EndingButton], keep: Action | None) -> None:
        board = self.board
        ui.veil(board.spread.layout.felt, 0.75)
        if self.stage == "results":
            room = results.draw_results(ui, board, self.state, self._age)
        elif self.stage == "ceremony" and (told := self._ceremony()):
            room = draw_ceremony(ui, board, told, self._age)
        else:
            tally = self._tally if board.room.tally else None
            room = draw_places(ui, board, self.state, self._age, tally, keep, self.notes)
        for choice, cell in zip(choices, _cells(ui, room, choices), strict=True):
            kind: ButtonStyle = "main" if choice.id == "next" else "plain"
            with ui.unasked((self.state.number, self.stage)):
                button(ui, choice.id, cell, choice.label, choice.action, kind, choice.icon)


def _cells(ui: Ui, room: FRect, choices: list[EndingButton]) -> list[FRect]:
    """Alike, unless a label needs more than its share."""
    room = centred(room.center, min(room.w, WIDEST_BUTTON * len(choices)), room.h)
    cells = columns(room, len(choices))
    needs = [button_width(ui, choice.label, bool(choice.icon)) for choice in choices]
    if max(needs) > cells[0].w + 20:
        share, x = cells[0].w * len(cells) / sum(needs), room.x
        for cell, need in zip(cells, needs, strict=True):
            cell.x, cell.w = x, need * share
            x = cell.right + theme.GAP
    return cells
