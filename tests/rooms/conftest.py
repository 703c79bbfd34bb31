import pytest

from wordpacks.models import Pack, Pair


@pytest.fixture
def pack(db):
    """The only pack there is, so every deal is Pancake and Waffle."""
    pack = Pack.objects.create(name="Breakfast", slug="breakfast", language="en", is_draft=False)
    Pair.objects.create(pack=pack, word_a="Pancake", word_b="Waffle", hint="Syrup")
    return pack
