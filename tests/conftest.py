"""Every test that asks for `database` or `server` runs on SQLite and on PostgreSQL."""

import gc

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from tests.support import games  # noqa: E402, F401
from tests.support.postgres import Cluster  # noqa: E402
from tests.support.programs import ROOT  # noqa: E402
from tests.support.server import Server  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


def pytest_configure():
    gc.set_threshold(20_000)


def pytest_collection_finish():
    """What is loaded by now lives to the end, and walking it was an eighth of a test's time."""
    gc.freeze()


def pytest_collection_modifyitems(items):
    """Marks all but what `make quick` runs: the tests that start no server of any kind."""
    for item in items:
        folder = item.path.parent.relative_to(ROOT / "tests").as_posix()
        on_postgres = hasattr(item, "callspec") and "postgres" in item.callspec.params.values()
        if (
            folder.startswith(("api/http", "api/web", "api/cli", "faults", "formats"))
            or {"server", "cluster", "honest"} & set(item.fixturenames)
            or on_postgres
            or hasattr(item.module, "Server")
        ):
            item.add_marker(pytest.mark.server)


@pytest.fixture(scope="session")
def cluster():
    # Syncing guards against a crash of the machine, which no test brings about.
    with Cluster(fsync=False) as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    """Makes empty databases of one kind."""
    if request.param == "postgres":
        return request.getfixturevalue("cluster").new_database
    return lambda: str(tmp_path_factory.mktemp("sqlite") / "ledger.db")


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def _servers():
    running = {}
    yield running
    for server in running.values():
        server.stop()


@pytest.fixture
def server(new_database, _servers, tmp_path_factory, request):
    """A server that tests share. One that stops or configures it starts its own `Server`."""
    kind = request.node.callspec.params["new_database"]
    if kind not in _servers:
        folder = tmp_path_factory.mktemp("server")
        _servers[kind] = Server(folder, new_database(), outbound_allow="127.0.0.1").start()
    return _servers[kind]
