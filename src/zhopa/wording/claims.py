"""What a claimant, and the room, are told of the claim "that's me"."""

from zhopa.protocol.notices import ClaimStatus, RoomInfo, SeatClaim
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase


def claim_text(claim: ClaimStatus) -> Phrase:
    return Phrase(
        f"claim-{claim.status}",
        name=shown_name(claim.name, None),
        who="owner" if claim.judge else "room",
        judge=shown_name(claim.judge or "", None),
    )


def claim_line(room: RoomInfo, claim: SeatClaim) -> Phrase:
    """The question, for one who is to answer it. For the others, how the claim stands."""
    player = room.players[claim.seat]
    name = shown_name(player.name if player else "", None)
    if claim.granted:
        return Phrase("claim-next-deal", name=name)
    if not claim.ask:
        return Phrase("claim-pending", name=name)
    return Phrase("claim-question-outside" if claim.outside else "claim-question", name=name)
