"""The app's configuration, which makes the Editors group after each migration."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class WordpacksConfig(AppConfig):
    name = "wordpacks"
    verbose_name = _("Words")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from wordpacks.editors import create_group_after_migrating  # noqa: PLC0415

        post_migrate.connect(create_group_after_migrating, sender=self)
