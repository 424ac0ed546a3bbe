"""The fine points of the rules: what people argue about, and how it is settled here."""

from typing import NamedTuple

from zhopa.rules.ruleset import Rules
from zhopa.text.cards import kind_forms
from zhopa.text.phrase import Phrase, sentences
from zhopa.wording.house import covers_until


class Ruling(NamedTuple):
    title: Phrase
    points: list[Phrase]


def rulings(rules: Rules) -> list[Ruling]:
    cover = kind_forms(rules.cover)
    sections = [
        Ruling(Phrase("rules-fine-deal"), _deal(rules)),
        Ruling(Phrase("rules-fine-turn"), _turn(rules)),
        Ruling(Phrase("rules-fine-queen"), _queen(rules)),
        Ruling(
            Phrase("rules-fine-cover", **cover),
            [] if covers_until(rules) else [Phrase("rules-fine-cover-endless", **cover)],
        ),
        Ruling(
            Phrase("rules-fine-debt"), [Phrase("rules-fine-debt-forgiven")] if rules.debts else []
        ),
        Ruling(
            Phrase("rules-fine-end"),
            [Phrase(f"rules-fine-end-{point}") for point in ("void", "minus", "place")],
        ),
        Ruling(
            Phrase("rules-fine-blitz"),
            [Phrase(f"rules-fine-blitz-{point}", **cover) for point in ("runs", "more", "over")],
        ),
        Ruling(
            Phrase("rules-fine-team"),
            [Phrase(f"rules-fine-team-{point}") for point in ("shared", "partner", "rivals")],
        ),
    ]
    return [section for section in sections if section.points]


def _deal(rules: Rules) -> list[Phrase]:
    points = [Phrase(f"rules-fine-deal-{rules.deals}"), Phrase(f"rules-fine-deal-{rules.lead}")]
    if rules.lead == "turned":
        acts = [Phrase("rules-fine-deal-acts", **kind_forms(rules.cover))]
        if len(rules.debts) == 1:
            acts.append(Phrase("rules-fine-deal-debt", **kind_forms(rules.debts[0][0])))
        elif rules.debts:
            acts.append(Phrase("rules-fine-deal-debts"))
        points.append(sentences(acts))
    return points


def _turn(rules: Rules) -> list[Phrase]:
    if rules.draw == "until":
        return [Phrase("rules-fine-turn-stuck")]
    held = "rules-fine-turn-not-held" if rules.cover_until else "rules-fine-turn-held"
    points = [Phrase(held, **kind_forms(rules.cover))]
    return [*points, Phrase("rules-fine-turn-pass"), Phrase("rules-fine-turn-empty")]


def _queen(rules: Rules) -> list[Phrase]:
    ends = Phrase("rules-fine-queen-lapses" if rules.order_lapses else "rules-queen-stands")
    debt = [Phrase("rules-fine-queen-debt")] if rules.debts else []
    return [
        sentences([Phrase("rules-fine-queen-suit"), ends]),
        sentences([*debt, Phrase("rules-fine-queen-last")]),
    ]
