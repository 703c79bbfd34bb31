"""Attempts that ended before results were kept count too."""

import json
from contextlib import suppress

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def keep_results(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Those of the attempts that have already ended. A damaged one has none."""
    results = apps.get_model("game", "DailyResult").objects
    for attempt in apps.get_model("game", "DailyAttempt").objects.iterator():
        with suppress(ValueError, LookupError, TypeError):
            outcomes = [move["outcome"] for move in json.loads(attempt.state)["moves"]]
            rounds = sum(outcome != "caught" for outcome in outcomes)
            if rounds == 3 or {"solved", "gave_up"} & {*outcomes}:
                results.create(
                    puzzle_id=attempt.puzzle_id,
                    browser=attempt.browser,
                    solved_in=rounds if "solved" in outcomes else 0,
                    ended_at=attempt.used_at,
                )


class Migration(migrations.Migration):
    dependencies = [("game", "0009_results_and_practice")]

    operations = [migrations.RunPython(keep_results, migrations.RunPython.noop)]
