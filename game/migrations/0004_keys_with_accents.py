"""Shelves and offers name pairs by key, and the keys of pairs with accents or signs get longer."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from django.apps.registry import Apps
from django.db import migrations

from wordpacks.text import letters_key, pair_key

# A damaged row is never overwritten, and holds up no other.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def lengthen_keys(apps: Apps, _schema_editor: object) -> None:
    # Pairs that shared a key were dealt as one, so each of them counts as dealt.
    successors: dict[str, set[str]] = defaultdict(set)
    for key in known_keys(apps):
        successors[letters_key(key)].add(key)

    def after(key: str) -> list[str]:
        return sorted(successors.get(key, [key]))

    shelves = apps.get_model("game", "Shelf").objects
    for browser in list(shelves.filter(format_version=1).values_list("pk", flat=True)):
        with suppress(*DAMAGE):
            old = json.loads(shelves.get(pk=browser).state)
            new = dict(old)
            if isinstance(old.get("dealt"), list):
                new["dealt"] = [key for dealt in old["dealt"] for key in after(dealt)]
            if "corrections" in old:
                own = own_keys(apps, browser)
                new["corrections"] = {
                    key: own.get(replacement, replacement)
                    for replaced, replacement in old["corrections"].items()
                    for key in after(replaced)
                }
            if new != old:
                shelves.filter(pk=browser).update(state=json.dumps(new))

    for note in list(apps.get_model("feedback", "Note").objects.filter(kind="offer")):
        note.subject = f"offer-{note.language}-{pair_key(note.word_a, note.word_b)}"
        note.save(update_fields=["subject"])


def known_keys(apps: Apps) -> Iterator[str]:
    """Of pairs as they are and were, of players' lists, and of the pairs that losers added."""
    for name in ("Pair", "HistoricalPair"):
        yield from apps.get_model("wordpacks", name).objects.values_list("key", flat=True)
    lists = apps.get_model("wordpacks", "WordList").objects
    for entries in lists.values_list("entries", flat=True).iterator():
        yield from keys_of(entries)
    for model in (apps.get_model("game", "PhoneGame"), apps.get_model("rooms", "Room")):
        for text in model.objects.values_list("state", flat=True).iterator():
            with suppress(*DAMAGE):
                state = json.loads(text)
                for pair in state.get("game", state)["added_pairs"]:
                    yield pair_key(pair["first"]["text"], pair["second"]["text"])


def own_keys(apps: Apps, browser: str) -> dict[str, str]:
    custom = apps.get_model("wordpacks", "WordList").objects.filter(custom_words_of=browser).first()
    return {letters_key(key): key for key in keys_of(custom.entries if custom else [])}


def keys_of(entries: list[dict[str, str]]) -> Iterator[str]:
    with suppress(*DAMAGE):
        for entry in entries:
            yield pair_key(entry["word_a"], entry.get("word_b", ""))


class Migration(migrations.Migration):
    dependencies = [
        ("feedback", "0001_initial"),
        ("game", "0003_daily_puzzles"),
        ("rooms", "0003_watch_links"),
        ("wordpacks", "0006_keys_with_accents"),
    ]

    operations = [migrations.RunPython(lengthen_keys)]
