import pytest

from tests.game.computer.knowing import shipped


@pytest.fixture
def english():
    return shipped("en")
