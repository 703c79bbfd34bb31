import django.db.models.deletion
import simple_history.models
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="HistoricalPack",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        help_text="The last part of the pack's web address.",
                        max_length=60,
                        verbose_name="address",
                    ),
                ),
                (
                    "language",
                    models.CharField(default="en", max_length=10, verbose_name="language"),
                ),
                (
                    "icon",
                    models.CharField(
                        blank=True, help_text="One emoji.", max_length=16, verbose_name="icon"
                    ),
                ),
                (
                    "description",
                    models.CharField(blank=True, max_length=300, verbose_name="description"),
                ),
                (
                    "is_draft",
                    models.BooleanField(
                        default=True,
                        help_text="Players cannot see or play a draft.",
                        verbose_name="draft",
                    ),
                ),
                (
                    "family_safe",
                    models.BooleanField(
                        default=True,
                        help_text="Only family-safe packs join the Random mix.",
                        verbose_name="family-safe",
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=1000,
                        help_text="Packs with lower numbers are listed first.",
                        verbose_name="position",
                    ),
                ),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "change to a pack",
                "verbose_name_plural": "changes to packs",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="Pack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        help_text="The last part of the pack's web address.",
                        max_length=60,
                        verbose_name="address",
                    ),
                ),
                (
                    "language",
                    models.CharField(default="en", max_length=10, verbose_name="language"),
                ),
                (
                    "icon",
                    models.CharField(
                        blank=True, help_text="One emoji.", max_length=16, verbose_name="icon"
                    ),
                ),
                (
                    "description",
                    models.CharField(blank=True, max_length=300, verbose_name="description"),
                ),
                (
                    "is_draft",
                    models.BooleanField(
                        default=True,
                        help_text="Players cannot see or play a draft.",
                        verbose_name="draft",
                    ),
                ),
                (
                    "family_safe",
                    models.BooleanField(
                        default=True,
                        help_text="Only family-safe packs join the Random mix.",
                        verbose_name="family-safe",
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        default=1000,
                        help_text="Packs with lower numbers are listed first.",
                        verbose_name="position",
                    ),
                ),
            ],
            options={
                "verbose_name": "pack",
                "verbose_name_plural": "packs",
                "ordering": ("position", "name"),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("language", "slug"),
                        name="one_pack_per_address",
                        violation_error_message="Another pack in this language has this address.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="HistoricalPair",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        auto_created=True, blank=True, db_index=True, verbose_name="ID"
                    ),
                ),
                ("word_a", models.CharField(max_length=40, verbose_name="first word")),
                ("word_b", models.CharField(blank=True, max_length=40, verbose_name="second word")),
                ("hint", models.CharField(blank=True, max_length=60, verbose_name="hint")),
                (
                    "aliases_a",
                    models.JSONField(blank=True, default=list, verbose_name="first word's aliases"),
                ),
                (
                    "aliases_b",
                    models.JSONField(
                        blank=True, default=list, verbose_name="second word's aliases"
                    ),
                ),
                (
                    "emoji_a",
                    models.CharField(
                        blank=True, max_length=16, verbose_name="first word's picture"
                    ),
                ),
                (
                    "emoji_b",
                    models.CharField(
                        blank=True, max_length=16, verbose_name="second word's picture"
                    ),
                ),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        default="medium",
                        max_length=6,
                        verbose_name="difficulty",
                    ),
                ),
                (
                    "is_retired",
                    models.BooleanField(
                        default=False,
                        help_text="A retired pair is kept but never dealt.",
                        verbose_name="retired",
                    ),
                ),
                ("key", models.CharField(db_index=True, editable=False, max_length=12)),
                ("history_id", models.AutoField(primary_key=True, serialize=False)),
                ("history_date", models.DateTimeField(db_index=True)),
                ("history_change_reason", models.CharField(max_length=100, null=True)),
                (
                    "history_type",
                    models.CharField(
                        choices=[("+", "Created"), ("~", "Changed"), ("-", "Deleted")], max_length=1
                    ),
                ),
                (
                    "history_user",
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
                        blank=True,
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pack",
                        verbose_name="pack",
                    ),
                ),
            ],
            options={
                "verbose_name": "change to a pair",
                "verbose_name_plural": "changes to pairs",
                "ordering": ("-history_date", "-history_id"),
                "get_latest_by": ("history_date", "history_id"),
            },
            bases=(simple_history.models.HistoricalChanges, models.Model),
        ),
        migrations.CreateModel(
            name="Pair",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("word_a", models.CharField(max_length=40, verbose_name="first word")),
                ("word_b", models.CharField(blank=True, max_length=40, verbose_name="second word")),
                ("hint", models.CharField(blank=True, max_length=60, verbose_name="hint")),
                (
                    "aliases_a",
                    models.JSONField(blank=True, default=list, verbose_name="first word's aliases"),
                ),
                (
                    "aliases_b",
                    models.JSONField(
                        blank=True, default=list, verbose_name="second word's aliases"
                    ),
                ),
                (
                    "emoji_a",
                    models.CharField(
                        blank=True, max_length=16, verbose_name="first word's picture"
                    ),
                ),
                (
                    "emoji_b",
                    models.CharField(
                        blank=True, max_length=16, verbose_name="second word's picture"
                    ),
                ),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        default="medium",
                        max_length=6,
                        verbose_name="difficulty",
                    ),
                ),
                (
                    "is_retired",
                    models.BooleanField(
                        default=False,
                        help_text="A retired pair is kept but never dealt.",
                        verbose_name="retired",
                    ),
                ),
                ("key", models.CharField(db_index=True, editable=False, max_length=12)),
                (
                    "pack",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pairs",
                        to="wordpacks.pack",
                        verbose_name="pack",
                    ),
                ),
            ],
            options={
                "verbose_name": "pair",
                "verbose_name_plural": "pairs",
            },
        ),
        migrations.CreateModel(
            name="Play",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deal", models.CharField(max_length=64, unique=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("civilians", "Civilians"),
                            ("imposters", "Imposters"),
                            ("scrapped", "Scrapped"),
                            ("redealt", "Redealt"),
                        ],
                        max_length=9,
                    ),
                ),
                ("guesses", models.PositiveSmallIntegerField(default=0)),
                ("right_guesses", models.PositiveSmallIntegerField(default=0)),
                ("thumbs_up", models.PositiveSmallIntegerField(default=0)),
                ("thumbs_down", models.PositiveSmallIntegerField(default=0)),
                (
                    "pair",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="plays",
                        to="wordpacks.pair",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ShippedPack",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=10)),
                ("slug", models.SlugField(max_length=60)),
                ("values", models.JSONField(default=dict)),
                ("files_digest", models.CharField(blank=True, max_length=32)),
                (
                    "pack",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pack",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="ShippedPair",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=10)),
                ("key", models.CharField(max_length=12)),
                ("fingerprint", models.CharField(max_length=32)),
                (
                    "pair",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="wordpacks.pair",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddConstraint(
            model_name="pair",
            constraint=models.UniqueConstraint(fields=("pack", "key"), name="no_repeat_in_a_pack"),
        ),
        migrations.AddConstraint(
            model_name="shippedpack",
            constraint=models.UniqueConstraint(fields=("language", "slug"), name="pack_ships_once"),
        ),
        migrations.AddConstraint(
            model_name="shippedpair",
            constraint=models.UniqueConstraint(fields=("language", "key"), name="pair_ships_once"),
        ),
    ]
