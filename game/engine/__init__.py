"""The rules of the game: plain Python, with no Django, no clock and no I/O.

`game.engine.dispatch.apply` is the way in.
"""
