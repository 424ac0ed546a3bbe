"""Each reason is a claim about a move. The engine checks that it holds of that move alone."""

import re
from collections import Counter
from functools import cached_property
from itertools import chain, permutations
from random import Random
from types import SimpleNamespace
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.bots.helpers import RANDOM_RULES, positions, table
from tests.words import en, ru
from zhopa.bots.coach.hint import hint
from zhopa.bots.coach.judge import best_move
from zhopa.bots.coach.lines import Unwelcome, Welcome
from zhopa.bots.coach.playouts import game_in
from zhopa.bots.coach.reasons import reasons
from zhopa.rules.cards import (
    CARDS,
    DECK,
    DRAW,
    MOVES,
    ORDER,
    PASS,
    QUEEN,
    QUEENS,
    TAKE,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.text.cards import SUIT_SIGNS, SUIT_WORDS, card_text, move_text
from zhopa.text.catalogue import FOLDER


class Case:
    """A move in a real position, played on in the engine."""

    def __init__(self, game, move):
        self.game, self.move, self.now = game, move, game.round
        self.rules, self.seat = game.rules, game.round.turn
        self.neighbour = game.round.after[self.seat]
        self.view = view_of(game, self.seat)
        self.position = self.view.filled_in(game.round.hands, game.round.stock[::-1])
        self.then = self.after(self.position, move)
        self.hand = self.then.hands[self.seat]
        self.rest = cards_in(self.hand)
        self.known = move not in (DRAW, TAKE)  # what the hand will be
        self.points = self.rules.hand_points(self.hand)

    def after(self, position, *moves):
        copy = game_in(position, self.view, Random(0))
        for move in moves:
            copy.play(move)
        return copy.round

    def runs(self, position, *moves):
        """Each way to go on laying the cards now held: how many, and the last if it goes out."""
        now = self.after(position, *moves)
        laid = [move for move in moves if move < DRAW]
        yield len(laid), laid[-1] if now.winner == self.seat else None
        if now.debt and len(self.game.playing) == 2 and not self.answers(now.top, DECK):
            moves = (*moves, TAKE)
            now = self.after(position, *moves)
        if now.turn == self.seat and laid:
            for card in now.legal:
                if card < DRAW:
                    yield from self.runs(position, *moves, card)

    @cached_property
    def own_runs(self):
        return list(self.runs(self.position, self.move))

    @property
    def finishes(self):
        return [-self.rules.finish_bonus(last) for _, last in self.own_runs if last is not None]

    def goes_out_next(self, starts):
        """When the turn comes back with a pile that suits one of these cards."""
        hands = [*self.now.hands]
        hands[self.seat] = self.hand
        for card in starts:
            position = replace(self.position, hands=hands, step="turn", debt=0, until=False)
            position = replace(position, pile=[*self.then.pile], order=suit_of(card))
            if any(last is not None for _, last in self.runs(position, card)):
                return True
        return False

    def answers(self, top, cards):
        owing = [card for card in cards if card != top and self.rules.debt_of[card]]
        return self.rules.stack and rank_of(top) in map(rank_of, owing)

    def of_suit(self, suit):
        return [card for card in self.rest if suit_of(card) == suit and rank_of(card) != QUEEN]

    def caught(self):
        assert self.game.mode != "team"
        standing, fate = self.rules.settle(self.game.standings[self.seat], self.points)
        total = self.game.standings[self.seat].score + self.points
        return (fate, total, standing.score) if self.known else (None, None, None)

    @property
    def hidden(self):
        return [c for c in DECK if c not in self.now.pile and not self.view.hand >> c & 1]

    @property
    def suit(self):
        """That the next player must follow."""
        if self.then.turn != self.neighbour or self.then.debt or self.move == TAKE:
            return None
        return suit_of(self.then.top) if self.then.order is None else self.then.order

    def let_in(self):
        top = rank_of(self.then.top)
        return sum(suit_of(c) == self.suit or rank_of(c) in (top, QUEEN) for c in self.hidden)

    def skips(self):
        return "skip" in [event.kind for event in self.then.events[len(self.now.events) :]]

    def owed(self):
        """By the next player, who takes it at once if this was the last card."""
        return self.now.debt + self.rules.debt_of[self.move] if self.move < DRAW else 0

    def must_draw(self):
        return self.then.turn == self.seat and min(self.then.legal) >= DRAW


def keeps(case, said):
    return said.card in case.rest


# Of a case and what was said. Each must hold of the better move, and of no other.
CLAIMS = {
    "out": lambda c, s: bool(c.finishes),
    "out-on-queen": lambda c, s: c.then.winner == c.seat and c.finishes == [s.points],
    "run": lambda c, s: bool(c.finishes),
    "run-to-queen": lambda c, s: max(c.finishes, default=0) >= s.points > 0,
    "long-run": lambda c, s: max(count for count, _ in c.own_runs) >= s.count > 1,
    "ready": lambda c, s: c.known and c.goes_out_next(c.rest),
    "order-to-go-out": lambda c, s: c.goes_out_next(c.of_suit(c.then.order)),
    "halved": lambda c, s: c.caught() == ("halved", s.total, s.score),
    "zeroed": lambda c, s: c.caught() == ("zeroed", s.total, 0),
    "no-letter": lambda c, s: c.caught()[0] != "letter",
    "lone-queen": lambda c, s: c.points == s.points < s.other,
    "fewer-points": lambda c, s: c.points == s.points < s.other,
    "uncovered": lambda c, s: not (c.move < DRAW and c.must_draw() and c.then.step != "order"),
    "pass-on": lambda c, s: c.move != TAKE and c.now.debt == s.count and c.owed() > s.count,
    "debt": lambda c, s: c.owed() >= s.count,
    "sure-debt": lambda c, s: c.owed() >= s.count and not c.answers(c.move, c.hidden),
    "skip": lambda c, s: c.skips() and c.now.hands[c.neighbour].bit_count() == s.count,
    "skip-to-partner": lambda c, s: c.skips() and c.then.turn == (c.seat + 2) % 4,
    "keep-queen": lambda c, s: keeps(c, s) and c.rules.finish_bonus(s.card) == -s.points,
    "keep-queens": lambda c, s: not c.view.hand & QUEENS & ~c.hand,
    "keep-answer": lambda c, s: keeps(c, s) and c.answers(s.card, DECK),
    "keep-special": lambda c, s: keeps(c, s) and c.rules.effect_of[s.card] != "plain",
    "missed-suit": lambda c, s: (c.neighbour, c.suit) in s.draws and c.suit == s.suit,
    "own-suit": lambda c, s: c.suit is not None and len(c.of_suit(c.suit)) >= s.count,
    "order-own": lambda c, s: len(c.of_suit(c.then.order)) >= s.count,
    "hard-to-follow": lambda c, s: c.let_in() <= s.count < s.other,
    "more-suits": lambda c, s: len({suit_of(x) for x in cards_in(c.hand & ~QUEENS)}) >= s.count,
    "queen": lambda c, s: ORDER in c.then.legal and bool(c.hand & ~QUEENS),
    "shed": lambda c, s: len(c.rest) == c.view.hand.bit_count() - 1,
}
# What a sentence says beyond that: of the better case, the others, and what was said.
DETAILS = {
    "out": lambda c, others, s: c.then.winner == c.seat,
    "no-letter": lambda c, others, s: c.caught()[:2] == ("stands", s.total),
    "lone-queen": lambda c, others, s: (
        all(not o.hand & ~QUEENS for o in others) and min(o.points for o in others) == s.other
    ),
    "fewer-points": lambda c, others, s: min(o.points for o in others) == s.other,
    "uncovered": lambda c, others, s: [o.move for o in others] == [s.card],
    "debt": lambda c, others, s: (c.then.turn, c.then.debt) == (c.neighbour, s.count),
    "order-to-go-out": lambda c, others, s: c.suit == s.suit,
    "own-suit": lambda c, others, s: (c.suit, len(c.of_suit(s.suit))) == (s.suit, s.count),
    "order-own": lambda c, others, s: (c.suit, len(c.of_suit(s.suit))) == (s.suit, s.count),
    "hard-to-follow": lambda c, others, s: (
        (c.let_in(), min(o.let_in() for o in others)) == (s.count, s.other)
    ),
}
FORCED = {
    "no-answer": lambda now: now.legal == [TAKE] and now.rules.stack,
    "no-passing-on": lambda now: now.legal == [TAKE] and not now.rules.stack,
    "nothing-fits": lambda now: now.legal in ([DRAW], [PASS]),
    "still-nothing": lambda now: now.legal == [PASS] and now.drawn,
    "only-move": lambda now: len(now.legal) == 1,
}
# Those that speak of what tends to happen are checked in test_lines.py.
LIKELY = {"fine-point", *(f"line-{kind}" for kind in get_args(Welcome) + get_args(Unwelcome))}


def name_of(reason):
    return reason.key.removeprefix("coach-")


def check(reason, game, draws, move, others):
    said = SimpleNamespace(**reason.values, draws=draws)
    if "card" in reason.values:
        said.card = next(card for card in DECK if card_text(card) == said.card)
    if "suit" in reason.values:
        said.suit = SUIT_SIGNS.index(said.suit)
    if "of_suit" in reason.values:
        said.suit = SUIT_WORDS.index(said.of_suit.values["suit"])
    name, own, rest = name_of(reason), Case(game, move), [Case(game, other) for other in others]
    where = (reason, move, others, own.view)
    assert CLAIMS[name](own, said), where
    assert not any(CLAIMS[name](other, said) for other in rest), where
    assert name not in DETAILS or DETAILS[name](own, rest, said), where
    assert max(len(ru(reason)), len(en(reason))) < 90


def with_draws(games):
    """And the suits on which each seat has drawn in this round."""
    draws = set()
    for game in games:
        now = game.round
        if not now.moves:
            draws.clear()
        elif now.moves[-1] == DRAW:
            draws.add((now.turn, suit_of(now.pile[-1]) if now.order is None else now.order))
        yield game, draws


def check_reasons(rounds, most, seed=0):
    """Every reason for every pair of moves, but only so many of a kind. Returns their numbers."""
    given = Counter()
    games = chain(positions(rounds, seed=seed), positions(rounds, seed=seed, rules=RANDOM_RULES))
    for game, draws in with_draws(games):
        view = view_of(game, game.round.turn)
        pairs = [(move, [other]) for move, other in permutations(view.legal[-4:], 2)]
        if len(view.legal) > 2:
            pairs += [(move, [o for o in view.legal if o != move]) for move in view.legal]
        for move, others in pairs:
            for reason in reasons(view, move, others):
                kind = name_of(reason), len(others) > 1, game.rules == Rules()
                given[kind] += 1
                if given[kind] <= most:
                    check(reason, game, draws, move, others)
    return given


@pytest.mark.slow
def test_a_reason_holds_of_the_better_move_and_not_of_the_others():
    given = check_reasons(100, 60)
    assert {name for name, _, _ in given} == CLAIMS.keys()


@pytest.mark.slow
def test_a_hint_is_the_judges_move_and_its_reason_fits_no_other():
    kinds = Counter()
    for game, draws in with_draws(chain(positions(20), positions(20, rules=RANDOM_RULES))):
        view = view_of(game, game.round.turn)
        move, reason = (advice := hint(view)).move, advice.reason
        others = [other for other in view.legal if other != move]
        assert move == best_move(view)
        kinds[name := name_of(reason)] += 1
        if not others:
            assert FORCED[name](game.round)
        elif name == "rather":
            [other] = [o for o in others if move_text(o, view.debt) == reason.values["other"]]
            if name_of(reason.values["reason"]) not in LIKELY:
                check(reason.values["reason"], game, draws, move, [other])
        elif name != "close-to":
            check(reason, game, draws, move, others)
    assert {"rather", "close-to", *FORCED} <= kinds.keys()


def test_every_reason_in_the_catalogue_has_a_check():
    lines = (FOLDER / "ru" / "coach.ftl").read_text("utf-8").splitlines()
    keys = {line.split()[0].removeprefix("coach-") for line in lines if line.startswith("coach-")}
    reasons = {key for key in keys if not key.startswith("review-")}
    assert reasons == {*CLAIMS, *FORCED, *LIKELY, "rather", "close-to"}


def said_for(better, other, *position, **more):
    view = view_of(table(*position, **more), 0)
    return [name_of(reason) for reason in reasons(view, MOVES[better], [MOVES[other]])]


def test_one_more_spade_does_not_tell_one_spade_from_another():
    assert said_for("KS", "10S", "9S", "KS 10S 6H", 3) == []
    assert said_for("10S", "KS", "9S", "KS 10S 6H", 3) == ["fewer-points"]
    assert said_for("KS", "9H", "9S", "KS 10S 9H", 3)[0] == "own-suit"


def test_a_lone_queen_is_a_warning_only_when_she_would_be_alone():
    assert "lone-queen" not in said_for("QH", "6S", "9S", "QH 6S 10D KC", 1)
    assert said_for("QH", "6S", "9S", "QH 6S", 1)[0] == "lone-queen"


def test_an_ace_that_leads_to_a_draw_is_not_praised_for_saving_one():
    assert "uncovered" not in said_for("AD", "8S", "8D", "AD 8S", 3)
    assert "uncovered" in said_for("KD", "8S", "8D", "KD 8S", 3)


def test_the_hint_speaks_the_players_language():
    reason = hint(view_of(table("9H", "QS 6H", 3), 0)).reason
    assert (
        ru(reason) == "Д♠ останется у вас: она ложится на любую масть, а выход ею спишет 40 очков."
    )
    assert en(reason) == "You keep Q♠: she goes on any suit, and going out on her is −40."


def test_reasons_follow_the_rules_of_the_table():
    rules = Rules(debts=(("7", 2), ("KS", 5)), limit=125)
    king, six = CARDS["KS"], CARDS["6S"]
    view = view_of(table("9S", "KS 6S 10H", 3, rules=rules), 0)
    debt = "The next player can't answer this debt of 5 cards."
    assert debt in map(en, reasons(view, king, [six]))
    halved = "Caught with these cards, you land on exactly 124, and drop to 62."
    zeroed = "Caught with these cards, you land on exactly 125, and drop to 0."
    for score, lands in ((86, []), (87, []), (110, [halved]), (111, [zeroed])):
        game = table("9S", "KS 6S 10H", 3, start=[Standing(score), Standing()], rules=rules)
        said = map(en, reasons(view_of(game, 0), six, [king]))
        assert [sentence for sentence in said if "exactly" in sentence] == lands


@pytest.mark.parametrize("code", ["ru", "en"])
def test_no_sentence_names_a_rank_or_a_score_that_the_rules_can_change(code):
    text = (FOLDER / code / "coach.ftl").read_text("utf-8").lower()
    assert re.findall(r"six|seven|eight|nine|шест|сем[её]р|восьм|девят|\d\d", text) == []
