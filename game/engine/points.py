"""Points, wins and places: pure functions of a finished round."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum

from game.engine import constants
from game.engine.awards import feats_of, had_secret_ballots
from game.engine.phases import Result
from game.engine.rounds import Ending, Round, Side
from game.engine.state import Feats, Game, Player, Wins
from game.engine.twists import TWISTS, upset_of


class Deed(StrEnum):
    CATCH = "catch"
    ESCAPE = "escape"
    GUESS = "guess"
    ALONE = "alone"
    BALLOT = "ballot"


@dataclass(frozen=True, slots=True)
class Reward:
    deed: Deed
    # The imposter who was caught, escaped or guessed; or the player who won alone.
    about: int
    points: int
    # One who is here twice is paid twice.
    players: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    player: Player
    score: int
    gained: int
    # Their ballots for an imposter, on a podium where those have parted any equal scores.
    right_ballots: int | None = None


def rewards(result: Result) -> tuple[Reward, ...]:
    if result.ending.winner is None:
        return ()
    played = result.round
    if not (stakes := played.deal.stakes):
        return _usual_rewards(played)
    given = (*_usual_rewards(played), *_ballot_rewards(played))
    return tuple(replace(reward, points=reward.points * stakes) for reward in given)


def _ballot_rewards(played: Round) -> tuple[Reward, ...]:
    """For each ballot that a civilian cast for an imposter, whoever won."""
    ballots = [ballot for vote in played.votes for ballot in vote.ballots.items()]
    imposters = played.deal.imposters
    voters = tuple(by for by, target in ballots if by in played.civilians and target in imposters)
    reward = Reward(Deed.BALLOT, min(imposters), constants.POINTS_FOR_BALLOT, voters)
    return (reward,) if voters else ()


def _usual_rewards(played: Round) -> tuple[Reward, ...]:
    if (upset := upset_of(played, is_over=True)) and upset.winner:
        return (Reward(Deed.ALONE, upset.winner, TWISTS[upset.twist].points, (upset.winner,)),)
    guessers = {guess.player for guess in played.guesses if guess.is_right}
    given = [
        Reward(Deed.GUESS, imposter, constants.POINTS_FOR_GUESS, (imposter,))
        if imposter in guessers
        else Reward(Deed.CATCH, imposter, constants.POINTS_FOR_CATCH, played.civilians)
        for imposter in played.caught
    ]
    given += [
        Reward(Deed.ESCAPE, imposter, constants.POINTS_FOR_ESCAPE, (imposter,))
        for imposter in sorted(played.imposters_in)
    ]
    return tuple(given)


def gains(game: Game) -> Counter[int]:
    """Each player's points from the round on show. Nothing until it is over."""
    gained: Counter[int] = Counter()
    if isinstance(game.phase, Result):
        for reward in rewards(game.phase):
            for player in reward.players:
                gained[player] += reward.points
    return gained


def scores(game: Game) -> dict[int, int]:
    """Each player's points in the match, with the round on show."""
    gained = gains(game)
    return {player.id: player.banked + gained[player.id] for player in game.players}


def wins(game: Game) -> Wins:
    winner = game.phase.ending.winner if isinstance(game.phase, Result) else None
    return Wins(
        civilians=game.banked_wins.civilians + (winner is Side.CIVILIANS),
        imposters=game.banked_wins.imposters + (winner is Side.IMPOSTERS),
        alone=game.banked_wins.alone + (winner is Side.ALONE),
    )


def standings(game: Game) -> tuple[Standing, ...]:
    """The scoreboard, best first. Equal scores share a place, unless the podium parts them."""
    score, ranked = scores(game), game.ranked
    parts_ties = isinstance(game.phase, Result) and game.phase.parts_ties
    merits = [
        (score[player.id], feats_of(game, player).right_ballots if parts_ties else 0)
        for player in ranked
    ]
    best_first = sorted(merits, reverse=True)
    is_parted = len(set(merits)) > len({total for total, _ in merits})
    rows = (
        Standing(
            place=best_first.index((total, ballots)) + 1,
            player=player,
            score=total,
            gained=total - player.banked,
            right_ballots=ballots if is_parted else None,
        )
        for player, (total, ballots) in zip(ranked, merits, strict=True)
    )
    return tuple(sorted(rows, key=lambda row: row.place))


def match_is_over(game: Game) -> bool:
    """An ordinary match also ends when the host chooses a mix, which is a match of its own."""
    if game.options.is_mix and isinstance(game.phase, Result) and not game.mix:
        return True
    length = game.options_in_force.rounds_in_match
    return length is not None and wins(game).rounds >= length


def next_deal_starts_match(game: Game) -> bool:
    # Nobody could catch up with the points of a run.
    if game.run and not game.can_go_on_with_run:
        return True
    return isinstance(game.phase, Result) and (game.phase.shows_podium or match_is_over(game))


def bank(game: Game) -> Game:
    """Carry the round on show into the scores, or start a new match from nothing."""
    if isinstance(game.phase, Result) and game.phase.ending is not Ending.SCRAPPED:
        game = replace(game, last_round_was_void=game.phase.ending is Ending.VOID)
    if next_deal_starts_match(game):
        players = tuple(replace(player, banked=0, feats=Feats()) for player in game.members)
        return replace(game, players=players, banked_wins=Wins(), had_secret_ballots=False)
    score = scores(game)
    players = tuple(
        replace(player, banked=score[player.id], feats=feats_of(game, player))
        for player in game.members
    )
    return replace(
        game, players=players, banked_wins=wins(game), had_secret_ballots=had_secret_ballots(game)
    )
