from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0010_regions_and_fan_packs"),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="pair",
            name="pairs_to_list",
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("is_retired", False)),
                fields=["pack", "word_a", "id", "region"],
                name="pairs_to_list",
            ),
        ),
        migrations.AddIndex(
            model_name="pair",
            index=models.Index(
                condition=models.Q(("is_retired", False)),
                fields=["pack", "region"],
                name="pairs_by_region",
            ),
        ),
    ]
