"""The deal of the day as a solo game."""

from collections.abc import Callable

from zhopa.records.record import Record
from zhopa.rules.view import View
from zhopa.solo.daily.deals import deals_of
from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.daily.par import expert_move, unscored
from zhopa.solo.link import SoloLink, solo_context


class DailyLink(SoloLink):
    def __init__(
        self, record: DailyRecord, on_record: Callable[[Record, bool], None] | None = None
    ) -> None:
        deals = iter(deals_of(record.day)[len(record.rounds) :])
        context = solo_context()
        context.next_deck = lambda _: next(deals).deck
        context.choose = lambda _level, view, _random: expert_move(view)
        super().__init__(record, on_record, context=context)

    def view(self) -> View:
        """For a hint, which must not speak of the limit."""
        return unscored(super().view())
