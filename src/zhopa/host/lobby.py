"""A host's front door: greets connections, holds them to the limits, and shows them to rooms."""

from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha256

from zhopa.host.limits import CHATTER, MESSAGES, REFUSALS, WRONG_CODES, Bucket, Limits
from zhopa.host.people import Company, Line, Member, Post, Refused
from zhopa.host.rooms import Rooms
from zhopa.host.snapshot import KeptRoom
from zhopa.host.table import House
from zhopa.host.terms import Terms
from zhopa.host.timing import NEVER
from zhopa.protocol import notices, requests
from zhopa.protocol.codes import new_code, read_code
from zhopa.protocol.notices import Error, Left, Welcome
from zhopa.protocol.requests import NAME_LENGTH, PROTOCOL, ROOM_NAME_LENGTH, Request
from zhopa.text.plain import plain

LIST_PERIOD = 0.5
TOKEN_BYTES = 24
NAMELESS = "Игрок"


@dataclass(slots=True, eq=False)
class Guest(Line):
    address: str | None = None  # None for the host's own machine, which has no limits of its own
    key: str | None = None  # once greeted
    name: str = ""
    dismissed: bool = False
    messages: Bucket = field(default_factory=lambda: Bucket(MESSAGES))
    refusals: Bucket = field(default_factory=lambda: Bucket(REFUSALS))
    chatter: Bucket = field(default_factory=lambda: Bucket(CHATTER))


def key_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class Lobby:
    """The effects are `post`, `dismissed` (to be closed once the post has gone) and the changes
    of `rooms`. `wake` is to be called at `due`."""

    def __init__(self, house: House, limits: Limits) -> None:
        self.house = house
        self.limits = limits
        self.post: Post = []
        self.dismissed: list[Guest] = []
        self.rooms = Rooms(self.post, house, limits.keep_hours * 3600)
        self.connections = 0
        self.moves = 0  # accepted from players
        self._connected_from: Counter[str | None] = Counter()
        self._guessers: dict[str | None, Bucket] = {}
        self._subscribers: set[Guest] = set()
        self._listed = -NEVER
        self._askers: list[Guest] = []  # whose moves wait to be stored

    @property
    def due(self) -> float:
        if self.rooms.list_changed and self._subscribers:
            return min(self.rooms.due, self._listed + LIST_PERIOD)
        return self.rooms.due

    def wake(self, now: float) -> None:
        self.rooms.wake(now)
        if self.rooms.list_changed and self._subscribers and self._listed + LIST_PERIOD <= now:
            self.rooms.list_changed, self._listed = False, now
            notice = notices.RoomList(self.rooms.listings())
            self.post.extend([(guest, notice) for guest in self._subscribers])

    def connect(self, guest: Guest) -> None:
        """`disconnect` follows, even for one that is refused."""
        self.connections += 1
        self._connected_from[guest.address] += 1
        from_there = self._connected_from[guest.address] if guest.address else 0
        if self.connections > self.limits.connections:
            self.dismiss(guest, Error("server_full"))
        elif from_there > self.limits.connections_per_address:
            self.dismiss(guest, Error("too_many_connections"))

    def disconnect(self, guest: Guest, now: float) -> None:
        self.connections -= 1
        self._connected_from[guest.address] -= 1
        if not self._connected_from[guest.address]:
            del self._connected_from[guest.address]
        self._subscribers.discard(guest)
        if place := self.place_of(guest):
            room, member = place
            with self.rooms.tending(room, now):
                room.drop(member, now)

    def dismiss(self, guest: Guest, why: Error | Left) -> None:
        if not guest.dismissed:
            guest.dismissed = True
            self.post.append((guest, why))
            self.dismissed.append(guest)

    def place_of(self, guest: Guest) -> tuple[KeptRoom, Member] | None:
        place = self.rooms.places.get(guest.key or "")
        return place if place and place[1].line is guest else None

    def receive(self, guest: Guest, request: Request | None, now: float) -> None:
        """A request of None is a frame that could not be read."""
        if guest.dismissed:
            return
        free = isinstance(request, requests.MakeMove | requests.Ready)
        if not free and not self.charge(guest, now):
            return
        try:
            forward = self._answer(guest, request, now)
        except Refused as refusal:
            if not free or self.charge(guest, now):
                self.post.append((guest, Error(refusal.code)))
        else:
            if free and not forward:
                self.charge(guest, now)

    def charge(self, guest: Guest, now: float) -> bool:
        """Counts one message against the rate, and refuses one that is over it."""
        if guest.messages.take(now):
            return True
        if guest.refusals.take(now):
            self.post.append((guest, Error("too_fast")))
        else:
            self.dismiss(guest, Error("too_fast"))
        return False

    def stored(self, now: float) -> None:
        self._askers.clear()
        self.rooms.stored(now)

    def not_stored(self, now: float) -> None:
        self.post.extend([(guest, Error("storage")) for guest in self._askers])
        self._askers.clear()
        self.rooms.not_stored(now)

    def _answer(self, guest: Guest, request: Request | None, now: float) -> bool:
        if request is None:
            raise Refused("bad_frame")
        if isinstance(request, requests.Hello):
            self._greet(guest, request, now)
        elif guest.key is None:
            raise Refused("hello_first")
        elif isinstance(request, requests.ListRooms):
            self.post.append((guest, notices.RoomList(self.rooms.listings())))
            if request.live and not self.place_of(guest):
                self._subscribers.add(guest)
        elif isinstance(request, requests.Create):
            self._create(guest, request, now)
        elif isinstance(request, requests.Join):
            self._join(guest, request, now)
        else:
            return self._pass_on(guest, request, now)
        return False

    def _pass_on(self, guest: Guest, request: Request, now: float) -> bool:
        if not (place := self.place_of(guest)):
            raise Refused("not_in_room")
        if isinstance(request, requests.Say | requests.React) and not guest.chatter.take(now):
            raise Refused("too_fast")
        room, member = place
        forward = False
        with self.rooms.tending(room, now):
            forward = room.handle(member, request, now)
        self.moves += isinstance(request, requests.MakeMove)
        if room.played and isinstance(request, requests.MakeMove | requests.StartGame):
            self._askers.append(guest)
        return forward

    def _greet(self, guest: Guest, hello: requests.Hello, now: float) -> None:
        if guest.key:
            raise Refused("not_now")
        if hello.protocol != PROTOCOL:
            self.dismiss(guest, Error("wrong_protocol"))
            return
        guest.name = plain(hello.name)[:NAME_LENGTH].strip() or NAMELESS
        place = self.rooms.places.get(key_of(hello.token)) if hello.token else None
        if not (hello.token and place):
            # A token that holds no seat is not taken on trust: it might be easy to guess.
            token = self.house.chance.rest.randbytes(TOKEN_BYTES).hex()
            guest.key = key_of(token)
            self.post.append((guest, Welcome(token)))
            return
        room, member = place
        guest.key = member.key
        if isinstance(member.line, Guest):
            self.dismiss(member.line, Left("replaced"))
        self.post.append((guest, Welcome(hello.token, room.terms.code)))
        with self.rooms.tending(room, now):
            room.welcome_back(member, guest, now)

    def _create(self, guest: Guest, create: requests.Create, now: float) -> None:
        rooms = self.rooms
        while (code := new_code(self.house.chance.rest)) in rooms.by_code:
            pass
        name = plain(create.name)[:ROOM_NAME_LENGTH].strip() or guest.name
        terms = Terms(code, name, create.private, create.mode, create.letters, create.turn_seconds)
        terms.check(create.seats)
        if self.house.stalled:
            raise Refused("storage")
        if len(rooms.by_code) >= self.limits.rooms:
            raise Refused("server_full")
        if guest.address and rooms.made_from[guest.address] >= self.limits.rooms_per_address:
            raise Refused("too_many_rooms")
        self._step_out(guest, now)
        room = KeptRoom(terms, Company(self.post, [None] * create.seats), self.house, now)
        room.address = guest.address
        rooms.add(room)
        self._enter(guest, room, False, now)

    def _join(self, guest: Guest, join: requests.Join, now: float) -> None:
        room = self.rooms.by_code.get(read_code(join.code) or "")
        place = self.place_of(guest)
        if place and place[0] is room:
            room, member = place
            if join.watch or member not in room.company.watchers:
                with self.rooms.tending(room, now):
                    room.welcome_back(member, guest, now)
                return
        # The right code is refused too, or a guesser could go on and ignore the refusals.
        guesses = self._guessers.get(guest.address)
        if (room is None or room.terms.private) and guesses and guesses.empty(now):
            raise Refused("too_many_codes")
        if room is None:
            if guesses is None:
                self._guessers = {a: b for a, b in self._guessers.items() if not b.full(now)}
            self._guessers.setdefault(guest.address, Bucket(WRONG_CODES)).take(now)
            raise Refused("no_such_room")
        room.check_entry(join.watch)
        self._step_out(guest, now)
        if room.terms.code not in self.rooms.by_code:  # it has ended as its spectator stepped out
            raise Refused("no_such_room")
        self._enter(guest, room, join.watch, now)

    def _step_out(self, guest: Guest, now: float) -> None:
        """Only `leave` gives up a seat in a running game."""
        if place := self.place_of(guest):
            room, member = place
            if room.stage == "playing" and member not in room.company.watchers:
                raise Refused("in_a_game")
            member.line = None  # the next room is the answer, so no `left` is sent
            with self.rooms.tending(room, now):
                room.remove(member, "left")

    def _enter(self, guest: Guest, room: KeptRoom, watch: bool, now: float) -> None:
        assert guest.key
        member = Member(guest.name, key=guest.key, line=guest)
        self._subscribers.discard(guest)
        self.rooms.places[guest.key] = (room, member)
        with self.rooms.tending(room, now):
            room.admit(member, watch, now)
