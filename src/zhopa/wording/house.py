"""A set of rules in brief: its name, the cards that it singles out, and how it differs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from zhopa.bots.long_rounds import debts_are_heavy
from zhopa.rules.cards import CARD_NAMES, CARDS, RANK_NAMES, Card, cards_in, rank_of
from zhopa.rules.presets import PRESETS
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import WORD
from zhopa.text.cards import kind_forms
from zhopa.text.phrase import Phrase, all_of, listed, sentences, verbatim

_PICTURED = {"6": "6C", "7": "7H", "8": "8D", "9": "9C"}


def example_of(kind: str) -> str:
    """A card to picture. A rank's is never a spade, which may have a rule of its own."""
    return _PICTURED.get(kind, kind)


def rank_name(card: Card) -> str:
    return RANK_NAMES[rank_of(card)]


def kind_of(rules: Rules, card: Card) -> str:
    return CARD_NAMES[card] if CARD_NAMES[card] in dict(rules.debts) else rank_name(card)


def answers_to(rules: Rules, card: Card) -> list[Card]:
    """The other cards that pass on a debt which this one has made."""
    return cards_in(rules.answers[card] & ~(1 << card))


def passed_on(rules: Rules) -> list[str]:
    """The keys of the debts that can be passed on."""
    return [kind for kind, _ in rules.debts if answers_to(rules, CARDS[example_of(kind)])]


def covers_until(rules: Rules) -> bool:
    """Whether a player who cannot cover their own card draws until they can."""
    return rules.cover_until or rules.draw == "until"


def lucky_scores(rules: Rules) -> list[Phrase]:
    """Those that are halved or zeroed."""
    totals = (rules.halved_at, rules.limit)
    return [verbatim(str(total)) for total in totals if rules.fate_of(total) != "stands"]


class Difference(NamedTuple):
    cards: tuple[str, ...]  # to picture
    text: Phrase


def preset_of(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


def rules_name(rules: Rules) -> Phrase:
    name = preset_of(rules)
    return Phrase(f"house-preset-{name}") if name else Phrase("house-ours")


def preset_about(name: str) -> Phrase:
    return Phrase(f"house-preset-about-{name}")


def differences(rules: Rules, word: str = WORD) -> list[Difference]:
    """A line for each topic on which there is something to say."""
    topics = [
        ([], filter(None, [heavy_warning(rules)])),
        (["?"], _deal(rules)),
        ([kind for kind, _ in rules.debts], _debts(rules)),
        ([rules.cover], _cover(rules)),
        (["?"], _drawing(rules)),
        (["QH"], _order(rules)),
        (rules.blanks, _blanks(rules)),
        ([], _count(rules)),
        ([], _word(word)),
    ]
    return [
        Difference(tuple(map(example_of, kinds))[:3], sentences(said))
        for kinds, topic in topics
        if (said := list(topic))
    ]


def heavy_warning(rules: Rules) -> Phrase | None:
    return Phrase("house-heavy") if debts_are_heavy(rules) else None


def debt_list(rules: Rules) -> Phrase:
    """What is taken for each kind of card."""
    return listed([Phrase("house-owed", count=n, **kind_forms(kind)) for kind, n in rules.debts])


def blank_list(rules: Rules) -> Phrase:
    return all_of([kind_forms(rank)["kinds"] for rank in rules.blanks])


def _deal(rules: Rules) -> Iterator[Phrase]:
    if rules.hand != STANDARD.hand:
        yield Phrase("house-hand", count=rules.hand)
    if rules.lead != STANDARD.lead:
        yield Phrase("house-lead")
    if rules.deals != STANDARD.deals:
        yield Phrase("house-deals")


def _debts(rules: Rules) -> Iterator[Phrase]:
    if not rules.debts:
        yield Phrase("house-no-debts")
    elif rules.debts != STANDARD.debts:
        yield Phrase("house-debts", debts=debt_list(rules))
        owing = dict(rules.debts)
        for rank, _ in STANDARD.debts:
            if rank not in owing:
                others = any(kind.startswith(rank) for kind in owing)
                yield Phrase("house-others-plain" if others else "house-plain", **kind_forms(rank))
    if not rules.stack and passed_on(replace(rules, stack=True)):
        yield Phrase("house-no-stack")


def _cover(rules: Rules) -> Iterator[Phrase]:
    moved = rules.cover != STANDARD.cover
    if moved:
        usual = kind_forms(STANDARD.cover)["a_kind"]
        yield Phrase("house-cover", usual=usual, **kind_forms(rules.cover))
    if rules.cover_until and rules.draw != "until":
        key = "house-then-until" if moved else "house-cover-until"
        yield Phrase(key, **kind_forms(rules.cover))


def _drawing(rules: Rules) -> Iterator[Phrase]:
    if rules.draw != STANDARD.draw:
        yield Phrase(f"house-draw-{rules.draw}")


def _order(rules: Rules) -> Iterator[Phrase]:
    if not rules.order_lapses:
        yield Phrase("house-order")


def _blanks(rules: Rules) -> Iterator[Phrase]:
    if rules.blanks:
        yield Phrase("house-blanks", kinds=blank_list(rules))


def _count(rules: Rules) -> Iterator[Phrase]:
    if rules.limit != STANDARD.limit:
        yield Phrase("house-limit", limit=rules.limit)
    if not rules.exact:
        yield Phrase("house-no-exact", score=rules.limit)
    if not rules.halve:
        yield Phrase("house-no-halve", score=rules.halved_at)


def _word(word: str) -> Iterator[Phrase]:
    if word != WORD:
        yield Phrase("house-word", word=word)
