from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0009_drawable_pairs"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="shippedpair",
            name="pair_ships_once",
        ),
        migrations.RemoveIndex(
            model_name="pair",
            name="pairs_to_draw",
        ),
        migrations.RemoveIndex(
            model_name="pair",
            name="featured_pairs_to_draw",
        ),
        migrations.RemoveIndex(
            model_name="pair",
            name="drawable_pairs_to_deal",
        ),
        migrations.AddField(
            model_name="historicalpack",
            name="fan",
            field=models.BooleanField(
                default=False,
                help_text="Listed apart, and never in the Random mix or the daily puzzle.",
                verbose_name="fan pack",
            ),
        ),
        migrations.AddField(
            model_name="historicalpair",
            name="region",
            field=models.CharField(
                blank=True,
                help_text="Only games of this region deal the pair.",
                max_length=20,
                verbose_name="region",
            ),
        ),
        migrations.AddField(
            model_name="pack",
            name="fan",
            field=models.BooleanField(
                default=False,
                help_text="Listed apart, and never in the Random mix or the daily puzzle.",
                verbose_name="fan pack",
            ),
        ),
        migrations.AddField(
            model_name="pair",
            name="region",
            field=models.CharField(
                blank=True,
                help_text="Only games of this region deal the pair.",
                max_length=20,
                verbose_name="region",
            ),
        ),
        migrations.AddField(
            model_name="shippedpair",
            name="fan_pack",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="shippedpair",
            name="region",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key", "region"],
                name="pairs_to_draw",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("featured", True), ("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key", "region"],
                name="featured_pairs_to_draw",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("drawable", True), ("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key", "region"],
                name="drawable_pairs_to_deal",
            ),
        ),
        migrations.AddConstraint(
            model_name="shippedpair",
            constraint=models.UniqueConstraint(
                fields=("language", "fan_pack", "key"), name="pair_ships_once"
            ),
        ),
    ]
