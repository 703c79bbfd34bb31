"""A phone's copy of a game, as static/js/offline/moving.js sends it. Nothing in it is trusted."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.conf import settings

from game.engine import constants
from game.engine.rounds import Ending
from game.engine.state import Wins
from game.storage import codec
from wordpacks.text import MAX_EMOJI_LENGTH, MAX_HINT_LENGTH, MAX_MEANING_LENGTH, MAX_WORD_LENGTH

MAX_COPY_LENGTH = 64_000
# Of points, rounds, deals, taps and players' ids.
MAX_COUNT = 1_000_000
MAX_DEALT_AT_ONCE = 200
PAIR_KEY = re.compile(r"[0-9a-f]{12,18}")
_ID = re.compile(r"[0-9a-f.-]{1,50}")


class BadCopy(Exception):
    """Its message names what is wrong."""


def check(condition: object, what: str) -> None:
    if not condition:
        raise BadCopy(f"The copy's {what} cannot be right.")


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    face: int
    banked: int
    feats: tuple[str, ...]
    is_gone: bool = False


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    emoji: str = ""
    meaning: str = ""


@dataclass(frozen=True, slots=True)
class Vote:
    clue_round: int
    out: int | None


@dataclass(frozen=True, slots=True)
class Guess:
    player: int
    is_right: bool


@dataclass(frozen=True, slots=True)
class Round:
    mode: str
    language: str
    cast: tuple[int, ...]
    # "civilian", "imposter", or the key of a twist.
    roles: dict[int, str]
    word: Word
    other_word: Word | None
    hint: str
    clue_round: int
    votes: tuple[Vote, ...]
    guesses: tuple[Guess, ...]
    left: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Phase:
    """Only a result has an ending."""

    ending: Ending | None = None
    # How it would have ended with its last guess judged the other way.
    other_ending: Ending | None = None
    ended_on_vote: bool = False
    leaver: int | None = None
    ranked: tuple[int, ...] | None = None
    shows_podium: bool = False


@dataclass(frozen=True, slots=True)
class Game:
    options: dict[str, object]
    players: tuple[Player, ...]
    last_player_id: int
    wins: Wins
    deals: int
    phase: Phase
    round: Round


@dataclass(frozen=True, slots=True, kw_only=True)
class Copy:
    """A game as the phone played it without signal."""

    game_id: str
    # Which copy of its game it is.
    copy_id: str
    game: Game
    # How often it has been changed since it was made.
    revision: int = 1
    # The mark of the server's game that it goes on from: a digest of the players and their points.
    base: str = ""
    # The options as they were with signal.
    asked: dict[str, object] = field(default_factory=dict)
    # The names of the options that were chosen without signal. None stands for all.
    chosen: tuple[str, ...] | None = None
    idle_seconds: float = 0
    dealt: tuple[str, ...] = ()


def read(text: str) -> Copy:
    """Raises `BadCopy`. Names, options and the ending are for the engine and its form to check."""
    if len(text) > MAX_COPY_LENGTH:
        raise BadCopy(f"A copy may have up to {MAX_COPY_LENGTH} characters.")
    try:
        copy = codec.load(Copy, json.dumps(json.loads(text, object_hook=_in_snake_case)))
    except (ValueError, RecursionError):
        copy = None
    if copy is None:
        raise BadCopy("Send a stored game as JSON, in a field named copy.")
    check(_ID.fullmatch(copy.game_id) and _ID.fullmatch(copy.copy_id), "ids")
    check(copy.idle_seconds >= 0, "idle time")
    check(len(copy.dealt) <= MAX_DEALT_AT_ONCE, "dealt pairs")
    check(all(map(PAIR_KEY.fullmatch, copy.dealt)), "dealt pairs")
    game, wins = copy.game, copy.game.wins
    counts = (copy.revision, game.deals, game.last_player_id)
    check(_are_counts((*counts, wins.civilians, wins.imposters, wins.alone)), "counts")
    _check_players(game)
    _check_round(game)
    return copy


def _in_snake_case(fields: dict[str, object]) -> dict[str, object]:
    return {re.sub("([A-Z])", r"_\1", name).lower(): value for name, value in fields.items()}


def _are_counts(numbers: Iterable[int]) -> bool:
    return all(0 <= number <= MAX_COUNT for number in numbers)


def _are_among(ids: Iterable[int | None], allowed: Iterable[int]) -> bool:
    """Each of them, and only once."""
    given = [one for one in ids if one is not None]
    return len(given) == len(set(given).intersection(allowed))


def _check_players(game: Game) -> None:
    players, most = game.players, constants.MAX_PLAYERS_ON_ONE_PHONE
    # Those who left the round on show, and those who have left its scoreboard since.
    check(len(players) <= 3 * most, "number of players")
    check(sum(not player.is_gone for player in players) <= most, "number of players")
    ids = [player.id for player in players]
    check(len(set(ids)) == len(ids) and all(0 < one <= game.last_player_id for one in ids), "ids")
    check(all(0 <= player.face < constants.FACES for player in players), "faces")
    check(_are_counts(player.banked for player in players), "points")
    check(_are_among(game.round.cast, ids) and _are_among(game.phase.ranked or (), ids), "cast")


def _check_round(game: Game) -> None:
    played, cast = game.round, game.round.cast
    check(cast and set(played.roles) == set(cast), "roles")
    check(played.language in dict(settings.LANGUAGES), "language")
    for word in filter(None, (played.word, played.other_word)):
        check(len(word.text) <= MAX_WORD_LENGTH and len(word.emoji) <= MAX_EMOJI_LENGTH, "words")
        check(len(word.meaning) <= MAX_MEANING_LENGTH, "words")
    check(len(played.hint) <= MAX_HINT_LENGTH, "hint")
    clue_rounds = [played.clue_round, *(vote.clue_round for vote in played.votes)]
    check(all(0 < number <= constants.MAX_CLUE_ROUNDS for number in clue_rounds), "votes")
    out = [vote.out for vote in played.votes]
    check(len(out) <= constants.MAX_CLUE_ROUNDS and _are_among(out, cast), "votes")
    caught = [one for one in out if one and played.roles[one] != "civilian"]
    check(_are_among((guess.player for guess in played.guesses), caught), "guesses")
    check(_are_among(played.left, cast) and _are_among([game.phase.leaver], played.left), "leavers")
