"""The warnings about a pair of questions, and how questions are told from words."""

from collections.abc import Iterator, Sequence

import regex
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from wordpacks.models import Kind
from wordpacks.quality.entries import Entry, Finding
from wordpacks.text.family_filter import is_rude

QUESTION_LABELS = {
    "word_a": gettext_lazy("First question"),
    "word_b": gettext_lazy("Second question"),
}
# What only a word has a use for.
WORD_ONLY_FIELDS = (
    "hint",
    "aliases_a",
    "aliases_b",
    "emoji_a",
    "emoji_b",
    "clues_a",
    "clues_b",
    "drawable",
)
# "Name a fruit." asks for an answer too, but "Mr. Bean" does not.
_SENTENCE_END = regex.compile(r"[?？؟]|\p{Ll}{3}[.!]|[\p{Sentence_Terminal}…]\W{0,4}$")
_QUESTION = regex.compile(r"[?？؟]|\p{Ll}{3}\.$")
# A title, such as "Guess Who?", has none.
_LOWER_CASE_WORD = regex.compile(r" \p{Ll}")


def check_questions(entry: Entry) -> Iterator[Finding]:
    for field, question in (("word_a", entry.word_a), ("word_b", entry.word_b)):
        if not _SENTENCE_END.search(question):
            message = _("“%(question)s” has no question mark or full stop. Is it a whole question?")
            yield Finding("wording", field, message % {"question": question}, entry)
        if entry.details.family_safe is not False and is_rude(question, entry.language):
            message = _("“%(question)s” is too rude for a family-safe pack.")
            yield Finding("rude", field, message % {"question": question}, entry)
    if field := next((field for field in WORD_ONLY_FIELDS if getattr(entry, field)), ""):
        message = _("Questions are dealt without hints, aliases, pictures, clues or drawing.")
        yield Finding("unused", field, message, entry)


def reads_like_questions(entry: Entry) -> bool:
    words = entry.words
    return all(map(_QUESTION.search, words)) and any(map(_LOWER_CASE_WORD.search, words))


def looks_unlike(entry: Entry, kind: str) -> str:
    """The other kind, if an entry that states none plainly looks like it."""
    if entry.kind or not entry.words:
        return ""
    lengths = [len(text.split()) for text in entry.words]
    if kind == Kind.QUESTIONS:
        are_words = max(lengths) <= 3 and not any(map(_SENTENCE_END.search, entry.words))
        return Kind.WORDS if are_words else ""
    # In capitals, or in a script that has none, nothing tells a question from a title.
    asking = [text for text in entry.words if _QUESTION.search(text)]
    are_questions = asking and (min(lengths) >= 3 or any(text == text.upper() for text in asking))
    return Kind.QUESTIONS if are_questions or reads_like_questions(entry) else ""


def kind_of(entries: Sequence[Entry]) -> str:
    """The kind that a new pack's entries state, or else the kind that most of them look like."""
    if stated := next((entry.kind for entry in entries if entry.kind), ""):
        return stated
    asking = sum(all(map(_QUESTION.search, (entry.word_a, entry.word_b))) for entry in entries)
    return Kind.QUESTIONS if asking * 2 > len(entries) else Kind.WORDS
