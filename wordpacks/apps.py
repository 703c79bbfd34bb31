from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class WordpacksConfig(AppConfig):
    name = "wordpacks"
    verbose_name = _("Words")
    default_auto_field = "django.db.models.BigAutoField"
