"""When a bot plays for a person."""

from zhopa.host import timing
from zhopa.host.roster import Member, Roster


def played_by_bot(member: Member) -> bool:
    """True of a bot's own seat too."""
    return member.connection is None and (member.key is None or member.stand_in)


def takeover_time(member: Member, roster: Roster) -> float:
    """When a bot takes over from one who has dropped. It never does in a deserted game."""
    if member.connection or member.stand_in or not roster.present():
        return timing.NEVER
    return member.away_since + timing.GRACE


def patience(member: Member, roster: Roster) -> float:
    """How long one who is connected may keep other people waiting, until a bot moves for them."""
    if not member.connection or len(roster.present()) < 2:
        return timing.NEVER
    return timing.STALL_AGAIN if member.stand_in else timing.STALL
