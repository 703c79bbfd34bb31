"""Wherever the Custom words switch was on, chooses the list that it dealt."""

from importlib import import_module
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

games = import_module("game.migrations.0005_custom_words_are_chosen_as_a_list")


def choose_lists(apps: Apps, schema_editor: object) -> None:
    def change_room(room: Any, state: dict[str, Any]) -> None:
        options = state["game"]["options"]
        word_list = games.choose_list(apps, options, state["shelf"])
        if word_list and options["mode"] != "odd_question":
            state.setdefault("pack_names", []).append(word_list.name)

    games.rewrite(apps, "rooms.Room", change_room)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0005_custom_words_are_chosen_as_a_list"),
        ("rooms", "0003_watch_links"),
    ]

    operations = [migrations.RunPython(choose_lists)]
