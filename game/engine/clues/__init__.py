"""The clue styles, in the order that setup offers them. A style says how a clue is given."""

from dataclasses import replace

from game.engine.clues.answers import ANSWERS
from game.engine.clues.drawn import DRAWN
from game.engine.clues.spoken import SPOKEN
from game.engine.clues.style import ClueStyle
from game.engine.clues.together import TOGETHER
from game.engine.clues.typed import TYPED
from game.engine.modes import MODES
from game.engine.options import Options
from game.engine.places import Place
from game.engine.rounds import Round
from game.engine.state import Game

CLUE_STYLES = {style.key: style for style in (SPOKEN, TYPED, TOGETHER, DRAWN, ANSWERS)}
# A choice that stands for whichever style suits the number of players.
AUTOMATIC = "auto"


def styles_on_offer(places: set[Place]) -> list[ClueStyle]:
    """Those that such a table can choose, which a mode's own style never is."""
    reserved = {mode.clue_style for mode in MODES.values()}
    return [one for one in CLUE_STYLES.values() if one.key not in reserved and places <= one.plays]


def chosen_style(game: Game) -> ClueStyle | None:
    key = game.mode.clue_style or game.options.clues
    if key != AUTOMATIC:
        return CLUE_STYLES.get(key)
    suited = range(len(game.playing) + 1)
    return next(one for one in reversed(CLUE_STYLES.values()) if one.automatic_from in suited)


def style_of(game: Game) -> ClueStyle:
    """That of the next deal: the mode's own, or else the chosen one, if it plays here."""
    style = chosen_style(game)
    return style if style and game.places <= style.plays else styles_on_offer(game.places)[0]


def suggests_hint(mode: str, clues: str) -> bool:
    """Whether the hint is on with this mode and style, unless it is switched off."""
    style = CLUE_STYLES.get(clues)
    return bool(style and style.suggests_hint and not MODES[mode].imposters_get_word)


def with_suggested_hint(options: Options, *, was_suggested: bool) -> Options:
    """The hint follows a change of mode or style that begins or ends its being suggested."""
    is_suggested = suggests_hint(options.mode, options.clues)
    return options if is_suggested == was_suggested else replace(options, hint=is_suggested)


def style_in(played: Round) -> ClueStyle:
    return CLUE_STYLES[played.deal.clue_style]
