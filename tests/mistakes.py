"""Mistakes to make puzzles of."""

from msgspec.structs import replace

from tests.games import played
from zhopa.bots.coach.decisions import decisions_in
from zhopa.rules.cards import CARD_NAMES
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.review import puzzle_of


def duel(own, rival, top, moves):
    """An unfinished game. The rival has dealt, and `top` was its last card."""
    hands = zip(own.split(), [*rival.split(), top], strict=True)
    dealt = [card for pair in hands for card in pair]
    deck = " ".join([*dealt, *(card for card in CARD_NAMES if card not in dealt)])
    record = played(1, seats=2, moves=1)
    return replace(record, rounds=(replace(record.rounds[0], deck=deck, moves=moves),))


def thrown_duel():
    """The player could go out on the queen of spades, and keeps it until the rival is out."""
    return duel("8H 8D 8C QS", "6C 6S 6D", "9H", "8H 8D 8C draw pass 6C draw pass 6D draw pass 6S")


def last_puzzle(record):
    """Of the first seat's last decision."""
    *_, decision = decisions_in(record, 0)
    return puzzle_of(record, decision)


def thrown_queen():
    """6♥ keeps the queen of spades to go out on. The player laid her instead."""
    return last_puzzle(duel("8H AH 6H QS", "10C JD KD", "9H", "8H AH QS"))


def two_eights():
    """Either eight starts a run that goes out on the queen. The player laid her first."""
    return last_puzzle(duel("8H 8C 8D QS", "10C JD KD", "9H", "8H QS"))


def kept_queen():
    """The queen and then clubs goes out next turn. The player drew."""
    return last_puzzle(duel("8H 8D QD 9C", "6S JS AS", "9H", "8H 8D draw"))


def refused_win():
    """The queen of spades is the last card. The player drew."""
    return last_puzzle(duel("8H 8D 8C QS", "6C 6S 6D", "9H", "8H 8D 8C draw"))


def keep(store, *puzzles):
    store.change(PUZZLES, lambda file: file.add(puzzles))
    return store.load(PUZZLES)[0]
