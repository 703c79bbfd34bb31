import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        # That migration uses the earlier names.
        ("game", "0002_custom_words_become_lists"),
        ("wordpacks", "0007_summaries_without_doubts"),
    ]

    operations = [
        migrations.RenameModel("ListHolder", "ListGrant"),
        migrations.AlterField(
            model_name="listgrant",
            name="word_list",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="grants",
                to="wordpacks.wordlist",
            ),
        ),
    ]
