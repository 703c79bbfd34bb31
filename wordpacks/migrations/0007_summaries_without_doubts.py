from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("wordpacks", "0006_keys_with_accents")]

    operations = [
        migrations.DeleteModel(name="Doubt"),
        migrations.RenameField(model_name="packsummary", old_name="edition", new_name="version"),
        migrations.AddField(
            model_name="packsummary",
            name="unindexed_writes",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
