from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0008_list_grants"),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalpair",
            name="drawable",
            field=models.BooleanField(
                default=False,
                help_text="A ten-year-old could draw both words in a few strokes, with no letters.",
                verbose_name="drawable",
            ),
        ),
        migrations.AddField(
            model_name="pair",
            name="drawable",
            field=models.BooleanField(
                default=False,
                help_text="A ten-year-old could draw both words in a few strokes, with no letters.",
                verbose_name="drawable",
            ),
        ),
        migrations.AddField(
            model_name="shippedpair",
            name="drawable",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("drawable", True), ("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key"],
                name="drawable_pairs_to_deal",
            ),
        ),
    ]
