"""The cards on the table, as they are shown at this moment."""

import math
from collections.abc import Iterator, Sequence

import pygame

from zhopa.rules.cards import DECK, Card, in_order
from zhopa.ui.kit.cards import Look, Picture, draw_card, picture_of, render, store_of
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table.layout import Layout, Pose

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


FLIGHT = 0.36
PILE_SHOWN = 3


class Spread:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.order = "suit"
        self.hands: list[list[Sprite]] = [[] for _ in layout.plates]
        self.pile: list[Sprite] = []
        self.stock = len(DECK)
        self.lifts: dict[Card, float] = {}  # how far each card of the near hand is raised
        self.dragged: Sprite | None = None
        self._returning: list[Sprite] = []  # on their way to the stock
        self._to_prepare = list(DECK)
        self._may_make = True

    def sprites(self) -> Iterator[Sprite]:
        yield from self._returning
        yield from self.pile
        for seat in sorted(range(len(self.hands)), key=lambda seat: seat == self.layout.near):
            yield from self.hands[seat]

    def poses(self, seat: int) -> list[Pose]:
        """Of a hand at rest."""
        hand = self.hands[seat]
        face_up = bool(hand) and hand[0].card is not None
        return (self.layout.open_hand if face_up else self.layout.hand)(seat, len(hand))

    def arrange(self, at_once: bool = False) -> None:
        """Sends every card to its place."""
        aims = [(sprite, self.layout.stock) for sprite in self._returning]
        aims += [(sprite, self.layout.on_pile(sprite.card or 0)) for sprite in self.pile]
        for seat, hand in enumerate(self.hands):
            known = {sprite.card: sprite for sprite in hand if sprite.card is not None}
            hand[:] = [known[card] for card in in_order(known, self.order)] + [
                sprite for sprite in hand if sprite.card is None
            ]
            for sprite, pose in zip(hand, self.poses(seat), strict=True):
                lift = 0 if sprite.card is None else self.lifts.get(sprite.card, 0)
                aims.append((sprite, pose._replace(y=pose.y - lift)))
        for sprite, pose in aims:
            if sprite is not self.dragged:
                (sprite.snap if at_once else sprite.aim)(pose)

    def give(self, seat: int, card: Card | None, seconds: float = FLIGHT) -> None:
        """From the stock."""
        sprite = Sprite(None, self.layout.stock)
        sprite.fly(seconds, card)
        self.hands[seat].append(sprite)
        self.stock = max(0, self.stock - 1)
        self.arrange()

    def lay(self, seat: int | None, card: Card) -> None:
        """From a hand or, with no seat, from the stock."""
        hand = [] if seat is None else self.hands[seat]
        sprite = next((held for held in hand if held.card == card), hand[-1] if hand else None)
        if sprite:
            hand.remove(sprite)
        else:
            sprite, self.stock = Sprite(None, self.layout.stock), max(0, self.stock - 1)
        sprite.fly(FLIGHT, card)
        self.pile = [*self.pile[-PILE_SHOWN:], sprite]
        self.dragged = None if sprite is self.dragged else self.dragged
        self.arrange()

    def gather(self, sprites: Sequence[Sprite]) -> None:
        """Back into the stock."""
        for sprite in sprites:
            sprite.fly(FLIGHT, None)
        self._returning += sprites
        self.arrange()

    def match(self, hands: Sequence[Sequence[Card | None]], pile: list[Card], stock: int) -> None:
        """Makes it so, keeping the cards that are already right."""
        self.stock = stock
        for seat, cards in enumerate(hands):
            spare, kept = self.hands[seat], []
            missing = []
            for card in cards:
                if sprite := next((held for held in spare if held.card == card), None):
                    spare.remove(sprite)
                    kept.append(sprite)
                else:
                    missing.append(card)
            for card, pose in zip(missing, self.layout.hand(seat, len(cards)), strict=False):
                sprite = spare.pop(0) if spare else Sprite(card, pose)
                if sprite.card != card:
                    sprite.fly(FLIGHT, card)
                kept.append(sprite)
            self.hands[seat] = kept
        lying = {sprite.card: sprite for sprite in self.pile}
        self.pile = [lying.get(card) or Sprite(card, self.layout.on_pile(card)) for card in pile]
        self.arrange()

    def update(self, dt: float) -> bool:
        """Whether anything needs drawing again."""
        changed = [sprite.update(dt) for sprite in self.sprites()]
        self._returning = [sprite for sprite in self._returning if sprite.flying]
        return any(changed)

    def prepare(self, ui: Ui) -> None:
        """Draws one more face ahead of time, so that no animation has to wait for it."""
        if self._to_prepare:
            card = self._to_prepare.pop()
            render(ui, picture_of(ui, card, self.layout.card_width, 0, "plain"))
            render(ui, picture_of(ui, card, self.layout.pile.width, 0, "plain"))

    def draw(self, ui: Ui, hidden: bool, above: bool) -> None:
        """Either the cards that lie, or those `above` the table: in flight, or being dragged."""
        if not above:
            self._draw_stock(ui)
            self._may_make = not any(sprite.just_left for sprite in self.sprites())
        lifted = self.pile if self._returning else []  # a shuffle takes the cards from under it
        for sprite in self.sprites():
            if above == (sprite.flying or sprite is self.dragged or sprite in lifted):
                self._may_make &= not sprite.draw(ui, hidden, self._may_make)

    def _draw_stock(self, ui: Ui) -> None:
        x, y, width, _ = self.layout.stock
        for layer in reversed(range(min(4, (self.stock + 5) // 6))):
            draw_card(ui, None, (x + 2.5 * layer, y + 2.5 * layer), width)
