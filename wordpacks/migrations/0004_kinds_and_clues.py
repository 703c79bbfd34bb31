from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0003_library_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalpack",
            name="kind",
            field=models.CharField(
                choices=[("words", "Words"), ("questions", "Questions")],
                default="words",
                help_text="Questions have a game mode of their own.",
                max_length=9,
                verbose_name="kind",
            ),
        ),
        migrations.AddField(
            model_name="historicalpair",
            name="clues_a",
            field=models.JSONField(blank=True, default=list, verbose_name="first word's clues"),
        ),
        migrations.AddField(
            model_name="historicalpair",
            name="clues_b",
            field=models.JSONField(blank=True, default=list, verbose_name="second word's clues"),
        ),
        migrations.AddField(
            model_name="historicalpair",
            name="featured",
            field=models.BooleanField(
                default=False,
                help_text="Random mix deals featured pairs before the rest.",
                verbose_name="featured",
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="kind",
            field=models.CharField(
                choices=[("words", "Words"), ("questions", "Questions")],
                default="words",
                help_text="Questions have a game mode of their own.",
                max_length=9,
                verbose_name="kind",
            ),
        ),
        migrations.AddField(
            model_name="pair",
            name="clues_a",
            field=models.JSONField(blank=True, default=list, verbose_name="first word's clues"),
        ),
        migrations.AddField(
            model_name="pair",
            name="clues_b",
            field=models.JSONField(blank=True, default=list, verbose_name="second word's clues"),
        ),
        migrations.AddField(
            model_name="pair",
            name="featured",
            field=models.BooleanField(
                default=False,
                help_text="Random mix deals featured pairs before the rest.",
                verbose_name="featured",
            ),
        ),
        migrations.AddField(
            model_name="shippedpair",
            name="clues_fingerprint",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="shippedpair",
            name="featured",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="historicalpair",
            name="word_a",
            field=models.CharField(max_length=120, verbose_name="first word"),
        ),
        migrations.AlterField(
            model_name="historicalpair",
            name="word_b",
            field=models.CharField(blank=True, max_length=120, verbose_name="second word"),
        ),
        migrations.AlterField(
            model_name="pair",
            name="word_a",
            field=models.CharField(max_length=120, verbose_name="first word"),
        ),
        migrations.AlterField(
            model_name="pair",
            name="word_b",
            field=models.CharField(blank=True, max_length=120, verbose_name="second word"),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("featured", True), ("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key"],
                name="featured_pairs_to_draw",
            ),
        ),
    ]
