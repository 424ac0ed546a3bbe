"""Takes the page's frames one at a time, and gives the table and long work their turns.

An `ask` names a function of one of the modules below, as "home.menu". It is called with the context
and the ask's arguments, and returns the answer; or it is a generator, and is run in slices.
"""

from collections.abc import Generator, Iterator
from time import perf_counter
from types import ModuleType
from typing import TYPE_CHECKING, Any

from msgspec import Struct, json

from zhopa.solo.slices import Slices
from zhopa.solo.store import Store
from zhopa.text.catalogue import Problem
from zhopa.text.phrase import Phrase, sentences
from zhopa.web.app.context import Context

if TYPE_CHECKING:
    from zhopa.web.app.table import AppTable

SUBJECTS = ("home", "games", "days", "history", "moving", "coach")
SLICE = 0.03  # seconds, for which a tap may have to wait
QUIET = 2.0  # seconds with no request, after which the chores go on


class Answer(Struct, tag=True):
    id: int
    value: Any


class Refusal(Struct, tag=True):
    id: int
    text: Phrase


class Progress(Struct, tag=True):
    id: int
    done: int
    total: int


class StoreNews(Struct, tag=True):
    """Of a file that was damaged, or the like."""

    text: Phrase


class Stale(Struct, tag=True):
    """The chores have changed what the screens show."""


def subject(name: str) -> ModuleType:
    """Each is imported when it is first asked for, so that a deal waits for no other."""
    match name:
        case "home":
            from zhopa.web.app import home

            return home
        case "games":
            from zhopa.web.app import games

            return games
        case "days":
            from zhopa.web.app import days

            return days
        case "history":
            from zhopa.web.app import history

            return history
        case "moving":
            from zhopa.web.app import moving

            return moving
        case "coach":
            from zhopa.web.app import coach

            return coach
    raise ValueError(f"no such subject: {name}")


class Engine:
    def __init__(self, store: Store) -> None:
        self.context = Context(store)
        self.table: AppTable | None = None
        self._work: dict[int, Slices[object]] = {}  # by the ask's id
        self._chores: Iterator[object] | None = self._do_chores()
        self._asked_at = 0.0

    def step(self, request: str | None, now: float) -> tuple[str, float | None]:
        """Returns the frames for the page as a JSON array, and the seconds until the next step."""
        context = self.context
        if request is not None:
            self._asked_at = now
            self._hear(json.decode(request))
        waits = [self._go_on_working(), self._run_table(now), self._go_on_with_chores(now)]
        if news := context.store.writer.news():
            context.tell(StoreNews(sentences(news)))
        frames, context.frames = context.frames, []
        wait = min((one for one in waits if one is not None), default=None)
        return f"[{b','.join(frames).decode()}]", wait

    def _hear(self, request: dict[str, Any]) -> None:
        match request:
            case {"type": "ask", "id": id, "what": what, "args": arguments}:
                self._work[id] = self._answer(what, arguments)
            case {"type": "cancel", "id": id}:
                self._work.pop(id, None)
            case _ if self.table:
                self.table.hear(request)

    def _answer(self, what: str, arguments: dict[str, Any]) -> Slices[object]:
        module, _, name = what.partition(".")
        answer = getattr(subject(module), name)(self.context, **arguments)
        return (yield from answer) if isinstance(answer, Generator) else answer

    def _go_on_working(self) -> float | None:
        for id, work in list(self._work.items()):
            until = perf_counter() + SLICE / len(self._work)
            try:
                progress = next(work)
                while perf_counter() < until:
                    progress = next(work)
                self.context.tell(Progress(id, *progress))
                continue
            except StopIteration as end:
                self.context.tell(Answer(id, end.value))
            except Problem as problem:
                self.context.tell(Refusal(id, problem))
            del self._work[id]
        return 0 if self._work else None

    def _run_table(self, now: float) -> float | None:
        context = self.context
        wait = self.table.run(now) if self.table and not context.next_session else None
        while session := context.next_session:
            from zhopa.web.app.table import AppTable

            if self.table:
                self.table.close()
            context.next_session, self.table = None, AppTable(context, session, now)
            wait = self.table.run(now)
        if self.table and self.table.closed:
            self.table, self._chores = None, self._do_chores()
        return wait

    def _go_on_with_chores(self, now: float) -> float | None:
        if not self._chores or self.table or self._work:
            return None
        if now < self._asked_at + QUIET:
            return self._asked_at + QUIET - now
        until = perf_counter() + SLICE
        for _ in self._chores:
            if perf_counter() > until:
                return 0
        self._chores = None
        return None

    def _do_chores(self) -> Iterator[object]:
        """Finds puzzles in the last games, and gives older ones their accuracy."""
        store = self.context.store
        if not (store.files.names("archive") or store.files.names("daily")):
            return
        from zhopa.solo.backfill import backfill
        from zhopa.solo.review import MistakeSearch

        search = MistakeSearch(store)
        while not search.finished:
            search.work(0)
            yield None
        self.context.tell(Stale())
        yield from backfill(store)
        self.context.tell(Stale())
