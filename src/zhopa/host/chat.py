"""What is said in a room, and its own lines about who comes and goes."""

from msgspec.structs import replace

from zhopa.host.limits import Refused
from zhopa.host.roster import Member, Roster
from zhopa.protocol.notices import REACTIONS, News, NewsKind, Reacted, Said
from zhopa.protocol.requests import CHAT_LENGTH, REF_LENGTH
from zhopa.text.plain import clean_name, plain

RECENT_LINES = 30


class Chat:
    __slots__ = ("_line", "_recent", "_roster")

    def __init__(self, roster: Roster, unix_time: float) -> None:
        self._roster = roster
        self._recent: tuple[Said | News, ...] = ()
        self._line = int(unix_time * 1000)  # nothing is stored, yet it has to rise over a restart

    def say(self, member: Member, text: str, ref: str | None) -> None:
        roster, line = self._roster, clean_name(text, CHAT_LENGTH)
        if not line or len(plain(text)) > CHAT_LENGTH or len(ref or "") > REF_LENGTH:
            raise Refused("bad_chat")
        said = Said(member.name, line, roster.seat_of(member), id=member.id, ref=ref)
        if ref in member.refs:  # its echo was lost in a cut
            first = (one.line for one in self._said_by(member) if one.ref == ref)
            roster.tell(member, replace(said, old=True, line=next(first, 0)))
            return
        if ref:
            member.refs = (*member.refs[1 - RECENT_LINES :], ref)
        self._add(said)

    def report(self, kind: NewsKind, about: Member) -> None:
        self._add(News(kind, about.name, about.id))

    def react(self, member: Member, emoji: str) -> None:
        if emoji not in REACTIONS:
            raise Refused("bad_chat")
        self._roster.tell_all(Reacted(member.name, emoji, self._roster.seat_of(member), member.id))

    def recall(self, member: Member) -> None:
        """A spectator who joins again after a cut may be about to send these again."""
        member.refs = tuple([one.ref for one in self._said_by(member) if one.ref])

    def repeat(self, member: Member) -> None:
        """With the seats that the speakers have now: the old ones may be gone."""
        seats = {one.id: self._roster.seat_of(one) for one in self._roster.players()}
        for line in self._recent:
            seat = {"seat": seats.get(line.id)} if isinstance(line, Said) else {}
            self._roster.tell(member, replace(line, old=True, **seat))

    def _said_by(self, member: Member) -> list[Said]:
        return [one for one in self._recent if isinstance(one, Said) and one.id == member.id]

    def _add(self, line: Said | News) -> None:
        line.line = self._line = self._line + 1
        self._recent = (*self._recent[1 - RECENT_LINES :], line)
        self._roster.tell_all(line)
