"""The running game: the stack of screens, and one tick of input, time and drawing."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import FRect
from pygame.event import Event

from zhopa.art import colours
from zhopa.rules.scoring import WORD
from zhopa.solo.settings import Profile
from zhopa.solo.store import Write
from zhopa.storage.store import user_store
from zhopa.system.desktop import system_language
from zhopa.ui import theme
from zhopa.ui.kit.input import REPEATING, Input, is_shortcut, key_name
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.spots import Spot
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.layer import Layer
from zhopa.ui.sound import Sounds
from zhopa.ui.window import SIZING, Window

if TYPE_CHECKING:
    from zhopa.ui.routes import Router

# The screens that need to be told nothing.
Place = Literal[
    "menu",
    "continue",
    "saves",
    "quick",
    "new",
    "friends",
    "lesson",
    "rules",
    "history",
    "statistics",
    "settings",
    "daily",
    "puzzles",
    "ladder",
]
Leaving = Literal["table", "quit"]

ASLEEP = 1.5  # a tick this long means that the machine slept, or the window was held
TOAST_SECONDS = 3.5
SAVE_DELAY = 0.5  # so that a dragged slider or window edge is written once
LEAVING_WAIT = 0.25  # writes that end this soon need no dialog


def _cursor_over(spot: Spot | None) -> int:
    if spot and spot.typed:
        return pygame.SYSTEM_CURSOR_IBEAM
    return pygame.SYSTEM_CURSOR_HAND if spot and spot.action else pygame.SYSTEM_CURSOR_ARROW


class App:
    def __init__(self, router: Callable[["App"], "Router"]) -> None:
        self.router = router(self)
        self.store = user_store()
        self.writes = self.store.writer
        self._written = self.writes.written
        self.profile = Profile(self.store, system_language())
        self.settings = self.profile.settings
        tr.language = self.profile.language
        self.window = Window(self.settings.word, self.settings.window, self.settings.maximised)
        self.ui = Ui()
        self.sounds = Sounds()
        self.input = Input(self.ui, lambda: self.sounds.play("click"))
        self.screens: list[Layer] = []
        self.background: list[Layer] = []  # off the stack, and closed only when the game quits
        self.running = True
        self.toast_text = ""
        self._toast_until = 0.0
        self._save_at: float | None = None
        self._unsaved: Layer | None = None
        self._quit_question: Layer | None = None
        self._dirty = True
        self._held_keys: set[int] = set()
        self._dropped: list[Path] = []
        self._apply_settings()

    @property
    def top(self) -> Layer:
        return self.screens[-1]

    def open(self, screen: Layer) -> None:
        if self.screens:
            self.top.focus = self.ui.focus
        self.screens.append(screen)
        self._new_top()

    def go(self, place: Place) -> None:
        self.open(self.router.screen(place))

    def close(self, screen: Layer) -> None:
        """Closes it, and whatever lies over it."""
        if screen not in self.screens:
            return
        while screen in self.screens:
            self.screens.pop().closed()
        if self.screens:
            self._new_top()
            self.top.uncovered()
        else:
            self.running = False

    def replace(self, old: Layer, new: Layer) -> None:
        self.close(old)
        self.open(new)

    def swap(self, old: Layer, new: Layer) -> None:
        """Leaves open whatever lies over `old`, which may include `new` itself."""
        if old is self.top:
            self.replace(old, new)
            return
        at = self.screens.index(old)
        self.screens[at : at + 1] = [] if new in self.screens else [new]
        old.closed()
        self.redraw()

    def uncover(self, screen: Layer) -> None:
        """Closes whatever lies over it."""
        if screen in self.screens[:-1]:
            self.close(self.screens[self.screens.index(screen) + 1])

    def to_menu(self) -> None:
        if self.screens:
            self.uncover(self.screens[0])

    def set_focus(self, screen: Layer, id: str | None) -> None:
        screen.focus = id
        if self.screens and screen is self.top:
            self.ui.focus = id
        self.redraw()

    def _new_top(self) -> None:
        self.ui.focus = self.top.focus
        self.ui.forget_spots()
        self.input.new_screen()
        self.redraw()

    def redraw(self) -> None:
        self._dirty = True

    def toast(self, text: str) -> None:
        """A line that shows for a moment, over any screen."""
        self.toast_text = text
        self._toast_until = self.input.now + TOAST_SECONDS + len(text) / 30
        self.redraw()

    def change(self, **values: object) -> None:
        """Changes settings. They apply at once, and are kept."""
        for name, value in values.items():
            setattr(self.settings, name, value)
        self._apply_settings()
        self._save_at = self.input.now + SAVE_DELAY

    def _apply_settings(self) -> None:
        settings = self.settings
        tr.language = self.profile.language
        self.sounds.volume = 0 if settings.mute else settings.volume
        self.ui.four_colours = settings.four_colours
        self.window.set_fullscreen(settings.fullscreen)
        self.redraw()

    def _save_settings(self) -> None:
        self._save_at = None
        self.profile.save()

    def at_risk(self, settings: bool = False) -> list[Write]:
        """The games, and perhaps the settings, that are on no disk yet."""
        return [one for one in self.writes.unwritten() if (one.game or settings) and not one.copied]

    def leave(self, leaving: Leaving, go_on: Callable[[], object]) -> None:
        """Goes on once everything is saved, or the player agrees to do without."""
        self.writes.flush(LEAVING_WAIT)
        if self._unsaved:
            self.close(self._unsaved)
        if self.at_risk(settings=leaving == "quit"):
            self._warn(leaving, go_on)
        else:
            go_on()

    def quit(self) -> None:
        if self._quit_question:
            self.close(self._quit_question)
        questions = (one.quit_question(self._quit) for one in (*self.screens, *self.background))
        self._quit_question = next(filter(None, questions), None)
        if self._quit_question:
            self.open(self._quit_question)
        else:
            self._quit()

    def _quit(self) -> None:
        self._save_settings()
        self.leave("quit", self._stop)

    def _stop(self) -> None:
        self.running = False

    def _warn(self, leaving: Leaving, go_on: Callable[[], object] | None) -> None:
        self._unsaved = self.router.unsaved(leaving, go_on)
        self.open(self._unsaved)

    def _follow_writes(self) -> None:
        if (news := self.writes.news()) and self._unsaved not in self.screens:
            self.toast(" ".join(map(tr, news)))
        if self._written != (written := self.writes.written):
            self._written = written
            for layer in (*self.screens, *self.background):
                layer.stored()
        untold = any(one.problem and not one.warned for one in self.at_risk())
        if untold and not self.top.overlay and not any(one.at_table for one in self.screens):
            self._warn("table", None)

    def shut(self) -> None:
        while self.screens:
            self.screens.pop().closed()
        while self.background:
            self.background.pop().closed()
        self._save_settings()
        self.writes.close()
        self.window.close()

    def tick(self, dt: float) -> None:
        self.input.advance(dt)
        if dt > ASLEEP:
            self._interrupt()
        for event in pygame.event.get():
            if self._dirty and event.type != pygame.MOUSEMOTION:
                self._draw()  # the event must meet the screen as the one before left it
            if self.running:
                self._handle(event)
        self._follow_writes()
        for screen in self.screens.copy():
            if screen in self.screens:
                screen.update(dt)
        for layer in self.background:
            layer.update(dt)
        self.window.set_title(self.word)
        self.window.keep_awake(any(one.keeps_awake for one in (*self.screens, *self.background)))
        if self.toast_text and self.input.now > self._toast_until:
            self.toast_text = ""
            self.redraw()
        if self._save_at is not None and self.input.now > self._save_at:
            self._save_settings()
        if self._dirty:
            self._draw()

    @property
    def word(self) -> str:
        """The game's own word shows only if neither the room nor the player has replaced it."""
        words = [*(screen.word for screen in self.screens), self.settings.word]
        return next((word for word in words if word != WORD), WORD)

    def _interrupt(self) -> None:
        for screen in self.screens.copy():
            screen.interrupted()

    def _point(self, event: Event) -> Point:
        x, y = self.window.to_pixels(event.pos)
        return x / self.ui.scale, y / self.ui.scale

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.MOUSEMOTION:
                self._dirty |= self.input.move(self._point(event))
                return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.input.press(self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.input.release(self._point(event))
            case pygame.MOUSEWHEEL:
                self.input.wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.KEYUP:
                self._held_keys.discard(getattr(event, "scancode", 0) or event.key)
                return
            case pygame.TEXTINPUT if not is_shortcut(pygame.key.get_mods()):
                self.input.typed(event.text)
            case pygame.WINDOWFOCUSLOST:
                self._held_keys.clear()
            case pygame.WINDOWMINIMIZED:
                self._interrupt()
            case kind if kind in SIZING:
                self.ui.start_afresh()
                self.window.follow(event, self.input.now)
                self.change(window=self.window.own_size, maximised=self.window.maximised)
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.WINDOWSHOWN:
                self.ui.start_afresh()
            case pygame.DROPFILE:
                self._dropped.append(Path(event.file))
            case pygame.DROPCOMPLETE if self._dropped:
                paths, self._dropped = self._dropped, []
                any(screen.dropped(paths) for screen in reversed(self.screens.copy()))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case _:
                return
        self.redraw()

    def _key(self, event: Event) -> None:
        name, code = key_name(event), getattr(event, "scancode", 0) or event.key
        if not name or (code in self._held_keys and name.rpartition("+")[2] not in REPEATING):
            return
        self._held_keys.add(code)
        if name == "f11":
            self.change(fullscreen=not self.settings.fullscreen)
        elif self.input.offer_to_focus(name) or self.top.key(name):
            pass
        elif name == "escape":
            self.top.back()
        else:
            self.input.navigate(name)

    def _draw(self) -> None:
        self._dirty = False
        if not self.screens:
            return
        ui = self.ui
        ui.begin(self.window.system.get_surface())
        first = max(index for index, screen in enumerate(self.screens) if not screen.overlay)
        pointing = ui.focus, ui.hover
        for screen in self.screens[first:-1]:
            ui.focus = ui.hover = None
            screen.draw(ui)
        ui.focus, ui.hover = pointing
        if self.top.overlay:
            ui.forget_spots()
            ui.veil(ui.area)
        self.top.draw(ui)
        if self.toast_text:
            self._draw_toast(ui, self.screens[first].toast_column(ui))
        ui.finish()
        self.input.guard.see(ui.spots)
        self.window.system.flip()
        under = ui.spot_at(self.input.pointer)  # things may have moved under a still pointer
        self.window.set_cursor(_cursor_over(under))
        if (hover := under.id if under else None) != ui.hover:
            ui.hover = hover
            self.redraw()

    def _draw_toast(self, ui: Ui, column: FRect) -> None:
        width = min(ui.width(self.toast_text, theme.LABEL) + 2, column.w - 44)
        height = ui.height(self.toast_text, width, theme.LABEL)
        words = centred((column.centerx, column.y + 13 + height / 2), width, height)
        ui.shadow(words.inflate(44, 26), 22)
        ui.box(words.inflate(44, 26), colours.PAPER, 22)
        ui.paragraph(self.toast_text, FRect(words), theme.LABEL, colours.INK, "centre")
