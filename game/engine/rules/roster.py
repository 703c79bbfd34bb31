"""Coming, going and being renamed."""

from dataclasses import replace

from game.engine import constants
from game.engine.commands import AddPlayer, PickFace, RemovePlayer, Rename, RenameMany, SitOut
from game.engine.context import Context
from game.engine.guards import (
    require,
    require_host,
    require_host_or,
    require_member,
    require_own_word_unsaid,
    require_phase,
)
from game.engine.phases import Clues, Dealing, LastChance, Live, Lobby, Result, Verdict, Voting
from game.engine.refusals import Reason, Refusal
from game.engine.rules import clues, dealing, endings, verdicts, voting
from game.engine.state import Game, Player
from wordpacks.text import characters, tidy
from wordpacks.text.names import look_alike


def add_player(game: Game, command: AddPlayer, context: Context) -> Game:
    """A newcomer is dealt in from the next round, with no points."""
    require_host(context)
    _require_space(game)
    player = Player(game.last_player_id + 1, _free_name(game, command.name), _spare_face(game))
    return replace(game, players=(*game.players, player), last_player_id=player.id)


def bring_back(game: Game, player: Player, name: str) -> Game:
    """Somebody who left is the same player again, and is dealt in from the next round."""
    _require_space(game)
    face = player.face if player.face in game.free_faces else _spare_face(game)
    back = replace(player, name=_free_name(game, name, player.id), face=face)
    players = sorted((*_forget(game, player).players, back), key=lambda one: one.id)
    return replace(game, players=tuple(players))


def rename(game: Game, command: Rename, context: Context) -> Game:
    return rename_many(game, RenameMany(names={command.player: command.name}), context)


def rename_many(game: Game, command: RenameMany, context: Context) -> Game:
    """A refusal's `player` says whose new name is at fault."""
    for player_id in command.names:
        require_host_or(player_id, context)
        game = game.with_player(replace(require_member(game, player_id), name=""))
    # On one phone a refusal would give the word away to anybody but the holder of its card.
    typist = context.actor.player or game.card_holder
    for player_id, typed in command.names.items():
        try:
            name = _free_name(game, typed, player_id)
            require_own_word_unsaid(game, typist, name)
        except Refusal as refusal:
            refusal.details["player"] = player_id
            raise
        game = game.with_player(replace(require_member(game, player_id), name=name))
    return game


def pick_face(game: Game, command: PickFace, context: Context) -> Game:
    """Only in the lobby: from then on, everyone knows a player by their face."""
    require_phase(game, Lobby)
    return with_face(game, require_member(game, context.actor.player), command.face)


def with_face(game: Game, player: Player, face: int) -> Game:
    require(face == player.face or face in game.free_faces, Reason.FACE_TAKEN)
    return game.with_player(replace(player, face=face))


def _spare_face(game: Game) -> int:
    """In a full room it is that of somebody who has just left, or of a host who sits out."""
    spare = set(range(constants.FACES)).difference(player.face for player in game.playing)
    seen = {player.face for player in game.players}
    return min(spare, key=lambda face: (face not in game.free_faces, face in seen, face))


def sit_out(game: Game, command: SitOut, context: Context) -> Game:
    player = require_member(game, context.actor.player)
    if command.on == player.sits_out:
        return game
    if command.on:
        require_host(context)
        require(not game.is_live, Reason.ROUND_IN_PROGRESS)
        # One at a time, or handing the room round would fill it past every limit.
        for other in game.members:
            require(not other.sits_out, Reason.OTHER_SITS_OUT, name=other.name)
    else:
        _require_space(game)
        if any(other.face == player.face for other in game.playing):
            player = replace(player, face=_spare_face(game))
    return game.with_player(replace(player, sits_out=command.on))


def remove_player(game: Game, command: RemovePlayer, context: Context) -> Game:
    require_host_or(command.player, context)
    player, phase = require_member(game, command.player), game.phase
    if game.on_one_phone and not game.is_live:
        limit = constants.MIN_PLAYERS
        require(len(game.playing) > limit, Reason.TOO_FEW_PLAYERS, limit=limit)
    if game.holder and game.holder.player == player.id:
        game = replace(game, holder=None)

    if isinstance(phase, Lobby):
        return _forget(game, player)
    is_on_result = isinstance(phase, Result) and player in game.ranked
    if player.id not in phase.round.deal.cast and not is_on_result:
        predictions = {by: of for by, of in phase.round.predictions.items() if by != player.id}
        played = replace(phase.round, predictions=predictions)
        return _forget(game, player).with_phase(replace(phase, round=played))
    game = game.with_player(replace(player, is_gone=True, pin=None))
    if isinstance(phase, Result) or player.id in phase.round.left:
        return game
    return _leave_round(game, phase, player.id, context)


def _leave_round(game: Game, phase: Live, leaver: int, context: Context) -> Game:
    """A departure is not a vote and not a catch: the phase goes on if the round can."""
    was_in = leaver in phase.round.still_in
    played = replace(phase.round, left=(*phase.round.left, leaver))
    phase = replace(phase, round=played)

    if isinstance(phase, LastChance) and phase.guesser == leaver:
        return _after_departure(game, verdicts.go_on(game, played, context), leaver)
    if not was_in or (isinstance(phase, LastChance) and not played.imposters_in):
        return game.with_phase(phase)
    if ending := endings.ending_of(played, game.options_in_force, after_vote=False):
        return _after_departure(game, endings.end(game, played, ending, context), leaver)
    return _go_on_without(game, phase, leaver, context)


def _after_departure(game: Game, phase: Verdict | Result, leaver: int) -> Game:
    return game.with_phase(replace(phase, leaver=leaver) if isinstance(phase, Result) else phase)


def _go_on_without(game: Game, phase: Live, leaver: int, context: Context) -> Game:
    match phase:
        case Dealing():
            return dealing.go_on(game, phase, context)
        case Clues(speaker=None):
            return clues.go_on(game, phase, context.now)
        case Clues(speaker=speaker, lap=1) if speaker == leaver == phase.round.order[0]:
            return clues.begin(game, phase.round, context.now)
        case Clues(speaker=speaker) if speaker == leaver:
            return clues.pass_turn(game, phase, context.now)
        case Voting():
            return voting.go_on_without(game, phase, leaver, context)
        case _:
            return game.with_phase(phase)


def _forget(game: Game, player: Player) -> Game:
    return replace(game, players=tuple(other for other in game.players if other.id != player.id))


def _require_space(game: Game) -> None:
    require(len(game.playing) < game.capacity, Reason.TOO_MANY_PLAYERS, limit=game.capacity)


def _free_name(game: Game, typed: str, bearer: int | None = None) -> str:
    """A result still lists those who have left, so their names are taken for the others on it."""
    name, limit = tidy(typed), constants.MAX_NAME_LENGTH
    require(name, Reason.NAME_EMPTY)
    shown = characters(name)
    fits = len(shown) <= limit and max(map(len, shown)) <= constants.MAX_CODE_POINTS_IN_CHARACTER
    require(fits, Reason.NAME_TOO_LONG, limit=limit)
    others = [player for player in game.ranked if player.id != bearer]
    is_listed = len(others) < len(game.ranked)
    for player in (*game.members, *(others if is_listed else ())):
        require(not look_alike(name, player.name), Reason.NAME_TAKEN, name=player.name)
    return name
