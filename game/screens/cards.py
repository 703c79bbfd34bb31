"""A card: the one secret that a player may see. It is sent only in answer to their own POST."""

from dataclasses import dataclass

from game.engine.guards import require, require_live
from game.engine.refusals import Reason, Refusal
from game.engine.state import Game
from wordpacks.text import IMPOSTERS_PICTURE


@dataclass(frozen=True, slots=True)
class Card:
    # Empty on the card of an imposter who is told what they are.
    word: str
    language: str
    # In a pack with pictures every card has one, so a glance across the table tells nothing.
    has_picture: bool
    # In a kids' game the picture fills the card, for those who cannot read.
    is_for_kids: bool = False
    emoji: str = ""
    # If a word of the pair has a meaning, every card has a line for one.
    has_meaning: bool = False
    meaning: str = ""
    hint: str = ""
    is_question: bool = False
    # The key of the twist that gave this player a role.
    role: str = ""


def card_of(game: Game, player: int | None, step: str) -> Card:
    """The player's card, if they asked for it from the screen that the game is on now."""
    require(step == str(game.step), Reason.STALE)
    game, deal = game.as_played, require_live(game).round.deal
    if player is None or player not in deal.cast:
        raise Refusal(Reason.NOT_IN_ROUND)
    has_picture = any(word and word.emoji for word in (deal.word, deal.other_word))
    is_for_kids = has_picture and game.options.is_for_kids
    has_meaning = any(word and word.meaning for word in (deal.word, deal.other_word))
    if word := deal.word_of(player):
        return Card(
            word.text,
            deal.language,
            has_picture,
            is_for_kids,
            emoji=word.emoji,
            has_meaning=has_meaning,
            meaning=word.meaning,
            is_question=game.mode.deals == "questions",
            role=deal.roles[player].twist if player in deal.roles else "",
        )
    emoji = IMPOSTERS_PICTURE if has_picture else ""
    return Card("", deal.language, has_picture, is_for_kids, emoji, has_meaning, hint=deal.hint)


def card_in_hand(game: Game, step: str) -> Card:
    return card_of(game, game.card_holder, step)
