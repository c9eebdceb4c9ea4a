"""The server killed, and the server told to stop."""

import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

from tests.api.http.play import stall
from tests.faults.load import Load, campaigns
from tests.support.server import Server


def test_kill_9_under_load(tmp_path, database):
    with Server(tmp_path, database) as server, Load(campaigns(server) * 4) as load:
        for _ in range(3):
            load.advance()
            server.kill()
            server.start()
        load.advance()
        assert "no_reply" in load.setbacks


def test_sigterm_under_load_ends_open_feeds_cleanly(tmp_path, database):
    with Server(tmp_path, database) as server, Load(campaigns(server, 1) * 4) as load:
        with ExitStack() as stack:
            feeds = [stack.enter_context(server.campaign().feed()) for _ in range(5)]
            load.advance()
            assert server.stop() == 0
            # A feed that was cut off, and not ended, would raise here.
            assert [len(feed.to_its_end()) for feed in feeds] == [1] * 5
        assert '"error"' not in server.log.read_text()
        server.start()
        load.advance()


def test_a_stalled_reader_cannot_keep_the_server_from_stopping(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db") as server, stall(server.campaign()):
        assert server.stop() == 0


def test_a_request_that_outlasts_the_drain_is_told_to_retry(tmp_path):
    with (
        Server(tmp_path, tmp_path / "ledger.db") as server,
        closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as slow,
    ):
        gm = server.campaign()
        headers = {"Authorization": f"Bearer {gm.token}", "Content-Length": "100"}
        slow.request("POST", f"/api/v1{gm.path}/entries", b"{", headers)
        gm.get("/party")
        assert server.stop() == 0
        reply = slow.getresponse()
        assert (reply.status, reply.getheader("Retry-After")) == (503, "1")
        assert json.load(reply)["code"] == "stopping"
