"""Describes a position with every hand open. Only the critic, which judges play, sees this."""

from zhopa.bots.columns import FATE, HAND, POSITION, Column
from zhopa.bots.features import COUNTED, fate_code, shape_of
from zhopa.bots.runs import left_after_run, roles_of
from zhopa.rules.cards import ALL_CARDS, OF_RANK, rank_of, suit_of
from zhopa.rules.game import Game
from zhopa.rules.ruleset import MOST_SEATS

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
    Column("next card's effect", len(COUNTED) + 1, ordered=False),
    Column("next card's points", 4),
    Column("next card fits", 2),
    *_OPEN_HAND * MOST_SEATS,
)
_EFFECTS = (*COUNTED, "plain")
_LENGTHS = tuple(min((code >> 3) + (code & 7).bit_count(), 3) for code in range(32))


def describe_openly(game: Game, seats: list[int], position: bytes) -> bytes:
    """`seats` go clockwise from the one to move, whose own view is `position`."""
    rules, now, players = game.rules, game.round, len(seats)
    roles, queens = roles_of(rules, players == 2), rules.cards_that["order"]
    top = now.pile[-1] if now.pile else now.stock[0]  # before a chosen lead, any card will do
    fits = rules.fitting[top][now.order] if now.pile else ALL_CARDS
    suit = suit_of(top) if now.order is None else now.order
    shapes = [shape_of(roles, now.hands[seat]) for seat in seats]
    other_suits = [other for other in shapes[0].suits if other != suit]
    playable = now.hands[seats[0]] & fits & ~queens
    sure, hopeful = roles.sure_links, roles.hopeful_links
    coming = now.stock[-1] if now.stock else top
    row = [*position, _EFFECTS.index(rules.effect_of[coming])]
    row += (rules.points_of[coming] // 3, fits >> coming & 1)
    for index, (seat, shape) in enumerate(zip(seats, shapes, strict=True)):
        hand, followed = now.hands[seat], shapes[(index + 1) % players].follows
        row += shape.row
        row += (
            fate_code(rules, game.start[seat].score + shape.points),
            shape.codes[suit],
            *[_LENGTHS[shape.codes[other]] for other in other_suits],
            bool(hand & OF_RANK[rank_of(top)]),
            min(left_after_run(roles, hand, fits, sure) + 2, 7),
            min(left_after_run(roles, hand, fits, hopeful) + 2, 7),
            min((hand & followed).bit_count(), 3),
            min((hand & ~followed & ~queens).bit_count(), 3),
            bool(playable & shape.follows) + (not playable & ~shape.follows),
        )
    return bytes(row).ljust(len(OPEN_TABLE), b"\0")
