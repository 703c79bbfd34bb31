"""How each deal of a pair went."""

from django.db import models

from wordpacks.models.pairs import Pair
from wordpacks.text import LETTERS_KEY_LENGTH


class Play(models.Model):
    """One deal of a pair. It names no player and no game."""

    class Outcome(models.TextChoices):
        CIVILIANS = "civilians"
        IMPOSTERS = "imposters"
        SCRAPPED = "scrapped"
        REDEALT = "redealt"

    deal = models.CharField(max_length=64, unique=True)
    # Unconstrained, so a round can end after its pair was deleted, and a restored pair
    # gets its figures back.
    pair = models.ForeignKey(
        Pair, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="plays"
    )
    # The `letters_key` of the words that were dealt. The play counts only while its pair has it.
    key = models.CharField(max_length=LETTERS_KEY_LENGTH)
    outcome = models.CharField(max_length=9, choices=Outcome)
    guesses = models.PositiveSmallIntegerField(default=0)
    right_guesses = models.PositiveSmallIntegerField(default=0)
    thumbs_up = models.PositiveSmallIntegerField(default=0)
    thumbs_down = models.PositiveSmallIntegerField(default=0)

    class Meta:
        default_permissions = ()
        indexes = (
            # Holds all that statistics read, in the order in which they add it up.
            models.Index(
                fields=(
                    "pair",
                    "key",
                    "outcome",
                    "guesses",
                    "right_guesses",
                    "thumbs_up",
                    "thumbs_down",
                ),
                name="plays_by_pair",
            ),
        )

    def __str__(self) -> str:
        return self.deal
