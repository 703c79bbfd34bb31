"""An imposter's card says what they are, and holds no word."""

from game.engine.modes.mode import Mode
from game.engine.places import Place

CLASSIC = Mode(
    key="classic",
    plays={Place.ONE_PHONE, Place.ROOM, Place.WITH_COMPUTERS, Place.WITHOUT_SIGNAL},
    deals="words",
    imposters_get_word=False,
    ignores=("question_packs",),
)
