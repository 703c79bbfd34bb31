"""Holds an uploaded file between its preview and its import.

Each file gets a session row of its own. That row expires, every process can read it, and it
does not weigh down the editor's real session.
"""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

LIFETIME = timedelta(hours=2)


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


def discard(upload: Upload) -> None:
    SessionStore(upload.token).delete()
