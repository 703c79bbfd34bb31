"""Everyone answers the question on their card. Any text will do, and answers may be equal."""

from game.engine.clues.style import ClueStyle
from game.engine.guards import require_text
from game.engine.places import Place
from game.engine.state import Game


def _read(game: Game, player: int, sent: str) -> str:
    return require_text(sent, ANSWERS.max_length)


ANSWERS: ClueStyle = ClueStyle(
    key="answers",
    plays={Place.ONE_PHONE, Place.ROOM},
    read=_read,
    max_length=40,
    is_together=True,
    comes_with_deal=True,
)
