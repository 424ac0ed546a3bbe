"""Names the keys, and brings them and the mouse to the spots of the frame on screen."""

import math
from collections.abc import Callable

import pygame
from pygame.event import Event

from zhopa.ui.kit.guard import NEAR, Guard
from zhopa.ui.kit.painter import Point
from zhopa.ui.kit.spots import DIRECTIONS, Spot, neighbour
from zhopa.ui.kit.ui import Ui

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_PAUSE: "f2",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F11: "f11",
}
REPEATING = {"left", "right", "up", "down", "pageup", "pagedown", "backspace", "delete", "tab"}


def is_shortcut(modifiers: int) -> bool:
    """Ctrl, or Cmd on a Mac. AltGr arrives as Ctrl with Alt, and types a letter."""
    return (
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
    )


def key_name(event: Event) -> str:
    """Such as "enter", "h", "ctrl+o" or "shift+left". Empty for a key that the game never uses."""
    name = _NAMES.get(event.key, "")
    scancode = getattr(event, "scancode", 0)
    if pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)
    modifiers = getattr(event, "mod", 0)
    if name and modifiers & pygame.KMOD_SHIFT:
        name = f"shift+{name}"
    return f"ctrl+{name}" if name and is_shortcut(modifiers) else name


WHEEL = 64


class Input:
    """Each method that returns a bool says whether the screen may have changed."""

    def __init__(self, ui: Ui, click: Callable[[], None]) -> None:
        self.ui = ui
        self.now = 0.0
        self.pointer: Point = (-1, -1)
        self._click = click
        self._held: Spot | None = None
        self._pressed_at: Point = (0, 0)
        self.guard = Guard()

    def advance(self, dt: float) -> None:
        self.now += dt
        self.guard.advance(dt)

    def move(self, point: Point) -> bool:
        ui = self.ui
        before = ui.hover, ui.keyboard
        ui.keyboard = ui.keyboard and point == self.pointer
        self.pointer = point
        spot = ui.spot_at(point)
        ui.hover = spot.id if spot else None
        held = self._held and ui.spot(self._held.id)
        if held and held.drag:
            held.drag(self._pressed_at, point)
            return True
        return before != (ui.hover, ui.keyboard)

    def press(self, point: Point) -> None:
        ui = self.ui
        self.pointer = self._pressed_at = point
        ui.keyboard = False
        spot = ui.spot_at(point)
        if not self.guard.allows(spot, point):
            return
        focused = ui.spot(ui.focus)
        if spot and spot.focusable:
            ui.focus = spot.id
        elif spot is None and focused and focused.typed:
            ui.focus = None
        if spot:
            self._held, ui.pressed = spot, spot.id
            if spot.drag:
                spot.drag(point, point)

    def release(self, point: Point) -> None:
        held = self._held
        self.let_go()
        if held is None or (held.drop and held.drop(self._pressed_at, point)):
            return
        spot = self.ui.spot(held.id)
        if spot and (spot.holds(point) or math.dist(point, self._pressed_at) < NEAR):
            self._use(spot, point)

    def let_go(self) -> None:
        self._held = self.ui.pressed = None

    def wheel(self, clicks: float) -> None:
        scrolls = self.ui.scrolls
        under = [s for s in scrolls if s.window and s.window.collidepoint(self.pointer)]
        for scroll in (under or scrolls)[-1:]:
            scroll.by(-clicks * WHEEL)

    def typed(self, text: str) -> None:
        spot = self.ui.spot(self.ui.focus)
        if spot and spot.typed:
            spot.typed(text)

    def offer_to_focus(self, key: str) -> bool:
        spot = self.ui.spot(self.ui.focus)
        if spot is None or spot.key is None:
            return False
        doubled = key == "enter" and not self.guard.allows(spot, key)
        return doubled or spot.key(key)

    def navigate(self, key: str) -> None:
        ui = self.ui
        spots = [spot for spot in ui.spots if spot.focusable]
        here = ui.spot(ui.focus)
        if key in ("enter", "space"):
            ui.keyboard = True
            self.use(ui.focus, "enter")
        elif key in ("pageup", "pagedown"):
            self._scroll(here, -5 if key == "pageup" else 5)
        elif key in (*DIRECTIONS, "tab", "shift+tab"):
            ui.keyboard = True
            if here not in spots:
                self._focus(spots[0] if spots else None)
            elif here and key in DIRECTIONS:
                self._step(spots, here, key)
            elif here:
                self._focus(spots[(spots.index(here) + (1 if key == "tab" else -1)) % len(spots)])

    def _step(self, spots: list[Spot], here: Spot, key: str) -> None:
        # A list is walked to its end before the focus leaves it.
        own = [spot for spot in spots if here.scroll and spot.scroll is here.scroll]
        others = [s for s in spots if not s.scroll or s.holds(s.rect.center)]
        target = neighbour(own, here, key) or neighbour(others, here, key)
        if target:
            self._focus(target)
        else:
            self._scroll(here, DIRECTIONS[key][1])

    def _scroll(self, here: Spot | None, clicks: int) -> None:
        for scroll in [here.scroll] if here and here.scroll else self.ui.scrolls[-1:]:
            scroll.by(clicks * WHEEL)

    def _focus(self, spot: Spot | None) -> None:
        if spot:
            self.guard.aimed_at(spot)
            self.ui.focus = spot.id
            if spot.scroll:
                spot.scroll.reveal(spot.rect)

    def use(self, id: str | None, key: str) -> None:
        """By a key that stands for a click on it."""
        spot = self.ui.spot(id)
        if spot and self.guard.allows(spot, key):
            self._use(spot, key)

    def _use(self, spot: Spot, by: Point | str) -> None:
        if spot.action:
            self.guard.used(spot, by)
            if not spot.quiet:
                self._click()
            spot.action()

    def new_screen(self) -> None:
        """A button with the same id on the next screen is another button."""
        self.let_go()
        self.guard.see([])
