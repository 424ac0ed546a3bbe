"""What is said in a room."""

from msgspec.structs import replace

from zhopa.host.limits import Refused
from zhopa.host.roster import Member, Roster
from zhopa.protocol.notices import REACTIONS, Reacted, Said
from zhopa.protocol.requests import CHAT_LENGTH, REF_LENGTH
from zhopa.text.plain import clean_name, plain

RECENT_LINES = 30


class Chat:
    __slots__ = ("_recent", "_roster")

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._recent: tuple[Said, ...] = ()

    def say(self, member: Member, text: str, ref: str | None) -> None:
        roster, line = self._roster, clean_name(text, CHAT_LENGTH)
        if not line or len(plain(text)) > CHAT_LENGTH or len(ref or "") > REF_LENGTH:
            raise Refused("bad_chat")
        said = Said(member.name, line, roster.seat_of(member), id=member.id, ref=ref)
        if ref in member.refs:  # its echo was lost in a cut
            roster.tell(member, replace(said, old=True))
            return
        if ref:
            member.refs = (*member.refs[1 - RECENT_LINES :], ref)
        self._recent = (*self._recent[1 - RECENT_LINES :], said)
        roster.tell_all(said)

    def react(self, member: Member, emoji: str) -> None:
        if emoji not in REACTIONS:
            raise Refused("bad_chat")
        self._roster.tell_all(Reacted(member.name, emoji, self._roster.seat_of(member), member.id))

    def recall(self, member: Member) -> None:
        """A spectator who joins again after a cut may be about to send these again."""
        member.refs = tuple([one.ref for one in self._recent if one.id == member.id and one.ref])

    def repeat(self, member: Member) -> None:
        """With the seats that the speakers have now: the old ones may be gone."""
        seats = {one.id: self._roster.seat_of(one) for one in self._roster.players()}
        for said in self._recent:
            self._roster.tell(member, replace(said, old=True, seat=seats.get(said.id)))
