"""The choice of a game's mode, time and length, for a solo game and for a room."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from zhopa.art import colours
from zhopa.art.icons import MODE_ICONS
from zhopa.protocol.notices import RoomInfo
from zhopa.rules.options import LONGEST_TURN, MODES, SHORTEST_TURN, GameOptions, Mode
from zhopa.solo.settings import Settings
from zhopa.ui import theme
from zhopa.ui.kit.controls import row, slider
from zhopa.ui.kit.marks import letter_tiles
from zhopa.ui.kit.painter import columns
from zhopa.ui.kit.spots import Action
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.theme import TextStyle
from zhopa.wording.lengths import LENGTHS, usual_minutes, usual_rounds

SetOptions = Callable[..., object]
"""Gets one of `mode`, `turn_seconds` and `letters`, by name."""


def draw_compact_options(ui: Ui, rect: FRect, room: RoomInfo, change: SetOptions | None) -> None:
    """The mode and the length in about 320 by 256. With no `change` it only shows."""
    _draw_mode_tiles(ui, FRect(rect.topleft, (rect.w, 68)), room.mode, change, theme.LABEL)
    about = FRect(rect.x + 4, rect.y + 75, rect.w - 8, 0)
    key = (
        "room-first-out-about"
        if room.first_out and room.mode == "classic"
        else f"new-about-{room.mode}"
    )
    bottom = ui.paragraph(tr(key), about, theme.SMALL, colours.MUTED)
    if room.mode == "blitz":
        _draw_seconds(ui, FRect(about.x, bottom + 2, about.w, 40), room, change)
    line = FRect(rect.x, rect.bottom - 64, rect.w, 64)
    ui.text(tr("new-length"), FRect(about.x, line.y - 30, about.w, 26), theme.LABEL)
    usual, tiles = usual_rounds(room.mode, room.options.rules), columns(line, len(LENGTHS), 6)
    for letters, rounds, tile in zip(LENGTHS, usual, tiles, strict=True):
        pick = partial(change, letters=letters) if change else None
        draw_option(ui, f"length:{letters}", tile, letters == room.letters, pick)
        letter_tiles(ui, FRect(tile.centerx - 42, tile.y + 10, 84, 22), letters, room.word, letters)
        to_go = tr("room-letters", count=len(room.word) - letters)
        label = tr("room-rounds", count=rounds) if rounds and not room.first_out else to_go
        words = FRect(tile.x + 4, tile.y + 36, tile.w - 8, 22)
        ui.text(label, words, theme.TINY, colours.MUTED, "centre")


def _draw_mode_tiles(
    ui: Ui, rect: FRect, chosen: Mode, change: SetOptions | None, type: TextStyle
) -> None:
    for mode, tile in zip(MODES, columns(rect, len(MODES), rect.w // 48), strict=True):
        pick = partial(change, mode=mode) if change else None
        draw_option(ui, f"mode:{mode}", tile, mode == chosen, pick)
        colour = colours.GOLD if mode == chosen else colours.MUTED
        ui.icon(MODE_ICONS[mode], (tile.centerx, tile.y + tile.h * 0.34), tile.h * 0.36, colour)
        label = FRect(tile.x + 6, tile.bottom - tile.h * 0.26 - 13, tile.w - 12, 26)
        ui.text(tr(f"common-mode-{mode}"), label, type, align="centre")


def draw_mode(ui: Ui, rect: FRect, settings: Settings, change: SetOptions) -> None:
    """About 220 high."""
    ui.text(tr("new-mode"), FRect(rect.x, rect.y, rect.w, 30), theme.HEADING)
    _draw_mode_tiles(
        ui, FRect(rect.x, rect.y + 40, rect.w, 80), settings.mode, change, theme.STRONG
    )
    about = FRect(rect.x, rect.y + 130, rect.w, 0)
    bottom = ui.paragraph(tr(f"new-about-{settings.mode}"), about, theme.SMALL, colours.MUTED)
    if settings.mode == "blitz":
        _draw_seconds(ui, FRect(rect.x, bottom + 4, rect.w, 40), settings, change)


def _draw_seconds(
    ui: Ui, line: FRect, options: Settings | RoomInfo, change: SetOptions | None
) -> None:
    seconds = round(options.turn_seconds)
    left = ui.text(tr("new-turn-time"), line, theme.BODY if line.w > 400 else theme.SMALL).right + 8
    ui.text(tr("common-seconds", count=seconds), line, theme.STRONG, colours.GOLD, "right")
    if change:
        track = FRect(left, line.y, line.right - left - 52, line.h)
        allowed = range(SHORTEST_TURN, LONGEST_TURN + 1)
        slider(ui, "seconds", track, seconds, allowed, lambda to: change(turn_seconds=to), bend=2)


def draw_length(
    ui: Ui, rect: FRect, options: GameOptions, animation: str, change: SetOptions
) -> None:
    ui.text(tr("new-length"), FRect(rect.x, rect.y, rect.w, 30), theme.HEADING)
    step = (rect.h - 34) / len(LENGTHS)
    usual = usual_rounds(options.mode, options.rules)
    for index, (letters, rounds) in enumerate(zip(LENGTHS, usual, strict=True)):
        line = FRect(rect.x, rect.y + 40 + index * step, rect.w, step - 6)
        pick = partial(change, letters=letters)
        draw_option(ui, f"length:{letters}", line, letters == options.letters, pick)
        words = FRect(line.x + 18, line.centery - (23 if rounds else 13), line.w - 176, 26)
        ui.text(tr("new-letters", count=len(options.word) - letters), words, theme.STRONG)
        if rounds:
            minutes = usual_minutes(replace(options, letters=letters), animation)
            about = tr("new-minutes", count=minutes or 0)
            if not options.first_out:
                about += " · " + tr("common-rounds", count=rounds)
            ui.text(about, words.move(0, 21), theme.SMALL, colours.MUTED)
        letter_tiles(
            ui, FRect(line.right - 150, line.centery - 18, 132, 36), letters, options.word, letters
        )


def draw_option(ui: Ui, id: str, rect: FRect, chosen: bool, pick: Action | None) -> None:
    """The ground of one of a few large choices."""
    if pick:
        row(ui, id, rect, pick)
    if chosen:
        ui.box(
            rect.inflate(-5, -5) if ui.ringed(id) else rect,
            (*colours.GOLD, 30),
            12,
            colours.GOLD,
            2,
        )
