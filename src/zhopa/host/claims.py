"""The claim "that's me": somebody in another browser asks for the seat of a player who is away."""

from typing import NamedTuple

from zhopa.host import timing
from zhopa.host.chat import Chat
from zhopa.host.limits import CLAIMANTS, CLAIMS, Bucket, Refused
from zhopa.host.roster import Connection, Member, Roster
from zhopa.protocol.notices import ClaimStage, ClaimStatus, SeatClaim


class _Claim(NamedTuple):
    """As it was last told."""

    holder: Member
    stage: ClaimStage
    connection: Connection | None  # that it was told on
    judges: tuple[Member, ...] = ()  # who have the question


class Claims:
    __slots__ = ("_allowance", "_chat", "_code", "_roster", "_told")

    def __init__(self, code: str, roster: Roster, chat: Chat) -> None:
        self._code, self._roster, self._chat = code, roster, chat
        self._allowance = Bucket(CLAIMS)
        self._told: dict[Member, _Claim] = {}  # by claimant

    def check(self, id: int, now: float) -> Member:
        """Returns the seat's player. A claim that passes is counted, to spare the owner a flood."""
        holder = self._roster.player(id)
        if holder is None:
            raise Refused("no_such_person")
        if not holder.is_away(now):
            raise Refused("seat_in_use")
        waiting = sum(bool(one.connection) for one in self._roster.claimants())
        if waiting >= CLAIMANTS or not self._allowance.take(now):
            raise Refused("too_many_claims")
        return holder

    def put_to(self, judge: Member, id: int) -> Member:
        """The claimant whose question this is."""
        for claimant, claim in self._told.items():
            if claimant.id == id and claim.stage != "granted":
                if judge not in claim.judges:
                    raise Refused("not_owner" if claim.judges else "not_now")
                return claimant
        raise Refused("no_such_person")

    def shown_to(self, member: Member) -> tuple[SeatClaim, ...]:
        return tuple(
            SeatClaim(one.id or 0, seat, stage == "granted", member in judges, one.outside)
            for one, (holder, stage, _, judges) in self._told.items()
            if (seat := self._roster.seat_of(holder)) is not None
            and (stage == "granted" or one.connection)
        )

    def due(self, now: float) -> float:
        """When a question about the owner's seat is to be put to the players."""
        if not self._told:
            return timing.NEVER
        ends = [self._asked_at(claim.holder) for claim in self._told.values()]
        return min((end for end in ends if end > now), default=timing.NEVER)

    def review(self, now: float) -> bool:
        """Tells each claimant how things stand. Returns whether anything has changed."""
        roster = self._roster
        if not (self._told or roster.at_door or roster.spectators):
            return False
        before, self._told = self._told, {}
        for claimant in roster.claimants():
            holder, last = roster.player(claimant.claims), before.get(claimant)
            if holder is None or holder.connection:
                self.turn_down(claimant, "returned" if holder else "gone", last and last.holder)
                before.setdefault(claimant, _Claim(claimant, "gone", None))
                continue
            self._told[claimant] = self._assess(claimant, holder, now)
            if self._told[claimant] != last:
                self.retell(claimant, now)
        for claimant, (holder, stage, *_) in before.items():
            if stage == "granted" and claimant not in self._told and claimant.id != holder.id:
                self._chat.report("called_off", holder)
        return self._told != before

    def retell(self, claimant: Member, now: float) -> None:
        if claim := self._told.get(claimant):
            holder, owner = claim.holder, self._roster.in_charge
            status = ClaimStatus(self._code, holder.name, claim.stage)
            if claim.stage == "soon":
                status.seconds = timing.countdown(self._asked_at(holder) - now)
            elif owner and not (self._roster.owns(holder) or self._roster.shared_table):
                status.judge = owner.name
            self._roster.tell(claimant, status)

    def turn_down(self, claimant: Member, stage: ClaimStage, holder: Member | None) -> None:
        self._roster.tell(claimant, ClaimStatus(self._code, holder.name if holder else "", stage))
        self._roster.withdraw_claim(claimant)

    def _assess(self, claimant: Member, holder: Member, now: float) -> _Claim:
        roster = self._roster
        if claimant.granted:
            return _Claim(holder, "granted", claimant.connection)
        if self._asked_at(holder) > now:
            return _Claim(holder, "soon", claimant.connection)
        able = [roster.in_charge, *(roster.players() if roster.owns(holder) else ())]
        judges = tuple(one for one in able if one and one.connection and claimant.connection)
        return _Claim(holder, "asked" if judges else "nobody", claimant.connection, judges)

    def _asked_at(self, holder: Member) -> float:
        return holder.away_since + timing.OWNER_MISSED if self._roster.owns(holder) else 0
