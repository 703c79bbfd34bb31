import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0002_players_lists"),
    ]

    operations = [
        migrations.CreateModel(
            name="PackSummary",
            fields=[
                (
                    "pack",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="summary",
                        serialize=False,
                        to="wordpacks.pack",
                    ),
                ),
                ("pair_count", models.PositiveIntegerField(default=0)),
                ("edition", models.UUIDField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SearchTerm",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AlterModelOptions(
            name="pair",
            options={
                "base_manager_name": "objects",
                "verbose_name": "pair",
                "verbose_name_plural": "pairs",
            },
        ),
        migrations.AlterField(
            model_name="play",
            name="pair",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="plays",
                to="wordpacks.pair",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("is_retired", False)),
                fields=["pack", "difficulty", "word_b", "key"],
                name="pairs_to_draw",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("is_retired", False)),
                fields=["pack", "word_a", "id"],
                name="pairs_to_list",
            ),
        ),
        migrations.AddIndex(
            model_name="play",
            index=models.Index(
                fields=["pair", "outcome", "guesses", "right_guesses", "thumbs_up", "thumbs_down"],
                name="plays_by_pair",
            ),
        ),
        migrations.AddField(
            model_name="searchterm",
            name="pack",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="wordpacks.pack",
            ),
        ),
        migrations.AddField(
            model_name="searchterm",
            name="pair",
            field=models.ForeignKey(
                db_constraint=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="wordpacks.pair",
            ),
        ),
        migrations.AddIndex(
            model_name="searchterm",
            index=models.Index(
                fields=["pack", "text", "pair"],
                name="terms_by_start",
                opclasses=("int8_ops", "text_pattern_ops", "int8_ops"),
            ),
        ),
    ]
