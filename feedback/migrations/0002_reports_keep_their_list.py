import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_reported_lists(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Only the name: what a list holds today may not be what was reported."""
    named = apps.get_model("wordpacks", "WordList").objects.filter(pk=models.OuterRef("word_list"))
    reports = apps.get_model("feedback", "Note").objects.exclude(word_list=None)
    reports.update(list_name=models.Subquery(named.values("name")))


class Migration(migrations.Migration):
    dependencies = [("feedback", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="note", name="list_name", field=models.CharField(blank=True, max_length=60)
        ),
        migrations.AddField(
            model_name="note", name="list_entries", field=models.JSONField(null=True)
        ),
        migrations.AlterField(
            model_name="note",
            name="word_list",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reports",
                to="wordpacks.wordlist",
            ),
        ),
        migrations.RunPython(name_reported_lists, migrations.RunPython.noop),
    ]
