from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordpacks", "0011_regional_indexes"),
    ]

    operations = [
        migrations.AddField(
            model_name="wordlist",
            name="holds_meanings",
            field=models.BooleanField(null=True),
        ),
    ]
