"""A card that moves."""

import math

import pygame

from zhopa.rules.cards import Card
from zhopa.ui.kit.cards import Look, Picture, picture_of, render, store_of
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table.layout import Pose

SHIFT = 0.14
SHAKE = 0.35


def eased(share: float) -> float:
    return 1 - (1 - max(0.0, min(1.0, share))) ** 3


class Sprite:
    """It glides to whatever pose it is given. `card` is None while it lies face down."""

    def __init__(self, card: Card | None, pose: Pose) -> None:
        self.card = card
        self.look: Look = "plain"
        self.target = self._origin = pose
        self.flying = False  # between two places, and so over everything else
        self.stale = False  # drawn with an older look, until there is time to make the new one
        self._done, self._seconds = 1.0, SHIFT
        self._turning_over = False
        self._shaking = 0.0
        self._picture: Picture | None = None

    @property
    def pose(self) -> Pose:
        if self._done >= 1:
            return self.target
        share, start, end = eased(self._done), self._origin, self.target
        return Pose(
            start.x + (end.x - start.x) * share,
            start.y + (end.y - start.y) * share,
            start.width + (end.width - start.width) * share,
            end.angle,  # turning it anew in each frame would cost more than all the rest
        )

    @property
    def just_left(self) -> bool:
        """The frame in which a flight starts is a busy one."""
        return self.flying and self._done == 0

    def aim(self, pose: Pose) -> None:
        if pose != self.target and not self.flying:
            self._origin, self._done, self._seconds = self.pose, 0.0, SHIFT
        self.target = pose

    def snap(self, pose: Pose) -> None:
        self.target, self._done = pose, 1.0
        self.flying = self._turning_over = False

    def fly(self, seconds: float, card: Card | None) -> None:
        """To the next pose that it is aimed at, showing `card` on arrival."""
        self._origin, self._done, self._seconds = self.pose, 0.0, seconds
        self.flying, self.look = True, "plain"
        self._turning_over = self.card is None and card is not None
        self.card = card

    def shake(self) -> None:
        self._shaking = SHAKE

    def update(self, dt: float) -> bool:
        """Whether it needs drawing again."""
        moving = self._done < 1 or self._shaking > 0
        self._shaking = max(0, self._shaking - dt)
        self._done += dt / self._seconds if self._done < 1 else 0
        if self._done >= 1:
            self.snap(self.target)
        return moving or self.stale

    def draw(self, ui: Ui, hidden: bool, may_make: bool) -> bool:
        """Returns whether it had to make a new picture, which a frame can afford only once."""
        pose, card, squeeze = self.pose, None if hidden else self.card, 1.0
        if self._turning_over:
            turn = min(1, self._done / 0.6)
            squeeze = max(0.04, abs(math.cos(turn * math.pi)))
            card = card if turn > 0.5 else None
        width = max(self._origin.width, self.target.width) if self.flying else self.target.width
        wanted = picture_of(ui, card, width, pose.angle, self.look)
        old, new = self._picture, wanted not in store_of(ui, wanted)
        self.stale = bool(
            new and not may_make and old and old.card == card and old in store_of(ui, old)
        )
        self._picture = picture = old if old and self.stale else wanted

        surface, zoom = render(ui, picture), ui.px(pose.width) / picture.width
        if zoom != 1 or squeeze != 1:
            size = (max(1, round(surface.width * zoom * squeeze)), round(surface.height * zoom))
            surface = pygame.transform.smoothscale(surface, size)
        wobble = math.sin(self._shaking * 50) * 22 * self._shaking
        ui.put_centred(surface, (pose.x + wobble, pose.y))
        return new
