"""What is said in a room."""

from collections import deque

from msgspec.structs import replace

from zhopa.host.refusal import Refused
from zhopa.host.roster import Member, Roster
from zhopa.protocol.notices import REACTIONS, Reacted, Said
from zhopa.protocol.requests import CHAT_LENGTH
from zhopa.text.plain import clean_name, plain

RECENT_LINES = 30


class Chat:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._recent: deque[Said] = deque(maxlen=RECENT_LINES)

    def say(self, member: Member, text: str) -> None:
        said = Said(member.name, clean_name(text, CHAT_LENGTH), self._roster.seat_of(member))
        if not said.text or len(plain(text)) > CHAT_LENGTH:
            raise Refused("bad_chat")
        self._recent.append(said)
        self._roster.tell_all(said)

    def react(self, member: Member, emoji: str) -> None:
        if emoji not in REACTIONS:
            raise Refused("bad_chat")
        self._roster.tell_all(Reacted(member.name, emoji, self._roster.seat_of(member)))

    def repeat(self, member: Member) -> None:
        for said in self._recent:
            self._roster.tell(member, replace(said, old=True))
