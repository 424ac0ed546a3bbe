"""Greets connections, holds them to the limits, and shows them to rooms."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256

from zhopa.host import commands
from zhopa.host.context import HostContext
from zhopa.host.limits import CHATTER, MESSAGES, REFUSALS, WRONG_CODES, Bucket, Limits, Refused
from zhopa.host.options import RoomOptions
from zhopa.host.room import Room
from zhopa.host.rooms import Rooms, preview
from zhopa.host.roster import Connection, Member, Outbox, Roster
from zhopa.host.timing import NEVER, ROLL_CALL
from zhopa.protocol import notices, requests
from zhopa.protocol.codes import code_readings, new_code
from zhopa.protocol.notices import CAN, Error, Left, Preview, Welcome
from zhopa.protocol.requests import NAME_LENGTH, PROTOCOL, ROOM_NAME_LENGTH, Request
from zhopa.text.names import BOT_KEYS
from zhopa.text.plain import clean_name

LIST_PERIOD = 0.5
TOKEN_BYTES = 24
NAMELESS = "Игрок"
_CHATTER = (
    requests.Say,
    requests.React,
    requests.Sit,
    requests.Stand,
    requests.Autoplay,
    requests.Break,
    requests.Switch,
    requests.HandOver,
    requests.HandBack,
    requests.Remove,
    requests.EndGame,
    requests.AnswerClaim,
)


@dataclass(slots=True, eq=False)
class Client(Connection):
    address: str | None = None  # None for the host's own machine, which has no limits of its own
    key: str | None = None  # once greeted
    name: str = ""
    face: str | None = None
    language: str | None = None  # as the client named it, so perhaps an unknown one
    links: tuple[str, ...] = ()  # to the page, for its `welcome`
    only_room: str | None = None  # the code of the one room that its entrance leads to
    dismissed: bool = False
    messages: Bucket = field(default_factory=lambda: Bucket(MESSAGES))
    refusals: Bucket = field(default_factory=lambda: Bucket(REFUSALS))
    chatter: Bucket = field(default_factory=lambda: Bucket(CHATTER))

    @property
    def is_local(self) -> bool:
        return self.address is None

    def introduce(self, name: str, face: str | None) -> None:
        self.name = clean_name(name, NAME_LENGTH) or NAMELESS
        self.face = face if face in BOT_KEYS.values() else None

    def new_member(self) -> Member:
        return Member(
            self.name, key=self.key, connection=self, face=self.face, outside=self.outside
        )


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Lobby:
    """The effects are `outbox`, `dismissed` (to be closed once the outbox has gone) and the changes
    of `rooms`. `wake` is to be called at `due`."""

    def __init__(self, context: HostContext, limits: Limits) -> None:
        self.context = context
        self.limits = limits
        self.outbox: Outbox = []
        self.dismissed: list[Client] = []
        self.rooms = Rooms(self.outbox, context, limits)
        self.build: str | None = None
        self.connections = 0
        self.moves = 0  # accepted from players
        self._connected_from: Counter[str | None] = Counter()
        self._guessers: dict[str | None, Bucket] = {}
        self._subscribers: set[Client] = set()
        self._onlookers: dict[Client, Preview] = {}  # what each was last shown
        self._from_outside = 0  # connections, which their entrance limits
        self._listed = -NEVER
        self._roll_call_ends = -NEVER  # a silence is no change of a room, so it is looked for
        self._askers: list[Client] = []  # whose moves wait to be stored

    @property
    def due(self) -> float:
        return min(self.rooms.due, self._next_listing)

    @property
    def _next_listing(self) -> float:
        changed = self.rooms.list_changed and (self._subscribers or self._onlookers)
        calling = self._onlookers and self._listed < self._roll_call_ends
        return self._listed + LIST_PERIOD if changed or calling else NEVER

    def wake(self, now: float) -> None:
        self.rooms.wake(now)
        if self._next_listing <= now:
            changed, self.rooms.list_changed, self._listed = self.rooms.list_changed, False, now
            if changed and self._subscribers:
                listed = notices.RoomList(self.rooms.listings())
                self.outbox.extend([(one, listed) for one in self._subscribers])
            self._update_onlookers(now)

    def connect(self, client: Client) -> None:
        """`disconnect` follows, even for one that is refused."""
        self.connections += 1
        self._from_outside += client.outside
        self._connected_from[client.address] += 1
        if client.outside:
            return
        from_there = self._connected_from[client.address] if client.address else 0
        if self.connections - self._from_outside > self.limits.connections:
            self.dismiss(client, Error("server_full"))
        elif from_there > self.limits.connections_per_address:
            self.dismiss(client, Error("too_many_connections"))

    def disconnect(self, client: Client, now: float) -> None:
        self.connections -= 1
        self._from_outside -= client.outside
        self._connected_from[client.address] -= 1
        if not self._connected_from[client.address]:
            del self._connected_from[client.address]
        self._unsubscribe(client)
        if place := self._place_or_door(client):
            room, member = place
            with self.rooms.changing(room, now):
                room.drop(member, now)

    def dismiss(self, client: Client, why: Error | Left | None) -> None:
        if not client.dismissed:
            client.dismissed = True
            if why:
                self.outbox.append((client, why))
            self.dismissed.append(client)

    def place_of(self, client: Client) -> tuple[Room, Member] | None:
        """In a room. One who waits at its door is not in it."""
        place = self._place_or_door(client)
        return place if place and place[1] not in place[0].roster.at_door else None

    def receive(self, client: Client, request: Request | None, now: float) -> None:
        """A request of None is a frame that could not be read."""
        if client.dismissed:
            return
        free = isinstance(request, requests.MakeMove | requests.Ready)
        if not free and not self.charge(client, now):
            return
        try:
            forward = self._answer(client, request, now)
        except Refused as refusal:
            if not free or self.charge(client, now):
                self.outbox.append((client, refusal.error))
        else:
            if free and not forward:
                self.charge(client, now)

    def charge(self, client: Client, now: float) -> bool:
        """Counts one message against the rate, and refuses one that is over it."""
        if client.messages.take(now):
            return True
        if client.refusals.take(now):
            self.outbox.append((client, Error("too_fast")))
        else:
            self.dismiss(client, Error("too_fast"))
        return False

    def stored(self, now: float) -> None:
        self._askers.clear()
        self.rooms.stored(now)

    def not_stored(self, now: float) -> None:
        self.outbox.extend([(client, Error("storage")) for client in self._askers])
        self._askers.clear()
        self.rooms.not_stored(now)

    def _place_or_door(self, client: Client) -> tuple[Room, Member] | None:
        place = self.rooms.places.get(client.key or "")
        return place if place and place[1].connection is client else None

    def _unsubscribe(self, client: Client) -> None:
        self._subscribers.discard(client)
        self._onlookers.pop(client, None)

    def _look(self, client: Client, look: requests.Look, now: float) -> None:
        self._onlookers.pop(client, None)
        room = self._find(client, look.code, now)
        room.roster.call_roll(now)
        self.outbox.append((client, seen := preview(room, now)))
        if look.live:
            self._onlookers[client], self._roll_call_ends = seen, now + ROLL_CALL

    def _update_onlookers(self, now: float) -> None:
        for client, shown in list(self._onlookers.items()):
            room, place = self.rooms.by_code.get(shown.code), self.place_of(client)
            if room is None:
                del self._onlookers[client]
                self.outbox.append((client, Error("no_such_room")))
            elif place and place[0] is room:  # a claim has let them in
                del self._onlookers[client]
            else:
                if now < self._roll_call_ends:
                    room.roster.call_roll(now)
                if (seen := preview(room, now)) != shown:
                    self._onlookers[client] = seen
                    self.outbox.append((client, seen))

    def _answer(self, client: Client, request: Request | None, now: float) -> bool:
        match request:
            case None:
                raise Refused("bad_frame")
            case requests.Hello():
                self._greet(client, request, now)
            case _ if client.key is None:
                raise Refused("hello_first")
            case requests.Ping():
                self.outbox.append((client, notices.Pong()))
            case requests.SetLanguage(language):
                self._set_language(client, language, now)
            case requests.SetProfile():
                self._set_profile(client, request, now)
            case requests.Look():
                self._look(client, request, now)
            case requests.ListRooms() | requests.Create() if client.only_room:
                raise Refused("by_invitation")
            case requests.ListRooms(live):
                self.outbox.append((client, notices.RoomList(self.rooms.listings())))
                if live and not self.place_of(client):
                    self._subscribers.add(client)
            case requests.Create():
                self._create(client, request, now)
            case requests.Join():
                self._join(client, request, now)
            case requests.Claim():
                self._claim(client, request, now)
            case _:
                return self._pass_on(client, request, now)
        return False

    def _pass_on(self, client: Client, request: Request, now: float) -> bool:
        leaves = isinstance(request, requests.Leave)
        if not (place := self._place_or_door(client) if leaves else self.place_of(client)):
            raise Refused("not_in_room")
        if isinstance(request, _CHATTER) and not client.chatter.take(now):
            raise Refused("too_fast")
        (room, member), forward = place, False
        with self.rooms.changing(room, now):
            forward = commands.handle(room, member, request, now)
        self.moves += isinstance(request, requests.MakeMove)
        plays = isinstance(request, requests.MakeMove | requests.StartGame | requests.EndGame)
        if plays and self.rooms.has_unstored_moves(room):
            self._askers.append(client)
        return forward

    def _greet(self, client: Client, hello: requests.Hello, now: float) -> None:
        if client.key:
            raise Refused("not_now")
        if hello.protocol != PROTOCOL:
            self.dismiss(client, Error("wrong_protocol"))
            return
        client.introduce(hello.name, hello.face)
        client.language = hello.language
        token = hello.token or ""
        place = self.rooms.places.get(key := key_of(token))
        if place and client.only_room not in (None, place[0].options.code):
            place, token = None, ""
        if not (place or (token and self.rooms.remembers(key))):
            # A token that no room knows is not taken on trust: it might be easy to guess.
            token = self.context.randomness.rest.randbytes(TOKEN_BYTES).hex()
        client.key = key_of(token)
        code = place[0].options.code if place else None
        self.outbox.append((client, Welcome(token, code, CAN, client.links, self.build)))
        self._take_place(client, now)

    def _take_place(self, client: Client, now: float) -> None:
        """Wherever the client's token is, perhaps on another connection."""
        place = self.rooms.places.get(client.key or "")
        if place and place[1].connection is not client:
            room, member = place
            if client.only_room not in (None, room.options.code):
                raise Refused("by_invitation")
            if isinstance(member.connection, Client):
                self.dismiss(member.connection, Left("replaced"))
            with self.rooms.changing(room, now):
                room.welcome_back(member, client, now)

    def _create(self, client: Client, create: requests.Create, now: float) -> None:
        self._take_place(client, now)
        rooms = self.rooms
        while (code := new_code(self.context.randomness.rest)) in rooms.by_code:
            pass
        name = clean_name(create.name, ROOM_NAME_LENGTH) or client.name
        private = create.private or self.limits.all_private
        options = RoomOptions(
            code,
            name,
            private,
            create.mode,
            create.letters,
            create.turn_seconds,
            first_out=create.first_out,
        ).with_rules(create.rules, create.word)
        options.check(create.seats)
        if self.context.stalled:
            raise Refused("storage")
        if len(rooms.by_code) >= self.limits.rooms:
            raise Refused("server_full")
        if client.address and rooms.made_from[client.address] >= self.limits.rooms_per_address:
            raise Refused("too_many_rooms")
        self._step_out(client, create.leave, now)
        owner = client.new_member()
        room = Room(options, Roster(self.outbox, [None] * create.seats, owner), self.context, now)
        rooms.add(room, client.address)
        self._enter(client, owner, room, create.table, now)

    def _join(self, client: Client, join: requests.Join, now: float) -> None:
        self._take_place(client, now)
        room, place = self._find(client, join.code, now), self.place_of(client)
        member = place[1] if place and place[0] is room else None
        if member and (join.watch or member not in room.roster.spectators):
            with self.rooms.changing(room, now):
                room.repeat(now, member)
                room.chat.repeat(member)
            return
        room.check_entry(client.key or "", join.watch)
        if not member:
            self._step_out(client, join.leave, now)
        self._enter(client, member or client.new_member(), room, join.watch, now)

    def _claim(self, client: Client, claim: requests.Claim, now: float) -> None:
        self._take_place(client, now)
        room, place = self._find(client, claim.code, now), self.place_of(client)
        if place and (place[1] in place[0].roster.seats or place[0].roster.owns(place[1])):
            raise Refused("has_seat")
        if room.guests.is_removed(client.key or ""):
            raise Refused("removed")
        holder = room.claims.check(claim.id, now)
        member = place[1] if place and place[0] is room else None
        if not member:
            self._step_out(client, False, now)
        with self.rooms.changing(room, now):
            if isinstance(silent := holder.connection, Client):
                # If it is alive after all, it comes back, and that calls the claim off.
                self.dismiss(silent, None)
                room.drop(holder, now)
            room.claim(member or client.new_member(), claim.id, now)

    def _find(self, client: Client, code: str, now: float) -> Room:
        """One guess, however many readings the code has."""
        guesses, place = self._guessers.get(client.address), self.place_of(client)
        # The right code is refused too, or a guesser could go on and ignore the refusals.
        barred = guesses is not None and guesses.empty(now)
        for room in filter(None, map(self.rooms.by_code.get, code_readings(code))):
            if client.only_room not in (None, room.options.code):
                continue
            if not (barred and (room.options.private or client.only_room)) or (
                place and place[0] is room
            ):
                return room
        if barred:
            raise Refused("too_many_codes")
        if guesses is None:
            self._guessers = {a: b for a, b in self._guessers.items() if not b.full(now)}
        self._guessers.setdefault(client.address, Bucket(WRONG_CODES)).take(now)
        raise Refused("no_such_room")

    def _set_language(self, client: Client, language: str, now: float) -> None:
        client.language = language
        if place := self.place_of(client):
            room, member = place
            with self.rooms.changing(room, now):
                room.repeat(now, member)
        if place := self._place_or_door(client):
            place[0].claims.retell(place[1], now)

    def _set_profile(self, client: Client, profile: requests.SetProfile, now: float) -> None:
        place = self.place_of(client)
        if place and not client.chatter.take(now):  # or a name could be used to flood the room
            raise Refused("too_fast")
        client.introduce(profile.name, profile.face)
        if place:
            room, member = place
            with self.rooms.changing(room, now):
                room.set_profile(member, client.name, client.face)

    def _step_out(self, client: Client, leave: bool, now: float) -> None:
        """A seat in a running game is given up only if the client says so."""
        if place := self._place_or_door(client):
            room, member = place
            if room.stage == "playing" and member in room.roster.seats and not leave:
                raise Refused("in_a_game")
            member.drop(now)  # the next room is the answer, so no `left` is sent
            with self.rooms.changing(room, now):
                room.remove(member, "left", now)

    def _enter(self, client: Client, member: Member, room: Room, watch: bool, now: float) -> None:
        self._unsubscribe(client)
        with self.rooms.changing(room, now):
            room.admit(member, watch, now)
