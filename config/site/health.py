"""/healthz: whether this process can reach its database and its channel layer."""

import asyncio

from asgiref.sync import sync_to_async
from channels.layers import get_channel_layer
from django.db import Error, connection
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

LAYER_TIMEOUT_SECONDS = 2


@require_safe
@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    checks = {"database": await _database_answers(), "channel_layer": await _layer_answers()}
    return JsonResponse(
        {name: "ok" if passed else "down" for name, passed in checks.items()},
        status=200 if all(checks.values()) else 503,
    )


@sync_to_async
def _database_answers() -> bool:
    try:
        # A real table, because SQLite answers SELECT 1 without opening its file.
        return MigrationRecorder(connection).migration_qs.exists()
    except Error:
        return False


async def _layer_answers() -> bool:
    layer = get_channel_layer()
    assert layer is not None
    try:
        async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
            await layer.group_send("health", {"type": "health"})
    except Exception:  # noqa: BLE001 - each kind of layer has its own errors, and all mean down.
        return False
    return True
