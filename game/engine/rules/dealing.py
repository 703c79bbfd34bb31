"""Dealing a round, getting ready, and dealing again."""

from dataclasses import replace

from game.engine import constants, points
from game.engine.commands import AskForNewDeal, Ready, ScrapRound, StartClues, StartRound
from game.engine.context import Context
from game.engine.options import Options
from game.engine.phases import Clues, Dealing
from game.engine.refusals import Reason
from game.engine.rounds import Deal, Origin, Role, Round
from game.engine.rules import clues
from game.engine.rules.guards import require, require_host, require_live, require_phase
from game.engine.rules.setup import require_imposters_fit
from game.engine.state import Game


def start_round(game: Game, command: StartRound, context: Context) -> Game:
    require_host(context)
    require(not game.is_live, Reason.ROUND_IN_PROGRESS)
    return deal(game, context, Origin.NEXT_ROUND)


def ask_for_new_deal(game: Game, command: AskForNewDeal, context: Context) -> Game:
    played = require_live(game).round
    require(game.on_one_phone or context.actor.player in played.still_in, Reason.NOT_IN_ROUND)
    require(is_before_first_clue(game), Reason.WRONG_PHASE)
    limit = constants.MAX_NEW_DEALS_IN_A_ROW
    require(played.deal.requests_in_a_row < limit, Reason.NO_MORE_NEW_DEALS, limit=limit)
    return deal(game, context, Origin.REQUESTED, played.deal.requests_in_a_row + 1)


def scrap_round(game: Game, command: ScrapRound, context: Context) -> Game:
    require_host(context)
    require_live(game)
    return deal(game, context, Origin.SCRAPPED)


def ready(game: Game, command: Ready, context: Context) -> Game:
    phase = require_phase(game, Dealing)
    player = context.actor.player
    require(player in phase.round.still_in, Reason.NOT_IN_ROUND)
    assert player is not None
    return go_on(game, replace(phase, ready=phase.ready | {player}), context.now)


def start_clues(game: Game, command: StartClues, context: Context) -> Game:
    require_host(context)
    phase = require_phase(game, Dealing)
    # On one phone every card is seen in turn, so that nobody else can set a player's PIN.
    require(not game.on_one_phone, Reason.WRONG_PHASE)
    return clues.begin(game, phase.round, context.now)


def go_on(game: Game, phase: Dealing, now: float) -> Game:
    """The deal ends when everyone is ready."""
    return game.with_phase(phase) if phase.waiting_for else clues.begin(game, phase.round, now)


def players_needed(game: Game) -> int | None:
    """The fewest players that the options can be dealt to, if the game has fewer."""
    players = len(game.playing)
    fewest = max(constants.MIN_PLAYERS, game.options.imposters_among(players) + 1)
    return fewest if players < fewest else None


def is_before_first_clue(game: Game) -> bool:
    match game.phase:
        case Dealing():
            return True
        case Clues(round=played, speaker=speaker):
            # A spoken turn that has ended may have held a clue; a typed one is known to or not.
            no_clue_yet = not played.clues if game.has_typed_clues else speaker == played.order[0]
            return played.clue_round == 1 and no_clue_yet
        case _:
            return False


def deal(game: Game, context: Context, origin: Origin, requests_in_a_row: int = 0) -> Game:
    """Roles, speaking order and which word goes to the civilians are independent draws."""
    game = points.bank(game)
    cast = tuple(player.id for player in game.playing)
    require(len(cast) >= constants.MIN_PLAYERS, Reason.TOO_FEW_PLAYERS, limit=constants.MIN_PLAYERS)
    require_imposters_fit(game, len(cast))

    options, rng = game.options, context.rng
    pair = context.deck.draw(game, rng)
    word, other_word = pair.first, pair.second
    if other_word and rng.getrandbits(1):
        word, other_word = other_word, word
    roles = _roles_among(len(cast), options)
    dealt = Deal(
        serial=game.deals + 1,
        origin=origin,
        requests_in_a_row=requests_in_a_row,
        mode=options.mode,
        language=options.language,
        source=pair.source,
        word=word,
        other_word=other_word,
        hint=pair.hint if options.hint else "",
        cast=cast,
        roles=dict(zip(cast, rng.sample(roles, len(roles)), strict=True)),
    )
    order = tuple(rng.sample(cast, len(cast)))
    return replace(game, deals=dealt.serial, phase=Dealing(Round(deal=dealt, order=order)))


def _roles_among(players: int, options: Options) -> list[Role]:
    roles = [Role.IMPOSTER] * options.imposters_among(players)
    if options.deals_mr_white(players):
        roles[0] = Role.MR_WHITE
    return roles + [Role.CIVILIAN] * (players - len(roles))
