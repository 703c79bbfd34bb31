"""JSON: arrays of pairs, of objects or of lines, alone or grouped into packs."""

import json
from collections.abc import Iterator
from typing import Any

import regex
from django.conf import settings
from django.utils.translation import gettext as _

from wordpacks.files.reading.headers import name_columns
from wordpacks.files.reading.json_items import read_items, text_of
from wordpacks.files.reading.labels import find_label
from wordpacks.files.reading.limits import MAX_COLUMNS, check_row_count
from wordpacks.files.reading.results import Harvest, Overrides, Unreadable
from wordpacks.files.reading.typed import CLEAR_SIGN
from wordpacks.language.text import excerpt, fold, tidy
from wordpacks.quality.entries import Problem

_COMMENTS = r"(?:\s++|//.*+|#.*+)*+"
_START = regex.compile(_COMMENTS + r"""(?:\[\s*+(?:[\[{"'\]]|$)|\{\s*+(?:["'}]|\w+ ?:|$))""")
_GAP = regex.compile(_COMMENTS)
_WRAPPERS = {"data", "items", "entries", "list", "rows", "results", "packs", "decks", "categories"}
# Keys that describe the pack when they stand beside its list.
_PACK_KEYS = {
    "name": "pack",
    "title": "pack",
    "slug": "pack_slug",
    "icon": "pack_icon",
    "emoji": "pack_icon",
    "description": "pack_description",
    "position": "pack_position",
}
_PACK_NAMES = {"pack", "category"}
_MAX_DEPTH = 6

# A list of words, and the values that its surroundings give to each of them.
Group = tuple[list[Any], dict[str, str]]


def looks_like_json(text: str, suffix: str) -> bool:
    is_named = suffix in {".json", ".jsonl", ".ndjson"} and text.lstrip().startswith(("[", "{"))
    return is_named or bool(_START.match(text))


def read_json(text: str, overrides: Overrides, harvest: Harvest) -> None:
    harvest.format = "json"
    groups = list(_groups(_parse(text), {}, harvest, depth=0))
    check_row_count(sum(len(items) or 1 for items, _shared in groups))
    if len(groups) > 1 and all(_is_two_texts(items) for items, _shared in groups):
        message = _(
            "Every list holds two words: pairs, or single words by category? "
            'Write pairs as {"word_a": "Tea", "word_b": "Coffee"}.'
        )
        raise Unreadable(message)
    start = 1
    for items, shared in groups:
        read_items(list(enumerate(items, start)), shared, overrides, harvest)
        start += len(items)


def _parse(text: str) -> Any:
    decoder = json.JSONDecoder(
        object_pairs_hook=_without_repeated_keys, parse_int=str, parse_float=str
    )
    documents, position = [], 0
    try:
        # Several documents in a row are JSON Lines. Comments may stand between them.
        while (gap := _GAP.match(text, position)) and gap.end() < len(text):
            document, position = decoder.raw_decode(text, gap.end())
            documents.append(document)
            check_row_count(len(documents))
    except json.JSONDecodeError as error:
        message = _("The JSON is broken at character %(column)d. Check its commas and quotes.")
        raise Unreadable(message % {"column": error.colno}, error.lineno) from error
    except RecursionError as error:
        raise _too_deep() from error
    return documents[0] if len(documents) == 1 else documents


def _without_repeated_keys(members: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in members:
        if found.setdefault(key, value) != value:
            message = _("The key “%(name)s” stands twice in one object.")
            raise Unreadable(message % {"name": excerpt(tidy(key))})
    return found


def _too_deep() -> Unreadable:
    return Unreadable(_("The JSON is nested too deeply to be a list of words."))


def _groups(node: Any, shared: dict[str, str], harvest: Harvest, depth: int) -> Iterator[Group]:
    if depth > _MAX_DEPTH:
        raise _too_deep()
    if isinstance(node, list):
        check_row_count(len(node))
        if node and all(isinstance(item, dict) and _is_pack(item) for item in node):
            for item in node:
                yield from _groups(item, shared, harvest, depth + 1)
        else:
            yield node, shared
    elif _is_container(node):
        check_row_count(len(node))
        yield from _members(node, shared, harvest, depth)
    elif "word_a" in name_columns(list(node)[:MAX_COLUMNS]):
        yield [node], shared
    elif any(fold(key) in _PACK_KEYS for key in node):
        raise Unreadable(_("The JSON describes a pack, but has no list of pairs."))
    else:
        yield [[key, value] for key, value in node.items()], shared


def _members(
    node: dict[str, Any], shared: dict[str, str], harvest: Harvest, depth: int
) -> Iterator[Group]:
    shared = dict(shared)
    lists = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    for key, value in node.items():
        if key not in lists and (field := _PACK_KEYS.get(fold(key), _field(key))):
            shared[field] = text_of(value)
    wrappers = {key for key in lists if fold(key) in _WRAPPERS or _field(key) == "word"}
    for key, value in lists.items():
        if key in wrappers:
            yield from _groups(value, shared, harvest, depth + 1)
        elif wrappers:
            message = _("The key “%(name)s” was left out.")
            harvest.notes.append(Problem(0, message % {"name": excerpt(tidy(key))}))
        elif _field(key).startswith("word_"):
            message = _("The words stand in separate lists. Write each pair as one item.")
            raise Unreadable(message)
        else:
            name = "language" if key in dict(settings.LANGUAGES) else "pack"
            yield from _groups(value, shared | {name: tidy(key)}, harvest, depth + 1)


def _is_container(node: Any) -> bool:
    """Whether an object holds lists of words, rather than being one entry."""
    nested = {key: value for key, value in node.items() if isinstance(value, list | dict)}
    if any(_field(key) in {"word", "word_a"} for key in node.keys() - nested.keys()):
        return False
    return bool(nested)


def _is_pack(item: dict[str, Any]) -> bool:
    """In a list, {"words": ["Tea", "Coffee"]} is a pair, unless it has the name of a pack."""
    for key, value in item.items():
        if _field(key) == "word" and _is_two_texts(value):
            names = {_PACK_KEYS.get(fold(other), _field(other)) for other in item}
            return fold(key) != "pair" and "hint" not in names and bool(names & _PACK_NAMES)
    return _is_container(item)


def _is_two_texts(value: Any) -> bool:
    return (
        isinstance(value, list)
        and len(value) == 2
        and all(isinstance(text, str) and not CLEAR_SIGN.search(text) for text in value)
    )


def _field(key: str) -> str:
    label = find_label(key)
    return label.field if label else ""
