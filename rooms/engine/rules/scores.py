"""The points and face of somebody whom the host removed: theirs again if they come back."""

from dataclasses import replace

from game.engine import points
from game.engine.awards import feats_of
from game.engine.rules.guards import require_member
from game.engine.state import Game
from rooms.engine.constants import MAX_REMOVED_REMEMBERED
from rooms.engine.state import KeptScore, RoomState, Seat


def keep(room: RoomState, seat: Seat) -> RoomState:
    player = require_member(room.game, seat.player)
    kept = KeptScore(player.id, seat.digest, player.name, player.face, player.banked, player.feats)
    return replace(room, kept_scores=(*room.kept_scores, kept)[-MAX_REMOVED_REMEMBERED:])


def give_back(room: RoomState, seat: Seat) -> RoomState:
    """A browser that was never removed has nothing kept, and starts from 0."""
    kept = room.kept_score_of(seat.digest)
    if kept is None:
        return room
    earned, player = _with_round_on_show(kept, room.game), require_member(room.game, seat.player)
    face = kept.face if kept.face in room.game.free_faces else player.face
    player = replace(player, face=face, banked=earned.banked, feats=earned.feats)
    return replace(
        room,
        game=room.game.with_player(player),
        kept_scores=tuple(other for other in room.kept_scores if other != kept),
    )


def bank(room: RoomState, before_deal: Game) -> RoomState:
    """A deal does to kept points what it does to everyone's."""
    scores = () if points.next_deal_starts_match(before_deal) else room.kept_scores
    return replace(room, kept_scores=tuple(_with_round_on_show(one, before_deal) for one in scores))


def _with_round_on_show(kept: KeptScore, game: Game) -> KeptScore:
    """The game holds on to a removed player for as long as the round on show names them."""
    player = next((player for player in game.players if player.id == kept.player), None)
    if player is None:
        return kept
    banked = player.banked + points.gains(game)[player.id]
    return replace(kept, banked=banked, feats=feats_of(game, player))
