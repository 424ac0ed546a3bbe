"""Mistakes to make puzzles of, with figures that need no review."""

from msgspec.structs import replace

from tests.games import played
from zhopa.bots.coach.playouts import Weight
from zhopa.bots.coach.review import Blunder
from zhopa.records.cutting import moment_of
from zhopa.rules.cards import CARD_NAMES, MOVE_NAMES, MOVES


def duel(own, rival, top, moves):
    """An unfinished game. The rival has dealt, and `top` was its last card."""
    hands = zip(own.split(), [*rival.split(), top], strict=True)
    dealt = [card for pair in hands for card in pair]
    deck = " ".join([*dealt, *(card for card in CARD_NAMES if card not in dealt)])
    record = played(1, seats=2, moves=1)
    return replace(record, rounds=(replace(record.rounds[0], deck=deck, moves=moves),))


def blunder(played, losses, round=0, move=0):
    """`losses` has every legal move, the best first. The noise of each is one point."""
    weights = tuple(Weight(MOVES[name], loss, 1, 0.5) for name, loss in losses.items())
    return Blunder(round, move, MOVES[played], weights[0].move, losses[played], 0, weights)


def three_hearts():
    """The king is best, the ten is as good, and the player laid the six."""
    record = duel("6H 10H KH 9C", "6S JS AD", "9H", "6H")
    return record, blunder("6H", {"KH": 0, "10H": 2.2, "9C": 5, "6H": 12})


def kept_queen():
    """The queen and then clubs goes out next turn. The player drew."""
    record = duel("8H 8D QD 9C", "6S JS AS", "9H", "8H 8D draw")
    return record, blunder("draw", {"QD": 0, "draw": 20}, move=2)


def thrown_duel():
    """The player could go out on the queen of spades, and keeps it until the rival is out."""
    return duel("8H 8D 8C QS", "6C 6S 6D", "9H", "8H 8D 8C draw pass 6C draw pass 6D draw pass 6S")


def any_blunder(game, cost=10):
    losses = {MOVE_NAMES[move]: cost * bool(index) for index, move in enumerate(game.round.legal)}
    return blunder(list(losses)[-1], losses, *moment_of(game))
