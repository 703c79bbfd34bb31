import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.game.lists.owners import Owner
from tests.game.phone import Phone
from tests.wordpacks.admin.conftest import editor, food, pizza, staff

__all__ = ["editor", "food", "pizza", "staff"]


@pytest.fixture
def phone(food):
    return Phone()


@pytest.fixture
def word_list(food):
    return Owner().make("Otter / <b>Beaver", name="<b>Rivers")


@pytest.fixture
def boss(db):
    """A client that is logged in as a superuser."""
    client = Client()
    user = User.objects.create_superuser("sue")
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client
