"""Plays a record through the rules."""

from collections.abc import Iterator

from zhopa.records.record import Record, RoundRecord
from zhopa.rules.cards import (
    CARDS,
    DECK,
    DRAW,
    MOVE_NAMES,
    MOVES,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    Move,
    rank_of,
    suit_of,
)
from zhopa.rules.game import Game
from zhopa.rules.refusals import duty_of, why_refused
from zhopa.rules.round import Round
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase

LONGEST_QUOTE = 20


def replay(record: Record) -> Game:
    """The game as the record leaves it. Raises a `Problem` that names the round and the move.

    To play on, give `game.round.shuffle` a source of chance: the record's shuffles are used up.
    """
    *_, game = steps(record)
    return game


def steps(record: Record) -> Iterator[Game]:
    """Yields the one game, changing in place, after each deal and each move."""
    game = record.new_game()
    for number, written in enumerate(record.rounds, 1):
        place, stops = {"round": number}, record.stopped and number == len(record.rounds)
        try:
            if game.finished:
                raise Problem("replay-after-game")
            if len(game.results) < number - 1:
                raise Problem("replay-after-unfinished")
            unused = _deal(game, written)
            yield game
            for place["move"], word in enumerate(written.moves.split(), 1):
                game.play(_legal_move(game.round, word))
                game.stopped = stops and game.round.turn is None
                yield game
            place.pop("move", None)
            if unused:
                raise Problem("replay-unused-shuffle")
            if stops and not game.stopped:
                raise Problem("replay-stopped-midway")
        except Problem as cause:
            key = "replay-at-move" if "move" in place else "replay-at-round"
            raise Problem(key, cause=cause, **place) from None


def _deal(game: Game, written: RoundRecord) -> list[str]:
    """Returns the list from which the round takes its shuffles."""
    unused = list(reversed(written.shuffles))

    def shuffle(cards: list[Card]) -> list[Card]:
        if not unused:
            raise Problem("replay-missing-shuffle")
        stock = _cards(unused.pop())
        if sorted(stock) != sorted(cards):
            raise Problem("replay-wrong-shuffle")
        return stock

    deck = _cards(written.deck)
    if sorted(deck) != list(DECK):
        raise Problem("replay-wrong-deck")
    game.deal(deck, shuffle)
    return unused


def _cards(text: str) -> list[Card]:
    try:
        return [CARDS[word] for word in text.split()]
    except KeyError as error:
        raise Problem("replay-not-a-card", word=error.args[0][:LONGEST_QUOTE]) from None


def _legal_move(now: Round, word: str) -> Move:
    move = MOVES.get(word)
    if move is None:
        raise Problem("replay-not-a-move", word=word[:LONGEST_QUOTE])
    if move in now.legal:
        return move
    raise _why_not(now, move)


def _why_not(now: Round, move: Move) -> Problem:
    word = MOVE_NAMES[move]
    if now.turn is None:
        return Problem("replay-after-round", word=word)
    duty, ordered = duty_of(now.top, now.until, now.legal), now.order is not None
    refusal = why_refused(move, now.hands[now.turn], now.step, now.debt, ordered, duty)
    card, suit = _shown(move) if move < DRAW else word, SUIT_NAMES[now.order or 0]
    top = "" if now.top is None else _shown(now.top)
    return Problem(f"replay-{refusal}", word=word, card=card, top=top, suit=suit)


def _shown(card: Card) -> Phrase:
    return Phrase("replay-card", rank=RANK_NAMES[rank_of(card)], suit=SUIT_NAMES[suit_of(card)])
