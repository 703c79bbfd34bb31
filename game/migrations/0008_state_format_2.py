"""Format 2 names a game's clue style and twists by key, where format 1 had a switch for each."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.apps.registry import Apps
from django.db import migrations, models

State = dict[str, Any]

TWISTS = ("mr_white", "jester", "nobody_is_safe", "challenges")
ROLES = {
    "mr_white": {"twist": "mr_white", "is_imposter": True, "has_word": False},
    "jester": {"twist": "jester", "is_imposter": False, "has_word": True},
}
ENDINGS = {"jester_out": "won_alone", "trick": "void"}


def upgrade_rows(apps: Apps, model: str, upgrade: Callable[[State], None]) -> None:
    rows = apps.get_model(model).objects.filter(format_version=1)
    for pk in list(rows.values_list("pk", flat=True)):
        try:
            state = json.loads(rows.get(pk=pk).state)
            upgrade(state)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue  # A damaged state is never overwritten.
        rows.filter(pk=pk).update(state=json.dumps(state, separators=(",", ":")), format_version=2)


def upgrade_options(options: State) -> None:
    options["twists"] = [twist for twist in TWISTS if options.pop(twist, False)]
    options["clues"] = "auto" if options.pop("typed_clues", False) else "spoken"


def upgrade_game(game: State) -> None:
    upgrade_options(game["options"])
    game["last_round_was_void"] = game.pop("last_round_was_trick", False)
    game["banked_wins"]["alone"] = game["banked_wins"].pop("jesters", 0)
    phase = game["phase"]
    if "ending" in phase:
        phase["ending"] = ENDINGS.get(phase["ending"], phase["ending"])
        playing = (one for one in game["players"] if not (one["is_gone"] or one["sits_out"]))
        phase["ranked"] = [player["id"] for player in playing]
    if "round" in phase:
        upgrade_round(phase, game["options"]["clues"] == "auto" and not game["on_one_phone"])


def upgrade_round(phase: State, is_typed: bool) -> None:
    played = phase["round"]
    deal = played["deal"]
    roles = deal.get("roles", {})
    if mr_white := deal.pop("mr_white", None):
        roles[str(mr_white)] = "mr_white"
    deal["roles"] = {player: ROLES[role] for player, role in roles.items() if role in ROLES}
    if deal["mode"] == "odd_question":
        deal["clue_style"] = "answers"
    else:
        # The options may have been changed for the next round while this one's result was on show.
        deal["clue_style"] = "typed" if played["clues"] or is_typed else "spoken"
    answers = played.pop("answers", {})
    if phase["kind"] == "dealing":
        played["face_down"] = answers
    elif deal["mode"] == "odd_question":
        played["clues"] = [
            {"clue_round": 1, "player": player, "text": answers.get(str(player), "")}
            for player in deal["cast"]
        ]


def upgrade_shelf(shelf: State) -> None:
    for name in ("phone_options", "room_options"):
        if shelf.get(name):
            upgrade_options(shelf[name])
    renamed = {"typed_clues": ("clues", "auto")} | {twist: ("twists", twist) for twist in TWISTS}
    for path, form in shelf.get("unsaved_setups", {}).items():
        fields = parse_qsl(form, keep_blank_values=True)
        shelf["unsaved_setups"][path] = urlencode([renamed.get(one[0], one) for one in fields])


def upgrade(apps: Apps, schema_editor: object) -> None:
    upgrade_rows(apps, "game.PhoneGame", upgrade_game)
    upgrade_rows(apps, "game.Shelf", upgrade_shelf)


class Migration(migrations.Migration):
    dependencies = [("game", "0007_receipts")]

    operations = [
        *(
            migrations.AlterField(
                name, "format_version", models.PositiveSmallIntegerField(default=2)
            )
            for name in ("dailyattempt", "dailypuzzle", "phonegame", "shelf")
        ),
        migrations.RunPython(upgrade),
    ]
