"""A watch link's `poll/` and `vote/`, answered without Django's threads, which players need."""

import io
import logging
import time
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.exceptions import BadRequest, SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.http.multipartparser import MultiPartParserError
from django.middleware.csrf import CsrfViewMiddleware

from game.engine.refusals import Reason, Refusal
from game.storage.states import UnreadableState
from rooms.audience.admitting import audiences
from rooms.audience.following import Audience
from rooms.engine.refusals import RoomReason
from rooms.live import metrics
from rooms.live.callers import Caller
from rooms.live.commands import reply_frame
from rooms.live.polls import HEADERS, REVISION, answer
from rooms.storage.viewers import Viewer

logger = logging.getLogger(__name__)

# Of a refusal. Any other is a conflict with the state of the game.
STATUSES: dict[str, HTTPStatus] = {
    Reason.MALFORMED: HTTPStatus.BAD_REQUEST,
    RoomReason.NO_COOKIE: HTTPStatus.FORBIDDEN,
    RoomReason.AUDIENCE_FULL: HTTPStatus.FORBIDDEN,
    RoomReason.NOTHING_TO_WATCH: HTTPStatus.NOT_FOUND,
    RoomReason.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    RoomReason.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}


async def poll(scope: Any, receive: Any, send: Any) -> None:
    """The frames that a socket would have been sent. With `play`, a POST carries one command."""
    caller, frames = Caller.of(scope), []
    is_posted, plays = scope["method"] == "POST", "play" in caller.query
    if scope["method"] not in (("GET", "HEAD", "POST") if plays else ("GET", "HEAD")):
        await _refuse_method(send, "GET, HEAD, POST" if plays else "GET, HEAD")
        return
    known = caller.query.get("revision", "")
    revision = int(known) if REVISION.fullmatch(known) else -1
    try:
        fields = await _read_form(scope, receive, caller) if is_posted else {}
        audience = await _audience_of(scope, caller, revision)
    except Refusal as refusal:
        await _reply(send, caller, refusal)
        return
    viewer = Viewer.of(caller.browser, audience.code, caller.viewer.language, is_screen=not plays)
    if is_posted:
        frames.append(reply_frame(viewer, fields, await audience.act(viewer.digest, fields)))
    if audience.is_over:
        await _reply(send, caller, Refusal(RoomReason.NOTHING_TO_WATCH))
        return
    if is_posted or revision != audience.snapshots.saved.revision:
        frames.insert(0, audience.snapshot_for(viewer).frame())
    await answer(send, HTTPStatus.OK, HEADERS, f"[{','.join(frames)}]")


async def vote(scope: Any, receive: Any, send: Any) -> None:
    """A pick, with `step` and `target`. The answer is a reply, once the pick is committed."""
    caller = Caller.of(scope)
    if scope["method"] != "POST":
        await _refuse_method(send, "POST")
        return
    try:
        fields = {**await _read_form(scope, receive, caller), "command": "pick_suspect"}
        audience = await _audience_of(scope, caller)
    except Refusal as refusal:
        await _reply(send, caller, refusal)
    else:
        await _reply(send, caller, await audience.act(caller.browser.digest(audience.code), fields))


async def _audience_of(scope: Any, caller: Caller, revision: int = -1) -> Audience:
    """From memory, unless the caller is new here or may know better."""
    key = UUID(scope["url_route"]["kwargs"]["key"])
    audience = audiences.get(key)
    place = audience.places.get(caller.browser.digest(audience.code)) if audience else None
    try:
        if audience is None or place is None or _is_outdated(audience, caller, revision):
            return await audiences.admit(key, caller.browser, takes_place=caller.has_cookie)
        place.seen_at = time.monotonic()
        await audience.catch_up()
    except UnreadableState:
        # The page says why.
        raise Refusal(RoomReason.NOTHING_TO_WATCH) from None
    except DatabaseError:
        logger.exception("A viewer could not be admitted")
        metrics.ERRORS.labels("audience").inc()
        raise Refusal(RoomReason.UNAVAILABLE) from None
    return audience


def _is_outdated(audience: Audience, caller: Caller, revision: int) -> bool:
    latest = audience.connections.saved.revision
    # A panel is about to be sent, and another process may have taken this viewer's pick.
    needs_record = bool(settings.REDIS_URL) and "play" in caller.query and revision < latest
    return revision > latest or needs_record


class _CsrfCheck(CsrfViewMiddleware):
    def _reject(self, request: HttpRequest, reason: str) -> HttpResponse:
        raise Refusal(RoomReason.NO_COOKIE)


def _any_view(request: HttpRequest) -> HttpResponse:
    return HttpResponse()


_csrf = _CsrfCheck(_any_view)


async def _read_form(scope: Any, receive: Any, caller: Caller) -> dict[str, Any]:
    body = b""
    message: dict[str, Any] = {"more_body": True}
    while message.get("more_body"):
        message = await receive()
        body += message.get("body", b"")
        if len(body) > settings.MAX_FRAME_SIZE:
            raise Refusal(Reason.MALFORMED)
    if not caller.has_cookie:
        raise Refusal(RoomReason.NO_COOKIE)
    try:
        request = ASGIRequest(scope, io.BytesIO(body))
        _csrf.process_view(request, _any_view, (), {})
        return request.POST.dict()
    except (BadRequest, SuspiciousOperation, MultiPartParserError, UnicodeError):
        raise Refusal(Reason.MALFORMED) from None


async def _reply(send: Any, caller: Caller, refusal: Refusal | None) -> None:
    status = STATUSES.get(refusal.reason, HTTPStatus.CONFLICT) if refusal else HTTPStatus.OK
    await answer(send, status, HEADERS, reply_frame(caller.viewer, {}, refusal))


async def _refuse_method(send: Any, allowed: str) -> None:
    await answer(send, HTTPStatus.METHOD_NOT_ALLOWED, {**HEADERS, "Allow": allowed}, "[]")
