"""Telling the editors how a pair fared. No record holds a name or a custom word."""

import hashlib
from typing import Literal
from uuid import UUID

from game.engine.phases import Live, Result
from game.engine.rounds import Origin, Round, Side
from game.engine.state import Game
from wordpacks.plays import record_play

Outcome = Literal["civilians", "imposters", "scrapped", "redealt"]

OUTCOMES: dict[Side | None, Outcome] = {
    Side.CIVILIANS: "civilians",
    Side.IMPOSTERS: "imposters",
    None: "scrapped",
}


def record(game_id: UUID, before: Game, after: Game) -> None:
    """Record a round when it ends, and again when its result changes."""
    old, new = before.phase, after.phase
    if isinstance(new, Result) and new != old:
        _write(game_id, new.round, OUTCOMES[new.ending.winner], list(new.thumbs.values()))
    elif isinstance(old, Live) and isinstance(new, Live) and after.deals != before.deals:
        requested = new.round.deal.origin is Origin.REQUESTED
        _write(game_id, old.round, "redealt" if requested else "scrapped", [])


def _write(game_id: UUID, played: Round, outcome: Outcome, thumbs: list[bool]) -> None:
    if played.deal.source is None:
        return
    record_play(
        hashlib.sha256(f"{game_id}:{played.deal.serial}".encode()).hexdigest()[:32],
        played.deal.source,
        outcome=outcome,
        guesses=len(played.guesses),
        right_guesses=sum(guess.is_right for guess in played.guesses),
        thumbs_up=thumbs.count(True),
        thumbs_down=thumbs.count(False),
    )
