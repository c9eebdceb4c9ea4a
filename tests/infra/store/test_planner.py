"""PostgreSQL takes a campaign that is newer than its statistics for one of a single entry."""

from datetime import UTC, datetime

from tests.api.http.leagues.harbour import found
from tests.benchmarks.leagues import record, scoring
from tests.benchmarks.play import campaign_of, party
from tests.support.server import Server, sql, until

SIZE, GAINS, UNDOS, RENAMES = 1_000, 300, 20, 10
OTHERS = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND pid <> pg_backend_pid() AND backend_type = 'client backend'"""
ROWS_READ = "SELECT relname, seq_tup_read + coalesce(idx_tup_fetch, 0) FROM pg_stat_user_tables"


def rows_read(url):
    # A connection reports its counts at the latest when it ends.
    until(lambda: not sql(url, OTHERS))
    return dict(sql(url, ROWS_READ))


def reread(server):
    gm = campaign_of(server, SIZE)
    dov, signed_in = gm.character("Dov")["id"], {"Authorization": f"Bearer {gm.token}"}
    assert len(gm.get("/entries", after=SIZE - 100)["entries"]) == 100
    assert gm.statement("Dov", "loot")
    for seq in range(SIZE // 2, SIZE // 2 + 10):
        assert gm.get("/party", at=seq)["seq"] == seq
        assert gm.get("/entries", q="room", after=seq, limit=5)["entries"]
    for _ in range(UNDOS):
        gm.post("/entries", scoring())
        gm.do("undo")
    assert len(gm.entries(type="entry_revised")) == UNDOS
    for page in ("/log", f"/characters/{dov}", "/history", "/audit"):
        assert server.http.get(gm.path + page, headers=signed_in).is_success


def strike(server):
    league, today = server.league(), str(datetime.now(UTC).date())
    league.do("create_season", name="Now", starts=today, ends=today)
    record(gm := found(league), [*party(), {"type": "start_session"}, *map(scoring, range(GAINS))])
    last = gm.seq
    assert league.get("/leaderboard")["rows"]
    for n in range(RENAMES):
        gm.invite("player", f"Guest {n}")
        gm.do("rename_player", player=f"Guest {n}", name=f"Regular {n}")
    appeal = gm.post("/appeals", {"entry": last, "reason": "Too much"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="It was")
    gm.post("/entries", scoring())
    assert league.get("/leaderboard")["rows"]


def test_a_new_campaign_is_not_read_through_for_each_row_that_is_wanted(cluster, tmp_path):
    url = cluster.new_database()
    with Server(tmp_path, url) as server:
        reread(server)
        strike(server)
        for (table,) in sql(url, "SELECT relname FROM pg_stat_user_tables"):
            sql(url, f"ALTER TABLE {table} SET (autovacuum_enabled = false); ANALYZE {table}")
    before = rows_read(url)
    with Server(tmp_path, url) as server:
        reread(server)
        strike(server)
    read = {table: rows - before[table] for table, rows in rows_read(url).items()}
    assert max(read["entries"], read["entry_index"], read["texts"]) < 5 * SIZE, read
    assert max(read.values()) < 10 * SIZE, read
