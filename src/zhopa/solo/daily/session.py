"""Playing a day. The first try counts, and is stored move by move; a later one is practice."""

from collections.abc import Callable
from datetime import date
from functools import partial

from zhopa.protocol.notices import Notice
from zhopa.records.record import Record
from zhopa.solo.daily.days import day_file
from zhopa.solo.daily.deals import ROUNDS, deals_of
from zhopa.solo.daily.game import DailyRecord
from zhopa.solo.daily.par import expert_move, unplayed
from zhopa.solo.daily.result import DayResult
from zhopa.solo.link import SoloLink, solo_context
from zhopa.solo.session import REVIEW, STAY, Ask, BotSession, Button, DayScore, Exit, Show, Toast
from zhopa.solo.settings import Profile
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.wording.daily import round_scores


def open_day(store: Store, day: date) -> tuple[DayResult, Problem | None]:
    """The first try as it stands and, if its file cannot be read, why it cannot be played."""
    stored, problem = store.load(day_file(day))
    if problem is not None and problem.key == "file-kept-damaged":
        store.writer.tell(problem)
        problem = None
    return stored if stored.rounds else unplayed(day), problem


def day_link(record: DailyRecord, save: Callable[[Record, bool], None] | None = None) -> SoloLink:
    deals = iter(deals_of(record.day)[len(record.rounds) :])
    context = solo_context()
    context.next_deck = lambda _: next(deals).deck
    context.choose = lambda _level, view, _random: expert_move(view)
    return SoloLink(record, save, context=context)


class DaySession(BotSession):
    """It goes on with the first try or, if that is finished, begins a practice."""

    def __init__(self, profile: Profile, first: DayResult) -> None:
        self._first, self.counts = first, not first.finished
        self._store = profile.store
        self._overtaken = False  # another copy of the game has played the day otherwise
        record = (first if self.counts else first.played_to(())).record(profile.settings.name)
        super().__init__(profile, day_link(record, self._save if self.counts else None))

    def _save(self, record: Record, finished: bool) -> None:
        merge = partial(self._merge, self._first.played_to(record.rounds))
        self._store.change(day_file(self._first.day), merge, key="moves")

    def _merge(self, own: DayResult, stored: DayResult) -> None:
        self._overtaken |= not stored.take_in(own)

    def poll(self, dt: float) -> list[Notice]:
        notices = super().poll(dt)
        if self._overtaken:
            self.emit(Toast(Phrase("daily-elsewhere")), Exit())
        return notices

    @property
    def gives_hints(self) -> bool:
        return not self.counts and super().gives_hints

    def act(self, action: str) -> None:
        match action:
            case "leave" if not self.finished:
                leave = Button("save", Phrase("daily-leave"), "close", style="main")
                text = Phrase("daily-leave-counted" if self.counts else "daily-leave-practice")
                self.emit(Ask(Phrase("daily-leave-title"), text, (leave, STAY)))
            case "leave" if not self.counts:
                score = sum(self._first.played_to(self.link.record().rounds).scores)
                kept = signed(sum(self._first.scores))
                self.emit(Exit(), Toast(Phrase("daily-practised", score=signed(score), kept=kept)))
            case "review":
                self.emit(Show("review", self.link.record()))
            case "close":
                self.emit(Exit())
            case "rules":  # the rule book speaks of letters, so it gets a word of warning
                ok = Button("ok", Phrase("common-ok"), None, style="main")
                book = Button("book", Phrase("daily-rule-book"), "book")
                self.emit(Ask(Phrase("daily-title"), Phrase("daily-scoring"), (ok, book)))
            case "book":
                super().act("rules")
            case _:
                super().act(action)

    def game_choices(self) -> list[Button]:
        return [REVIEW, Button("next", Phrase("daily-to-result"), "leave")]

    def sidebar(self) -> DayScore:
        scores = round_scores(self.sheet)
        title = Phrase("daily-your-score" if self.counts else "daily-practice")
        return DayScore(title, scores, self._first.par[: len(scores)], ROUNDS)
