"""Tables that are derived from the pairs, so that no request has to read them all."""

from django.db import models

from wordpacks.models.packs import Pack
from wordpacks.models.pairs import Pair


class PackSummary(models.Model):
    """Derived from a pack's unretired pairs, by library/indexing.py."""

    pack = models.OneToOneField(
        Pack, models.DO_NOTHING, db_constraint=False, primary_key=True, related_name="summary"
    )
    pair_count = models.PositiveIntegerField(default=0)
    # New whenever one of the pairs changes.
    version = models.UUIDField()
    # Large writes to any pack that are committed, but whose search terms are not yet derived.
    unindexed_writes = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.pair_count)


class SearchTerm(models.Model):
    """Text by whose start an unretired pair is found. Derived by library/indexing.py."""

    pack = models.ForeignKey(
        Pack, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )
    pair = models.ForeignKey(Pair, models.DO_NOTHING, db_constraint=False, related_name="+")
    text = models.TextField()

    class Meta:
        default_permissions = ()
        indexes = (
            models.Index(
                fields=("pack", "text", "pair"),
                opclasses=("int8_ops", "text_pattern_ops", "int8_ops"),
                name="terms_by_start",
            ),
        )

    def __str__(self) -> str:
        return self.text
