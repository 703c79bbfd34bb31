"""States as release 1 stored them, one a line. Never rewrite those files."""

import json
from importlib import import_module
from pathlib import Path

import pytest

from game.engine.commands import ScrapRound, StartRound
from game.engine.phases import Dealing, Result
from game.engine.state import Game
from game.storage import codec
from game.storage.shelves import Contents
from rooms.engine.state import RoomState
from tests.game.cast import BREAKFAST, Table

FOLDER = Path(__file__).parent / "1"
to_format_2 = import_module("game.migrations.0008_state_format_2")
rooms_to_format_2 = import_module("rooms.migrations.0005_state_format_2")
KINDS = {"games": Game, "rooms": RoomState, "shelves": Contents}
# Migrations move these, and have tests of their own.
MIGRATED = {"custom_words", "deleted_custom_words", "drafts"}


def upgraded(name, text):
    state = json.loads(text)
    if name == "shelves":
        to_format_2.upgrade_shelf(state)
    elif name == "rooms":
        rooms_to_format_2.upgrade_room(state)
    else:
        to_format_2.upgrade_game(state)
    return json.dumps(state)


def stored(*names):
    return [
        pytest.param(KINDS[name], upgraded(name, text), id=f"{name}-{number}")
        for name in names
        for number, text in enumerate((FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines())
    ]


def only_fields_of(old, new):
    """`new`, without the fields that have been added since `old` was stored."""
    if isinstance(old, dict):
        return {name: only_fields_of(value, new[name]) for name, value in old.items()}
    if isinstance(old, list):
        return [only_fields_of(*values) for values in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize(("kind", "text"), stored(*KINDS))
def test_a_stored_state_loads_with_nothing_lost(kind, text):
    old = json.loads(text, object_hook=lambda d: {k: d[k] for k in d.keys() - MIGRATED})
    new = json.loads(codec.dump(codec.load(kind, text)))
    assert only_fields_of(old, new) == old


@pytest.mark.parametrize(("kind", "text"), stored("games", "rooms"))
def test_a_stored_game_plays_on(kind, text):
    state = codec.load(kind, text)
    table = Table(state) if kind is Game else Table(state.game, host=state.host)
    table.do(ScrapRound if table.game.is_live else StartRound)
    assert isinstance(table.phase, Dealing)


def test_a_stored_result_ranks_those_who_were_playing():
    games = [codec.load(*one.values) for one in stored("games")]
    results = [game for game in games if isinstance(game.phase, Result)]
    assert results
    assert [game.ranked for game in results] == [game.playing for game in results]


def test_whoever_a_stored_room_had_removed_stays_out():
    rooms = [codec.load(*one.values) for one in stored("rooms")]
    assert sum(room.has_removed("d" * 32) for room in rooms) == 1


def test_a_pairs_key_is_still_the_one_that_was_stored():
    """Shelves and the pairs table hold keys, so folding text differently needs a migration."""
    shelf = codec.load(Contents, (FOLDER / "shelves.jsonl").read_text("utf-8"))
    assert shelf.dealt == (BREAKFAST.key,)
