"""The server killed, and the server told to stop."""

from contextlib import ExitStack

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
