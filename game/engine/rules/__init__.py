"""One function per command, grouped by the part of the game that it belongs to."""
