"""Rounds and scoring, the stored game, and playing it on one phone."""
