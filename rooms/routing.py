"""Sends sockets to their consumers, polls and picks past Django, and everything else to it."""

from collections.abc import Mapping
from typing import Any, cast

from asgiref.typing import ASGI3Application
from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.urls import re_path
from django.urls.converters import UUIDConverter

from rooms.audience import requests
from rooms.audience.consumer import WatchConsumer
from rooms.live.consumer import RoomConsumer
from rooms.live.polls import Polls
from rooms.storage import codes


def application(pages: ASGI3Application) -> ASGI3Application:
    room = f"^r/(?P<code>[{codes.ALPHABET}]{{{codes.LENGTH}}})"
    watch = f"^r/watch/(?P<key>{UUIDConverter.regex})"
    http = {
        f"{room}/poll/$": Polls(pages),
        f"{watch}/poll/$": requests.poll,
        f"{watch}/vote/$": requests.vote,
        "": pages,
    }
    sockets = {
        f"{room}/socket/$": RoomConsumer.as_asgi(),
        f"{watch}/socket/$": WatchConsumer.as_asgi(),
        "": WebsocketDenier.as_asgi(),
    }
    router = ProtocolTypeRouter({"http": _router(http), "websocket": _router(sockets)})
    return cast(ASGI3Application, router)


def _router(applications: Mapping[str, Any]) -> URLRouter:
    routes: list[Any] = [re_path(path, one) for path, one in applications.items()]
    return URLRouter(routes)
