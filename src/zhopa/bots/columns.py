"""What the expert's network is told about a position and about each move in it.

The columns are stored with the weights, under the names of the standard cards: "sevens" are
whichever cards make a debt, and "101" is the limit.
"""

from typing import NamedTuple


class Column(NamedTuple):
    name: str
    size: int  # its values are below this
    ordered: bool = True  # an amount, and not a kind


WATCHED = 3  # other seats: the next two and, of the rest, the one with the fewest cards


def _each_watched_seat(*columns: Column) -> list[Column]:
    steps = range(1, WATCHED + 1)
    return [c._replace(name=f"seat +{step}: {c.name}") for step in steps for c in columns]


STANDING = (Column("score", 14), Column("letters", 4))
SEAT = (
    Column("cards", 9),
    *STANDING,
    Column("lead over me", 9),
    *(Column(f"chance of {cards}", 5) for cards in ("a seven", "an eight", "an ace", "a queen")),
)
RULES = (
    Column("drawing is free", 2),
    Column("drawing goes on until a card fits", 2),
    Column("so does drawing to cover", 2),
    Column("orders stand", 2),
    Column("debts are not passed on", 2),
    Column("101 stands", 2),
    Column("100 stands", 2),
    Column("limit", 5),
    Column("cards that owe", 5),
    Column("dearest debt", 5),
    Column("blank ranks", 4),
)
POSITION = (
    Column("table", 4, ordered=False),
    Column("phase", 4, ordered=False),
    Column("debt", 5),
    Column("turns of the order", 3),
    Column("stock", 7),
    *STANDING,
    *(Column(f"unseen {cards}", 5) for cards in ("sevens", "eights", "aces", "queens")),
    Column("unseen queen of spades", 2),
    *RULES,
    Column("leads", 2),
    Column("cards owed", 6),
    Column("unseen debt", 7),
    Column("points of an unseen card", 5),
    Column("players over four", 3),
    Column("seats skipped to the last watched", 3),
    Column("fewest cards at an unwatched seat", 5),
    *_each_watched_seat(*SEAT),
)
HAND = (
    Column("cards", 10),
    Column("points", 16),
    *(Column(cards, 4) for cards in ("sevens", "eights", "aces", "queens")),
    Column("queen of spades", 2),
    Column("suits", 5),
    Column("cards with a pair", 5),
    Column("left after the best run", 8),
    Column("suits to go out from", 5),
    Column("suits to go out from with luck", 5),
    Column("debt held", 7),
    Column("debts without an answer held", 3),
    Column("blanks held", 4),
    Column("points over 60", 4),
)
SUIT = Column("suit", 32, ordered=False)
FATE = Column("fate", 9, ordered=False)
AT_SEAT = (Column("chance to follow", 10), Column("has ordered", 3, ordered=False))
MOVE = (
    Column("move at this table", 56, ordered=False),
    Column("changes the suit", 2),
    *HAND,
    FATE,
    Column("a card from 100 or 101", 3, ordered=False),
    *(SUIT._replace(name=name) for name in ("suit in force", "best", "second", "third suit")),
    Column("held of the top rank", 3),
    Column("left after a run from here", 8),
    Column("left after a lucky run from here", 8),
    Column("unseen of the suit", 8),
    Column("unseen of the rank", 4),
    Column("unseen specials of the suit", 8, ordered=False),
    Column("unseen cards I can follow", 9),
    Column("replies I can follow", 7),
    Column("neighbour's chance of my best suit", 6),
    Column("neighbour's chance of a special reply", 6),
    Column("next player's cards and chance", 21, ordered=False),
    Column("adds to the debt", 7),
    Column("points shed", 5),
    Column("debt that may come back", 6),
    Column("held that fit", 4),
    Column("draws to find a fit", 6),
    Column("move under these rules", 13, ordered=False),
    *_each_watched_seat(*AT_SEAT),
)
