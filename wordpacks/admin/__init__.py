"""The editors' admin. Importing a module registers its models."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from wordpacks.admin import packs, pairs
from wordpacks.admin.history import changelist

__all__ = ["changelist", "packs", "pairs"]

admin.site.site_header = admin.site.site_title = _("Imposter admin")
admin.site.index_title = _("What would you like to do?")
# The header has the admin's own links, and a pack's grid needs the width.
admin.site.enable_nav_sidebar = False
