import pytest

from tests.game.phone import Phone, make_pack


@pytest.fixture
def food(db):
    return make_pack("food", "Pancake/Waffle")


@pytest.fixture
def phone(food):
    return Phone()
