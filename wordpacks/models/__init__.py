"""Packs and pairs, how they fared, what the built-in files last held, and players' lists."""

from wordpacks.models.associations import AssociationEdit
from wordpacks.models.derived import PackSummary, SearchTerm
from wordpacks.models.lists import ListGrant, WordList, WordListQuerySet, new_link_key
from wordpacks.models.packs import MIN_PAIRS_TO_PUBLISH, Kind, Pack, PackQuerySet
from wordpacks.models.pairs import Difficulty, Pair, PairQuerySet, in_region, pairs_written
from wordpacks.models.plays import Play
from wordpacks.models.shipped import ShippedPack, ShippedPair

__all__ = [
    "MIN_PAIRS_TO_PUBLISH",
    "AssociationEdit",
    "Difficulty",
    "Kind",
    "ListGrant",
    "Pack",
    "PackQuerySet",
    "PackSummary",
    "Pair",
    "PairQuerySet",
    "Play",
    "SearchTerm",
    "ShippedPack",
    "ShippedPair",
    "WordList",
    "WordListQuerySet",
    "in_region",
    "new_link_key",
    "pairs_written",
]
