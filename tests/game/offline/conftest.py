import pytest

from tests.game.offline.offline_phone import running_offline_phone


@pytest.fixture(scope="module")
def node_phone():
    with running_offline_phone() as offline:
        yield offline


@pytest.fixture
def offline(node_phone, phone):
    return node_phone.belong_to(phone)
