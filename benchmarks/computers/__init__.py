"""How well computer players listen, how fair their games are, and what they cost."""
