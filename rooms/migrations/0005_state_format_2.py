"""A room's game is upgraded as a one-phone game is."""

from importlib import import_module

from django.apps.registry import Apps
from django.db import migrations, models

games = import_module("game.migrations.0008_state_format_2")


def upgrade(apps: Apps, schema_editor: object) -> None:
    games.upgrade_rows(apps, "rooms.Room", lambda room: games.upgrade_game(room["game"]))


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
