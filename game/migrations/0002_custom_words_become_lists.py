"""Moves each shelf's custom words into a list called "My words"."""

import json
from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def move_custom_words(apps: Apps, schema_editor: object) -> None:
    shelves = apps.get_model("game", "Shelf").objects
    lists = apps.get_model("wordpacks", "WordList").objects
    for browser in list(shelves.filter(format_version=1).values_list("pk", flat=True)):
        shelf = shelves.get(pk=browser)
        try:
            state = json.loads(shelf.state)
            entries = [entry_of(pair) for pair in state.pop("custom_words", ())]
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # A damaged shelf is never overwritten.
        if entries:
            word_list = lists.create(name="My words", entries=entries, custom_words_of=browser)
            word_list.holders.create(browser=browser, can_edit=True)
            shelves.filter(pk=browser).update(state=json.dumps(state))


def entry_of(pair: dict[str, Any]) -> dict[str, Any]:
    entry = {"hint": pair.get("hint")}
    for side, word in (("a", pair["first"]), ("b", pair.get("second"))):
        if word:
            entry[f"word_{side}"] = word["text"]
            entry[f"aliases_{side}"] = word.get("aliases")
            entry[f"emoji_{side}"] = word.get("emoji")
    return {field: value for field, value in entry.items() if value}


class Migration(migrations.Migration):
    dependencies = [("game", "0001_initial"), ("wordpacks", "0002_players_lists")]

    operations = [migrations.RunPython(move_custom_words)]
