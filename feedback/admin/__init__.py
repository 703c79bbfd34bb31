"""The editors' inbox, the chart on the admin's home page, and the legal notice."""

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path

from feedback.admin import inbox, legal  # noqa: F401 - it registers itself.
from feedback.models import Note


@admin.register(Note)
class InboxAdmin(admin.ModelAdmin[Note]):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(inbox.inbox), name="feedback_inbox")]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False  # The header links here.
