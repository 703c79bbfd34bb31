"""What the built-in files last held, by which an upgrade knows an editor's work."""

from django.db import models

from wordpacks.languages import MAX_REGION_LENGTH
from wordpacks.models.packs import Pack
from wordpacks.models.pairs import Pair
from wordpacks.text import MAX_KEY_LENGTH


class ShippedPack(models.Model):
    """A built-in pack as it was last loaded. The row outlives the pack, to keep it deleted."""

    language = models.CharField(max_length=10)
    slug = models.SlugField(max_length=60)
    pack = models.ForeignKey(Pack, models.DO_NOTHING, db_constraint=False, related_name="+")
    values = models.JSONField(default=dict)
    files_digest = models.CharField(max_length=32, blank=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("language", "slug"), name="pack_ships_once"),
        )

    def __str__(self) -> str:
        return f"{self.language}/{self.slug}"


class ShippedPair(models.Model):
    """A built-in pair as it was last loaded. A pair that differs from it has been edited."""

    language = models.CharField(max_length=10)
    # The address of its fan pack, which may repeat a pair of any other. Else empty.
    fan_pack = models.CharField(max_length=60, blank=True)
    key = models.CharField(max_length=MAX_KEY_LENGTH)
    pair = models.ForeignKey(Pair, models.DO_NOTHING, db_constraint=False, related_name="+")
    fingerprint = models.CharField(max_length=32)
    # Each flag, and the clue lists, are remembered apart, so an edit to one holds back no other.
    featured = models.BooleanField(default=False)
    drawable = models.BooleanField(default=False)
    region = models.CharField(max_length=MAX_REGION_LENGTH, blank=True)
    clues_fingerprint = models.CharField(max_length=32, blank=True)

    class Meta:
        default_permissions = ()
        constraints = (
            models.UniqueConstraint(fields=("language", "fan_pack", "key"), name="pair_ships_once"),
        )

    def __str__(self) -> str:
        return f"{self.language}/{self.key}"
