"""What is kept around an import: the uploaded file before it, and a receipt after it.

Each gets a session row of its own. That row expires, every process can read it, and it
does not weigh down the editor's real session.
"""

import hashlib
from base64 import b64decode, b64encode
from dataclasses import asdict, dataclass
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core.signing import BadSignature, TimestampSigner
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

LIFETIME = timedelta(hours=2)
PERMIT_COOKIE = "upload_permit"
_PERMIT_LIFETIME = timedelta(days=1)


@dataclass(frozen=True)
class Upload:
    token: str
    name: str
    data: bytes


def keep(request: HttpRequest, name: str, data: bytes) -> Upload:
    SessionStore.clear_expired()
    store = SessionStore()
    store.update({"uploader": request.user.pk, "name": name, "data": b64encode(data).decode()})
    store.set_expiry(LIFETIME)
    store.create()
    return Upload(store.session_key or "", name, data)


def fetch(request: HttpRequest, token: str) -> Upload | None:
    store = SessionStore(token)
    if store.get("uploader") != request.user.pk:
        return None
    return Upload(token, store["name"], b64decode(store["data"]))


def permit_large_file(request: HttpRequest, response: HttpResponse) -> None:
    """Let this editor send an export. The server limits a request before it reads any session."""
    response.set_cookie(
        PERMIT_COOKIE,
        TimestampSigner(salt=PERMIT_COOKIE).sign("editor"),
        max_age=_PERMIT_LIFETIME,
        path=request.path,
        secure=request.is_secure(),
        httponly=True,
        samesite="Strict",
    )


def is_permit(cookie: str) -> bool:
    try:
        TimestampSigner(salt=PERMIT_COOKIE).unsign(cookie, max_age=_PERMIT_LIFETIME)
    except BadSignature:
        return False
    return True


def discard(upload: Upload) -> None:
    SessionStore(upload.token).delete()


@dataclass(frozen=True)
class Receipt:
    """What confirming a preview did, so that a second click gets the first one's answer."""

    summary: str
    # The action's, in ISO format.
    date: str
    pack_id: int | None


def keep_receipt(request: HttpRequest, receipt: Receipt) -> None:
    """Call this in the import's own transaction."""
    if key := _receipt_key(request):
        Session.objects.save(key, asdict(receipt), timezone.now() + LIFETIME)


def fetch_receipt(request: HttpRequest) -> Receipt | None:
    kept = SessionStore(key).load() if (key := _receipt_key(request)) else None
    return Receipt(**kept) if kept else None


def _receipt_key(request: HttpRequest) -> str:
    if not request.POST.get("attempt") or "confirm" not in request.POST:
        return ""
    # Hashed, so that no request can name a session of its choice.
    asked = (request.user.pk, request.POST["attempt"], request.POST["confirm"])
    return hashlib.sha256(repr(asked).encode()).hexdigest()[:40]
