import pytest

from tests.game.lists.owners import Owner


@pytest.fixture
def owner(food):
    return Owner()


@pytest.fixture
def other(food):
    return Owner()
