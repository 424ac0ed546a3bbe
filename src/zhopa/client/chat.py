"""A room's chat as one player has it: lines on their way, and what has been said."""

from collections.abc import Callable
from dataclasses import dataclass
from secrets import token_urlsafe
from typing import NamedTuple

from zhopa.protocol.notices import Error, News, Notice, Reacted, RoomInfo, Said, SeatInfo, Spectator
from zhopa.protocol.requests import CHAT_LENGTH, Say
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase
from zhopa.text.plain import cut, plain
from zhopa.wording.news import news_text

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


_Person = SeatInfo | Spectator
Speaker = int | str
"""A person's id, or a name where there is none."""


class ChatLine(NamedTuple):
    speaker: Speaker
    name: str
    text: str | Phrase  # a note is a phrase
    kind: str = "said"  # "reacted" where there is no seat to show it at; or "note"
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
        self._last = 0  # the number of the latest line: the host repeats them to one who is back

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
            case Said() | News() if 0 < notice.line <= self._last:
                pass
            case Said():
                self._last = notice.line
                self._say(notice)
            case News():
                self._last = notice.line
                self._add(ChatLine("", notice.name, news_text(notice, self.room.you), "note"))
            case Reacted(name, emoji, seat) if seat is None or self.seats_covered:
                self._add(ChatLine(_speaker(notice), name, emoji, "reacted"))
            case Reacted(_, emoji, int(seat)) if _speaker(notice) not in self.muted:
                self.reactions[seat] = Reaction(emoji)
                self._sound("chat")
            case Error(code) if code == NOT_SENT:
                self._add(ChatLine("", "", Phrase("chat-not-sent"), "note"))
            case RoomInfo():
                before = _people(self.room)
                returning = {one.id for one in notice.claims if one.granted}  # no newcomers
                for speaker, one in _people(notice).items():
                    if speaker != notice.you and speaker not in returning:
                        self._note_change(speaker, before.get(speaker), one)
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
        self.lines = [*self.lines[1 - REMEMBERED :], line]
        self.version += 1

    def _say(self, said: Said) -> None:
        """A restarted host takes a line that is sent again for a new one, so its ref counts too."""
        speaker = _speaker(said)
        if said.ref and any((one.speaker, one.ref) == (speaker, said.ref) for one in self.lines):
            return
        self._add(ChatLine(speaker, said.name, said.text, ref=said.ref))
        if not (said.old or speaker == self.room.you or speaker in self.muted):
            self._sound("chat")

    def _note_change(self, speaker: Speaker, was: _Person | None, now: _Person) -> None:
        key = _change(was, now)
        if key is None:
            return

        def note(key: str) -> ChatLine:
            name, old = shown_name(now.name, None), shown_name((was or now).name, None)
            return ChatLine(speaker, now.name, Phrase(key, name=name, was=old), "note")

        if key in _CONNECTION:  # only the last word of a shaky one stays, or it would bury the talk
            stale = list(map(note, _CONNECTION))
            self.lines = [line for line in self.lines if line not in stale]
        self._add(note(key))
        if was is None:
            self._sound("join")


def _speaker(one: Said | Reacted | SeatInfo) -> Speaker:
    return one.name if one.id is None else one.id


def _people(room: RoomInfo) -> dict[Speaker, _Person]:
    players = {_speaker(one): one for one in room.players if one and not (one.bot or one.left)}
    return {**players, **{one.id: one for one in room.spectators}}


def _change(was: _Person | None, now: _Person) -> str | None:
    """Of what the host writes no line itself."""
    if was is None:
        return "chat-came"
    if type(was) is not type(now):
        return "chat-sat" if isinstance(now, SeatInfo) else "chat-stood"
    if was.name != now.name:
        return "chat-renamed"
    if isinstance(was, SeatInfo) and isinstance(now, SeatInfo) and now.stand_in > was.stand_in:
        return "chat-stand-in"
    if was.away != now.away:
        return "chat-away" if now.away else "chat-back"
    return None
