"""Players' lists, and which browsers hold them. A shelf is locked before a list."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from game.storage import shelves
from wordpacks.models import ListGrant, WordList, new_link_key
from wordpacks.models.lists import ENTRY_FIELDS
from wordpacks.quality.entries import Entry

MAX_LISTS = 50
MAX_ENTRIES = 500
# Other people's lists that a browser has played. Past it, the oldest leave its page.
MAX_SHARED_KEPT = 20
# Enough for a full list to be replaced twice. Past it, the oldest are forgotten.
MAX_CORRECTIONS = 2 * MAX_ENTRIES
REMOVED = ""


class TooManyLists(Exception):
    """The browser can edit `MAX_LISTS` already."""


@dataclass(slots=True)
class Contents:
    name: str
    entries: list[Entry]
    holds_meanings: bool | None = None


def entries_of(word_list: WordList | None) -> list[Entry]:
    return [load_entry(stored) for stored in word_list.entries] if word_list else []


def contents_of(word_list: WordList | None) -> Contents:
    if not word_list:
        return Contents("", [])
    return Contents(word_list.name, entries_of(word_list), word_list.holds_meanings)


def playable_by(browser: str) -> QuerySet[WordList]:
    held = ListGrant.objects.filter(browser=browser).values("word_list")
    return WordList.objects.playable().filter(pk__in=held).order_by("name", "pk")


def editable_by(browser: str) -> QuerySet[WordList]:
    lists = WordList.objects.filter(grants__browser=browser, grants__can_edit=True)
    return lists.order_by("name", "pk")


def my_words(browser: str) -> WordList | None:
    """The list that takes losers' pairs, and words that are saved without a name."""
    return WordList.objects.filter(custom_words_of=browser).first()


def create(
    browser: str, name: str, entries: Sequence[Entry], holds_meanings: bool | None = None
) -> WordList:
    """A second tap gets the list that the first one made."""
    stored = [_dump(entry) for entry in entries]
    with shelves.changing(browser):
        for namesake in editable_by(browser).filter(name=name, is_taken_down=False):
            if namesake.entries == stored:
                return namesake
        word_list = WordList.objects.create(
            name=name, entries=stored, holds_meanings=holds_meanings
        )
        grant_editing(browser, word_list)
    return word_list


def grant_editing(browser: str, word_list: WordList) -> None:
    with shelves.changing(browser):
        own = editable_by(browser).exclude(custom_words_of=browser)
        if word_list.custom_words_of != browser and own.exclude(pk=word_list.pk)[MAX_LISTS - 1 :]:
            raise TooManyLists
        word_list.grants.update_or_create(browser=browser, defaults={"can_edit": True})


def grant_playing(browser: str, word_list: WordList) -> None:
    word_list.grants.get_or_create(browser=browser)
    shared = ListGrant.objects.filter(browser=browser, can_edit=False).order_by("-pk")
    shared.filter(pk__in=list(shared.values_list("pk", flat=True)[MAX_SHARED_KEPT:])).delete()


def let_go(browser: str, word_list: WordList) -> None:
    word_list.grants.filter(browser=browser, can_edit=False).delete()


@contextmanager
def changing(word_list: WordList) -> Iterator[Contents]:
    """Lock a list, and store what the block makes of it. May raise `WordList.DoesNotExist`."""
    owner = word_list.custom_words_of
    with transaction.atomic(), shelves.changing(owner) if owner else nullcontext() as shelf:
        row = WordList.objects.select_for_update().get(pk=word_list.pk)
        if row.is_damaged:
            raise WordList.DoesNotExist
        before = entries_of(row)
        contents = Contents(row.name, list(before), row.holds_meanings)
        yield contents
        row.name, row.entries = contents.name, [_dump(entry) for entry in contents.entries]
        row.holds_meanings, row.used_at = contents.holds_meanings, timezone.now()
        row.save(update_fields=("name", "entries", "holds_meanings", "used_at"))
        if shelf:
            shelf.corrections = _corrected(shelf.corrections, before, contents.entries)


@transaction.atomic
def add_to_my_words(
    browser: str, entries: Iterable[Entry], holds_meanings: bool | None = None
) -> WordList | None:
    """Add those that it lacks, making it if need be. None if it cannot take them all."""
    with shelves.changing(browser):
        word_list, _ = WordList.objects.get_or_create(
            custom_words_of=browser, defaults={"name": WordList.MY_WORDS}
        )
        word_list.grants.update_or_create(browser=browser, defaults={"can_edit": True})
    if word_list.is_damaged:
        return None
    with changing(word_list) as contents:
        by_key = {entry.key: entry for entry in contents.entries}
        new = [entry for entry in entries if by_key.setdefault(entry.key, entry) is entry]
        if len(by_key) > MAX_ENTRIES:
            return None
        contents.entries += new
        if holds_meanings is not None:
            contents.holds_meanings = holds_meanings
    return word_list


@transaction.atomic
def renew_share_link(word_list: WordList) -> None:
    WordList.objects.filter(pk=word_list.pk).update(share_key=new_link_key())
    word_list.grants.filter(can_edit=False).delete()


@transaction.atomic
def renew_private_link(browser: str, word_list: WordList) -> None:
    WordList.objects.filter(pk=word_list.pk).update(edit_key=new_link_key())
    editors = word_list.grants.filter(can_edit=True)
    editors.exclude(browser__in=(browser, word_list.custom_words_of)).delete()


def delete(word_list: WordList) -> None:
    owner = word_list.custom_words_of
    with shelves.changing(owner) if owner else nullcontext() as shelf:
        if shelf:
            shelf.corrections = _corrected(shelf.corrections, entries_of(word_list), [])
        WordList.objects.filter(pk=word_list.pk).delete()


def _dump(entry: Entry) -> dict[str, object]:
    values = ((field, getattr(entry, field)) for field in ENTRY_FIELDS)
    return {field: v if isinstance(v, str) else list(v) for field, v in values if v}


def load_entry(stored: dict[str, Any]) -> Entry:
    values: dict[str, Any] = {
        field: tuple(value) if isinstance(value, list) else value for field, value in stored.items()
    }
    return Entry(**values)


def _corrected(
    known: Mapping[str, str], before: Sequence[Entry], now: Sequence[Entry]
) -> dict[str, str]:
    """For each key that has left "My words": the key of the entry in its place, or `REMOVED`.

    A game keeps its own copy of a loser's pair, and learns from these whether it is out of date.
    """
    latest = dict(_replacements(before, now))
    earlier = {old: latest.get(new, new) for old, new in known.items() if old not in latest}
    return dict([*earlier.items(), *latest.items()][-MAX_CORRECTIONS:])


def _replacements(before: Sequence[Entry], now: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """A correction stands where the old entry stood: line for line, or with a word in common."""
    old_keys, new_keys = [entry.key for entry in before], [entry.key for entry in now]
    moved = set(old_keys) & set(new_keys)
    matcher = SequenceMatcher(a=old_keys, b=new_keys, autojunk=False)
    for _kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone = [entry for entry in before[old_start:old_end] if entry.key not in moved]
        come = [entry for entry in now[new_start:new_end] if entry.key not in moved]
        by_word = {word: entry.key for entry in come for word in entry.words}
        for place, entry in enumerate(gone):
            in_its_place = come[place].key if len(come) == len(gone) else REMOVED
            yield entry.key, next(filter(None, map(by_word.get, entry.words)), in_its_place)
