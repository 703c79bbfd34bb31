import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0002_closed_rooms"),
    ]

    operations = [
        migrations.AlterField(
            model_name="room",
            name="uid",
            field=models.UUIDField(db_index=True, default=uuid.uuid4),
        ),
    ]
