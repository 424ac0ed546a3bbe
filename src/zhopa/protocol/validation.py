"""Reads what a host sends, so that a screen can trust every seat, list, card and text in it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import astuple, replace

from zhopa.protocol import notices
from zhopa.protocol.codes import is_code
from zhopa.protocol.notices import (
    REACTIONS,
    Absentee,
    Finisher,
    Listing,
    NewerListing,
    Notice,
    RoomInfo,
    SeatInfo,
    Spectator,
    State,
    TallyRow,
    WireEvent,
)
from zhopa.protocol.requests import CHAT_LENGTH, NAME_LENGTH, ROOM_NAME_LENGTH
from zhopa.records.house_rules import LONGEST_FIELD
from zhopa.records.reading import parse_game
from zhopa.records.record import Record
from zhopa.rules.cards import CARDS, DECK, MOVES, SUIT_NAMES
from zhopa.rules.events import EventKind
from zhopa.rules.options import seats_in
from zhopa.rules.rules_json import read_rules, write_rules
from zhopa.rules.ruleset import UnsoundRules
from zhopa.rules.scoring import WORD
from zhopa.rules.word import read_word
from zhopa.text.catalogue import Problem
from zhopa.text.names import BOT_KEYS
from zhopa.text.plain import cut, plain

MOST_LISTED = 1000
MOST_LINKS = 20
_KINDS = {*get_args(EventKind), "timeout", "stop"}
_UNREADABLE = (ValueError, RecursionError, msgspec.MsgspecError)
_CODE = re.compile(r"\w{1,40}", re.ASCII)
_LINK = re.compile(r"https?://[^\s#\x00-\x1f\x7f-\x9f]{1,300}")
_Person = TypeVar("_Person", SeatInfo, Spectator, TallyRow, Absentee, Finisher)
_decoder: msgspec.json.Decoder[Notice] = msgspec.json.Decoder(Notice)


class ProtocolError(Exception):
    """The game cannot go on with this host."""


class NewerRules(ProtocolError):
    """The room has a rule, or a value of one, that this version does not know."""


class _Frame(msgspec.Struct):
    type: str
    rooms: list[msgspec.Raw] = []


def _need(*facts: object) -> None:
    if not all(facts):
        raise ValueError


def _text(text: str, longest: int) -> str:
    return plain(cut(text, longest))


def _sound_person(person: _Person) -> _Person:
    face = person.face if person.face in BOT_KEYS.values() else None
    return replace(person, name=_text(person.name, NAME_LENGTH), face=face)


def _sound_rules(rules: dict[str, Any] | None, seats: int) -> dict[str, Any] | None:
    return write_rules(read_rules(rules or {}, seats)) or None


def _check_listing(one: Listing) -> None:
    _need(is_code(one.code), one.seats in seats_in(one.mode), one.taken <= one.seats)
    one.name = _text(one.name, ROOM_NAME_LENGTH)
    one.rules = _sound_rules(one.rules, one.seats)


def read_listings(entries: Iterable[msgspec.Raw]) -> list[Listing]:
    """An entry that cannot be read, such as one of a later host's modes, is skipped."""
    listings = []
    for entry in entries:
        with suppress(*_UNREADABLE):
            one = msgspec.json.decode(entry, type=Listing)
            try:
                _check_listing(one)
            except UnsoundRules:
                one = NewerListing(*astuple(replace(one, rules=None)))
            listings.append(one)
    return listings


class NoticeReader:
    """For one connection. A state is checked against the room that came before it."""

    def __init__(self) -> None:
        self._room: RoomInfo | None = None

    def read(self, frame: str) -> Notice | None:
        """None for a frame that is best ignored. Raises `ProtocolError`."""
        kind = None
        try:
            outline = msgspec.json.decode(frame, type=_Frame)
            if (kind := outline.type) == "rooms":
                return notices.RoomList(read_listings(outline.rooms[:MOST_LISTED]))
            return self._checked(_decoder.decode(frame))
        except (*_UNREADABLE, Problem) as error:
            failure = NewerRules if isinstance(error, UnsoundRules) else ProtocolError
        if kind in ("welcome", "room", "state"):
            raise failure
        # Whoever has asked to look at a room is waiting for an answer.
        return notices.Error("wrong_protocol") if kind == "preview" else None

    def _checked(self, notice: Notice) -> Notice:
        match notice:
            case notices.Welcome():
                notice.links = tuple(filter(_LINK.fullmatch, notice.links[:MOST_LINKS]))
            case notices.Preview():
                _check_listing(notice)
                notice.word = read_word(notice.word) or WORD
                notice.owner = notice.owner and _text(notice.owner, NAME_LENGTH)
                notice.away = tuple([_sound_person(one) for one in notice.away])
            case notices.ClaimStatus():
                _need(is_code(notice.code))
                notice.name = _text(notice.name, NAME_LENGTH)
                notice.judge = notice.judge and _text(notice.judge, NAME_LENGTH)
            case RoomInfo():
                self._check_room(notice)
            case State():
                self._check_state(notice)
            case notices.Paused() | notices.News():
                _need(self._room)
                notice.name = _text(notice.name, NAME_LENGTH)
            case notices.Countdown():
                _need(self._seats(notice.seat))
            case notices.Resumed():
                _need(self._room)
            case notices.Waiting():
                _need(self._seats(*notice.seats), len(set(notice.seats)) == len(notice.seats))
            case notices.Said():
                notice.name = _text(notice.name, NAME_LENGTH)
                notice.text = _text(notice.text, CHAT_LENGTH)
                _need(self._seats(notice.seat), notice.text)
            case notices.Reacted():
                _need(self._seats(notice.seat), notice.emoji in REACTIONS)
                notice.name = _text(notice.name, NAME_LENGTH)
            case notices.Left():
                self._room = None
                notice.why = notice.why if _CODE.fullmatch(notice.why) else "unknown"
            case notices.Recorded() | notices.Missed():
                notice.record = self._finished(notice.record)
            case notices.Error():
                notice.code = notice.code if _CODE.fullmatch(notice.code) else "unknown"
                notice.field = notice.field and _text(notice.field, LONGEST_FIELD)
        return notice

    def _seats(self, *seats: int | None) -> bool:
        room = self._room
        return room is not None and all(s is None or 0 <= s < len(room.players) for s in seats)

    def _finished(self, record: Record) -> Record:
        record, game = parse_game(msgspec.json.encode(record))
        _need(self._room, game.finished)
        return record

    def _check_room(self, room: RoomInfo) -> None:
        players, spectators, tally = room.players, room.spectators, room.tally
        room.rules, room.word = _sound_rules(room.rules, len(players)), read_word(room.word) or WORD
        ids = [one.id for one in (*players, *spectators) if one and one.id is not None]
        _need(
            is_code(room.code),
            not room.options.unsound_field(),
            not room.yours or (room.seat is None and room.owner is None),
            all(
                s is None or (0 <= s < len(players) and players[s]) for s in (room.seat, room.owner)
            ),
            room.stage == "waiting" or all(players),
            len(set(ids)) == len(ids),
            all(0 <= one.seat < len(players) and players[one.seat] for one in room.claims),
            all(one.seat is None or 0 <= one.seat < len(players) for one in spectators),
            all((one.queue or 0) <= len(spectators) for one in spectators),
            all(max(row.wins, row.spelled) <= row.games for row in tally),
        )
        room.name = _text(room.name, ROOM_NAME_LENGTH)
        room.players = [one and _sound_person(one) for one in players]
        room.spectators = tuple([_sound_person(one) for one in spectators])
        room.tally = tuple([_sound_person(row) for row in tally])
        if last := room.last_game:
            finishers = tuple([_sound_person(one) for one in last.players])
            room.last_game = replace(last, players=finishers, word=read_word(last.word) or WORD)
        self._room = room

    def _check_state(self, state: State) -> None:
        room = self._room
        if room is None or room.stage == "waiting":
            raise ValueError
        seats, over, sheet = len(room.players), state.turn is None, state.sheet or []
        for_each_seat = [state.counts, state.scores, state.letters, state.hands, state.places]
        shown = [card for hand in state.hands or [state.hand] for card in hand]
        pile = [] if state.top is None else [state.top]
        shown += [*pile, *state.under]
        _need(
            state.seat == room.seat,
            self._seats(state.turn, state.dealer, *(row.winner for row in sheet)),
            all(len(one) == seats for one in for_each_seat if isinstance(one, list)),
            all(card in CARDS for card in (*shown, *state.hand)),
            len(set(shown)) == len(shown),
            sum(state.counts) + state.stock + len(pile) <= len(DECK),
            pile or self._awaits_lead(state),
            all(place <= seats for place in state.places or ()),
            state.order is None or state.order in SUIT_NAMES,
            over == (state.hands is not None),
            not over or sheet,
            over or not state.finished,
            state.finished or not state.stopped,
            state.finished == (state.places is not None),
            all(len(row.counts) == seats and any(row.counts) for row in sheet),
        )
        _need(
            len(state.hand) == (0 if state.seat is None else state.counts[state.seat]),
            len(set(state.legal)) == len(state.legal),
            all(m in MOVES and (m in state.hand or m not in CARDS) for m in state.legal),
            bool(state.legal) == (not over and state.turn == state.seat),
            state.hands is None or list(map(len, state.hands)) == state.counts,
        )
        state.events = self._known(state.events)
        state.log = None if state.log is None else self._known(state.log)

    def _awaits_lead(self, state: State) -> bool:
        return (
            self._room is not None
            and self._room.options.rules.lead == "chosen"
            and (state.turn, state.step) == (state.dealer, "turn")
            and not (state.under or state.debt or state.order)
            and all(move in CARDS for move in state.legal)
        )

    def _known(self, events: list[WireEvent]) -> list[WireEvent]:
        """A later host may know more kinds."""
        known = [event for event in events if event.kind in _KINDS]
        for event in known:
            counted = event.kind in ("draw", "debt", "take", "shuffle")
            _need(
                self._seats(event.seat),
                event.card in (CARDS if event.kind in ("open", "play") else [None]),
                event.suit in (SUIT_NAMES if event.kind == "order" else [None]),
                event.count in (range(2 * len(DECK)) if counted else [None]),
            )
        return known
