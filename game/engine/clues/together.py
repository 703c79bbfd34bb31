"""Clues typed by everyone at once, against the clock. Two players may hit on the same one."""

from dataclasses import replace

from game.engine.clues.typed import TYPED

TOGETHER = replace(TYPED, key="together", is_together=True, seconds=45, automatic_from=11)
