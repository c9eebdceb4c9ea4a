"""PostgreSQL takes a campaign that is newer than its statistics for one of a single entry."""

from tests.benchmarks.play import campaign_of
from tests.support.server import Server, sql, until

SIZE = 1_000
OTHERS = """SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND pid <> pg_backend_pid() AND backend_type = 'client backend'"""
ROWS_READ = "SELECT relname, seq_tup_read + coalesce(idx_tup_fetch, 0) FROM pg_stat_user_tables"


def rows_read(url):
    # A connection reports its counts at the latest when it ends.
    until(lambda: not sql(url, OTHERS))
    return dict(sql(url, ROWS_READ))


def test_a_new_campaign_is_not_read_through_for_each_row_of_a_page(cluster, tmp_path):
    url = cluster.new_database()
    with Server(tmp_path, url) as server:
        campaign_of(server, SIZE)
        for (table,) in sql(url, "SELECT relname FROM pg_stat_user_tables"):
            sql(url, f"ALTER TABLE {table} SET (autovacuum_enabled = false); ANALYZE {table}")
        gm = campaign_of(server, SIZE)
        dov, signed_in = gm.character("Dov")["id"], {"Authorization": f"Bearer {gm.token}"}
        assert len(gm.get("/entries", after=SIZE - 100)["entries"]) == 100
        assert gm.get("/entries", q="room")["entries"]
        assert gm.statement("Dov", "loot")
        for page in ("/log", f"/characters/{dov}", "/history", "/audit"):
            assert server.http.get(gm.path + page, headers=signed_in).is_success
    read = rows_read(url)
    assert max(read["entries"], read["texts"]) < 5 * SIZE
    assert max(read.values()) < 50 * SIZE, read
