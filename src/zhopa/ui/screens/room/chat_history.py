"""What has been said in a room: its lines, its reactions, and whom the player has muted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from zhopa.protocol.notices import Notice, Reacted, RoomInfo, Said, SeatInfo

KEPT = 200
REACTION_SECONDS = 3.0
POP_SECONDS = 0.25
_CONNECTION = ("chat-away", "chat-back")


class ChatLine(NamedTuple):
    name: str
    text: str  # or the key of a note about `name`
    kind: str = "said"  # "reacted" where there is no seat to show it at; or "note"
    was: str = ""  # in a note about a new name, the old one


@dataclass(slots=True)
class Reaction:
    emoji: str
    age: float = 0


class ChatHistory:
    """`version` rises whenever `shown()` may have changed."""

    def __init__(self, room: RoomInfo, sound: Callable[[str], None]) -> None:
        self.room = room
        self.lines: list[ChatLine] = []
        self.reactions: dict[int, Reaction] = {}
        self.muted: set[str] = set()
        self.seats_covered = False
        self.version = 0
        self._sound = sound
        self._before: list[ChatLine] = []  # the lines as they were when the host began to repeat
        self._repeated: list[ChatLine] = []

    @property
    def own_name(self) -> str | None:
        player = None if self.room.seat is None else self.room.players[self.room.seat]
        return player.name if player else None

    def shown(self) -> list[ChatLine]:
        return [line for line in self.lines if line.kind == "note" or line.name not in self.muted]

    def others(self) -> list[str]:
        """Those who can be muted: the players, and the spectators who have spoken."""
        names = [player.name for player in self.room.players if player and not player.bot]
        names += [*self.muted, *(line.name for line in self.lines[::-1] if line.kind != "note")]
        return [name for name in dict.fromkeys(names) if name != self.own_name]

    def toggle_mute(self, name: str) -> None:
        self.muted ^= {name}
        self.version += 1

    def hear(self, notice: Notice) -> None:
        match notice:
            case Said(name, text, old=True):
                self._repeat(ChatLine(name, text))
            case Said(name, text):
                self._add(ChatLine(name, text))
                if name != self.own_name and name not in self.muted:
                    self._sound("chat")
            case Reacted(name, emoji, seat) if seat is None or self.seats_covered:
                self._add(ChatLine(name, emoji, "reacted"))
            case Reacted(name, emoji, int(seat)) if name not in self.muted:
                self.reactions[seat] = Reaction(emoji)
                self._sound("chat")
            case RoomInfo():
                self._repeated = []
                renamed = _new_names(self.room, notice)
                for was, name in renamed.items():
                    self._add(ChatLine(name, "chat-renamed", "note", was))
                    if was in self.muted:
                        self.muted.add(name)
                for name, key in _news(self.room, notice):
                    if name not in (self.own_name, *renamed, *renamed.values()):
                        self._note(ChatLine(name, f"chat-{key}", "note"))
                        if key == "came":
                            self._sound("join")
                self.room = notice
                self.version += 1

    def update(self, dt: float) -> bool:
        """Whether it needs drawing again."""
        changed = False
        for seat, reaction in list(self.reactions.items()):
            changed |= reaction.age < POP_SECONDS
            reaction.age += dt
            if reaction.age > REACTION_SECONDS:
                del self.reactions[seat]
                changed = True
        return changed

    def _add(self, line: ChatLine) -> None:
        self.lines = [*self.lines[1 - KEPT :], line]
        self.version += 1

    def _note(self, note: ChatLine) -> None:
        """Only the last word of a shaky connection stays, or it would push the talk away."""
        if note.text in _CONNECTION:
            stale = {note._replace(text=key) for key in _CONNECTION}
            self.lines = [line for line in self.lines if line not in stale]
        self._add(note)

    def _repeat(self, line: ChatLine) -> None:
        """The host repeats its last lines to one who is back. Only the missed ones are added."""
        if not self._repeated:
            self._before = self.lines
        self._repeated = repeated = [*self._repeated[1 - KEPT :], line]
        known = [one for one in self._before if one.kind == "said"]
        # They begin among the known lines or else, for one who joined late, before them.
        overlaps = (n for n in range(len(known), 0, -1) if repeated[:n] == known[-n:])
        size = len(known)
        inside = (n for n in range(size, len(repeated) + 1) if repeated[n - size : n] == known)
        self.lines = [*self._before, *repeated[next(overlaps, 0) or next(inside, 0) :]]
        self.version += 1


def _people(room: RoomInfo) -> dict[str, SeatInfo]:
    return {player.name: player for player in room.players if player and not player.bot}


def _new_names(old: RoomInfo, new: RoomInfo) -> dict[str, str]:
    """By the old ones. Only the seat of somebody who is away can pass to another in one step."""
    before, now = _people(old), _people(new)
    return {
        was.name: one.name
        for was, one in zip(old.players, new.players, strict=False)
        if was and one and not (was.bot or was.away or one.bot)
        if was.name not in now and one.name not in before
    }


def _news(old: RoomInfo, new: RoomInfo) -> Iterator[tuple[str, str]]:
    before, now = _people(old), _people(new)
    yield from ((name, "left") for name in before if name not in now)
    for name, player in now.items():
        if name not in before:
            yield name, "came"
        elif player.stand_in and not before[name].stand_in:
            yield name, "stand-in"
        elif player.away != before[name].away:
            yield name, "away" if player.away else "back"
