"""Adds to a room and a state the sentences that a client with no catalogue shows."""

import logging
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct, json
from msgspec.structs import replace

from zhopa.protocol import notices
from zhopa.protocol.notices import Notice, RoomInfo, SeatInfo, SheetRow, State, WireEvent
from zhopa.rules.cards import CARD_NAMES, CARDS, CardSet, names_of, set_of
from zhopa.rules.game import side_of
from zhopa.rules.options import GameOptions
from zhopa.rules.position import Step
from zhopa.rules.refusals import Duty
from zhopa.rules.ruleset import Rules
from zhopa.text.catalogue import LANGUAGES, Translator
from zhopa.text.names import BOT_KEYS, shown_name
from zhopa.text.numbers import signed
from zhopa.text.phrase import Phrase, verbatim
from zhopa.wording import advice, results
from zhopa.wording.ceremony import ceremony
from zhopa.wording.claims import claim_line, claim_text
from zhopa.wording.house import covers_until
from zhopa.wording.lengths import room_length
from zhopa.wording.log import Log, played_for
from zhopa.wording.news import news_text
from zhopa.wording.seats import names_at

LogLine = tuple[int | None, str] | tuple[int | None, str, bool]  # True replaces the line before

_TRANSLATORS = {code: Translator(code) for code in LANGUAGES}
_DEFAULT = next(iter(_TRANSLATORS.values()))
_NAME = "\0"  # stands for a name in a sentence that is kept; no name has it

_logger = logging.getLogger(__name__)


class NoticeWords(Struct, omit_defaults=True):
    """For the lesser frames: a sentence, or their names as they are shown."""

    text: str | None = None
    name: str | None = None
    owner: str | None = None
    away: list[str] = []
    names: list[str] = []


class LastGameWords(Struct):
    names: list[str]
    faces: list[str | None]
    verdict: str


class RoomWords(Struct, omit_defaults=True):
    names: list[str]
    faces: list[str | None]
    sides: list[int]
    limit: int
    name: str
    length: str | None = None
    spectators: list[str] = []
    tally: list[str] = []
    claims: list[str] = []
    last_game: LastGameWords | None = None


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
    leaders: list[int] = []
    leading: str | None = None
    played_for: str | None = None


class _Phrasebook:
    """Sentences for all who share a language and rules: making one costs as much as a move."""

    def __init__(self, tr: Translator, rules: Rules) -> None:
        self.tr, self.rules = tr, rules
        self.draws_in_runs = covers_until(rules)
        self._others: dict[tuple[Step, int, bool], str] = {}
        self._worth = _worth(rules.points_of)
        self.queens = _names_of(rules.cards_that["order"])
        self._worded: tuple[GameOptions, SheetRow, list[list[str]]] | None = None
        self._results: list[ResultLine] = []

    def others_turn(self, state: State) -> str:
        """The prompt, with `_NAME` for whoever is to move."""
        key = state.step, state.debt, state.top is None
        if key not in self._others:
            self._others[key] = self.tr(advice.prompt(self.rules, state, _nameless(state)))
        return self._others[key]

    def points(self, hand: list[str]) -> str | None:
        if not self.queens.issuperset(hand):
            return _points(self.tr, sum(map(self._worth, hand)))
        return _points(self.tr, self.rules.hand_points(set_of(hand))) if hand else None

    def results(
        self, options: GameOptions, row: SheetRow, hands: list[list[str]]
    ) -> list[ResultLine]:
        """A room's people ask for the same ones, one after another."""
        if (options, row, hands) != self._worded:
            seats = results.in_order_of_finish(options.mode, row)
            self._results = [_result(self.tr, options, row, seat, hands[seat]) for seat in seats]
            self._worded = options, row, hands
        return self._results


class Narrator:
    """For one receiver. It is given nothing but that receiver's frames, so it can leak nothing."""

    __slots__ = (
        "_book",
        "_hand",
        "_names",
        "_points",
        "_prompts",
        "_recent",
        "_room",
        "_shown",
        "_tr",
        "_you",
        "language",
    )

    def __init__(self, language: str, room: RoomInfo | None = None) -> None:
        self.language = language  # a change takes effect with the next room
        self._recent: Log | None = None  # while the clock moves, or a run of draws may go on
        self._you: int | None = None
        if room:
            self._follow(room)

    def add_words(self, notice: Notice, frame: bytes) -> bytes:
        """`frame` is the notice as JSON. A fault in the wording must not stop the game."""
        words: RoomWords | StateWords | NoticeWords | None
        try:
            if isinstance(notice, State):
                words = self.state(notice)
            elif isinstance(notice, RoomInfo):
                self._follow(notice)
                words = self.room()
            elif not (words := self._others(notice)):
                return frame
        except Exception:
            _logger.exception("a frame cannot be worded")
            return frame
        return b"".join((frame[:-1], b',"words":', json.encode(words), b"}"))

    def _others(self, notice: Notice) -> NoticeWords | None:
        tr = _translator(self.language)
        match notice:
            case notices.News():
                return NoticeWords(tr(news_text(notice, self._you)))
            case notices.ClaimStatus():
                return NoticeWords(tr(claim_text(notice)))
            case notices.Said() | notices.Reacted() | notices.Paused():
                return NoticeWords(name=_name(tr, notice.name))
            case notices.Preview():
                return NoticeWords(
                    name=_name(tr, notice.name),
                    owner=notice.owner and _name(tr, notice.owner),
                    away=[_name(tr, one.name) for one in notice.away],
                )
            case notices.RoomList():
                return NoticeWords(names=[_name(tr, one.name) for one in notice.rooms])
        return None

    def _follow(self, room: RoomInfo) -> None:
        self._tr, self._you = _translator(self.language), room.you
        self._book = _phrasebook(self._tr, room.options.rules)
        self._room, self._names = room, names_at(room)
        self._shown = list(map(self._tr, self._names))
        self._prompts: dict[tuple[int, Step], str] = {}  # on the plain turns of others
        self._hand: list[str] = []
        self._points: str | None = None

    def room(self) -> RoomWords:
        room, tr = self._room, self._tr
        names = names_at(replace(room, seat=None))  # the reader's own too, in place of "You"
        return RoomWords(
            [self._tr(name) if one else "" for name, one in zip(names, room.players, strict=True)],
            [_face(one) if one else None for one in room.players],
            [side_of(room.mode, seat)[0] for seat in range(len(names))],
            self._book.rules.limit,
            _name(tr, room.name),
            None if room.stage == "playing" else tr(room_length(room)),
            [_name(tr, one.name) for one in room.spectators],
            [_name(tr, row.name) for row in room.tally],
            [tr(claim_line(room, one)) for one in room.claims],
            _last_game(tr, room.last_game) if room.last_game else None,
        )

    def state(self, state: State) -> StateWords:
        words = self._position(state)
        if state.sheet and (leading := results.leading(state, self._names)):
            words.leaders, words.leading = results.leaders(state), self._tr(leading)
        if state.played_for and (told := played_for(state)):
            words.played_for = self._tr(told)
        return words

    def _position(self, state: State) -> StateWords:
        events = state.events
        # Most moves are one event. A deal has more.
        if len(events) == 1 and not self._recent and not self._book.draws_in_runs:
            log = [_line(self._tr, events[0], events[0].seat == state.seat, 0)]
        else:
            log = self._lines(state)
        if state.hand != self._hand:
            self._hand, self._points = state.hand, self._book.points(state.hand)
        if state.turn is None:
            return self._between_rounds(state, StateWords(log, points=self._points))
        if state.legal:
            return self._own_turn(state, log)
        key, plain = (state.turn, state.step), state.top and not state.debt
        if not (plain and (prompt := self._prompts.get(key))):
            prompt = self._book.others_turn(state).replace(_NAME, self._shown[state.turn])
            if plain:
                self._prompts[key] = prompt
        return StateWords(log, prompt, None, self._points)

    def _between_rounds(self, state: State, words: StateWords) -> StateWords:
        tr, names = self._tr, self._names
        if state.sheet and state.hands:
            row = state.sheet[-1]
            words.title = tr(results.round_title(row, state.seat, _nameless(state)))
            if row.winner is not None:
                words.title = words.title.replace(_NAME, self._shown[row.winner])
            words.results = self._book.results(self._room.options, row, state.hands)
        if state.finished:
            words.verdict = tr(results.game_title(state, names))
            if told := ceremony(state, names, self._room.word):
                also = tr(told.also) if told.also else None
                words.ceremony = CeremonyWords(told.seats, tr(told.lead), tr(told.who), also)
        return words

    def _lines(self, state: State) -> list[LogLine | None]:
        tr, own, round, events = self._tr, state.seat, state.round, state.events
        in_run = self._book.draws_in_runs and any(one.kind == "draw" for one in events)
        if events and events[0].kind != "timeout" and not in_run:
            self._recent = None
            return [
                _line(tr, one, one.seat == own, round if one.kind == "deal" else 0)
                for one in events
            ]
        log = self._recent = self._recent or Log()
        if not events:
            log.restart(round, state.log or ())
            return [_line(tr, one.event, one.event.seat == own, round) for one in log.entries]
        lines: list[LogLine | None] = []
        for one in events:
            repeats, folds = log.repeats(one), log.folds(one)
            log.add(round, one)
            line = _line(tr, log.entries[-1].event if folds else one, one.seat == own, round)
            lines.append(None if repeats else (*line[:2], True) if line and folds else line)
        return lines

    def _own_turn(self, state: State, log: list[LogLine | None]) -> StateWords:
        tr, rules, legal = self._tr, self._book.rules, state.legal
        position = state.top, state.order, state.step, state.debt, advice.duty(state)
        prompts, reasons = _advice(self._book, *position)
        why = {}
        for move in (*state.hand, "draw"):
            if move not in legal:
                if move not in reasons:
                    reasons[move] = tr(advice.why_not(rules, state, move, self._names))
                why[move] = reasons[move]
        again = bool(state.events) and state.events[-1].kind == "again"
        playable = CARDS.keys() & legal
        cards = bool(playable), playable <= self._book.queens
        choices = *cards, "draw" in legal, "pass" in legal, not state.hand, again
        if choices not in prompts:
            prompts[choices] = tr(advice.prompt(rules, state, self._names))
        return StateWords(log, prompts[choices], why, self._points)


_phrasebook = lru_cache(maxsize=256)(_Phrasebook)


def _result(
    tr: Translator, options: GameOptions, row: SheetRow, seat: int, hand: list[str]
) -> ResultLine:
    def told(phrase: Phrase | None) -> str | None:
        return tr(phrase) if phrase else None

    count = row.counts[seat]
    assert count, "only those who were dealt in have a line"
    return ResultLine(
        seat,
        signed(count.points),
        results.score_change(count),
        told(results.way_out(count) if seat == row.winner else None),
        told(results.hand_note(options, row, seat, hand)),
        told(results.score_note(options, count)),
    )


@lru_cache(maxsize=32)  # so that rule sets share them
def _worth(points_of: tuple[int, ...]) -> Callable[[str], int]:
    return dict(zip(CARD_NAMES, points_of, strict=True)).__getitem__


@lru_cache(maxsize=32)
def _names_of(cards: CardSet) -> frozenset[str]:
    return frozenset(names_of(cards))


def _nameless(state: State) -> list[Phrase]:
    return [verbatim(_NAME)] * len(state.counts)


def _last_game(tr: Translator, game: notices.LastGame) -> LastGameWords:
    names, faces = map(tr, results.last_game_names(game)), map(_face, game.players)
    return LastGameWords(list(names), list(faces), tr(results.last_game_title(game)))


def _translator(language: str) -> Translator:
    return _TRANSLATORS.get(language.lower().partition("-")[0], _DEFAULT)


@lru_cache(maxsize=4096)
def _name(tr: Translator, name: str) -> str:
    """One who gave no name is "Player" in the reader's language."""
    return tr(shown_name(name, None))


def _face(player: SeatInfo | notices.Finisher) -> str | None:
    return BOT_KEYS.get(player.name) if player.bot else player.face


@lru_cache(maxsize=4096)
def _line(tr: Translator, event: WireEvent, own: bool, round: int) -> LogLine | None:
    log = Log()
    log.add(round, event)
    return next(((entry.named(own), tr(entry.words(own))) for entry in log.entries), None)


@lru_cache(maxsize=2048)
def _advice(
    book: _Phrasebook, top: str | None, order: str | None, step: Step, debt: int, duty: Duty | None
) -> tuple[dict[tuple[bool, ...], str], dict[str, str]]:
    """For whoever is to move here: prompts by their choices, and reasons by the barred move.

    Both are filled in as they are met. Neither names a player or tells of a hand.
    """
    return {}, {}


@lru_cache(maxsize=1024)
def _points(tr: Translator, count: int) -> str:
    return tr("common-points", count=count)
