"""Whether a hint gives a word away."""

from collections.abc import Iterable

import regex

from wordpacks.text import fold, tokens

# Shorter words turn up inside others by chance: "ant" in "plant".
_TELLING_LENGTH = 4
_UNSPACED_SCRIPT = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")
_FUNCTION_WORDS = frozenset(
    tokens(
        "with from into onto over under your their that this what when about "
        "para como entre sobre desde hasta avec dans pour sans sous chez "
        "eine einer einem einen ohne über unter oder beim nach"
    )
)


def gives_away(hint: str, word: str, aliases: Iterable[str]) -> bool:
    parts = tokens(hint)
    if not parts:
        return False
    return _shares_token(parts, word) or any(_holds(parts, name) for name in (word, *aliases))


def _shares_token(hint: list[str], word: str) -> bool:
    shared = set(hint).intersection(tokens(word)) - _FUNCTION_WORDS
    return any(len(token) >= _TELLING_LENGTH for token in shared)


def _holds(hint: list[str], name: str) -> bool:
    word = fold(name)
    if not word:
        return False
    is_telling = len(word) >= _TELLING_LENGTH or _UNSPACED_SCRIPT.search(word)
    if is_telling and any(word in token for token in hint):
        return True
    # Runs of tokens, so that "hot dogs" holds "Hotdog".
    forms = _singular_and_plural(word)
    for start in range(len(hint)):
        run = ""
        for token in hint[start:]:
            run += token
            if run in forms:
                return True
    return False


def _singular_and_plural(word: str) -> set[str]:
    forms = {word + "s", word + "es", word.removesuffix("s")}
    for singular, plural in (("y", "ies"), ("f", "ves"), ("fe", "ves"), ("u", "ux"), ("z", "ces")):
        if word.endswith(singular):
            forms.add(word.removesuffix(singular) + plural)
        if word.endswith(plural):
            forms.add(word.removesuffix(plural) + singular)
    return {word} | {form for form in forms if len(form) > 2}
