"""Sends sockets to the consumer and everything else to Django."""

from typing import Any

from asgiref.typing import ASGI3Application
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from rooms import codes
from rooms.consumer import RoomConsumer
from rooms.hub import hub


def application(pages: ASGI3Application) -> ASGI3Application:
    code = f"(?P<code>[{codes.ALPHABET}]{{{codes.LENGTH}}})"
    consumers: dict[str, Any] = {
        f"^r/{code}/socket/$": RoomConsumer.as_asgi(),
        "": WebsocketDenier.as_asgi(),
    }
    routes: list[Any] = [re_path(path, consumer) for path, consumer in consumers.items()]
    router = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(routes)})

    async def with_hub(scope: Any, receive: Any, send: Any) -> None:
        hub.start()
        await router(scope, receive, send)

    return with_hub
