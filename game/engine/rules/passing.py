"""Passing the shared phone around, and the PINs of strict mode."""

import math
from dataclasses import replace

from game.engine import constants
from game.engine.commands import PassPhone, Rename, ResetPin, TakePhone
from game.engine.context import Context
from game.engine.guards import require, require_live, require_member, require_phase
from game.engine.phases import Dealing, Voting
from game.engine.refusals import CountedRefusal, Reason, Refusal
from game.engine.rounds import Origin
from game.engine.rules import dealing, roster
from game.engine.state import Game, Holder, Pin, Player


def take_phone(game: Game, command: TakePhone, context: Context) -> Game:
    require(game.holder is None, Reason.PHONE_IN_USE)
    player = require_member(game, command.player)
    if command.purpose == "ballot":
        voting = require_phase(game, Voting)
        require(not game.is_group_vote, Reason.OPTION_OFF)
        require(player.id in voting.waiting_for, Reason.NOT_YOURS)
        return replace(game, holder=Holder(player.id, "ballot"))

    phase = require_live(game)
    played = phase.round
    require(player.id in played.deal.cast, Reason.NOT_IN_ROUND)
    if isinstance(phase, Dealing) and player.id in phase.waiting_for:
        require(player.id == phase.waiting_for[0], Reason.NOT_YOURS)
        game = _set_name_and_face(game, command, context)
        player = require_member(game, player.id)
    else:
        looks = {**played.looks, player.id: played.looks.get(player.id, 0) + 1}
        phase = replace(phase, round=replace(played, looks=looks))
    if not game.is_strict:
        return replace(game, phase=phase, holder=Holder(player.id, "card"))
    holder = Holder(player.id, "card", until=context.now + constants.UNLOCKED_SECONDS)
    return replace(_unlock(game, player, command.pin, context.now), phase=phase, holder=holder)


def pass_phone(game: Game, command: PassPhone, context: Context) -> Game:
    holder, phase = game.holder, game.phase
    if holder is None:
        raise Refusal(Reason.WRONG_PHASE)
    game = replace(game, holder=None)
    if isinstance(phase, Dealing):
        return dealing.go_on(game, replace(phase, ready=phase.ready | {holder.player}), context)
    return game


def reset_pin(game: Game, command: ResetPin, context: Context) -> Game:
    """Resetting a PIN scraps the round, so it can never be used to peek."""
    require(game.is_strict, Reason.OPTION_OFF)
    game = game.with_player(replace(require_member(game, command.player), pin=None))
    return dealing.deal(game, context, Origin.PIN_RESET) if game.is_live else game


def _set_name_and_face(game: Game, command: TakePhone, context: Context) -> Game:
    if command.name.strip():
        game = roster.rename(game, Rename(player=command.player, name=command.name), context)
    if command.face is None:
        return game
    return roster.with_face(game, require_member(game, command.player), command.face)


def _unlock(game: Game, player: Player, seal: str, now: float) -> Game:
    pin = player.pin
    if pin and now < pin.locked_until:
        raise Refusal(Reason.PIN_LOCKED, seconds=math.ceil(pin.locked_until - now))
    require(seal, Reason.PIN_NEEDED, digits=constants.PIN_DIGITS)
    if pin is None or pin.seal == seal:
        return game.with_player(replace(player, pin=Pin(seal)))
    if tries := constants.PIN_TRIES - pin.misses - 1:
        missed = replace(player, pin=replace(pin, misses=pin.misses + 1))
        raise CountedRefusal(Reason.PIN_WRONG, game.with_player(missed), tries=tries)
    seconds = constants.PIN_LOCK_SECONDS
    locked = replace(player, pin=Pin(pin.seal, locked_until=now + seconds))
    raise CountedRefusal(Reason.PIN_LOCKED, game.with_player(locked), seconds=seconds)
