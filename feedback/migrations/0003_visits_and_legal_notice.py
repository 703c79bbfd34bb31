from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("feedback", "0002_reports_keep_their_list"),
    ]

    operations = [
        migrations.CreateModel(
            name="LegalNotice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=10, unique=True)),
                (
                    "text",
                    models.TextField(
                        help_text="Plain text, linked from the footer. An empty line starts a paragraph, and web and email addresses become links.",
                        max_length=20000,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyVisits",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("language", models.CharField(max_length=10)),
                ("site", models.CharField(blank=True, max_length=100)),
                ("visits", models.PositiveIntegerField(default=0)),
                ("puzzle_players", models.PositiveIntegerField(default=0)),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "language", "site"), name="one_site_a_day"
                    )
                ],
            },
        ),
    ]
