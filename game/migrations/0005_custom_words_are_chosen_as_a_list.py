"""Wherever the Custom words switch was on, chooses the list that it dealt."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.apps.registry import Apps
from django.db import migrations

State = dict[str, Any]

# No list has this id, so a game that chooses it says that its list was deleted.
DELETED = "00000000-0000-0000-0000-000000000000"


def rewrite(apps: Apps, model: str, change: Callable[[Any, State], None]) -> None:
    rows = apps.get_model(model).objects.filter(format_version=1)
    for pk in list(rows.values_list("pk", flat=True)):
        row = rows.get(pk=pk)
        try:
            state = json.loads(row.state)
            change(row, state)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # A damaged state is never overwritten.
        if state != json.loads(row.state):
            rows.filter(pk=pk).update(state=json.dumps(state, separators=(",", ":")))


def list_of(apps: Apps, browser: str) -> Any:
    lists = apps.get_model("wordpacks.WordList").objects.exclude(custom_words_of="")
    return lists.filter(custom_words_of=browser).first()


def choose_list(apps: Apps, options: State, browser: str) -> Any:
    """Returns the list, if it was added. With no list, a game must not become a Random mix."""
    if not options.pop("custom_words", False):
        return None
    word_list, chosen = list_of(apps, browser), options.setdefault("lists", [])
    if word_list and str(word_list.pk) not in chosen:
        chosen.append(str(word_list.pk))
        return word_list
    if not (chosen or options.get("packs")):
        chosen.append(DELETED)
    return None


def choose_lists(apps: Apps, schema_editor: object) -> None:
    def change_game(game: Any, state: State) -> None:
        choose_list(apps, state["options"], game.browser)

    def change_shelf(shelf: Any, state: State) -> None:
        for name in ("phone_options", "room_options"):
            choose_list(apps, state.get(name) or {}, shelf.pk)
        for name in ("custom_words", "deleted_custom_words"):
            state.pop(name, None)
        if drafts := state.pop("drafts", None):
            state["unsaved_setups"] = {path: ticked(shelf, text) for path, text in drafts.items()}

    def ticked(shelf: Any, form: str) -> str:
        fields = parse_qsl(form, keep_blank_values=True)
        if "custom_words" in dict(fields) and (word_list := list_of(apps, shelf.pk)):
            fields.append(("lists", str(word_list.pk)))
        return urlencode([field for field in fields if field[0] != "custom_words"])

    rewrite(apps, "game.PhoneGame", change_game)
    rewrite(apps, "game.Shelf", change_shelf)


class Migration(migrations.Migration):
    dependencies = [("game", "0004_keys_with_accents")]

    operations = [migrations.RunPython(choose_lists)]
