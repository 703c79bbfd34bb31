"""What comes back from play: players' notes to the editors, and daily counts."""
