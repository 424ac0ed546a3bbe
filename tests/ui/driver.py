"""Uses the real app as a player would: by posted mouse and key events, with time passed in."""

import pygame
from pygame.event import Event, post

from zhopa.ui.loop import start

KEYS = {
    "enter": (pygame.K_RETURN, pygame.KSCAN_RETURN),
    **{
        name: (getattr(pygame, f"K_{name.upper()}"), getattr(pygame, f"KSCAN_{name.upper()}"))
        for name in [
            "space",
            "escape",
            "tab",
            "left",
            "right",
            "up",
            "down",
            "home",
            "end",
            "pageup",
            "pagedown",
            "backspace",
            "delete",
            "pause",
            "f1",
            "f2",
            "f11",
        ]
    },
    # As they arrive from a Russian layout.
    **{
        latin: (ord(russian), getattr(pygame, f"KSCAN_{latin.upper()}"))
        for latin, russian in zip("acdhopstvxz", "фсврщзыемчя", strict=True)
    },
}
MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
SIZES = [(960, 600), (1920, 1080)]


class Driver:
    def __init__(self, opening=None, size=(960, 600), **settings):
        self.app = start(opening)
        self.ui = self.app.ui
        self.app.change(**settings)
        self.resize(size)

    @property
    def top(self):
        return self.app.top

    @property
    def ids(self):
        return [spot.id for spot in self.ui.spots]

    def close(self):
        self.app.shut()
        pygame.event.clear()

    def tick(self, dt=0.0):
        """Every frame of every test is checked for text that does not fit."""
        self.app.tick(dt)
        assert not self.ui.overflows, self.ui.overflows

    def wait(self, seconds, step=0.1):
        for _ in range(max(1, round(seconds / step))):
            self.tick(step)

    def until(self, condition, seconds=60, step=0.1):
        for _ in range(round(seconds / step)):
            if condition():
                return
            self.tick(step)
        raise AssertionError(f"it never happened; on screen: {self.top} {self.ids}")

    def resize(self, size):
        self.app.window.system.size = size
        self.app.redraw()
        self.tick()

    def place(self, id):
        """A point of the window at which that spot shows."""
        spot = self.ui.spot(id)
        assert spot, f"no {id} among {self.ids}"
        shares = (0.5, 0.3, 0.7, 0.15, 0.85, 0.07, 0.93)
        for down in shares:
            for across in shares:
                x, y = spot.rect.x + spot.rect.w * across, spot.rect.y + spot.rect.h * down
                pixel = round(x * self.ui.scale), round(y * self.ui.scale)
                point = pixel[0] / self.ui.scale, pixel[1] / self.ui.scale
                if self.ui.area.collidepoint(point) and self.ui.spot_at(point) is spot:
                    return pixel
        raise AssertionError(f"{id} is covered")

    def move(self, pos):
        post(Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0)))
        self.tick()

    def button(self, pos, down):
        post(Event(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=pos, button=1))
        self.tick()

    def click_at(self, pos):
        post(Event(pygame.MOUSEMOTION, pos=pos, rel=(0, 0), buttons=(0, 0, 0)))
        self.button(pos, True)
        self.button(pos, False)

    def look(self):
        """The player takes a second to see what is on screen. The game itself stands still."""
        if not self.ui.spots:
            self.tick()
        self.app.input.advance(0)
        self.app.input.advance(1)

    def click(self, id):
        """A deliberate click: too long after the last one to be half of a double click."""
        self.look()
        self.click_at(self.place(id))

    def double_click(self, id, apart=0.15):
        self.look()
        place = self.place(id)
        self.click_at(place)
        self.wait(apart, 0.05)
        self.click_at(place)

    def drag(self, start, end):
        self.look()
        self.move(start)
        self.button(start, True)
        self.move(end)
        self.button(end, False)

    def key(self, name, down=True, up=True):
        """Such as "enter" or "ctrl+o"."""
        *modifiers, bare = name.split("+")
        key, scancode = KEYS[bare]
        mod = sum(MODIFIERS[modifier] for modifier in modifiers)
        for kind in [pygame.KEYDOWN] * down + [pygame.KEYUP] * up:
            post(Event(kind, key=key, scancode=scancode, mod=mod))
        self.tick()

    def press(self, *names):
        """Deliberate presses."""
        for name in names:
            self.look()
            self.key(name)

    def type(self, text):
        post(Event(pygame.TEXTINPUT, text=text))
        self.tick()

    def drop(self, *paths):
        for path in paths:
            post(Event(pygame.DROPFILE, file=str(path)))
        post(Event(pygame.DROPCOMPLETE))
        self.tick()

    def words(self):
        """All the text of a fresh frame."""
        said, draw = [], self.ui.text
        self.ui.text = lambda text, *args, **more: said.append(text) or draw(text, *args, **more)
        self.ui.start_afresh()
        self.app.redraw()
        self.tick()
        del self.ui.text
        return " ".join(said).replace("\xa0", " ")

    def shot(self, path):
        pygame.image.save(self.app.window.system.get_surface(), str(path))
