from django.apps.registry import Apps
from django.db import migrations, models
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce


def note_dealt_words(apps: Apps, _schema_editor: object) -> None:
    """Earlier plays go on counting for the words that their pair has, or had when it was deleted."""
    pairs = apps.get_model("wordpacks", "Pair").objects.filter(pk=OuterRef("pair"))
    records = apps.get_model("wordpacks", "HistoricalPair").objects.filter(id=OuterRef("pair"))
    keys = Subquery(pairs.values("key")), Subquery(records.order_by("-pk").values("key")[:1])
    apps.get_model("wordpacks", "Play").objects.update(key=Coalesce(*keys, Value("")))


class Migration(migrations.Migration):
    dependencies = [("wordpacks", "0004_kinds_and_clues")]

    operations = [
        migrations.CreateModel(
            name="Doubt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("is_confirmed", models.BooleanField(default=False)),
                (
                    "pair",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=models.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pair",
                    ),
                ),
            ],
            options={"default_permissions": ()},
        ),
        migrations.RemoveIndex(model_name="play", name="plays_by_pair"),
        migrations.AddField(
            model_name="play",
            name="key",
            field=models.CharField(default="", max_length=12),
            preserve_default=False,
        ),
        migrations.RunPython(note_dealt_words, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                fields=[
                    "pair",
                    "key",
                    "outcome",
                    "guesses",
                    "right_guesses",
                    "thumbs_up",
                    "thumbs_down",
                ],
                name="plays_by_pair",
            ),
        ),
    ]
