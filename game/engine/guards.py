"""The conditions that many rules begin with. Each refuses, or returns what it checked."""

import math
from typing import TypeVar

from game.engine.context import Context
from game.engine.phases import Live, Phase
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game, Player
from wordpacks.text import tidy
from wordpacks.text.saying import says

P = TypeVar("P", bound=Phase)


def require(condition: object, reason: Reason, **details: int | str) -> None:
    if not condition:
        raise Refusal(reason, **details)


def require_host(context: Context) -> None:
    require(context.actor.is_host, Reason.HOST_ONLY)


def require_host_or(player: int | None, context: Context) -> None:
    require(context.actor.is_host or context.actor.player == player, Reason.NOT_YOURS)


def require_phase(game: Game, kind: type[P]) -> P:
    if not isinstance(game.phase, kind):
        raise Refusal(Reason.WRONG_PHASE)
    return game.phase


def require_live(game: Game) -> Live:
    if not isinstance(game.phase, Live):
        raise Refusal(Reason.WRONG_PHASE)
    return game.phase


def require_member(game: Game, player_id: int | None) -> Player:
    player = game.member(player_id)
    if player is None:
        raise Refusal(Reason.NO_SUCH_PLAYER)
    return player


def require_time(moment: float, now: float) -> None:
    require(now >= moment, Reason.TOO_SOON, seconds=math.ceil(moment - now))


def require_text(text: str, limit: int) -> str:
    text = tidy(text)
    require(text, Reason.TEXT_EMPTY)
    require(len(text) <= limit, Reason.TEXT_TOO_LONG, limit=limit)
    return text


def require_own_word_unsaid(game: Game, player: int | None, text: str) -> None:
    """Only the player's own word is checked: refusing any other would reveal it."""
    if player is not None and isinstance(game.phase, Live) and game.as_played.mode.deals == "words":
        deal = game.phase.round.deal
        if word := deal.word_of(player):
            require(not says(text, word.spellings, deal.language_of(word)), Reason.SAYS_OWN_WORD)
            require(not says(text, word.translations, deal.language), Reason.SAYS_OWN_WORD)
