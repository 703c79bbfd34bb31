from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game", "0006_one_number_a_day")]

    operations = [migrations.AddField("phonegame", "receipts", models.JSONField(null=True))]
