"""Each language counted its puzzles from its own first. All count from the site's first."""

from django.apps.registry import Apps
from django.db import migrations


def renumber(apps: Apps, schema_editor: object) -> None:
    model = apps.get_model("game", "DailyPuzzle")
    rows = list(model.objects.only("day", "number"))
    day_zero = min((row.day.toordinal() - row.number for row in rows), default=0)
    for row in rows:
        row.number = row.day.toordinal() - day_zero
    model.objects.bulk_update(rows, ["number"])


class Migration(migrations.Migration):
    dependencies = [("game", "0005_custom_words_are_chosen_as_a_list")]

    operations = [migrations.RunPython(renumber, migrations.RunPython.noop)]
