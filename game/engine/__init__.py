"""The rules of the game: plain Python, with no Django, no clock and no I/O.

`game.engine.turns.apply` is the way in.
"""
