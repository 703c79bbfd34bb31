"""Remembers what confirming a preview did, so that a second click gets the first one's answer.

Each preview has a random `attempt`. Its receipt is a session row, as an upload is, and is written
in the import's own transaction.
"""

import hashlib
from dataclasses import asdict, dataclass

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from wordpacks.admin.files.uploads import LIFETIME


@dataclass(frozen=True)
class Receipt:
    summary: str
    # The action's, in ISO format.
    date: str
    pack_id: int | None


def keep(request: HttpRequest, receipt: Receipt) -> None:
    if key := _key(request):
        Session.objects.save(key, asdict(receipt), timezone.now() + LIFETIME)


def fetch(request: HttpRequest) -> Receipt | None:
    kept = SessionStore(key).load() if (key := _key(request)) else None
    return Receipt(**kept) if kept else None


def _key(request: HttpRequest) -> str:
    if not request.POST.get("attempt") or "confirm" not in request.POST:
        return ""
    # Hashed, so that no request can name a session of its choice.
    asked = (request.user.pk, request.POST["attempt"], request.POST["confirm"])
    return hashlib.sha256(repr(asked).encode()).hexdigest()[:40]
