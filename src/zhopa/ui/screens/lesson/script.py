"""The lesson's deals, what the teacher says in them, and what both sides play."""

from typing import NamedTuple

from zhopa.rules.cards import CARDS, DECK, Card
from zhopa.rules.scoring import WORD
from zhopa.text.phrase import Phrase

TEACHER = "Баба Клава"
PUPIL_SEAT, TEACHER_SEAT = 0, 1
SCORES = (86, 50)  # so that the four counts give exactly 101, a plain sum, exactly 100 and a letter


class Step(NamedTuple):
    """A line of the teacher's. It stays until the player makes `move` or, with none, reads on."""

    line: str
    move: str | None = None

    def text(self, word: str = WORD) -> Phrase:
        usual = "yes" if word == WORD else "no"
        return Phrase(f"lesson-say-{self.line}", word=word, letter=word[0], usual=usual)


class Deal(NamedTuple):
    name: str
    first: str  # the hand of the seat after the dealer
    dealer: str  # the last card is turned up
    stock: str  # its front
    replies: str  # the teacher's moves
    steps: tuple[Step, ...]

    def deck(self) -> list[Card]:
        pairs = zip(self.first.split(), self.dealer.split(), strict=True)
        names = [name for pair in pairs for name in pair] + self.stock.split()
        front = [CARDS[name] for name in names]
        return front + [card for card in DECK if card not in front]


# The teacher deals first, and then the deal alternates.
DEALS = (
    Deal(
        "basics",
        first="9H 6S JD KD",
        dealer="6H 10S 10C 10H",
        stock="9D",
        replies="6H 10S 10C",
        steps=(
            Step("suit", "9H"),
            Step("rank", "6S"),
            Step("draw", "draw"),
            Step("pass", "pass"),
            Step("points"),
            Step("exactly-101"),
        ),
    ),
    Deal(
        "sevens",
        first="7C 7H 6S 6H",
        dealer="AS AD 9D 9C",
        stock="7S 7D JS JH JC KS KC KH",
        replies="7C 7H take take",
        steps=(
            Step("take", "take"),
            Step("answer", "7S"),
            Step("ace", "AS"),
            Step("ace-again", "AD"),
            Step("give", "7D"),
            Step("go-out", "9D"),
            Step("sum"),
        ),
    ),
    Deal(
        "eights",
        first="8D 8C KC 8S",
        dealer="KS AH 9H 6D",
        stock="10S",
        replies="KS",
        steps=(
            Step("eight", "8D"),
            Step("eight-again", "8C"),
            Step("cover", "KC"),
            Step("last-eight", "8S"),
            Step("no-way-out", "draw"),
            Step("must-play", "10S"),
            Step("exactly-100"),
        ),
    ),
    Deal(
        "queens",
        first="10H JC QS QH",
        dealer="QD 6C QC 9H",
        stock="6S",
        replies="10H JC draw 6S",
        steps=(
            Step("queen", "QD"),
            Step("order", "order:C"),
            Step("keep-queen", "6C"),
            Step("last-queen", "QC"),
            Step("queens-only"),
            Step("letter"),
        ),
    ),
)
