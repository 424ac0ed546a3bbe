"""Tries at a day, played without a table."""

from random import Random

from zhopa.records.record import with_rounds
from zhopa.rules.view import view_of
from zhopa.solo.daily.days import day_file
from zhopa.solo.daily.deals import PLAYER, deals_of
from zhopa.solo.daily.par import expert_move, unplayed
from zhopa.storage.store import DiskStore


def stored_try(result, store=None):
    """As another copy of the game would."""
    with (store or DiskStore()).changing(day_file(result.day)) as stored:
        stored.take_in(result)
    return result


def first_move(view):
    return view.legal[0]


def last_move(view):
    return view.legal[-1]


def tried(day, choose=first_move, moves=10_000):
    """It stops after so many moves, the rival's included."""
    heading = unplayed(day).record()
    game = heading.new_game()
    for deal in deals_of(day):
        game.deal(deal.deck, game.shuffler(Random()))
        while (seat := game.round.turn) is not None and moves:
            game.play((choose if seat == PLAYER else expert_move)(view_of(game, seat)))
            moves -= 1
        if not moves:
            break
    return unplayed(day).played_to(with_rounds(heading, game).rounds)
