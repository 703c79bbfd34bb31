import pytest
from django.contrib.auth.models import User

from tests.wordpacks.admin.gestures import make_pack
from wordpacks.editors import editors_group


@pytest.fixture
def editor(db):
    user = User.objects.create_user("edith", is_staff=True)
    user.groups.add(editors_group())
    return user


@pytest.fixture
def staff(client, editor):
    """A client that is logged in as an editor."""
    client.force_login(editor, backend="django.contrib.auth.backends.ModelBackend")
    return client


@pytest.fixture
def food(db):
    """A published pack with one pair more than it needs."""
    pairs = ["Pizza/Burger", "Rice/Pasta", "Jam/Honey", "Fig/Date", "Pie/Tart", "Crêpe/Waffle"]
    return make_pack("Food", pairs, is_draft=False)


@pytest.fixture
def pizza(food):
    return food.pairs.get(word_a="Pizza")
