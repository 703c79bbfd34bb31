"""/healthz: whether this process can write to its database and reach its channel layer."""

import asyncio
import logging
import secrets
import shutil
import time

from asgiref.sync import async_to_sync, sync_to_async
from channels.layers import get_channel_layer
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

LAYER_TIMEOUT_SECONDS = 2
MIN_FREE_BYTES = 1024 * 1024
# About the size of a large game.
TRIAL_BYTES = 16 * 1024
# Anybody may ask, so a write that worked is trusted for this long.
TRIAL_EVERY_SECONDS = 1

logger = logging.getLogger(__name__)


class HealthMiddleware(MiddlewareMixin):
    """Answer before the Host header is checked: a platform's probe uses an address of its own."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path_info == "/healthz" and request.method in {"GET", "HEAD"}:
            return async_to_sync(healthz)(request)
        return None


@require_safe
@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": await _database_works(), "channel_layer": await _layer_answers()}
    return JsonResponse(
        {name: "ok" if passed else "down" for name, passed in checks.items()},
        status=200 if all(checks.values()) else 503,
    )


class _TrialWrite:
    """Stores a row and deletes it. A database that is full or read-only still answers queries."""

    _due_at = 0.0

    def make_if_due(self) -> None:
        if time.monotonic() >= self._due_at:
            Session.objects.create(
                session_key=secrets.token_hex(20),
                session_data=secrets.token_hex(TRIAL_BYTES // 2),
                expire_date=timezone.now(),
            ).delete()
            self._due_at = time.monotonic() + TRIAL_EVERY_SECONDS


_trial_write = _TrialWrite()


@sync_to_async
def _database_works() -> bool:
    try:
        # SQLite writes into its log's old space for a while, so it is the last to know.
        if connection.vendor == "sqlite" and _free_bytes() < MIN_FREE_BYTES:
            logger.error("The disk that holds the data folder is full")
            return False
        _trial_write.make_if_due()
        # A real table, because SQLite answers SELECT 1 without opening its file.
        return MigrationRecorder(connection).migration_qs.exists()
    except (Error, OSError):
        logger.exception("The database failed its health check")
        return False


def _free_bytes() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


async def _layer_answers() -> bool:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
            await layer.group_send("health", {"type": "health"})
    except Exception:  # Each kind of layer has its own errors, and all mean down.
        logger.exception("The channel layer failed its health check")
        return False
    return True
