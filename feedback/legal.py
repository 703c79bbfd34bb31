"""The owner's legal notice."""

from django.conf import settings

from feedback.models import LegalNotice

# Every page's footer asks, and error pages must not read the database.
_is_written = False


def is_written() -> bool:
    return _is_written


def refresh() -> None:
    global _is_written  # noqa: PLW0603
    _is_written = LegalNotice.objects.exists()


def notice_for(language: str) -> LegalNotice | None:
    """That language's, or else the English one, or else the first that was written."""
    notices = {one.language: one for one in LegalNotice.objects.order_by("pk")}
    first = next(iter(notices.values()), None)
    return notices.get(language) or notices.get(settings.LANGUAGE_CODE) or first
