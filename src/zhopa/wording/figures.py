"""What a picture of the rule book shows. Each client draws it in its own way."""

from typing import Literal, NamedTuple

from zhopa.text.phrase import Phrase

Scene = Literal["word", "skipped", "moves", "score", "classic", "blitz", "team"]


class Score(NamedTuple):
    before: int
    after: int
    letter: str  # if one is got


class Figure(NamedTuple):
    caption: Phrase | None
    cards: tuple[str, ...] = ()  # "?" is a back
    badge: str = ""
    lit: tuple[str, ...] = ()  # those that fit
    dim: tuple[str, ...] = ()  # those that don't
    order: str | None = None  # a suit
    scene: Scene | None = None  # in place of cards
    score: Score | None = None


class Strip(NamedTuple):
    figures: list[Figure]
    story: bool = False  # each figure leads to the next


class Topic(NamedTuple):
    id: str
    title: Phrase
    rank: str | None  # of the card that it is about
    strips: list[Strip]
    points: list[Phrase]
