"""Adding to today's counts."""

from django.db import connection
from django.utils import timezone

from feedback.models import DailyCount

# Written out because the ORM's upsert can replace a row's values but cannot add to them.
_ADD = """
    INSERT INTO feedback_dailycount AS counted
        (day, mode, language, pack_id, games, rooms, rounds, players)
    VALUES (
        %s, %s, %s, COALESCE((SELECT pack_id FROM wordpacks_pair WHERE id = %s), %s),
        %s, %s, %s, %s
    )
    ON CONFLICT (day, mode, language, pack_id) DO UPDATE SET
        games = counted.games + excluded.games,
        rooms = counted.rooms + excluded.rooms,
        rounds = counted.rounds + excluded.rounds,
        players = counted.players + excluded.players
"""


def add(
    mode: str,
    language: str,
    *,
    pair: int | None = None,
    games: int = 0,
    rooms: int = 0,
    rounds: int = 0,
    players: int = 0,
) -> None:
    """One statement. Make it a transaction's last: many games wait for the row that it locks."""
    today = connection.ops.adapt_datefield_value(timezone.localdate())
    row = [today, mode, language, pair, DailyCount.NO_PACK]
    with connection.cursor() as cursor:
        cursor.execute(_ADD, [*row, games, rooms, rounds, players])
