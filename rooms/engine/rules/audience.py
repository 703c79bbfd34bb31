"""The audience: whoever has the watch link. Its picks change nothing in a round."""

from collections import Counter
from dataclasses import replace

from game.engine import points
from game.engine.context import Context
from game.engine.guards import require, require_host
from game.engine.phases import Voting
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from rooms.engine.commands import OfferSeat, PickSuspect, SetWatchLink
from rooms.engine.constants import REACTIONS_ON_SCREEN
from rooms.engine.refusals import RoomReason
from rooms.engine.state import AudienceState, Pick, Reaction, RoomState


def set_watch_link(room: RoomState, command: SetWatchLink, context: Context) -> RoomState:
    require_host(context)
    return _with(room, replace(room.audience, is_on=command.on))


def offer_seat(room: RoomState, command: OfferSeat, context: Context) -> RoomState:
    """There are never more offers than free seats: a new one replaces the oldest."""
    require_host(context)
    if room.free_seats < 1:
        raise Refusal(RoomReason.NO_FREE_SEAT)
    eligible = [digest for digest in command.asking if may_ask_for_seat(room, digest)]
    if not (room.has_watch_link and eligible):
        raise Refusal(RoomReason.NOBODY_ASKED)
    offers = (*room.audience.offers, context.rng.choice(eligible))
    return _with(room, replace(room.audience, offers=offers[-room.free_seats :]))


def may_ask_for_seat(room: RoomState, digest: str) -> bool:
    return not (room.seat_of(digest) or room.has_removed(digest) or has_offer(room, digest))


def has_offer(room: RoomState, digest: str) -> bool:
    return room.free_seats > 0 and digest in room.audience.offers


def without_offer(room: RoomState, digest: str) -> RoomState:
    offers = tuple(other for other in room.audience.offers if other != digest)
    return _with(room, replace(room.audience, offers=offers))


def pick(room: RoomState, command: PickSuspect) -> Pick:
    """What to store for a viewer who names a suspect. Raises a `Refusal` if they may not."""
    phase = room.game.phase
    if not room.has_watch_link or command.step != room.game.step:
        raise Refusal(RoomReason.PICK_TOO_LATE)
    if not isinstance(phase, Voting):
        raise Refusal(Reason.WRONG_PHASE)
    require(command.target in phase.candidates, Reason.NOT_A_CANDIDATE)
    return Pick(room.game.deals, len(phase.round.votes), command.target)


def with_shares(
    room: RoomState, shares: dict[int, dict[int, int]], imposters: frozenset[int]
) -> RoomState:
    """A round has ended. With no `imposters` it counts for nothing, and neither do its picks."""
    judged = shares.values() if imposters else ()
    audience = replace(
        room.audience,
        shares=shares,
        votes=room.audience.votes + len(judged),
        right_votes=room.audience.right_votes + sum(favourites(one) <= imposters for one in judged),
    )
    return _with(room, audience)


def favourites(counts: dict[int, int]) -> set[int]:
    most = max(counts.values())
    return {target for target, count in counts.items() if count == most}


def after_deal(room: RoomState, before_deal: Game) -> RoomState:
    audience = replace(room.audience, shares={})
    if points.next_deal_starts_match(before_deal):
        audience = replace(audience, first_deal=room.game.deals, votes=0, right_votes=0)
    return _with(room, audience)


def with_reactions(room: RoomState, sent: Counter[str], context: Context) -> RoomState:
    """As many as the big screen has room for, each as likely as it was popular."""
    size = min(sent.total(), REACTIONS_ON_SCREEN)
    emojis = context.rng.sample(list(sent), size, counts=list(sent.values()))
    new = tuple(Reaction(serial, emoji) for serial, emoji in enumerate(emojis, room.serial + 1))
    reactions = (*room.audience.reactions, *new)[-REACTIONS_ON_SCREEN:]
    room = replace(room, serial=room.serial + len(new))
    return _with(room, replace(room.audience, reactions=reactions))


def _with(room: RoomState, audience: AudienceState) -> RoomState:
    return replace(room, audience=audience)
