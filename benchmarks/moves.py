"""How the benchmark's players play: everyone takes every turn, and the table never misses.

That is the shortest whole round, so its deal and its cards are shared among the fewest commands.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.engine.clues.drawn import DRAWN

Fields = dict[str, object]

# As long as a stroke may be.
STROKE = " ".join(f"{100 + 17 * n},{100 + 373 * n % 900}" for n in range(DRAWN.max_points))


@dataclass(frozen=True)
class Sight:
    """What a table knows, once its players have compared cards."""

    phase: str
    step: int
    host: int
    have_turn: Sequence[int]
    candidates: Sequence[int]
    words: Mapping[int, str]
    is_rated: bool
    is_drawn: bool = False


def next_move(sight: Sight) -> tuple[int, Fields]:
    """Who taps next, and the fields of their form."""
    player = sight.have_turn[0] if sight.have_turn else sight.host
    fields: Fields
    match sight.phase:
        case "result" if not sight.is_rated:
            fields = {"command": "rate_pair", "up": "true"}
        case "lobby" | "result":
            fields = {"command": "start_round"}
        case "dealing":
            fields = {"command": "ready"}
        case "clues" if sight.is_drawn:
            fields = {"command": "draw_stroke", "points": STROKE}
        case "clues":
            fields = {"command": "end_turn"}
        case "discussion":
            fields = {"command": "open_vote"}
        case "voting":
            fields = {"command": "cast_ballot", "target": str(_suspect(sight, player))}
        case "last_chance":
            fields = {"command": "guess_word", "text": "no idea at all"}
        case "verdict":
            fields = {"command": "next_clue_round"}
        case _:
            raise LookupError(f"The benchmark has no move for the phase {sight.phase}.")
    return player, {**fields, "step": str(sight.step)}


def _suspect(sight: Sight, voter: int) -> int:
    holders = Counter(sight.words.values())
    others = (player for player in sight.candidates if player != voter)
    return min(others, key=lambda player: (holders[sight.words[player]], player))
