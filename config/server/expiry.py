"""Has each app delete what has expired. Every process does it, so no cron is needed."""

import asyncio
import logging

from channels.db import database_sync_to_async

from feedback import notes
from game.storage import expiry as game_expiry
from rooms.live import metrics
from rooms.storage import expiry as room_expiry

EVERY_SECONDS = 10 * 60

logger = logging.getLogger(__name__)


async def keep_deleting_expired() -> None:
    while True:
        for app in (room_expiry, game_expiry, notes):
            try:
                await database_sync_to_async(app.delete_expired, thread_sensitive=False)()
            except Exception:
                logger.exception("What has expired could not be deleted")
                metrics.ERRORS.labels("expiry").inc()
        await asyncio.sleep(EVERY_SECONDS)
