"""What a phone needs to carry a game on without signal. It holds nothing of the live round."""

from dataclasses import asdict
from uuid import UUID

from game.engine import points
from game.engine.rules.dealing import players_needed
from game.engine.state import Game, Player


def handover_of(game_id: UUID, game: Game) -> dict[str, object] | None:
    """In the terms of static/js/offline/rules.js. None if no round could be dealt."""
    if players_needed(game):
        return None
    banked = points.bank(game)
    return {
        "id": f"{game_id}.{game.deals}",
        "players": [_player(player) for player in banked.playing],
        "wins": asdict(banked.banked_wins),
        "options": asdict(game.options),
    }


def _player(player: Player) -> dict[str, object]:
    feats = player.feats
    counts = {
        "escape": feats.escapes,
        "guess": feats.right_guesses,
        "wronged": feats.wrongly_voted_out,
    }
    return {
        "id": player.id,
        "name": player.name,
        "face": player.face,
        "banked": player.banked,
        "feats": [feat for feat, count in counts.items() for _ in range(count)],
    }
