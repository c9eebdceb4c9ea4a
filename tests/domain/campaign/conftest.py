import pytest

from tests.domain.games.speed_dungeon.delve import Delve


@pytest.fixture
def table():
    """Ash, Bram and Cora, made by entries 2, 3 and 4."""
    return Delve()
