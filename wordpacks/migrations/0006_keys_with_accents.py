"""A pair's key goes on to say which accents and signs its words have."""

from django.apps.registry import Apps
from django.db import migrations, models

from wordpacks.text import pair_key

BATCH_SIZE = 500


def lengthen_keys(apps: Apps, _schema_editor: object) -> None:
    for name in ("Pair", "HistoricalPair"):
        model = apps.get_model("wordpacks", name)
        rows = model.objects.values_list("pk", "word_a", "word_b", "key").iterator()
        changed = [
            model(pk=pk, key=key) for pk, a, b, old in rows if (key := pair_key(a, b)) != old
        ]
        model.objects.bulk_update(changed, ["key"], BATCH_SIZE)
    # The loader knows the words of the pairs that it remembers, even of deleted ones. This makes
    # it read its files again, and so lengthen its own keys.
    apps.get_model("wordpacks", "ShippedPack").objects.update(files_digest="")


class Migration(migrations.Migration):
    dependencies = [("wordpacks", "0005_doubts_and_dealt_words")]

    operations = [
        migrations.AlterField(
            model_name="historicalpair",
            name="key",
            field=models.CharField(db_index=True, editable=False, max_length=18),
        ),
        migrations.AlterField(
            model_name="pair",
            name="key",
            field=models.CharField(db_index=True, editable=False, max_length=18),
        ),
        migrations.AlterField(
            model_name="shippedpair", name="key", field=models.CharField(max_length=18)
        ),
        migrations.RunPython(lengthen_keys),
    ]
