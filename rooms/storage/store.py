"""Rooms in the database. Every change is one transaction under the room's row lock."""

import time
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from uuid import UUID, uuid5
from weakref import WeakValueDictionary

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.computer.knowledge import Knowledge
from game.engine.commands import Command, Configure
from game.engine.context import Context
from game.engine.options import Options
from game.engine.refusals import Refusal
from game.engine.state import Game
from game.models import FORMAT_VERSION
from game.storage import changes, codec, counts, sql, states
from game.storage.deck import chosen_packs
from game.web.browser import Browser
from rooms.engine import dispatch
from rooms.engine.commands import Join
from rooms.engine.refusals import RoomReason
from rooms.engine.rules import timers
from rooms.engine.rules.audience import with_reactions
from rooms.engine.state import RoomState
from rooms.models import ExpiredCode, Room
from rooms.storage import audience, codes, computers, presence
from rooms.storage.viewers import Viewer
from wordpacks.models import WordList

_ROOMS = sql.StateTable("rooms_room", key="code", extra="uid")
# States by their JSON, for as long as something else holds them, as the hub does a live room's.
_known: WeakValueDictionary[str, RoomState] = WeakValueDictionary()


@dataclass(frozen=True, slots=True)
class StoredRoom:
    code: str
    uid: UUID
    revision: int
    format_version: int
    state: str

    def __str__(self) -> str:
        return self.code


@dataclass(frozen=True, slots=True)
class Saved:
    code: str
    revision: int
    room: RoomState


@dataclass(frozen=True, slots=True)
class Outcome:
    """`saved` is None if the room was not reached. A timer can change it despite a `refusal`."""

    saved: Saved | None
    refusal: Refusal | None = None


def create(browser: Browser, name: str, options: Options, *settings: Command) -> str:
    """Store a new room with its host seated, and return its code. May raise a `Refusal`."""
    while True:
        code = codes.new_code()
        digest = browser.digest(code)
        room = RoomState(game=Game(on_one_phone=False), shelf=browser.id)
        commands = (Join(name=name, digest=digest), Configure(options=options), *settings)
        room = _apply(room, digest, commands)
        if ExpiredCode.objects.filter(pk=code).exists():
            continue
        try:
            with transaction.atomic():
                Room.objects.create(code=code, state=codec.dump(room))
                # A room for playing alone is dealt already.
                counts.record(Game(on_one_phone=False), room.game)
                return code
        except IntegrityError:
            continue


def read(code: str, *, lock: bool = False) -> Saved | None:
    row = _read_row(code, lock=lock)
    return Saved(code, row.revision, _load(row)) if row else None


def lets_in(saved: Saved, viewer: Viewer) -> bool:
    """Whether a viewer may follow the room live. Spectators cannot crowd out a player's screen."""
    if viewer.is_screen:
        return presence.has_space_for(viewer, [seat.digest for seat in saved.room.seats])
    return viewer.may_see(saved.room)


def revisions(room_codes: Collection[str]) -> dict[str, int]:
    return dict(sql.run_in("SELECT code, revision FROM rooms_room WHERE code", among=room_codes))


def watch_key(code: str) -> UUID | None:
    """A watch link holds the room's `uid` in place of its code."""
    return Room.objects.filter(pk=code).values_list("uid", flat=True).first()


def code_watched_with(key: UUID) -> str:
    """An empty string if no room has this key."""
    return Room.objects.filter(uid=key).values_list("code", flat=True).first() or ""


def act(code: str, digest: str, *commands: Command) -> Outcome:
    """Let the clock act, then carry out all of the commands or none of them."""
    with transaction.atomic():
        row = _read_row(code, lock=True)
        if row is None:
            return Outcome(None, Refusal(RoomReason.NO_SEAT))
        before = _load(row)
        room = timers.advance(before, _context(before))
        try:
            room = _apply(room, digest, commands)
        except Refusal as refusal:
            return Outcome(_save(row, before, room), refusal)
        return Outcome(_save(row, before, room, used_at=timezone.now()))


def settle(code: str, knowledge: Knowledge | None = None) -> Saved | None:
    """Bring a room up to date with the clock and with who is connected.

    Given `knowledge`, its computer players move too.
    """
    with transaction.atomic():
        row = _read_row(code, lock=True)
        if row is None:
            return None
        before = _load(row)
        context = _context(before)
        room = timers.mark_presence(before, presence.present_in(code), context.now)
        room = timers.advance(room, context)
        if knowledge:
            room = computers.make_moves(room, knowledge, context)
        return _save(row, before, room)


@transaction.atomic
def add_reactions(code: str, sent: Counter[str]) -> Saved | None:
    """Those of the audience, which do not keep a room from expiring."""
    row = _read_row(code, lock=True)
    if row is None:
        return None
    before = _load(row)
    return _save(row, before, with_reactions(before, sent, _context(before)))


def settle_with_moves(saved: Saved) -> Saved | None:
    return settle(saved.code, computers.knowledge_for(saved.room))


def settle_if_due(saved: Saved) -> Saved | None:
    is_due = timers.is_due(saved.room, presence.present_in(saved.code), time.time())
    return settle_with_moves(saved) if is_due else saved


def _apply(room: RoomState, digest: str, commands: Collection[Command]) -> RoomState:
    before = room.game.options
    for command in commands:
        room = dispatch.apply(room, command, _context(room, digest))
    options = room.game.options
    if options is before:
        return room
    # Kept in the state, so that drawing a lobby needs no query.
    packs = [pack.name for pack in chosen_packs(options).values()]
    word_lists = (
        WordList.objects.filter(pk__in=options.lists_in_play).defer("entries").order_by("name")
    )
    names = (*packs, *(word_list.title for word_list in word_lists))
    return replace(room, pack_names=names)


def _save(
    row: StoredRoom, before: RoomState, room: RoomState, used_at: datetime | None = None
) -> Saved:
    if room == before:
        return Saved(row.code, row.revision, room)
    room = audience.count_picks(row.code, before, room)
    _ROOMS.write(row.code, _dump(room), used_at)
    changes.save_effects(row.uid, room.shelf, before.game, room.game)
    for old in before.tables:
        for new in room.tables:
            if new.number == old.number and new.game is not old.game:
                changes.save_effects(
                    uuid5(row.uid, str(new.number)), room.shelf, old.game, new.game
                )
    return Saved(row.code, row.revision + 1, room)


def _read_row(code: str, *, lock: bool = False) -> StoredRoom | None:
    found = _ROOMS.read(code, lock=lock)
    return StoredRoom(code, UUID(str(found[0])), *found[1:]) if found else None


def _load(row: StoredRoom) -> RoomState:
    known = _known.get(row.state) if row.format_version == FORMAT_VERSION else None
    return known or _known.setdefault(row.state, states.load(RoomState, row))


def _dump(room: RoomState) -> str:
    text = codec.dump(room)
    _known[text] = room
    return text


def _context(room: RoomState, digest: str = "") -> Context:
    return changes.context_for(room.actor(digest), room.shelf)
