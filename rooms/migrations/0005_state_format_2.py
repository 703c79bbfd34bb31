"""A room's game is upgraded as a one-phone game is, and those whom it removed are one list."""

from importlib import import_module
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models

games = import_module("game.migrations.0008_state_format_2")


def upgrade_room(room: dict[str, Any]) -> None:
    games.upgrade_game(room["game"])
    named = {removal["digest"]: removal for removal in room.get("removals", [])}
    # Release 1 kept only their digests, so these get ids that no player has.
    room["removals"] = [
        named.get(digest, {"player": -number, "name": "?", "digest": digest})
        for number, digest in enumerate(room.pop("removed"), 1)
    ]


def upgrade(apps: Apps, schema_editor: object) -> None:
    games.upgrade_rows(apps, "rooms.Room", upgrade_room)


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_state_format_2"),
        ("rooms", "0004_custom_words_are_chosen_as_a_list"),
    ]

    operations = [
        migrations.AlterField(
            "room", "format_version", models.PositiveSmallIntegerField(default=2)
        ),
        migrations.RunPython(upgrade),
    ]
