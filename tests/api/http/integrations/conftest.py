import pytest

from tests.support.receiver import Receiver
from tests.support.server import Server, with_constants

# The same waits, made short.
BRISK = with_constants(
    infra__ledger__notifier__LEAGUE_SECONDS=0.05,
    infra__app__webhooks__discord__GATHER_SECONDS=0.2,
    infra__app__webhooks__sending__REFUSALS=2,
    infra__app__webhooks__sending__FAULTS=1,
)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("calling")
    allowed = "127.0.0.1, 127.0.0.8/30"
    with Server(folder, folder / "ledger.db", command=BRISK, outbound_allow=allowed) as server:
        yield server


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook():
    """Adds webhooks, and removes them afterwards. Each gives its path, and its secret."""
    made = []

    def add(keeper, receiver, format="json", **fields):
        added = keeper.post("/webhooks", {"url": receiver.url, "format": format, **fields})
        made.append((keeper, f"/webhooks/{added['id']}"))
        return made[-1][1], added.get("secret")

    yield add
    for keeper, path in made:
        keeper.request("DELETE", path)


@pytest.fixture
def league(server, gm):
    """Its organiser. The `gm`'s campaign is in it."""
    league = server.league()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    return league
