"""Clues typed in turn: a few words, not the player's own, and not a clue already given."""

from game.engine.clues.style import ClueStyle
from game.engine.guards import require, require_live, require_own_word_unsaid, require_text
from game.engine.places import Place
from game.engine.refusals import Reason
from game.engine.state import Game
from wordpacks.text import MAX_CLUE_LENGTH
from wordpacks.text.grammar import is_same_word


def _read(game: Game, player: int, sent: str) -> str:
    text, played = require_text(sent, TYPED.max_length), require_live(game).round
    limit = game.options.words_in_clue
    require(len(text.split()) <= limit, Reason.CLUE_TOO_MANY_WORDS, limit=limit)
    is_repeat = any(is_same_word(clue.text, text, played.deal.language) for clue in played.clues)
    require(not is_repeat, Reason.CLUE_REPEATED)
    # Anybody may be holding a shared phone, and a refusal would tell them the speaker's word.
    require_own_word_unsaid(game, None if game.on_one_phone else player, text)
    return text


TYPED: ClueStyle = ClueStyle(
    key="typed",
    plays={Place.ROOM, Place.WITH_COMPUTERS},
    read=_read,
    max_length=MAX_CLUE_LENGTH,
    automatic_from=0,
)
