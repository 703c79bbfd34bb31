"""The checks of a word's clue list, from which computer players speak."""

from collections.abc import Iterator
from functools import lru_cache

from django.utils.translation import gettext as _

from wordpacks.quality.entries import Entry, Finding, WarningCode
from wordpacks.text import fold
from wordpacks.text.family_filter import is_rude
from wordpacks.text.saying import gives_away

MAX_CLUES = 30

# The same few thousand clues come up on list after list.
_is_rude = lru_cache(maxsize=4096)(is_rude)


def check_clues(entry: Entry) -> Iterator[Finding]:
    for field, clues, spellings, partner in (
        ("clues_a", entry.clues_a, (entry.word_a, *entry.aliases_a), entry.word_b),
        ("clues_b", entry.clues_b, (entry.word_b, *entry.aliases_b), entry.word_a),
    ):
        if clues and not spellings[0]:
            yield Finding(
                "unused", field, _("There are clues for a second word, but no word."), entry
            )
            continue
        earlier: set[str] = set()
        for clue in clues:
            if fault := _fault(clue, spellings, partner, earlier, entry.language):
                code, message = fault
                yield Finding(code, field, message % {"clue": clue, "word": spellings[0]}, entry)
            earlier.add(clue.casefold())


def _fault(
    clue: str, spellings: tuple[str, ...], partner: str, earlier: set[str], language: str
) -> tuple[WarningCode, str] | None:
    if gives_away(clue, spellings, language):
        return "giveaway", _("The clue “%(clue)s” gives away “%(word)s”.")
    if fold(clue) == fold(partner):
        return "giveaway", _("The clue “%(clue)s” for “%(word)s” is the pair's other word.")
    if _is_rude(clue, language):
        return "rude", _("The clue “%(clue)s” for “%(word)s” is rude.")
    if " " in clue:
        return "wording", _("The clue “%(clue)s” for “%(word)s” is more than one word.")
    if clue.casefold() in earlier:
        return "wording", _("The clue “%(clue)s” for “%(word)s” stands twice.")
    return None
