import pytest

from tests.api.http.play import hero


@pytest.fixture
def gm(server):
    """A campaign of three entries: its creation, Ash (Ana's) and Bryn (Ben's)."""
    gm = server.campaign()
    gm.post("/entries", hero("Ash", "Ana"))
    gm.post("/entries", hero("Bryn", "Ben"))
    return gm
