"""Getting a seat back after losing the cookie."""

from dataclasses import replace

from game.engine.context import Context
from game.engine.phases import Live
from game.engine.refusals import Reason, Refusal
from rooms.engine.commands import AnswerClaim, ClaimSeat
from rooms.engine.constants import CLAIM_SECONDS
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.seating import require_seat
from rooms.engine.state import Claim, RoomState

WITNESSES_IN_A_ROUND = 2


def claim_seat(room: RoomState, command: ClaimSeat, context: Context) -> RoomState:
    if room.admits(command.digest):
        return room
    if command.digest in room.removed:
        raise Refusal(RoomReason.REMOVED)
    if require_seat(room, command.player).away_since is None:
        raise Refusal(RoomReason.SEAT_IN_USE)
    # One claim a seat, or the host could not tell which of two phones they were letting in.
    if any(claim.player == command.player for claim in room.claims):
        raise Refusal(RoomReason.SEAT_CLAIMED)
    claim = Claim(room.serial + 1, command.player, command.digest, context.now + CLAIM_SECONDS)
    return replace(room, claims=(*room.claims, claim), serial=claim.serial)


def answer_claim(room: RoomState, command: AnswerClaim, context: Context) -> RoomState:
    player = require_seat(room, context.actor.player).player
    claim = next((claim for claim in room.claims if claim.serial == command.claim), None)
    if claim is None:
        raise Refusal(RoomReason.CLAIM_OVER)
    if not has_say(room, claim, player):
        raise Refusal(Reason.NOT_YOURS)
    others = tuple(other for other in room.claims if other != claim)
    if not command.approve:
        return replace(room, claims=others)
    claim = replace(claim, approvals=claim.approvals | {player})
    return grant_approved(replace(room, claims=(*others, claim)))


def grant_approved(room: RoomState) -> RoomState:
    """Hand over each seat whose claim has the approvals that it needs now."""
    for claim in room.claims:
        if _is_approved(room, claim):
            seat = replace(require_seat(room, claim.player), digest=claim.digest)
            claims = tuple(other for other in room.claims if other != claim)
            room = replace(room.with_seat(seat), claims=claims).with_news("reclaimed", seat.player)
    return room


def has_say(room: RoomState, claim: Claim, player: int) -> bool:
    return player != claim.player and (player == room.host or player in _witnesses(room))


def _is_approved(room: RoomState, claim: Claim) -> bool:
    """The host approves; mid-round a second player must too, or a host could read any card."""
    return room.host in claim.approvals and (
        not room.game.is_live or len(claim.approvals & _witnesses(room)) >= WITNESSES_IN_A_ROUND
    )


def _witnesses(room: RoomState) -> frozenset[int]:
    """Those who were here for the deal. A latecomer might be the host on a second phone."""
    phase = room.game.phase
    if not isinstance(phase, Live):
        return frozenset()
    sitting_out = (player.id for player in room.game.members if player.sits_out)
    return frozenset((*phase.round.deal.cast, *sitting_out))
