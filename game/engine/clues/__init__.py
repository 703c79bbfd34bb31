"""The clue styles, in the order that setup offers them. A style says how a clue is given."""

from game.engine.clues.answers import ANSWERS
from game.engine.clues.spoken import SPOKEN
from game.engine.clues.style import ClueStyle
from game.engine.clues.typed import TYPED
from game.engine.modes import MODES
from game.engine.places import Place
from game.engine.rounds import Round
from game.engine.state import Game

CLUE_STYLES = {style.key: style for style in (SPOKEN, TYPED, ANSWERS)}


def styles_on_offer(places: set[Place]) -> list[ClueStyle]:
    """Those that such a table can choose, which a mode's own style never is."""
    reserved = {mode.clue_style for mode in MODES.values()}
    return [one for one in CLUE_STYLES.values() if one.key not in reserved and places <= one.plays]


def style_of(game: Game) -> ClueStyle:
    """That of the next deal: the mode's own, or else the chosen one, if it plays here."""
    style = CLUE_STYLES.get(game.mode.clue_style or game.options.clues)
    return style if style and game.places <= style.plays else styles_on_offer(game.places)[0]


def style_in(played: Round) -> ClueStyle:
    return CLUE_STYLES[played.deal.clue_style]
