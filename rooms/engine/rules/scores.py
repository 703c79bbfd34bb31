"""Somebody who has left is the same player, with the same points, if their browser joins again."""

from dataclasses import replace

from game.engine import points
from game.engine.awards import feats_of
from game.engine.guards import require_member
from game.engine.rules import roster
from game.engine.state import Game, Player
from rooms.engine.constants import MAX_REMOVED_REMEMBERED
from rooms.engine.state import KeptScore, RoomState, Seat


def keep(room: RoomState, seat: Seat) -> RoomState:
    player = require_member(room.game, seat.player)
    kept = KeptScore(player.id, seat.digest, player.name, player.face, player.banked, player.feats)
    others = (other for other in room.kept_scores if other.digest != seat.digest)
    return replace(room, kept_scores=(*others, kept)[-MAX_REMOVED_REMEMBERED:])


def give_back(room: RoomState, kept: KeptScore, name: str) -> RoomState:
    return replace(
        room,
        game=roster.bring_back(room.game, _player(kept), name),
        kept_scores=tuple(other for other in room.kept_scores if other != kept),
    )


def bank(room: RoomState, before_deal: Game) -> RoomState:
    """A deal does to kept points what it does to everyone's."""
    gained = points.gains(before_deal)
    banked = (
        replace(
            kept,
            banked=kept.banked + gained[kept.player],
            feats=feats_of(before_deal, _player(kept)),
        )
        for kept in room.kept_scores
    )
    is_new_match = points.next_deal_starts_match(before_deal)
    return replace(room, kept_scores=() if is_new_match else tuple(banked))


def _player(kept: KeptScore) -> Player:
    return Player(kept.player, kept.name, kept.face, banked=kept.banked, feats=kept.feats)
