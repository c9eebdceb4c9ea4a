"""A past state is the same whether it was kept in memory or is loaded from a snapshot."""

from random import Random

from infra.log.repository import Repository
from tests.api.http.leagues.harbour import Harbour, gain, make
from tests.support.server import sql


def test_every_state_loads_as_it_was_written(tmp_path, database):
    random = Random(1)
    with Harbour(tmp_path, database) as harbour:
        gm, ledger = harbour.campaign(), harbour.app.ledger
        make(gm, "Ash", "Ann")
        first, written, undos = gain(gm, "Ash", 1), {}, set()
        for _ in range(20):
            gain(gm, "Ash", 1)
        for seq in range(gm.seq + 1, 125):
            # The first undos after the hundredth entry reach back past it.
            if seq in (101, 102) or (seq not in (99, 100) and random.random() < 0.4):
                undos.add(gm.do("undo")["seq"])
            elif seq % 20 == 10:
                gm.correct({first + seq // 20: []}).raise_for_status()
            else:
                gain(gm, "Ash", seq)
            written[seq] = ledger.cached(gm.id).state
            assert ledger.streams.load(gm.id, seq)[1] is written[seq]
        for seq, state in written.items():
            assert Repository(ledger.database, harbour.app.games).load(gm.id, seq)[1] == state, seq
        stored = {seq for (seq,) in sql(database, "SELECT originator_version FROM snapshots")}
        assert {100, 101, 102} <= stored and len(undos - stored) > len(undos) / 2
