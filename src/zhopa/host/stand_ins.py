"""When a bot plays for a person."""

from zhopa.host import timing
from zhopa.host.roster import Member, Roster


def played_by_bot(member: Member) -> bool:
    """True of a bot's own seat too."""
    if member.connection:
        return member.autoplay
    return member.key is None or member.stand_in or member.autoplay


def takeover_time(member: Member, roster: Roster) -> float:
    """When a bot takes over from one who has dropped. It never does in a deserted game."""
    if member.connection or member.stand_in or not roster.present():
        return timing.NEVER
    return member.away_since + timing.GRACE


def patience(member: Member, roster: Roster) -> float:
    """How long one who is connected may keep other people waiting, until a bot moves for them."""
    if member.connection and not member.autoplay:
        for one in roster.seats:
            if one and one.connection and one is not member and not one.autoplay:
                return timing.STALL_AGAIN if member.stand_in else timing.STALL
    return timing.NEVER
