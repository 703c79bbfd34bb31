"""One-phone games in the database: starting them, reading them and changing them."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, reduce
from uuid import UUID

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from game.engine import dispatch
from game.engine.commands import AddPlayer, Command, Configure, StartRound
from game.engine.context import SHARED_PHONE
from game.engine.options import Options
from game.engine.refusals import CountedRefusal, Refusal
from game.engine.state import Game
from game.models import PhoneGame
from game.storage import changes, codec, counts, shelves, sql, states
from game.storage.numbered_names import in_active_language

_GAMES = sql.StateTable("game_phonegame", key="id", extra="browser")


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: UUID
    browser: str
    revision: int
    format_version: int
    state: str

    def __str__(self) -> str:
        return str(self.id)


@dataclass(frozen=True, slots=True)
class Saved:
    id: UUID
    revision: int
    game: Game


def start(browser: str, names: Sequence[str], options: Options) -> UUID:
    """Store a new game with its first round dealt, or raise a `Refusal` and store nothing."""
    game, context = Game(on_one_phone=True), changes.context_for(SHARED_PHONE, browser)
    with transaction.atomic():
        for command in (*(AddPlayer(name=name) for name in names), Configure(options=options)):
            game = dispatch.apply(game, command, context)
        game = dispatch.apply(game, StartRound(step=game.step), context)
        with shelves.changing(browser) as contents:
            contents.names = _names(game)
        counts.record_start(browser, game)
        return PhoneGame.objects.create(browser=browser, state=codec.dump(game)).id


def latest(browser: str) -> Saved | None:
    row = PhoneGame.objects.filter(browser=browser).order_by("-used_at").first()
    with suppress(states.UnreadableState):
        return Saved(row.id, row.revision, states.load(Game, row)) if row else None
    return None


def read(browser: str, game_id: UUID) -> Saved:
    """The game as it is now, a timer that ran out meanwhile included."""
    row = read_row(browser, game_id)
    saved = Saved(row.id, row.revision, load(row))
    deadline = dispatch.deadline(saved.game)
    return saved if deadline is None or deadline > time.time() else change(browser, game_id)


def change(browser: str, game_id: UUID, *commands: Command) -> Saved:
    """Let the clock act, then all of the commands or none. A `Refusal` keeps the clock's work."""
    refusal: Refusal | None = None
    with transaction.atomic():
        row = read_row(browser, game_id, lock=True)
        before, context = load(row), changes.context_for(SHARED_PHONE, browser)
        game = dispatch.advance(before, context.now)
        try:
            game = reduce(lambda game, one: dispatch.apply(game, one, context), commands, game)
        except CountedRefusal as counted:
            game, refusal = counted.game, counted
        except Refusal as refused:
            refusal = refused
        revision = row.revision if game == before else save(row, before, game)
    if refusal:
        raise refusal
    return Saved(row.id, revision, game)


def read_row(browser: str, game_id: UUID, *, lock: bool = False) -> StoredGame:
    """Another browser's game is as missing as one that never was."""
    found = _GAMES.read(game_id.hex, lock=lock)
    if found is None or found[0] != browser:
        raise Http404
    return StoredGame(game_id, *found)


def load(row: StoredGame) -> Game:
    """One phone has one reader, so the rules see the very names that are on its screen."""
    return in_active_language(_decode(row))


@lru_cache(maxsize=256)
def _decode(row: StoredGame) -> Game:
    """A revision is read for its screen, for its card and for the tap that ends it."""
    return states.load(Game, row)


def save(row: StoredGame, before: Game, game: Game) -> int:
    _GAMES.write(row.id.hex, codec.dump(game), timezone.now())
    if _names(game) != _names(before):
        with shelves.changing(row.browser) as contents:
            contents.names = _names(game)
    if game.options != before.options:
        with shelves.changing(row.browser) as contents:
            contents.keep_phone_options(game.options)
    changes.save_effects(row.id, row.browser, before, game)
    return row.revision + 1


def _names(game: Game) -> tuple[str, ...]:
    return tuple(player.name for player in game.members)
