"""Results that outlast an attempt's moves, and puzzles for practice."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("game", "0008_state_format_2"),
    ]

    operations = [
        migrations.CreateModel(
            name="PracticePuzzle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("state", models.TextField()),
                ("format_version", models.PositiveSmallIntegerField(default=2)),
                ("revision", models.PositiveBigIntegerField(default=1)),
                ("used_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("browser", models.CharField(max_length=32)),
                ("language", models.CharField(max_length=10)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("browser", "language"), name="one_practice_at_a_time"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="DailyResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=32)),
                ("solved_in", models.PositiveSmallIntegerField()),
                ("is_copy", models.BooleanField(default=False)),
                (
                    "ended_at",
                    models.DateTimeField(db_index=True, default=django.utils.timezone.now),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="game.dailypuzzle",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [
                    models.Index(
                        fields=["puzzle", "is_copy", "solved_in"], name="results_of_a_puzzle"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("browser", "puzzle"), name="one_result_a_puzzle"
                    )
                ],
            },
        ),
    ]
