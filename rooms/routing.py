"""Sends sockets to the consumer and everything else to Django."""

from typing import Any, cast

from asgiref.typing import ASGI3Application
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from rooms.live.consumer import RoomConsumer
from rooms.storage import codes


def application(pages: ASGI3Application) -> ASGI3Application:
    code = f"(?P<code>[{codes.ALPHABET}]{{{codes.LENGTH}}})"
    consumers: dict[str, Any] = {
        f"^r/{code}/socket/$": RoomConsumer.as_asgi(),
        "": WebsocketDenier.as_asgi(),
    }
    routes: list[Any] = [re_path(path, consumer) for path, consumer in consumers.items()]
    return cast(
        ASGI3Application, ProtocolTypeRouter({"http": pages, "websocket": URLRouter(routes)})
    )
