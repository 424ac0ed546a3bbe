"""Adds to a room and a state the sentences that a client with no catalogue shows."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from zhopa.protocol.notices import RoomInfo, SeatInfo, SheetRow, State, WireEvent
from zhopa.rules.cards import set_of
from zhopa.rules.game import side_of
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.names import BOT_KEYS
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.wording import advice, results
from zhopa.wording.log import Log, LogEntry
from zhopa.wording.seats import names_at

LogLine = tuple[int | None, str]

_TRANSLATORS = {code: Translator(code) for code in LANGUAGES}
_DEFAULT = next(iter(_TRANSLATORS.values()))


class RoomWords(Struct):
    names: list[str]
    faces: list[str | None]
    sides: list[int]
    limit: int


class ResultLine(Struct, omit_defaults=True):
    seat: int
    points: str
    change: str
    way_out: str | None = None
    hand_note: str | None = None
    score_note: str | None = None


class StateWords(Struct, omit_defaults=True):
    log: list[LogLine | None]
    prompt: str | None = None
    why: dict[str, str] | None = None
    points: str | None = None
    title: str | None = None
    results: list[ResultLine] | None = None
    verdict: str | None = None


class Narrator:
    """For one receiver. It is given nothing but that receiver's frames, so it can leak nothing."""

    __slots__ = ("_log", "_names", "_room", "_rules", "_tr")

    def __init__(self, language: str, room: RoomInfo) -> None:
        self._log = Log()
        self.follow(language, room)

    def follow(self, language: str, room: RoomInfo) -> None:
        self._tr = _TRANSLATORS.get(language.lower().partition("-")[0], _DEFAULT)
        self._room, self._rules, self._names = room, room.options.rules, names_at(room)

    def room(self) -> RoomWords:
        room = self._room
        names = names_at(replace(room, seat=None))  # the reader's own too, in place of "You"
        return RoomWords(
            [self._tr(name) if one else "" for name, one in zip(names, room.players, strict=True)],
            [_face(one) if one else None for one in room.players],
            [side_of(room.mode, seat)[0] for seat in range(len(names))],
            self._rules.limit,
        )

    def state(self, state: State) -> StateWords:
        tr, rules, names = self._tr, self._rules, self._names
        words = StateWords(self._lines(state))
        if state.hand:
            words.points = _points(tr, rules.hand_points(set_of(state.hand)))
        if state.turn is not None:
            words.prompt = tr(advice.prompt(rules, state, names))
        if state.legal:
            barred = [move for move in (*state.hand, "draw") if move not in state.legal]
            words.why = {move: tr(advice.why_not(rules, state, move, names)) for move in barred}
        if state.turn is None and state.sheet and state.hands:
            row = state.sheet[-1]
            words.title = tr(results.round_title(row, state.seat, names))
            seats = results.in_order_of_finish(self._room.mode, row)
            words.results = [self._result(row, seat, state.hands[seat]) for seat in seats]
        if state.finished:
            words.verdict = tr(results.game_title(state, names))
        return words

    def _lines(self, state: State) -> list[LogLine | None]:
        if state.events:
            return [self._line(state, event) for event in state.events]
        self._log.restart(state.round, state.log or ())
        return [_line(self._tr, entry, state.seat) for entry in self._log.entries]

    def _line(self, state: State, event: WireEvent) -> LogLine | None:
        log, before = self._log, self._log.version
        del log.entries[:-1]  # the client keeps the rest
        log.add(state.round, event)
        return None if log.version == before else _line(self._tr, log.entries[-1], state.seat)

    def _result(self, row: SheetRow, seat: int, hand: list[str]) -> ResultLine:
        def told(phrase: Phrase | None) -> str | None:
            return self._tr(phrase) if phrase else None

        count = row.counts[seat]
        assert count, "only those who were dealt in have a line"
        return ResultLine(
            seat,
            signed(count.points),
            results.score_change(count),
            told(results.way_out(count) if seat == row.winner else None),
            told(results.hand_note(self._room.options, row, seat, hand)),
            told(results.score_note(self._room.mode, count)),
        )


def _face(player: SeatInfo) -> str | None:
    return BOT_KEYS.get(player.name) if player.bot else player.face


def _line(tr: Translator, entry: LogEntry, own: int | None) -> LogLine:
    return entry.seat, tr(entry.words(entry.event.seat == own))


@lru_cache(maxsize=1024)
def _points(tr: Translator, count: int) -> str:
    return tr("common-points", count=count)
