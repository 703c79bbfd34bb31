"""The least that a command can cost: a stock Channels consumer, with no database and no layer.

It answers each command by sending a fixed string straight to every socket of the room. It runs
under the site's own server settings, and takes the same arguments: `serve --port N`.
"""

import json
import os
import sys
from collections import defaultdict
from functools import cache
from typing import Any

import django
from channels.generic.websocket import AsyncWebsocketConsumer

from benchmarks.visitor import HOST

_rooms: defaultdict[str, set["FloorConsumer"]] = defaultdict(set)


@cache
def _fixed_string(size: int) -> str:
    empty = json.dumps({"type": "snapshot", "revision": 0, "board": ""})
    return json.dumps({"type": "snapshot", "revision": 0, "board": "x" * (size - len(empty))})


class FloorConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def connect(self) -> None:
        self.frame = _fixed_string(int(self.scope["query_string"].removeprefix(b"size=")))
        self.room = _rooms[self.scope["path"]]
        await self.accept()
        self.room.add(self)
        await self.send(self.frame)

    async def disconnect(self, code: int) -> None:
        self.room.discard(self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if text_data == '{"type":"ping"}':
            await self.send('{"type":"pong"}')
            return
        for socket in self.room:
            await socket.send(self.frame)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from config.server.daphne import server

    application: Any = FloorConsumer.as_asgi()
    server.run(application, HOST, int(sys.argv[-1]), on_ready=lambda: None)
