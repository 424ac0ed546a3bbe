"""Adds to a room and a state the sentences that a client with no catalogue shows."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from zhopa.protocol.notices import RoomInfo, SeatInfo, SheetRow, State, WireEvent
from zhopa.rules.cards import CARDS, set_of
from zhopa.rules.game import side_of
from zhopa.rules.position import Step
from zhopa.rules.ruleset import Rules
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.names import BOT_KEYS
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase
from zhopa.wording import advice, results
from zhopa.wording.ceremony import ceremony
from zhopa.wording.log import Log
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


class CeremonyWords(Struct, omit_defaults=True):
    seats: list[int]
    lead: str
    who: str
    also: str | None = None


class StateWords(Struct, omit_defaults=True, gc=False):
    log: list[LogLine | None]
    prompt: str | None = None
    why: dict[str, str] | None = None
    points: str | None = None
    title: str | None = None
    results: list[ResultLine] | None = None
    verdict: str | None = None
    ceremony: CeremonyWords | None = None


class Narrator:
    """For one receiver. It is given nothing but that receiver's frames, so it can leak nothing.

    Making a sentence costs a good share of what a move does, so the usual ones are remembered.
    """

    __slots__ = ("_clocked", "_hand", "_names", "_points", "_prompts", "_room", "_rules", "_tr")

    def __init__(self, language: str, room: RoomInfo) -> None:
        self._clocked: Log | None = None  # while the clock is making the moves
        self.follow(language, room)

    def follow(self, language: str, room: RoomInfo) -> None:
        self._tr = _TRANSLATORS.get(language.lower().partition("-")[0], _DEFAULT)
        self._room, self._rules, self._names = room, room.options.rules, names_at(room)
        self._prompts: dict[tuple[int, bool, Step], str] = {}  # on the turns of others
        self._hand: list[str] = []
        self._points: str | None = None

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
        tr, names, events = self._tr, self._names, state.events
        if len(events) == 1 and not self._clocked:  # most moves; a deal has more events
            log = [_line(tr, events[0], events[0].seat == state.seat, 0)]
        else:
            log = self._lines(state)
        if state.hand != self._hand:
            points = self._rules.hand_points(set_of(state.hand))
            self._hand, self._points = state.hand, _points(tr, points) if state.hand else None
        words = StateWords(log, points=self._points)
        if state.legal:
            words.prompt, words.why = self._own_turn(state)
        elif state.turn is not None:
            key = state.turn, state.debt > 0, state.step
            if key not in self._prompts:
                self._prompts[key] = tr(advice.prompt(self._rules, state, names))
            words.prompt = self._prompts[key]
        elif state.sheet and state.hands:
            row = state.sheet[-1]
            words.title = tr(results.round_title(row, state.seat, names))
            seats = results.in_order_of_finish(self._room.mode, row)
            words.results = [self._result(row, seat, state.hands[seat]) for seat in seats]
        if state.finished:
            words.verdict = tr(results.game_title(state, names))
            if told := ceremony(state, names):
                also = tr(told.also) if told.also else None
                words.ceremony = CeremonyWords(told.seats, tr(told.lead), tr(told.who), also)
        return words

    def _lines(self, state: State) -> list[LogLine | None]:
        tr, own, round, events = self._tr, state.seat, state.round, state.events
        if events and events[0].kind != "timeout":
            self._clocked = None
            return [
                _line(tr, one, one.seat == own, round if one.kind == "deal" else 0)
                for one in events
            ]
        log = self._clocked = self._clocked or Log()
        if not events:
            log.restart(round, state.log or ())
            return [_line(tr, one.event, one.event.seat == own, round) for one in log.entries]
        lines = []
        for one in events:
            lines.append(None if log.repeats(one) else _line(tr, one, one.seat == own, round))
            log.add(round, one)
        return lines

    def _own_turn(self, state: State) -> tuple[str, dict[str, str]]:
        tr, rules, legal = self._tr, self._rules, state.legal
        prompts, reasons = _advice(tr, rules, state.top, state.order, state.step, state.debt)
        why = {}
        for move in (*state.hand, "draw"):
            if move not in legal:
                if move not in reasons:
                    reasons[move] = tr(advice.why_not(rules, state, move, self._names))
                why[move] = reasons[move]
        again = bool(state.events) and state.events[-1].kind == "again"
        has_card = not CARDS.keys().isdisjoint(legal)
        choices = has_card, "draw" in legal, "pass" in legal, not state.hand, again
        if choices not in prompts:
            prompts[choices] = tr(advice.prompt(rules, state, self._names))
        return prompts[choices], why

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


@lru_cache(maxsize=4096)
def _line(tr: Translator, event: WireEvent, own: bool, round: int) -> LogLine | None:
    log = Log()
    log.add(round, event)
    return next(((entry.seat, tr(entry.words(own))) for entry in log.entries), None)


@lru_cache(maxsize=2048)
def _advice(
    tr: Translator, rules: Rules, top: str, order: str | None, step: Step, debt: int
) -> tuple[dict[tuple[bool, ...], str], dict[str, str]]:
    """For whoever is to move here: prompts by their choices, and reasons by the barred move.

    Both are filled in as they are met. Neither names a player or tells of a hand.
    """
    return {}, {}


@lru_cache(maxsize=1024)
def _points(tr: Translator, count: int) -> str:
    return tr("common-points", count=count)
