"""The podium's awards. They carry no points, and each needs a clear winner."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from game.engine.phases import Result
from game.engine.rounds import Side
from game.engine.state import Feats, Game, Player


class Title(StrEnum):
    BEST_LIAR = auto()
    SHARPEST_VOTER = auto()
    MIND_READER = auto()
    MOST_WRONGLY_ACCUSED = auto()


@dataclass(frozen=True, slots=True)
class Award:
    title: Title
    player: int
    count: int


_GIVEN_FOR: dict[Title, Callable[[Feats], int]] = {
    Title.BEST_LIAR: lambda feats: feats.escapes,
    Title.SHARPEST_VOTER: lambda feats: feats.right_ballots,
    Title.MIND_READER: lambda feats: feats.right_guesses,
    Title.MOST_WRONGLY_ACCUSED: lambda feats: feats.wrongly_voted_out,
}


def awards(game: Game) -> tuple[Award, ...]:
    feats = {player.id: feats_of(game, player) for player in game.ranked}
    given = []
    for title, count in _GIVEN_FOR.items():
        if title is Title.SHARPEST_VOTER and had_secret_ballots(game):
            continue
        most = max(map(count, feats.values()), default=0)
        leaders = [player for player in feats if count(feats[player]) == most]
        if most and len(leaders) == 1:
            given.append(Award(title, leaders[0], most))
    return tuple(given)


def had_secret_ballots(game: Game) -> bool:
    """If any round of the match did, the ballots for an imposter are only partly counted."""
    phase = game.phase
    votes = phase.round.votes if isinstance(phase, Result) and phase.ending.winner else ()
    return game.had_secret_ballots or any(vote.counts and not vote.ballots for vote in votes)


def feats_of(game: Game, player: Player) -> Feats:
    """A player's feats, with the round on show. A round keeps no secret ballot to count."""
    phase, before = game.phase, player.feats
    if not isinstance(phase, Result) or phase.ending.winner is None:
        return before
    played, imposters = phase.round, phase.round.deal.imposters
    is_upset = phase.ending.winner is Side.ALONE
    is_civilian = player.id in played.civilians
    ballots = [vote.ballots.get(player.id) for vote in played.votes if player.id not in played.left]
    guesses = [guess.is_right for guess in played.guesses if guess.player == player.id]
    has_escaped = player.id in played.imposters_in and not is_upset
    is_wronged = is_civilian and player.id in played.voted_out and not is_upset
    return Feats(
        escapes=before.escapes + has_escaped,
        right_ballots=before.right_ballots + sum(target in imposters for target in ballots),
        right_guesses=before.right_guesses + sum(guesses),
        wrongly_voted_out=before.wrongly_voted_out + is_wronged,
    )
