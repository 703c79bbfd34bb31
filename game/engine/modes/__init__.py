"""The modes, in the order that setup offers them. A mode says what is dealt."""

from game.engine.modes.classic import CLASSIC
from game.engine.modes.odd_question import ODD_QUESTION
from game.engine.modes.party_mix import PARTY_MIX
from game.engine.modes.undercover import UNDERCOVER

MODES = {mode.key: mode for mode in (UNDERCOVER, CLASSIC, ODD_QUESTION, PARTY_MIX)}
