"""What each viewer may see of a game, and its HTML."""
