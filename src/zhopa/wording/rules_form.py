"""The form "Our rules" as data. Each choice carries the whole sound set that it leads to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from zhopa.rules.cards import CARDS
from zhopa.rules.ruleset import CHOICES, DEBT_SIZES, MOST_DEALT, ORDER_TURNS, STANDARD, Rules
from zhopa.text.cards import kind_forms, kind_text
from zhopa.text.phrase import Phrase, Value, verbatim
from zhopa.wording.house import example_of, passed_on

USUAL_LIMITS = (STANDARD.limit, 108, 125, 151)
_COVERS = (STANDARD.cover, "9", "6")  # where the covering goes when it must move, best first


class Choice(NamedTuple):
    label: Phrase
    chosen: bool
    rules: Rules | None  # None if it is not offered
    note: Phrase | None = None  # why not, or what else it changes


class Number(NamedTuple):
    field: str
    value: int
    least: int
    most: int


class Question(NamedTuple):
    id: str
    text: Phrase
    choices: list[Choice]
    changed: bool  # from the standard
    idle: Phrase | None = None  # why the answer makes no difference now
    number: Number | None = None  # if any answer in a range will do


class Group(NamedTuple):
    id: str
    title: Phrase
    cards: tuple[str, ...]
    questions: list[Question]


def rules_form(rules: Rules, seats: int) -> list[Group]:
    """The groups, questions and choices are the same for all rules, so that nothing jumps."""

    def topic(id: str, cards: str, *questions: Question) -> Group:
        return Group(id, Phrase(f"house-group-{id}"), tuple(cards.split()), list(questions))

    def card(id: str, kind: str, *asks: Callable[[Rules, str], Question]) -> Group:
        title = Phrase("house-group", kind=kind_text(kind))
        return Group(id, title, (example_of(kind),), [ask(rules, kind) for ask in asks])

    return [
        topic("deal", "? ? ?", _hand(rules, seats), _ask(rules, "lead"), _ask(rules, "deals")),
        card("six", "6", _debt, _cover, _blank),
        card("seven", "7", _debt, _blank),
        card("spade-seven", "7S", _debt),
        card("eight", "8", _debt, _cover, _blank),
        card("nine", "9", _cover, _blank),
        card("spade-king", "KS", _debt),
        topic("debt", "7H 7C", _stack(rules)),
        topic("queen", "QH", _ask(rules, "order_lapses")),
        topic("drawing", "?", _ask(rules, "draw"), _cover_until(rules)),
        topic("count", "10D AS", _limit(rules), _ask(rules, "exact"), _ask(rules, "halve")),
    ]


def fitted(rules: Rules, seats: int) -> Rules:
    """With a smaller hand, if the deck is too short for so many seats."""
    return replace(rules, hand=min(rules.hand, MOST_DEALT // seats))


def seats_note(rules: Rules, seats: int) -> Phrase | None:
    """What `fitted` changes."""
    hand = fitted(rules, seats).hand
    return Phrase("house-smaller-hand", seats=seats, count=hand) if hand < rules.hand else None


def with_number(rules: Rules, number: Number, value: int) -> Rules:
    return _with(rules, number.field, max(number.least, min(value, number.most)))


def _with(rules: Rules, field: str, value: Any) -> Rules:
    return replace(rules, **{field: value})


def _ask(rules: Rules, field: str, idle: Phrase | None = None) -> Question:
    """For a field each of whose values is sound, whatever the others are."""
    values: dict[str, Value] = {
        "limit": rules.limit,
        "halved_at": rules.halved_at,
        "half": rules.halved_at // 2,
        "turns": ORDER_TURNS,
        "a_kind": kind_forms(rules.cover)["a_kind"],
    }
    now, id = getattr(rules, field), field.replace("_", "-")
    choices = []
    for value in CHOICES[field]:
        answer = value if isinstance(value, str) else "yes" if value else "no"
        label = Phrase(f"house-ask-{id}-{answer}", **values)
        choices.append(Choice(label, value == now, _with(rules, field, value)))
    text = Phrase(f"house-ask-{id}", **values)
    return Question(id, text, choices, now != getattr(STANDARD, field), idle)


def _numbered(rules: Rules, field: str, value: object) -> Choice:
    return Choice(verbatim(str(value)), value == getattr(rules, field), _with(rules, field, value))


def _hand(rules: Rules, seats: int) -> Question:
    barred = Phrase("house-too-many", seats=seats)
    choices = [
        one if one.rules and one.rules == fitted(one.rules, seats) else _barred(one, barred)
        for one in (_numbered(rules, "hand", hand) for hand in CHOICES["hand"])
    ]
    return Question("hand", Phrase("house-ask-hand"), choices, rules.hand != STANDARD.hand)


def _barred(choice: Choice, why: Phrase) -> Choice:
    return choice._replace(rules=None, note=why)


def _limit(rules: Rules) -> Question:
    limits: Any = CHOICES["limit"]
    return Question(
        "limit",
        Phrase("house-ask-limit"),
        [_numbered(rules, "limit", limit) for limit in USUAL_LIMITS],
        rules.limit != STANDARD.limit,
        number=Number("limit", rules.limit, limits[0], limits[-1]),
    )


def _stack(rules: Rules) -> Question:
    if passed_on(replace(rules, stack=True)):
        return _ask(rules, "stack")
    return _ask(rules, "stack", Phrase("house-idle-lone" if rules.debts else "house-idle-debts"))


def _cover_until(rules: Rules) -> Question:
    return _ask(rules, "cover_until", Phrase("house-idle-until") if rules.draw == "until" else None)


def _debt(rules: Rules, kind: str) -> Question:
    owed = dict(rules.debts)
    others = tuple(debt for debt in rules.debts if debt[0] != kind)
    # A card with no key of its own costs what its rank does.
    follows = kind in CARDS and kind[:-1] in owed
    none = Phrase("house-as-others" if follows else "house-none")
    choices = [Choice(none, kind not in owed, replace(rules, debts=others))]
    for size in DEBT_SIZES:
        debts = (*others, (kind, size))
        label, chosen = verbatim(str(size)), owed.get(kind) == size
        if kind == rules.cover:
            choices.append(_uncovered(rules, label, debts))
        else:
            choices.append(Choice(label, chosen, replace(rules, debts=debts)))
    changed = owed.get(kind) != dict(STANDARD.debts).get(kind)
    return Question(f"debt-{kind}", Phrase("house-ask-debt"), choices, changed)


def _uncovered(rules: Rules, label: Phrase, debts: tuple[tuple[str, int], ...]) -> Choice:
    """One rank is always covered, so the covering moves to another that owes nothing."""
    for cover in _COVERS:
        if cover != rules.cover and cover not in dict(debts):
            note = Phrase("house-cover-moves", **kind_forms(cover))
            return Choice(label, False, replace(rules, cover=cover, debts=debts), note)
    return Choice(label, False, None, Phrase("house-cover-stays"))


def _cover(rules: Rules, rank: str) -> Question:
    yes, no = Phrase("house-yes"), Phrase("house-no")
    if rank == rules.cover:
        choices = [Choice(yes, True, rules), _uncovered(rules, no, rules.debts)]
    else:
        debts = tuple(debt for debt in rules.debts if debt[0] != rank)
        note = Phrase("house-cover-leaves", **kind_forms(rules.cover))
        if debts != rules.debts:
            note = Phrase("house-debt-leaves", also=note, **kind_forms(rank))
        moved = replace(rules, cover=rank, debts=debts)
        choices = [Choice(yes, False, moved, note), Choice(no, True, rules)]
    changed = (rank == rules.cover) != (rank == STANDARD.cover)
    return Question(f"cover-{rank}", Phrase("house-ask-cover"), choices, changed)


def _blank(rules: Rules, rank: str) -> Question:
    others, blank = tuple(one for one in rules.blanks if one != rank), rank in rules.blanks
    points = STANDARD.points_of[CARDS[example_of(rank)]]
    choices = [
        Choice(Phrase("common-points", count=points), not blank, replace(rules, blanks=others)),
        Choice(Phrase("house-nothing"), blank, replace(rules, blanks=(*others, rank))),
    ]
    return Question(f"blank-{rank}", Phrase("house-ask-blank"), choices, blank)
