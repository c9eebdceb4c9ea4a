import pytest

from tests.api.http.leagues.conftest import _harbour, harbour, league  # noqa: F401
from tests.api.http.leagues.harbour import creating, found, make


@pytest.fixture
def tables(league):  # noqa: F811
    east, west = found(league, "East"), found(league, "West")
    east.post("/entries", {**creating("Ash", "Ann"), "gear": "A xylophone"})
    make(east, "Bram", "Bob")
    make(west, "Cora", "Cy")
    return east, west
