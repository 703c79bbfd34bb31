"""Getting a seat back after losing the cookie."""

import math
from dataclasses import dataclass, replace

from game.engine.context import Context
from game.engine.guards import require_host
from game.engine.phases import Live
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from rooms.engine.commands import AllowClaims, AnswerClaim, CancelClaim, ClaimSeat
from rooms.engine.constants import (
    CLAIM_SECONDS,
    CLAIM_WAITS_SECONDS,
    MAX_CLAIMS_PER_SEAT,
    REFUSALS_BEFORE_ALL_WAIT,
    REFUSALS_FORGOTTEN_AFTER_SECONDS,
    TAKE_OVER_AFTER_SECONDS,
)
from rooms.engine.refusals import RoomReason
from rooms.engine.rules.hosting import host_sits_out
from rooms.engine.rules.seating import require_seat
from rooms.engine.state import Claim, RefusedClaim, RoomState, Seat

WITNESSES = 2


@dataclass(frozen=True, slots=True)
class Need:
    """So many approvals from among these players."""

    count: int
    players: frozenset[int]


def claim_seat(room: RoomState, command: ClaimSeat, context: Context) -> RoomState:
    """Claims on one seat stand side by side, so that a stranger's cannot hold up the owner's."""
    if room.admits(command.digest):
        return room
    if room.has_removed(command.digest):
        raise Refusal(RoomReason.REMOVED)
    seat = require_seat(room, command.player)
    if not room.allows_claims and not _is_missing_host(room, seat, context.now):
        raise Refusal(RoomReason.CLAIMS_STOPPED)
    if (wait := _next_claim_at(room, command.digest) - context.now) > 0:
        raise Refusal(RoomReason.CLAIM_TOO_SOON, seconds=math.ceil(wait))
    player = seat.player
    rivals = [claim for claim in room.claims if claim.player == player]
    oldest = rivals[: max(0, len(rivals) + 1 - MAX_CLAIMS_PER_SEAT)]
    claim = Claim(room.serial + 1, player, command.digest, context.now + CLAIM_SECONDS)
    claims = (*(other for other in room.claims if other not in oldest), claim)
    return replace(room, claims=claims, serial=claim.serial)


def someone_waits(room: RoomState, now: float) -> bool:
    return any(_next_claim_at(room, one.digest) > now for one in room.refused_claims)


def allow_claims(room: RoomState, command: AllowClaims, context: Context) -> RoomState:
    """Stopping ends the open claims. Allowing ends every wait."""
    require_host(context)
    if command.on:
        return replace(room, allows_claims=True, refused_claims=())
    return replace(room, allows_claims=False, claims=())


def cancel_claim(room: RoomState, command: CancelClaim, context: Context) -> RoomState:
    return replace(room, claims=tuple(c for c in room.claims if c.digest != command.digest))


def answer_claim(room: RoomState, command: AnswerClaim, context: Context) -> RoomState:
    player = require_seat(room, context.actor.player).player
    claim = next((claim for claim in room.claims if claim.serial == command.claim), None)
    if claim is None:
        raise Refusal(RoomReason.CLAIM_OVER)
    if not any(player in need.players for need in _needs(room, claim)):
        raise Refusal(Reason.NOT_YOURS)
    others = tuple(other for other in room.claims if other != claim)
    if not command.approve:
        return _count_refusal(replace(room, claims=others), claim, context.now)
    claim = replace(claim, approvals=claim.approvals | {player})
    return grant_approved(replace(room, claims=(*others, claim)))


def grant_approved(room: RoomState) -> RoomState:
    """Hand over each seat whose claim has the approvals that it needs now."""
    for claim in room.claims:
        if claim in room.claims and not still_needed(room, claim):
            seat = require_seat(room, claim.player)
            room = replace(
                room.with_seat(replace(seat, digest=claim.digest)),
                claims=tuple(other for other in room.claims if other.player != seat.player),
                former_hosts=tuple(
                    claim.digest if digest == seat.digest else digest
                    for digest in room.former_hosts
                ),
            ).with_news("reclaimed", seat.player)
    return room


def still_needed(room: RoomState, claim: Claim) -> list[Need]:
    return [
        Need(missing, need.players - claim.approvals)
        for need in _needs(room, claim)
        if (missing := need.count - len(need.players & claim.approvals)) > 0
    ]


def _is_missing_host(room: RoomState, seat: Seat, now: float) -> bool:
    """A host who has lost their own cookie cannot allow claims again."""
    return (
        seat.player == room.host
        and seat.away_since is not None
        and seat.away_since + TAKE_OVER_AFTER_SECONDS <= now
    )


def _next_claim_at(room: RoomState, digest: str) -> float:
    """When this browser's wait ends, after the claims that the room has refused."""
    refused = room.refused_claims
    was_refused = any(one.digest == digest for one in refused)
    step = len(refused) - (1 if was_refused else REFUSALS_BEFORE_ALL_WAIT)
    return refused[-1].at + CLAIM_WAITS_SECONDS[step] if step >= 0 else 0


def _count_refusal(room: RoomState, claim: Claim, now: float) -> RoomState:
    earlier = room.refused_claims
    if earlier and earlier[-1].at + REFUSALS_FORGOTTEN_AFTER_SECONDS <= now:
        earlier = ()
    refused = (*earlier, RefusedClaim(claim.digest, now))
    return replace(room, refused_claims=refused[-len(CLAIM_WAITS_SECONDS) :])


def _needs(room: RoomState, claim: Claim) -> list[Need]:
    here = frozenset(seat.player for seat in room.seats if seat.away_since is None)
    if claim.player in here:
        return [Need(1, frozenset({claim.player}))]
    # Mid-round it takes two, or one player could read another's card.
    game = room.game_of(claim.player)
    needs = [Need(WITNESSES, _witnesses(room, game) & here)] if game.is_live else []
    if room.host is not None and room.host in here:
        return [Need(1, frozenset({room.host})), *needs]
    # With no host to ask, the table decides. It takes most of a class to give away its teacher's.
    is_teachers = claim.player == room.host and host_sits_out(room)
    count = len(here) // 2 + 1 if is_teachers else max(1, min(WITNESSES, len(here)))
    return [*needs, Need(count, here)]


def _witnesses(room: RoomState, game: Game) -> frozenset[int]:
    """Those who were here for the deal. A latecomer might be the host on a second phone."""
    phase = game.phase
    cast = phase.round.deal.cast if isinstance(phase, Live) else ()
    return frozenset((*cast, *(player.id for player in room.game.members if player.sits_out)))
