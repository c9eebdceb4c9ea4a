import pytest

from tests.api.http.leagues.harbour import Harbour, make, season
from tests.api.http.leagues.laptop import Laptop, join


@pytest.fixture(scope="module")
def _harbour(new_database, tmp_path_factory):
    """A rebuild takes in the whole ledger, so that must stay small."""
    with Harbour(tmp_path_factory.mktemp("harbour"), new_database()) as harbour:
        yield harbour


@pytest.fixture
def harbour(_harbour):
    _harbour.on(1)
    return _harbour


@pytest.fixture
def league(harbour):
    """Its organiser."""
    return harbour.league()


@pytest.fixture
def laptop(harbour, tmp_path):
    with Laptop(tmp_path / "laptop", harbour) as laptop:
        yield laptop


@pytest.fixture
def group(league, laptop):
    """The GM of an outside campaign with one character, in a season from the 2nd to the 20th."""
    season(league)
    gm = laptop.campaign(name="Cellar")
    make(gm, "Ash", "Ann")
    return join(league, gm)
