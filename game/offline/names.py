"""What a phone needs to know of names, to treat them as the server does."""

import re
from functools import cache

from game.storage.numbered_names import numbers_by_name
from wordpacks.language.names import as_latin
from wordpacks.language.text import fold_name


def numbered_pattern() -> str:
    """Matches "Player 4" in any language."""
    firsts = (re.escape(name) for name, number in numbers_by_name().items() if number == 1)
    return "^({})$".format("|".join(firsts).replace("1", r"[1-9]\d?"))


@cache
def latin_twins() -> dict[str, str]:
    """Each letter that passes for Latin ones, as a Cyrillic a does, and the ones it passes for."""
    # As in `wordpacks.language.names`, only a process that needs the table pays for it.
    from confusable_homoglyphs.confusables import confusables_data  # noqa: PLC0415

    letters = sorted(letter for letter in confusables_data if len(letter) == 1)
    return {one: twin for one in letters if fold_name(twin := as_latin(one)) != fold_name(one)}
