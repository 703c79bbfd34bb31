import pytest

from wordpacks.models import Pack


@pytest.fixture
def packs(db):
    """Food is in English and Spanish, tapas in Spanish only, and the French food is a draft."""
    for language, slug, is_draft in [
        ("en", "food", False),
        ("es", "food", False),
        ("es", "tapas", False),
        ("fr", "food", True),
        ("en", "unfinished", True),
    ]:
        Pack.objects.create(name=slug.title(), slug=slug, language=language, is_draft=is_draft)
