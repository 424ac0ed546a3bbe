"""The illustrated rules of one game, for the window and for the page."""

from typing import Literal, NamedTuple

from zhopa.rules.cards import CARD_NAMES, CARDS, RANK_NAMES, set_of
from zhopa.rules.options import LONGEST_TURN, MODES, SEATS, SHORTEST_TURN, TURN_SECONDS
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import WORD, Standing
from zhopa.text.cards import kind_forms, kind_text
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase, all_of, listed, sentences
from zhopa.wording.house import (
    answers_to,
    blank_list,
    covers_until,
    debt_list,
    example_of,
    lucky_scores,
    passed_on,
)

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


MOST_BACKS = 4  # a larger debt gets a badge


def rulebook(rules: Rules, word: str = WORD) -> list[Topic]:
    return [
        _aim(rules, word),
        _turn(rules),
        *([_debt(rules)] if rules.debts else []),
        _cover(rules),
        _queen(rules),
        _ace(rules),
        _counting(rules),
        _letters(rules, word),
        _modes(),
    ]


def _counted(rules: Rules, caption: Phrase, *cards: str) -> Figure:
    return Figure(caption, cards, signed(rules.hand_points(set_of(cards))))


def _owed(rules: Rules, caption: Phrase, *cards: str) -> Figure:
    return Figure(caption, cards, signed(sum(rules.debt_of[CARDS[name]] for name in cards)))


def _queen_points(rules: Rules) -> dict[str, int]:
    return {"points": rules.queen_points(CARDS["QH"]), "best": rules.queen_points(rules.best_queen)}


def _aim(rules: Rules, word: str) -> Topic:
    figures = [
        Figure(Phrase("rules-see-shed"), ("7S", "JH", "KC", "AD")),
        _counted(rules, Phrase("rules-see-penalty"), "10C", "AH"),
        Figure(Phrase("rules-see-word", limit=rules.limit), scene="word"),
    ]
    spelled = Phrase("rules-own-word") if word == WORD else word
    won = [Phrase("rules-aim-round")]
    if rules.deals == "winner":
        won.append(Phrase("rules-aim-winner-deals"))
    points = [
        Phrase("rules-aim-table", most=SEATS[-1]),
        Phrase(f"rules-aim-{rules.lead}", count=rules.hand),
        sentences(won),
        Phrase("rules-aim-letter", limit=rules.limit, word=spelled),
        Phrase("rules-aim-last"),
    ]
    return Topic("aim", Phrase("rules-aim"), None, [Strip(figures, story=True)], points)


def _turn(rules: Rules) -> Topic:
    figures = [
        Figure(Phrase("rules-see-pile"), ("10H",)),
        Figure(Phrase("rules-see-suit"), ("KH",), lit=("KH",)),
        Figure(Phrase("rules-see-rank"), ("10C",), lit=("10C",)),
        Figure(Phrase("rules-see-queen"), ("QS",), lit=("QS",)),
        Figure(Phrase("rules-see-unfit"), ("JS",), dim=("JS",)),
    ]
    points = [Phrase("rules-turn-play"), Phrase(f"rules-turn-draw-{rules.draw}")]
    if rules.draw == "until":
        points += [Phrase("rules-turn-must"), Phrase("rules-turn-stuck")]
    else:
        points += [Phrase("rules-turn-hold")] if rules.draw == "one" else []
        points.append(Phrase("rules-turn-pass"))
        if rules.cover_until:
            points.append(Phrase("rules-turn-cover", **kind_forms(rules.cover)))
    points.append(Phrase("rules-turn-stock"))
    return Topic("turn", Phrase("rules-turn"), None, [Strip(figures)], points)


def _debt(rules: Rules) -> Topic:
    if len(rules.debts) > 1:
        return _debts(rules)
    ((kind, count),) = rules.debts
    forms = kind_forms(kind)
    last = Phrase("rules-debt-last", **forms)
    if passed_on(rules):
        points = [
            Phrase("rules-debt-adds", count=count, **forms),
            Phrase("rules-debt-choice", **forms),
            Phrase("rules-debt-queen", **forms),
        ]
        last = sentences([last, Phrase("rules-debt-too-late")])
    else:
        points = [Phrase("rules-debt-takes", count=count, **forms), Phrase("rules-debt-final")]
    points += [Phrase("rules-debt-taken", **forms), last]
    title = Phrase("rules-card", kind=kind_text(kind))
    return Topic("debt", title, kind.removesuffix("S"), [_debt_story(rules, kind)], points)


def _debts(rules: Rules) -> Topic:
    """Where several kinds of card owe."""
    kinds, answered = [kind for kind, _ in rules.debts], passed_on(rules)
    figures = [
        _owed(rules, Phrase("rules-card", kind=kind_text(kind)), example_of(kind)) for kind in kinds
    ]
    points = [Phrase("rules-debts-list", debts=debt_list(rules))]
    if answered:
        choice = [Phrase("rules-debts-choice")]
        if lone := [kind_forms(kind)["a_kind"] for kind in kinds if kind not in answered]:
            choice.append(Phrase("rules-debts-lone", a_kind=all_of(lone)))
        points += [sentences(choice), Phrase("rules-debts-queen")]
    else:
        points.append(Phrase("rules-debt-final"))
    points += [Phrase("rules-debts-taken"), Phrase("rules-debts-last")]
    return Topic("debt", Phrase("rules-debts"), None, [Strip(figures)], points)


def _debt_story(rules: Rules, kind: str) -> Strip:
    first = example_of(kind)
    debt = rules.debt_of[CARDS[first]]
    figures = [_owed(rules, Phrase("rules-see-owes", count=debt), first)]
    taken = Phrase("rules-see-takes")
    if answers := answers_to(rules, CARDS[first]):
        grows = Phrase("rules-see-grows", **kind_forms(kind))
        figures.append(_owed(rules, grows, first, CARD_NAMES[answers[-1]]))
        debt, taken = debt + rules.debt_of[answers[-1]], Phrase("rules-see-takes-all")
    backs = Figure(taken, ("?",) * min(debt, MOST_BACKS), signed(debt) if debt > MOST_BACKS else "")
    return Strip([*figures, backs], story=True)


def _cover(rules: Rules) -> Topic:
    forms, one, two = kind_forms(rules.cover), f"{rules.cover}D", f"{rules.cover}S"
    figures = [
        Figure(Phrase("rules-see-again", **forms), (one,)),
        Figure(Phrase("rules-see-another", **forms), (one, two)),
        Figure(Phrase("rules-see-covered"), (one, two, "JS")),
    ]
    way = "until" if covers_until(rules) else "one"
    points = [
        Phrase(f"rules-cover-{way}", **forms),
        Phrase("rules-cover-done", **forms),
        Phrase(f"rules-cover-last-{way}", **forms),
        Phrase("rules-cover-repeats", **forms),
    ]
    title = Phrase("rules-card", **forms)
    return Topic("cover", title, rules.cover, [Strip(figures, story=True)], points)


def _queen(rules: Rules) -> Topic:
    figures = [
        Figure(Phrase("rules-see-any"), ("10C",)),
        Figure(Phrase("rules-see-order"), ("10C", "QD"), order="H"),
        Figure(Phrase("rules-see-ordered"), ("KD", "JH", "QS"), lit=("JH", "QS"), dim=("KD",)),
    ]
    goes = [Phrase("rules-queen-goes", **kind_forms(rules.cover))]
    if rules.debts:
        goes.append(Phrase("rules-queen-no-answer"))
    points = [
        sentences(goes),
        Phrase("rules-queen-orders"),
        Phrase("rules-queen-lapses" if rules.order_lapses else "rules-queen-stands"),
        Phrase(
            "rules-queen-last" if rules.draw == "until" else "rules-queen-held",
            **_queen_points(rules),
        ),
    ]
    return Topic("queen", Phrase("rules-queen"), "Q", [Strip(figures, story=True)], points)


def _ace(rules: Rules) -> Topic:
    figures = [
        Figure(Phrase("rules-see-ace"), ("AS",)),
        Figure(Phrase("rules-see-skipped"), scene="skipped"),
        Figure(Phrase("rules-see-moves"), scene="moves"),
    ]
    points = [
        Phrase("rules-ace-skips"),
        Phrase("rules-ace-duel"),
        Phrase("rules-ace-dear", points=rules.points_of[CARDS["AS"]]),
    ]
    return Topic("ace", Phrase("rules-ace"), "A", [Strip(figures, story=True)], points)


def _counting(rules: Rules) -> Topic:
    cards = [rank + suit for rank, suit in zip(RANK_NAMES, "SHCDSHCDS", strict=True)]
    values = [Figure(None, (name,), str(rules.points_of[CARDS[name]])) for name in cards]
    queens = [
        _counted(rules, Phrase("rules-see-mixed"), "6C", "QH"),
        _counted(rules, Phrase("rules-see-queens"), "QD", "QH"),
        _counted(rules, Phrase("rules-see-spades"), CARD_NAMES[rules.best_queen]),
        Figure(Phrase("rules-see-finish"), ("QC",), signed(rules.finish_bonus(CARDS["QC"]))),
    ]
    points = [Phrase("rules-counting-end")]
    if rules.blanks:
        points.append(Phrase("rules-counting-blanks", kinds=blank_list(rules)))
    points += [
        Phrase("rules-counting-queens", **_queen_points(rules)),
        Phrase("rules-counting-bonus", **_queen_points(rules)),
    ]
    return Topic("counting", Phrase("rules-counting"), None, [Strip(values), Strip(queens)], points)


def _letters(rules: Rules, word: str) -> Topic:
    limit, figures, points = rules.limit, [], []
    for total in range(rules.halved_at if rules.halve else limit, limit + 2):
        standing, fate = rules.settle(Standing(), total)
        score = Score(total, standing.score, word[: standing.letters])
        caption = Phrase(f"rules-see-{fate}", score=min(total, limit))
        figures.append(Figure(caption, scene="score", score=score))
        points.append(
            Phrase(f"rules-letters-{fate}", score=min(total, limit), after=score.after, word=word)
        )
    title = Phrase("rules-letters-plain")
    if lucky := lucky_scores(rules):
        title = Phrase("rules-letters", scores=listed(lucky))
    first = Phrase("rules-letters-adds", score=rules.halved_at if rules.halve else limit)
    points = [first, *points, Phrase("rules-letters-out"), Phrase("rules-letters-short")]
    return Topic("letters", title, None, [Strip(figures)], points)


def _modes() -> Topic:
    figures = [Figure(Phrase(f"common-mode-{mode}"), scene=mode) for mode in MODES]
    points = [
        Phrase("rules-modes-classic"),
        Phrase("rules-modes-blitz", usual=TURN_SECONDS, least=SHORTEST_TURN, most=LONGEST_TURN),
        Phrase("rules-modes-team"),
        Phrase("rules-modes-team-count"),
    ]
    return Topic("modes", Phrase("rules-modes"), None, [Strip(figures)], points)
