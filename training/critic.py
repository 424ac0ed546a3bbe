"""Describes a position with every hand open. Only the critic, which judges play, sees this."""

from zhopa.bots.chains import hopeful_links, left_after_run, sure_links
from zhopa.bots.features import (
    FATE,
    HAND,
    POSITION,
    Column,
    fate_code,
    shape_of,
)
from zhopa.rules.cards import OF_RANK, RANKS, rank_of, suit_of
from zhopa.rules.game import Game

_OPEN_HAND = (
    *HAND,
    FATE,
    Column("suit in force", 32, ordered=False),
    *(Column("cards of another suit", 4) for _ in range(3)),
    Column("holds the top rank", 2),
    Column("left after a run", 8),
    Column("left after a lucky run", 8),
    Column("cards that the next seat can follow", 4),
    Column("cards that the next seat cannot follow", 4),
    Column("can follow my fitting cards", 3, ordered=False),
)
OPEN_TABLE = (
    *POSITION,
    Column("next card's rank", len(RANKS), ordered=False),
    Column("next card fits", 2),
    *_OPEN_HAND * 4,
)
_LENGTHS = tuple(min((code >> 3) + (code & 7).bit_count(), 3) for code in range(32))


def describe_openly(game: Game, seats: list[int], position: bytes) -> bytes:
    """`seats` go clockwise from the one to move, whose own view is `position`."""
    rules, now, players = game.rules, game.round, len(seats)
    top, queens = now.pile[-1], rules.cards_that["order"]
    fits = rules.fitting[top][now.order]
    suit = suit_of(top) if now.order is None else now.order
    shapes = [shape_of(rules, now.hands[seat], players) for seat in seats]
    other_suits = [other for other in shapes[0].suits if other != suit]
    playable = now.hands[seats[0]] & fits & ~queens
    sure, hopeful = sure_links(rules, players), hopeful_links(rules, players)
    coming = now.stock[-1] if now.stock else top
    row = [*position, rank_of(coming), fits >> coming & 1]
    for index, (seat, shape) in enumerate(zip(seats, shapes, strict=True)):
        hand, followed = now.hands[seat], shapes[(index + 1) % players].follows
        row += shape.row
        row += (
            fate_code(rules, game.start[seat].score + shape.points),
            shape.codes[suit],
            *[_LENGTHS[shape.codes[other]] for other in other_suits],
            bool(hand & OF_RANK[rank_of(top)]),
            min(left_after_run(rules, hand, fits, sure) + 2, 7),
            min(left_after_run(rules, hand, fits, hopeful) + 2, 7),
            min((hand & followed).bit_count(), 3),
            min((hand & ~followed & ~queens).bit_count(), 3),
            bool(playable & shape.follows) + (not playable & ~shape.follows),
        )
    return bytes(row).ljust(len(OPEN_TABLE), b"\0")
