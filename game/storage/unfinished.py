"""The one-phone games that a browser can go back to."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from game.engine.phases import Result
from game.engine.state import Game
from game.models import PhoneGame
from game.storage import states
from game.storage.numbered_names import in_active_language

MAX_GAMES_LISTED = 10


@dataclass(frozen=True, slots=True)
class UnfinishedGame:
    id: UUID
    used_at: datetime
    round_number: int
    names: tuple[str, ...]
    game: Game


def unfinished_games(browser: str) -> list[UnfinishedGame]:
    """Of its latest games, newest first, those that have not reached a podium."""
    rows = PhoneGame.objects.filter(browser=browser).order_by("-used_at")[:MAX_GAMES_LISTED]
    return [
        UnfinishedGame(
            row.id,
            row.used_at,
            game.banked_wins.rounds + 1,
            tuple(player.name for player in in_active_language(game).playing),
            game,
        )
        for row, game in states.load_readable(Game, rows)
        if not (isinstance(game.phase, Result) and game.phase.shows_podium)
    ]
