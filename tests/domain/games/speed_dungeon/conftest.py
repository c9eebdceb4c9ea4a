import pytest

from tests.domain.games.speed_dungeon.delve import Delve


@pytest.fixture
def town():
    """Ash, Bram and Cora, newly made."""
    return Delve()


@pytest.fixture
def crypt(town):
    """The same three, just inside the Salt Crypt, which is worth 10 RENOWN."""
    town.enter()
    return town


@pytest.fixture
def inn(town):
    """The same three in a recovery, still with 10 RENOWN each."""
    town.recover()
    return town
