"""Each reason is checked against the real position, mostly by playing on in the engine."""

import re
from collections import Counter
from itertools import chain
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.bots.helpers import RANDOM_RULES, positions, table
from tests.words import en, ru
from zhopa.bots.hint import hint, reasons
from zhopa.bots.levels import choose
from zhopa.bots.worlds import game_in
from zhopa.rules.cards import (
    CARDS,
    DECK,
    DRAW,
    ORDER,
    PASS,
    QUEEN,
    SUITS,
    TAKE,
    cards_in,
    rank_of,
    suit_of,
)
from zhopa.rules.game import side_of
from zhopa.rules.ruleset import STANDARD, Rules
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.text.cards import SUIT_SIGNS, SUIT_WORDS, card_text
from zhopa.text.catalogue import FOLDER, Translator


class Case:
    """A move in a real position, and what the reason says of it."""

    def __init__(self, game, draws, move, values):
        self.game, self.draws, self.move = game, draws, move
        self.rules, self.seat = game.rules, game.round.turn
        self.neighbour = game.round.after[self.seat]
        self.legal = game.round.legal
        self.said = SimpleNamespace(**values)
        self.card = next((c for c in DECK if card_text(c) == values.get("card")), None)
        self.suit = SUIT_SIGNS.index(values["suit"]) if "suit" in values else None
        if "of_suit" in values:
            self.suit = SUIT_WORDS.index(values["of_suit"].values["suit"])
        self.position = view_of(game, self.seat).filled_in(game.round.hands, game.round.stock[::-1])
        self.then = self.after(move)
        self.rest = cards_in(self.then.hands[self.seat])
        self.others = [card for card in self.legal if card < DRAW and card != move]

    def after(self, *moves):
        copy = game_in(self.position, view_of(self.game, self.seat), Random(0))
        for move in moves:
            copy.play(move)
        return copy.round

    def last_cards(self, *moves):
        """Of all the ways to go out after these moves without giving up the turn."""
        now = self.after(*moves)
        if now.debt and len(self.game.playing) == 2 and not self.answers(now.top, DECK):
            return self.last_cards(*moves, TAKE)
        if now.turn != self.seat:
            return [now.pile[-1]] if now.winner == self.seat else []
        return [last for c in now.legal if c < DRAW for last in self.last_cards(*moves, c)]

    def answers(self, top, cards):
        owing = [card for card in cards if card != top and self.rules.debt_of[card]]
        return self.rules.stack and rank_of(top) in map(rank_of, owing)

    def of_suit(self, suit, cards=None):
        cards = self.rest if cards is None else cards
        return [card for card in cards if suit_of(card) == suit and rank_of(card) != QUEEN]

    def caught(self):
        assert self.game.mode != "team"
        return self.rules.settle(
            self.game.standings[self.seat], self.rules.hand_points(self.then.hands[self.seat])
        )

    def rival_is_close(self):
        rivals = set(self.game.playing) - set(side_of(self.game.mode, self.seat))
        return any(self.game.round.hands[seat].bit_count() <= 2 for seat in rivals)

    def hidden(self):
        now = self.game.round
        return now.stock + [c for h in now.hands if h != now.hands[self.seat] for c in cards_in(h)]

    def goes_out_on_order(self):
        self.position = replace(self.position, step="turn", order=self.suit, order_turns=2)
        return any(self.last_cards(card) for card in self.of_suit(self.suit))

    def suit_left(self):
        return self.move - ORDER if self.move >= ORDER else suit_of(self.move)


CHECKS = {
    "no-answer": lambda c: c.legal == [TAKE],
    "no-passing-on": lambda c: c.legal == [TAKE] and not c.rules.stack,
    "keep-answer": lambda c: c.move == TAKE and c.card in c.others,
    "nothing-fits": lambda c: c.legal in ([DRAW], [PASS]),
    "still-nothing": lambda c: c.legal == [PASS] and c.game.round.drawn,
    "draw-anyway": lambda c: c.move == DRAW and c.card in c.others and c.rules.draw == "free",
    "keep-drawn": lambda c: c.move == PASS and c.card in c.others,
    "keep-queen": lambda c: -c.said.points in map(c.rules.finish_bonus, c.rest),
    "out": lambda c: c.then.winner == c.seat,
    "out-on-queen": lambda c: (
        c.then.winner == c.seat and c.rules.finish_bonus(c.move) == -c.said.points
    ),
    "last-cover": lambda c: (
        c.card == c.move and not c.rest and (c.then.turn, c.then.legal) == (c.seat, [DRAW])
    ),
    "run": lambda c: c.last_cards(c.move),
    "run-to-queen": lambda c: QUEEN in map(rank_of, c.last_cards(c.move)),
    "only-move": lambda c: c.legal == [c.move],
    "again": lambda c: c.then.turn == c.seat and c.card in c.then.legal,
    "cover": lambda c: c.card == c.move and c.then.turn == c.seat,
    "debt": lambda c: (c.then.turn, c.then.debt) == (c.neighbour, c.said.count),
    "sure-debt": lambda c: c.then.debt == c.said.count and not c.answers(c.move, c.hidden()),
    "ace": lambda c: (
        c.then.turn != c.neighbour and c.then.hands[c.neighbour].bit_count() == c.said.count
    ),
    "ace-to-partner": lambda c: c.game.mode == "team" and c.then.turn == (c.seat + 2) % 4,
    "drop-queen": lambda c: (
        c.rival_is_close() and c.rules.hand_points(1 << c.move) == c.said.points
    ),
    "queen": lambda c: ORDER in c.then.legal,
    "dearest": lambda c: (
        max(c.rules.points_of[card] for card in c.others)
        < c.rules.points_of[c.move]
        == c.said.points
    ),
    "missed-suit": lambda c: (
        c.suit == c.suit_left() and (c.neighbour, c.suit) in c.draws and c.rules.draw != "free"
    ),
    "more-of-suit": lambda c: len(c.of_suit(c.suit)) == c.said.count > 0,
    "keep-special": lambda c: c.card in c.rest and c.rules.effect_of[c.card] != "plain",
    "pair": lambda c: c.card in c.rest and rank_of(c.card) == rank_of(c.move),
    "leaves": lambda c: c.rules.hand_points(c.then.hands[c.seat]) == c.said.points,
    "halved": lambda c: (
        c.caught()[1] == "halved"
        and (c.said.total, c.said.score) == (c.rules.limit - 1, c.caught()[0].score)
    ),
    "zeroed": lambda c: c.caught()[1] == "zeroed" and c.said.total == c.rules.limit,
    "no-letter": lambda c: c.caught()[1] == "stands" and c.caught()[0].score == c.said.total,
    "order-to-go-out": lambda c: c.suit == c.then.order and c.goes_out_on_order(),
    "longest-suit": lambda c: all(
        len(c.of_suit(c.then.order)) > len(c.of_suit(suit)) for suit in SUITS if suit != c.suit
    ),
    "order-own": lambda c: c.card in c.of_suit(c.then.order),
    "order-unseen": lambda c: len(c.of_suit(c.then.order, c.hidden())) == c.said.count,
}


@pytest.mark.parametrize("rounds", [70, pytest.param(1000, marks=pytest.mark.slow)])
def test_every_reason_is_true_of_its_position(rounds):
    given, checked, draws = Counter(), Counter(), set()
    for game in chain(positions(rounds), positions(rounds * 3 // 2, rules=RANDOM_RULES)):
        now = game.round
        if not now.moves:
            draws.clear()
        elif now.moves[-1] == DRAW:
            draws.add((now.turn, suit_of(now.pile[-1]) if now.order is None else now.order))
        view = view_of(game, now.turn)
        for move in view.legal:
            key, values = next(reasons(view, move))
            name = key.removeprefix("coach-")
            given[name] += 1
            checked[name, game.rules == STANDARD] += 1
            if checked[name, game.rules == STANDARD] <= rounds:
                assert CHECKS[name](Case(game, draws, move, values)), (key, values, move, view)
                assert all(len(Translator(code)(key, **values)) < 80 for code in ("ru", "en"))
    assert len(CHECKS.keys() - given.keys()) <= (0 if rounds >= 1000 else 2)


def test_every_reason_in_the_catalogue_has_a_check():
    lines = (FOLDER / "ru" / "coach.ftl").read_text("utf-8").splitlines()
    keys = {line.split()[0].removeprefix("coach-") for line in lines if line.startswith("coach-")}
    assert {key for key in keys if not key.startswith("review-")} == CHECKS.keys()


def test_the_hint_is_the_experts_move():
    for game in positions(12):
        view = view_of(game, game.round.turn)
        assert hint(view).move == choose("expert", view, Random(0))


def test_the_hint_speaks_the_players_language():
    view = view_of(table("9H", "QS 6H", 3), 0)
    assert ru(hint(view).reason) == "Приберегите даму: если выйти ею, будет −40."
    assert en(hint(view).reason) == "Keep the queen: going out on her is −40."


def test_reasons_follow_the_rules_of_the_table():
    rules = Rules(debts=(("7", 2), ("KS", 5)), limit=125)
    view = view_of(table("9S", "KS 6S 10H", 3, rules=rules), 0)
    assert next(reasons(view, CARDS["KS"])) == ("coach-sure-debt", {"count": 5})
    halved = "Caught with these cards, you land on exactly 124, and drop to 62."
    zeroed = "Caught with these cards, you land on exactly 125, and drop to 0."
    for score, lands in ((86, []), (87, []), (110, [halved]), (111, [zeroed])):
        game = table("9S", "KS 6S 10H", 3, start=[Standing(score), Standing()], rules=rules)
        said = [en(key, **values) for key, values in reasons(view_of(game, 0), CARDS["6S"])]
        assert [sentence for sentence in said if "exactly" in sentence] == lands


@pytest.mark.parametrize("code", ["ru", "en"])
def test_no_sentence_names_a_rank_or_a_score_that_the_rules_can_change(code):
    text = (FOLDER / code / "coach.ftl").read_text("utf-8").lower()
    assert re.findall(r"six|seven|eight|nine|шест|сем[её]р|восьм|девят|\d\d", text) == []
