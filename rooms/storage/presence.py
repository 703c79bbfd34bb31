"""Who is connected, across all processes. Each socket or polling phone holds a lease."""

import time
from collections import defaultdict
from collections.abc import Collection, Container
from dataclasses import dataclass

from django.db.models import QuerySet

from game.storage import sql
from rooms.engine.constants import MAX_SOCKETS_PER_SEAT, MAX_SPECTATORS
from rooms.models import Presence
from rooms.storage.viewers import Viewer

LEASE_SECONDS = 15
RENEW_EVERY_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Leases:
    """The leases of some rooms, and by room the browsers whose lease is in force."""

    ids: frozenset[int]
    digests: defaultdict[str, set[str]]


def read_leases(codes: Collection[str]) -> Leases:
    leases, digests = [], defaultdict[str, set[str]](set)
    now = time.time()
    select = "SELECT id, room_id, digest, is_screen, until FROM rooms_presence WHERE room_id"
    for lease, code, digest, is_screen, until in sql.run_in(select, among=codes):
        leases.append(lease)
        if until > now and not is_screen:
            digests[code].add(digest)
    return Leases(frozenset(leases), digests)


def present_in(code: str) -> set[str]:
    return read_leases([code]).digests[code]


def has_space_for(screen: Viewer, players: Collection[str]) -> bool:
    """The screens of `players` take no space, and a screen that is in stays in."""
    screens = Presence.objects.filter(room=screen.code, is_screen=True, until__gt=time.time())
    spectators = set(screens.values_list("digest", flat=True)).difference(players)
    return screen.digest in (*players, *spectators) or len(spectators) < MAX_SPECTATORS


def open_lease(viewer: Viewer, closed: Container[int] = ()) -> int:
    """The newest sockets win, since the oldest are usually dead ones that nobody has noticed.

    Those known to have `closed` do not count, or refreshing one tab would end another.
    """
    lease = _create(viewer, is_socket=True)
    held = sorted(_of(viewer).values_list("id", "is_socket", "until"), reverse=True)
    sockets = [one for one, is_socket, until in held if is_socket and until > time.time()]
    still_open = [one for one in sockets if one not in closed]
    polls = [one for one, is_socket, _ in held if not (is_socket or viewer.is_screen)]
    end_leases(still_open[MAX_SOCKETS_PER_SEAT:] + polls)
    return lease


def renew_leases(leases: Collection[int]) -> None:
    """By id, so that a lease whose socket failed on the way in lapses like any other."""
    until = time.time() + LEASE_SECONDS
    sql.run_in("UPDATE rooms_presence SET until = %s WHERE id", until, among=leases)


def end_leases(leases: Collection[int]) -> None:
    if leases:
        Presence.objects.filter(id__in=leases).delete()


def note_visit(viewer: Viewer) -> int:
    """Count a phone with no socket as here for a while, and return its lease."""
    now = time.time()
    held = _of(viewer).filter(is_socket=False).values_list("id", "until").first()
    if held is None:
        # Every tick reads a room's leases, so those of passers-by must not pile up.
        Presence.objects.filter(room=viewer.code, is_socket=False, until__lt=now).delete()
        return _create(viewer, is_socket=False)
    lease, until = held
    if until < now + LEASE_SECONDS - RENEW_EVERY_SECONDS:
        renew_leases([lease])
    return lease


def _create(viewer: Viewer, *, is_socket: bool) -> int:
    return Presence.objects.create(
        room_id=viewer.code,
        digest=viewer.digest,
        is_screen=viewer.is_screen,
        is_socket=is_socket,
        until=time.time() + LEASE_SECONDS,
    ).pk


def _of(viewer: Viewer) -> QuerySet[Presence]:
    return Presence.objects.filter(
        room=viewer.code, digest=viewer.digest, is_screen=viewer.is_screen
    )
