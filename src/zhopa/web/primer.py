"""The page's short rules: a few figures on each topic, and the window's points under them."""

from msgspec import Struct

from zhopa.rules.cards import CARDS, set_of
from zhopa.rules.ruleset import STANDARD
from zhopa.text.catalogue import Translator
from zhopa.text.numbers import signed


class Figure(Struct):
    cards: list[str]  # "?" is a back
    badge: str
    caption: str


class Topic(Struct):
    title: str
    figures: list[Figure]
    points: list[str]


def primer(tr: Translator) -> list[Topic]:
    def figure(caption: str, cards: str, badge: str = "") -> Figure:
        return Figure(cards.split(), badge, tr(f"rules-see-{caption}"))

    def counted(caption: str, cards: str) -> Figure:
        return figure(caption, cards, signed(STANDARD.hand_points(set_of(cards.split()))))

    def owed(caption: str, cards: str) -> Figure:
        debt = sum(STANDARD.debt_of[CARDS[name]] for name in cards.split())
        return figure(caption, cards, signed(debt))

    topics = {
        "aim": [figure("aim-1", "7S JH KC AD"), counted("aim-2", "9C AH")],
        "turn": [
            figure("pile", "9H"),
            figure("suit", "KH"),
            figure("rank", "9C"),
            figure("queen", "QS"),
        ],
        "seven": [owed("seven-1", "7H"), owed("seven-2", "7H 7C"), figure("seven-3", "? ? ? ?")],
        "eight": [figure("eight-1", "8D"), figure("eight-3", "8D KD")],
        "queen": [figure("queen-2", "10C QD", "♥"), figure("queen-3", "6H QS")],
        "ace": [Figure(["AS"], "", tr("phone-skips"))],
        "counting": [
            counted("mixed", "6C QH"),
            counted("queens", "QD QH"),
            figure("finish", "QC", signed(STANDARD.finish_bonus(CARDS["QC"]))),
        ],
        "letters": [],
        "modes": [],
    }
    return [
        Topic(tr(f"rules-{topic}"), figures, tr(f"rules-{topic}-text").splitlines())
        for topic, figures in topics.items()
    ]
