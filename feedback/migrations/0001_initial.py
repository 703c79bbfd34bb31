import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("wordpacks", "0004_kinds_and_clues"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DailyCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("mode", models.CharField(max_length=20)),
                ("language", models.CharField(max_length=10)),
                ("pack_id", models.BigIntegerField(default=0)),
                ("games", models.PositiveIntegerField(default=0)),
                ("rooms", models.PositiveIntegerField(default=0)),
                ("rounds", models.PositiveIntegerField(default=0)),
                ("players", models.PositiveIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "mode", "language", "pack_id"), name="one_count_a_day"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("report", "Reported list"),
                            ("thumbs_down", "Thumbs down"),
                            ("offer", "Offered pair"),
                        ],
                        max_length=11,
                    ),
                ),
                ("subject", models.CharField(db_index=True, max_length=60)),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("too_alike", "Too alike"),
                            ("too_different", "Too different"),
                            ("unknown", "Didn’t know it"),
                            ("offensive", "Offensive"),
                            ("personal", "Bullying or private details"),
                            ("spam", "Spam or advertising"),
                            ("other", "Something else"),
                        ],
                        max_length=13,
                    ),
                ),
                ("comment", models.CharField(blank=True, max_length=300)),
                ("sent_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("word_a", models.TextField(blank=True)),
                ("word_b", models.TextField(blank=True)),
                ("hint", models.TextField(blank=True)),
                ("language", models.CharField(blank=True, max_length=10)),
                (
                    "decision",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("accepted", "Accepted"),
                            ("fixed", "Fixed"),
                            ("retired", "Retired"),
                            ("taken_down", "Taken down"),
                            ("dismissed", "Dismissed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("decided_at", models.DateTimeField(null=True)),
                (
                    "decided_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pack",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pack",
                    ),
                ),
                (
                    "pair",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pair",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="wordpacks.wordlist",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["decision", "kind"], name="notes_by_decision")],
            },
        ),
    ]
