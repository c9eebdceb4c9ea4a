import pytest

from tests.api.http.leagues.harbour import Harbour


@pytest.fixture(scope="session")
def _harbour(new_database, tmp_path_factory):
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
