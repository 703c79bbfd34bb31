"""/livez: whether the event loop is turning. It needs no thread, database or Redis."""

from dataclasses import dataclass
from typing import Any

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, Scope

_HEADERS = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store")]


@dataclass(frozen=True)
class WithLiveness:
    application: ASGI3Application

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: Any) -> None:
        if scope["type"] == "http" and scope["path"] == "/livez":
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await send({"type": "http.response.body", "body": b"ok\n"})
        else:
            await self.application(scope, receive, send)
