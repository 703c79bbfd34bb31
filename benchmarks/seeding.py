"""Fill a site's database with rooms in mid-round. This runs in the site's own `shell`.

It goes through the real store and rules. Seating thousands of players by POST would take longer
than measuring them, and would meet the limit on new rooms.
"""

import json
import secrets
from collections.abc import Sequence
from dataclasses import replace

from benchmarks.moves import Sight, next_move
from game.engine.clues import style_of
from game.engine.commands import Command, SeatComputers
from game.engine.constants import FILLED_TABLE, MAX_PLAYERS_IN_ROOM
from game.engine.phases import Lobby, Result, Voting
from game.forms.options import default_options
from game.screens.panels import panel_of
from game.storage import codec
from game.web.browser import Browser
from game.web.parsing import parse
from rooms.engine.commands import Join
from rooms.engine.state import RoomState
from rooms.models import Room
from rooms.storage import store


def seed(shapes: Sequence[tuple[int, int]], clues: str) -> None:
    """For each count of rooms and of players, print the rooms as a line of JSON.

    A lone player is joined by computers, and waits in the lobby.
    """
    for rooms, players in shapes:
        if players == 1:
            print(json.dumps([_Room(1, clues).with_computers().as_seating() for _ in range(rooms)]))
            continue
        rehearsal, moves = _Room(players, clues), 0
        while not rehearsal.sight().is_rated:
            rehearsal.play(1)
            moves += 1
        # Evenly through a round, so that even a short run meets each phase in its true share.
        seated = [_Room(players, clues).play(1 + moves * n // rooms) for n in range(rooms)]
        print(json.dumps([room.as_seating() for room in seated]))


class _Room:
    state: RoomState

    def __init__(self, players: int, clues: str) -> None:
        browsers = [Browser.from_cookies({}) for _ in range(players)]
        options = replace(default_options(), clues=clues, large_room=players > MAX_PLAYERS_IN_ROOM)
        self.code = store.create(browsers[0], _name(), options)
        self.keys = {browser.digest(self.code): browser.key for browser in browsers}
        self._skip_steps()
        host, *guests = self.keys
        self._act(host, *(Join(name=_name(), digest=digest) for digest in guests))

    def play(self, moves: int) -> "_Room":
        for _ in range(moves):
            player, fields = next_move(self.sight())
            self._act(self._digests()[player], parse(fields))
        return self

    def with_computers(self) -> "_Room":
        self._act(next(iter(self.keys)), SeatComputers(count=FILLED_TABLE - len(self.keys)))
        return self

    def sight(self) -> Sight:
        room, game, phase = self.state, self.state.game, self.state.game.phase
        seats = (seat for seat in room.seats if panel_of(game, room.actor(seat.digest)).has_turn)
        first = next(seats, None)
        assert room.host is not None
        return Sight(
            phase=phase.kind,
            step=game.step,
            host=room.host,
            have_turn=[first.player] if first else [],
            candidates=phase.candidates if isinstance(phase, Voting) else (),
            words=self._words(),
            is_rated=isinstance(phase, Result) and bool(phase.thumbs),
            is_drawn=style_of(game).has_strokes,
        )

    def as_seating(self) -> dict[str, object]:
        words = self._words()
        seats = [(n, self.keys[digest], words.get(n)) for n, digest in self._digests().items()]
        return {"code": self.code, "seats": seats}

    def _skip_steps(self) -> None:
        """Rooms that all play one script would be at the same steps, and share cached panels."""
        saved = store.read(self.code)
        assert saved
        game = replace(saved.room.game, step=secrets.randbelow(1_000_000))
        Room.objects.filter(pk=self.code).update(state=codec.dump(replace(saved.room, game=game)))

    def _digests(self) -> dict[int, str]:
        return {seat.player: seat.digest for seat in self.state.seats}

    def _words(self) -> dict[int, str]:
        phase = self.state.game.phase
        if isinstance(phase, Lobby):
            return {}
        deal = phase.round.deal
        return {player: word.text for player in deal.cast if (word := deal.word_of(player))}

    def _act(self, digest: str, *commands: Command) -> None:
        outcome = store.act(self.code, digest, *commands)
        if outcome.refusal:
            raise outcome.refusal
        assert outcome.saved
        self.state = outcome.saved.room


def _name() -> str:
    """No two rooms share a name, so no cache does better than it would with real people."""
    return f"P{secrets.token_hex(4)}"
