"""PostgreSQL going away and coming back, with no restart of the server."""

import pytest

from tests.faults.load import Load, campaigns, pair, send
from tests.faults.proxy import Proxy
from tests.support.postgres import Cluster
from tests.support.server import Server, checked, problem, sql, until


@pytest.fixture(scope="module")
def own_cluster():
    with Cluster() as cluster:
        yield cluster


def is_ready(server):
    return server.http.get("/readyz").status_code == 200


def test_postgres_restarted_under_load(tmp_path, own_cluster):
    url = own_cluster.new_database().replace("postgres@", "postgres:hunter2@")
    with Server(tmp_path, url) as server, Load(campaigns(server) * 2) as load:
        load.advance()
        own_cluster.stop("immediate")
        try:
            unready = server.http.get("/readyz")
            assert server.is_serving()
            load.meet("storage_unavailable")
        finally:
            own_cluster.start()
        problem(unready, "storage_unavailable", 503)
        assert unready.headers["Retry-After"] == "1"
        load.advance()
        own_cluster.stop("fast")
        own_cluster.start()
        load.advance()
        until(lambda: is_ready(server))
    assert "commit failed" in server.log.read_text()
    assert "hunter2" not in server.log.read_text()


def test_a_commit_or_its_reply_lost(tmp_path, own_cluster):
    direct = own_cluster.new_database()

    def stored():
        return sql(direct, "SELECT count(*) FROM entries")[0][0]

    with (
        Proxy(own_cluster.port) as proxy,
        Server(tmp_path, direct.replace(f":{own_cluster.port}/", f":{proxy.port}/")) as server,
    ):
        [gm] = campaigns(server, 1)
        load = Load([gm])

        # The log can be asked, so even a client with no key is told the truth.
        proxy.cut_next_commit(delivered=True, stay_down=False)
        reply = gm.request("POST", "/entries/batch", pair("unkeyed"))
        load.acknowledged[gm.id, "unkeyed"] = checked(reply, 201)["entries"]
        assert stored() == 4

        proxy.cut_next_commit(delivered=False, stay_down=False)
        problem(send(gm, "never arrived"), "storage_unavailable", 503)
        assert stored() == 4
        load.write(gm, "never arrived")

        proxy.cut_next_commit(delivered=True, stay_down=True)
        unsure = send(gm, "in doubt")
        problem(unsure, "storage_unavailable", 503)
        assert (unsure.headers["Retry-After"], stored()) == ("1", 8)
        proxy.down = False
        load.write(gm, "in doubt")
        load.write(gm, "afterwards")

        assert (proxy.cuts, stored()) == (3, 10)
        load.audit()
