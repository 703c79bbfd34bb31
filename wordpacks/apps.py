"""The app's configuration, which connects its signals."""

from django.apps import AppConfig
from django.db.models.signals import post_delete, post_migrate, post_save
from django.utils.translation import gettext_lazy as _


class WordpacksConfig(AppConfig):
    name = "wordpacks"
    verbose_name = _("Words")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from wordpacks.editors import create_group_after_migrating  # noqa: PLC0415
        from wordpacks.library import indexing  # noqa: PLC0415
        from wordpacks.models import Pack, Pair, pairs_written  # noqa: PLC0415

        pairs_written.connect(indexing.refresh)
        post_save.connect(indexing.refresh_saved, sender=Pair)
        post_delete.connect(indexing.forget_pack, sender=Pack)
        post_migrate.connect(indexing.rebuild_after_migrating, sender=self)
        post_migrate.connect(create_group_after_migrating, sender=self)
