"""A room's chat as one player has it: lines on their way, and what has been said."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from secrets import token_urlsafe
from typing import NamedTuple

from zhopa.protocol.notices import Error, Notice, Reacted, RoomInfo, Said, SeatInfo, Spectator
from zhopa.protocol.requests import CHAT_LENGTH, Say
from zhopa.text.plain import cut, plain

MOST_UNHEARD = 30  # a host knows no more of a sender's refs than that
REMEMBERED = 200  # lines
NOT_SENT = "not_sent"  # the code of the link's own `Error`, for a chat line
REACTION_SECONDS = 3.0
POP_SECONDS = 0.25
_CONNECTION = ("chat-away", "chat-back")


class ChatDelivery:
    """Carries lines across a cut: each is held until its echo, and they arrive in order."""

    def __init__(self) -> None:
        self._waiting: list[Say] = []  # for a connection
        self._sent: list[Say] = []

    def add(self, text: str) -> bool:
        """False if too many are unheard."""
        if len(self._waiting) + len(self._sent) >= MOST_UNHEARD:
            return False
        self._waiting.append(Say(cut(plain(text), CHAT_LENGTH), token_urlsafe(9)))
        return True

    def take(self) -> list[Say]:
        """Those that are to be sent now."""
        lines, self._waiting = self._waiting, []
        self._sent += lines
        return lines

    def reconnect(self) -> None:
        self._waiting, self._sent = self._sent + self._waiting, []

    def refused(self) -> None:
        """A host answers in order, so it was the oldest."""
        del self._sent[:1]

    def clear(self) -> None:
        self._waiting, self._sent = [], []

    def hear(self, said: Said) -> None:
        self._sent = [line for line in self._sent if line.ref != said.ref]


Speaker = int | str
"""A person's id, or a name where there is none."""


class ChatLine(NamedTuple):
    speaker: Speaker
    name: str
    text: str  # or the key of a note about `name`
    kind: str = "said"  # "reacted" where there is no seat to show it at; or "note"
    was: str = ""  # in a note about a new name, the old one
    ref: str | None = None


@dataclass(slots=True)
class Reaction:
    emoji: str
    age: float = 0


class ChatHistory:
    """`version` rises whenever `shown()` may have changed."""

    def __init__(
        self,
        room: RoomInfo,
        sound: Callable[[str], None],
        muted: dict[Speaker, str],
        save_muted: Callable[[dict[Speaker, str]], None] = lambda _: None,
    ) -> None:
        self.room = room
        self.lines: list[ChatLine] = []
        self.reactions: dict[int, Reaction] = {}
        self.muted = muted
        self.seats_covered = False
        self.version = 0
        self._sound = sound
        self._save_muted = save_muted
        self._before: list[ChatLine] = []  # the lines as they were when the host began to repeat
        self._repeated: list[ChatLine] = []

    @property
    def own_name(self) -> str | None:
        return next(
            (one.name for id, one in _people(self.room).items() if id == self.room.you), None
        )

    def shown(self) -> list[ChatLine]:
        return [one for one in self.lines if one.kind == "note" or one.speaker not in self.muted]

    def others(self) -> dict[Speaker, str]:
        """Those who can be muted or unmuted, the likeliest first."""
        present = {speaker: one.name for speaker, one in _people(self.room).items()}
        spoken = {line.speaker: line.name for line in self.lines[::-1] if line.kind != "note"}
        everybody = self.muted | spoken | present
        return {speaker: name for speaker, name in everybody.items() if speaker != self.room.you}

    def toggle_mute(self, speaker: Speaker, name: str) -> None:
        if self.muted.pop(speaker, None) is None:
            self.muted[speaker] = name
        self._save_muted(self.muted)
        self.version += 1

    def hear(self, notice: Notice) -> None:
        match notice:
            case Said(name, text):
                line = ChatLine(_speaker(notice), name, text, ref=notice.ref)
                if notice.old:
                    self._repeat(line)
                elif not _has_ref_of(line, self.lines):
                    self._add(line)
                    if line.speaker != self.room.you and line.speaker not in self.muted:
                        self._sound("chat")
            case Reacted(name, emoji, seat) if seat is None or self.seats_covered:
                self._add(ChatLine(_speaker(notice), name, emoji, "reacted"))
            case Reacted(_, emoji, int(seat)) if _speaker(notice) not in self.muted:
                self.reactions[seat] = Reaction(emoji)
                self._sound("chat")
            case Error(code) if code == NOT_SENT:
                self._add(ChatLine("", "", "chat-not-sent", "note"))
            case RoomInfo():
                self._repeated = []
                for note in _news(self.room, notice):
                    if note.speaker != self.room.you or note.text == "chat-owner":
                        self._note(note)
                        if note.text == "chat-came":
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
        self.lines, self._repeated = [*self.lines[1 - REMEMBERED :], line], []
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
        self._repeated = [*self._repeated[1 - REMEMBERED :], line]
        # Lines with no ref can be known only by their order.
        repeated = [one for one in self._repeated if one.ref is None]
        known = [one for one in self._before if one.kind == "said" and one.ref is None]
        # They begin among the known lines or else, for one who joined late, before them.
        overlaps = (n for n in range(len(known), 0, -1) if repeated[:n] == known[-n:])
        size = len(known)
        inside = (n for n in range(size, len(repeated) + 1) if repeated[n - size : n] == known)
        seen = next(overlaps, 0) or next(inside, 0)
        self.lines = [*self._before]
        for one in self._repeated:
            if one.ref is None and seen:
                seen -= 1
            elif not _has_ref_of(one, self.lines):
                self.lines.append(one)
        self.version += 1


def _has_ref_of(line: ChatLine, lines: list[ChatLine]) -> bool:
    return line.ref is not None and any(
        (one.ref, one.speaker) == (line.ref, line.speaker) for one in lines
    )


def _speaker(one: Said | Reacted | SeatInfo) -> Speaker:
    return one.name if one.id is None else one.id


def _people(room: RoomInfo) -> dict[Speaker, SeatInfo | Spectator]:
    players = {_speaker(one): one for one in room.players if one and not (one.bot or one.left)}
    return {**players, **{one.id: one for one in room.spectators}}


def _news(old: RoomInfo, new: RoomInfo) -> Iterator[ChatLine]:
    before, now = _people(old), _people(new)
    for speaker, one in (before | now).items():
        was = before.get(speaker)
        if key := _change(was, now.get(speaker)):
            name = was.name if was and key == "chat-renamed" else ""
            yield ChatLine(speaker, one.name, key, "note", name)
        if speaker == new.owner_id != old.owner_id:
            yield ChatLine(speaker, one.name, "chat-owner", "note")


def _change(was: SeatInfo | Spectator | None, now: SeatInfo | Spectator | None) -> str | None:
    if was is None or now is None:
        return "chat-left" if was else "chat-came"
    if type(was) is not type(now):
        return "chat-sat" if isinstance(now, SeatInfo) else "chat-stood"
    if was.name != now.name:
        return "chat-renamed"
    if isinstance(was, SeatInfo) and isinstance(now, SeatInfo) and now.stand_in > was.stand_in:
        return "chat-stand-in"
    if was.away != now.away:
        return "chat-away" if now.away else "chat-back"
    return None
