"""Clues said aloud, in turn. Their rules are the table's to keep."""

from game.engine.clues.style import ClueStyle
from game.engine.places import Place

SPOKEN = ClueStyle(key="spoken", plays={Place.ONE_PHONE, Place.ROOM, Place.WITHOUT_SIGNAL})
