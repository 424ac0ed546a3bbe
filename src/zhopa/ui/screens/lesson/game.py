"""The lesson as a solo game, with prepared decks and a rival who plays by the script."""

from msgspec.structs import replace

from zhopa.records.record import Player, Start, new_record
from zhopa.rules.cards import MOVES
from zhopa.solo.link import SoloLink, solo_context
from zhopa.ui.screens.lesson.script import DEALS, SCORES, TEACHER, TEACHER_SEAT

THINKING = 0.8  # slower than a bot, so that a beginner sees each move


def lesson_link(word: str) -> SoloLink:
    """Always under the standard rules, which the script is written for."""
    decks = (deal.deck() for deal in DEALS)
    replies = (MOVES[move] for deal in DEALS for move in deal.replies.split())
    context = solo_context()
    context.next_deck = lambda _: next(decks)
    context.choose = lambda *_: next(replies)
    context.waits = context.waits._replace(thinking=lambda *_: THINKING)
    heading = new_record(
        "classic", [Player(""), Player(TEACHER, "expert")], TEACHER_SEAT, word=word
    )
    return SoloLink(replace(heading, start=Start(SCORES, (0, 0))), context=context)
