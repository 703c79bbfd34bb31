"""What a phone needs to carry a game on without signal. It holds nothing of the live round."""

import hashlib
from dataclasses import asdict, astuple, replace
from uuid import UUID

from game.engine import points
from game.engine.awards import feats_of
from game.engine.phases import Result
from game.engine.rules.dealing import players_needed
from game.engine.state import Game, Player
from game.storage.numbered_names import without_numbered

# What static/js/offline/rules.js calls the feats that it counts. Any other keeps its own name.
FEAT_NAMES = {"escapes": "escape", "right_guesses": "guess", "wrongly_voted_out": "wronged"}


def handover_of(game_id: UUID, game: Game) -> dict[str, object]:
    """In the terms of static/js/offline/rules.js, with the round on show counted."""
    ranked = [player.id for player in game.ranked]
    players = [one for one in _scored(game) if one.id in ranked or not one.is_gone]
    return {
        "id": str(game_id),
        "mark": mark_of(game),
        "players": [_player(player) for player in players],
        "ranked": ranked,
        "lastPlayerId": game.last_player_id,
        "deals": game.deals,
        "wins": asdict(points.wins(game)),
        "options": asdict(game.options),
        "isOver": points.next_deal_starts_match(game),
        "showsPodium": isinstance(game.phase, Result) and game.phase.shows_podium,
        "lacksPlayers": bool(players_needed(game)),
    }


def mark_of(game: Game) -> str:
    """Changes with the players and their points, and with no other tap."""
    players = [player for player in _scored(game) if not player.is_gone]
    names = without_numbered([player.name for player in players])
    facts = (names, [(player.id, player.banked) for player in players], astuple(points.wins(game)))
    return hashlib.blake2s(ascii(facts).encode(), digest_size=8).hexdigest()


def _scored(game: Game) -> list[Player]:
    gained = points.gains(game)
    return [
        replace(player, banked=player.banked + gained[player.id], feats=feats_of(game, player))
        for player in game.players
    ]


def _player(player: Player) -> dict[str, object]:
    feats = asdict(player.feats)
    return {
        "id": player.id,
        "name": player.name,
        "face": player.face,
        "banked": player.banked,
        "feats": [FEAT_NAMES.get(feat, feat) for feat in feats for _ in range(feats[feat])],
        "isGone": player.is_gone,
    }
