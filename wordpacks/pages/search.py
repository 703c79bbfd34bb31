"""Finding packs and pairs by what a visitor types. Hints are secret, so they never match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice, product
from typing import Any

import regex
from django.db.models import F, Q
from django.db.models.lookups import StartsWith

from wordpacks.languages import WORDS_FOR_AND, WORDS_FOR_OR
from wordpacks.library.indexing import terms_of
from wordpacks.models import Pack, Pair, SearchTerm
from wordpacks.text import fold, tokens
from wordpacks.text.dictionary import accented
from wordpacks.text.grammar import base_forms

# Matches are counted no further.
MAX_TERMS_READ = 500
# No index finds letters inside a word, so that is tried only in the smallest packs.
MAX_PAIRS_SCANNED = 4000
# The forms of several words multiply.
MAX_WORDS_INFLECTED = 4
MAX_FORMS = 32
_JOINERS = {"vs", *WORDS_FOR_AND, *WORDS_FOR_OR}


@dataclass(frozen=True)
class Query:
    # What was typed, folded, which any part of a word may match: "kaese", and so "kase".
    spellings: set[str]
    # These too match a whole word. "cats" finds Cat, but not Cathedral.
    forms: set[str]


@dataclass(frozen=True)
class Found:
    packs: list[Pack]
    pairs: list[Pair]
    count: int
    is_count_exact: bool


class HasPrefix(StartsWith):
    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        """SQLite uses no ordinary index for LIKE."""
        column, _ = compiler.compile(self.lhs)
        return f"({column} >= %s AND {column} < %s)", [self.rhs, self.rhs + "\U0010ffff"]


def find(text: str, language: str, packs: Sequence[Pack], limit: int) -> Found:
    """The packs that match by name, and the first `limit` of their pairs, whole words first."""
    query = _read(text, language)
    # Questions are whole sentences, which would bury the words. Their packs are found by name.
    searched = [pack for pack in packs if not pack.holds_questions]
    ids, is_count_exact = _matching_ids(query, searched)
    if not ids:
        ids, is_count_exact = _matching_each(text, language, searched)
    by_id = {pack.pk: pack for pack in packs}
    rows = Pair.objects.filter(pk__in=ids[:limit]).only("pack", "word_a", "word_b", "region")
    pairs = [pair for pair in rows if pair.pack_id in by_id]
    for pair in pairs:
        pair.pack = by_id[pair.pack_id]
    pairs.sort(
        key=lambda pair: (
            query.forms.isdisjoint((fold(pair.word_a), fold(pair.word_b))),
            fold(pair.word_a),
            pair.pk,
        )
    )
    named = [pack for pack in packs if _matches(query, pack.name)]
    return Found(named, pairs, len(ids), is_count_exact)


def _read(text: str, language: str) -> Query:
    spellings = {fold(one) for one in (text, *accented(text.lower(), language))}
    words = text.split()
    if len(words) > MAX_WORDS_INFLECTED:
        return Query(spellings, spellings)
    choices = product(*(sorted(base_forms(word, language)) for word in words))
    return Query(spellings, spellings | set(map("".join, islice(choices, MAX_FORMS))))


def _matches(query: Query, name: str) -> bool:
    is_inside = any(spelling in fold(name) for spelling in query.spellings)
    return is_inside or not query.forms.isdisjoint(terms_of(name))


def _matching_ids(query: Query, packs: Sequence[Pack]) -> tuple[list[int], bool]:
    """The best matches first, and whether those are all."""
    everywhere, scanned = Q(pack__in=[pack.pk for pack in packs]), Q(pack__in=_smallest(packs))
    spellings = sorted(query.spellings)
    ids: list[int] = []
    for condition in (
        everywhere & Q(text__in=query.forms),
        *(everywhere & Q(HasPrefix(F("text"), spelling)) for spelling in spellings),
        scanned & Q(*(("text__contains", spelling) for spelling in spellings), _connector=Q.OR),
    ):
        found = SearchTerm.objects.filter(condition).values_list("pair", flat=True)[:MAX_TERMS_READ]
        ids = list(dict.fromkeys((*ids, *found)))
        if len(found) == MAX_TERMS_READ:
            return ids, False
    return ids, True


def _matching_each(text: str, language: str, packs: Sequence[Pack]) -> tuple[list[int], bool]:
    """The pairs that hold each of several words, as in "Cat / Dog" or "dog and cat"."""
    words = [word for word in regex.split(r"[\s/,]+", text) if fold(word) not in _JOINERS]
    words = [word for word in words if tokens(word)]
    if not 1 < len(words) <= MAX_WORDS_INFLECTED:
        return [], True
    lists, exact = zip(*(_matching_ids(_read(w, language), packs) for w in words), strict=True)
    common = set(lists[0]).intersection(*lists[1:])
    return [pk for pk in lists[0] if pk in common], all(exact) or not common


def _smallest(packs: Iterable[Pack]) -> list[int]:
    by_size = sorted(packs, key=lambda pack: pack.pair_count)
    totals = accumulate(pack.pair_count for pack in by_size)
    return [p.pk for p, total in zip(by_size, totals, strict=True) if total <= MAX_PAIRS_SCANNED]
