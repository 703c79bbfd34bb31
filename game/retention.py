"""How long things are kept after they were last used. The privacy page quotes these."""

from datetime import timedelta

ROOM_IDLE = timedelta(hours=24)
GAME_IDLE = timedelta(days=30)
SHELF_IDLE = timedelta(days=180)
EXPIRED_CODE_KEPT = timedelta(days=30)
