"""The cards on the table, as they are shown at this moment."""

from collections.abc import Iterator, Sequence

from zhopa.rules.cards import DECK, Card
from zhopa.ui.kit.cards import draw_card, picture_of, render
from zhopa.ui.kit.ui import Ui
from zhopa.ui.table.layout import Layout, Pose, in_order
from zhopa.ui.table.sprites import Sprite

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
