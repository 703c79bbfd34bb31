import pytest

from tests.game.offline.pocket import running_pocket


@pytest.fixture(scope="module")
def node_pocket():
    with running_pocket() as pocket:
        yield pocket


@pytest.fixture
def pocket(node_pocket, phone):
    return node_pocket.belong_to(phone)
