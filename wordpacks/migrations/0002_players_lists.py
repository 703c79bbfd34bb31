import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import wordpacks.models.lists


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="WordList",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=60)),
                ("entries", models.JSONField(default=list)),
                (
                    "share_key",
                    models.CharField(
                        default=wordpacks.models.lists.new_link_key, max_length=32, unique=True
                    ),
                ),
                (
                    "edit_key",
                    models.CharField(
                        default=wordpacks.models.lists.new_link_key, max_length=32, unique=True
                    ),
                ),
                ("custom_words_of", models.CharField(blank=True, db_index=True, max_length=32)),
                ("used_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("is_taken_down", models.BooleanField(default=False)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("custom_words_of", ""), _negated=True),
                        fields=("custom_words_of",),
                        name="one_list_of_custom_words",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ListHolder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=32)),
                ("can_edit", models.BooleanField(default=False)),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holders",
                        to="wordpacks.wordlist",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("browser", "word_list"), name="list_is_held_once"
                    )
                ],
            },
        ),
    ]
