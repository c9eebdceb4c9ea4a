"""A view's fault stops that view of that stream, and nothing else."""

from random import Random

import pytest

from infra.app.hosting import VIEWS
from infra.cache import Cache
from infra.log import follower
from infra.views.chapters import Chapters
from infra.views.search import Search
from infra.views.statements import Statements
from tests.api.cli.terminal import run
from tests.api.http.leagues.harbour import Harbour, gain, gaining, make
from tests.support.server import checked, problem, sql


def found(gm, q):
    return [entry["seq"] for entry in gm.entries(q=q)]


def test_it_stops_alone_and_goes_on_once_it_is_mended(tmp_path, database, monkeypatch):
    with Harbour(tmp_path, database) as harbour:
        spoilt, other = harbour.campaign(), harbour.campaign()
        finish = Statements.finish
        monkeypatch.setattr(
            Statements, "finish", lambda v: finish(v) if v.stream == other.id else 1 / 0
        )
        for gm in (spoilt, other):
            make(gm, "Ash", "Ann")
            gain(gm, "Ash", 2)
        failure = problem(spoilt.request("GET", "/characters/Ash/statement"), "view_failed", 503)
        assert f"the statements of {spoilt.id}" in failure["detail"]
        assert found(spoilt, "earned") == [3]
        assert other.statement("Ash", "renown")["balance"] == 12
    assert "the statements of" in run("rebuild", "--database", database, status=1)
    with Harbour(tmp_path, database) as harbour:
        gain(gm := spoilt.via(harbour), "Ash", 1)
        problem(gm.request("GET", "/characters/Ash/statement"), "view_failed", 503)
        monkeypatch.setattr(Statements, "finish", finish)
        monkeypatch.setattr(follower, "RETRY_SECONDS", 0)
        assert [line["balance"] for line in gm.statement("Ash", "renown")["lines"]] == [10, 12, 13]


@pytest.mark.parametrize("when", ["worked out", "stored"])
def test_a_fault_in_a_later_batch_doubles_nothing(tmp_path, database, monkeypatch, when):
    monkeypatch.setattr(follower, "BATCH", 2)
    with Harbour(tmp_path, database) as harbour:
        make(gm := harbour.campaign(), "Ash", "Ann")
        seqs, finish = [gain(gm, "Ash", 1) for _ in range(9)], Statements.finish

        def faulty(view):
            finish(view)
            if view.history.seq == 6:
                view.batch.effects.append(lambda _: 1 / 0)
                assert when == "stored"

        monkeypatch.setattr(Statements, "finish", faulty)
        problem(gm.request("GET", "/characters/Ash/statement"), "view_failed", 503)
        assert found(gm, "earned") == seqs
        monkeypatch.setattr(Statements, "finish", finish)
        monkeypatch.setattr(follower, "RETRY_SECONDS", 0)
        lines = gm.statement("Ash", "renown")["lines"]
        assert [line["balance"] for line in lines] == [*range(10, 20)]


def test_no_entry_has_too_many_words(tmp_path, database):
    random = Random(1)

    def reason():
        return " ".join("".join(random.choices("abcdefghijklmnop", k=7)) for _ in range(500))

    with Harbour(tmp_path, database) as harbour:
        make(gm := harbour.campaign(), "Ash", "Ann")
        seq = gain(gm, "Ash", 1)
        for _ in range(3):
            steps = [{**gaining("Ash", 1), "reason": reason(), "note": reason()} for _ in range(50)]
            checked(gm.correct({seq: steps}), 201)
    run("rebuild", "--database", database)
    with Harbour(tmp_path, database) as harbour:
        assert found(gm.via(harbour), steps[-1]["reason"][-7:]) == [seq]


def test_a_batch_that_read_a_text_before_it_was_erased_is_not_stored(
    tmp_path, database, monkeypatch
):
    with Harbour(tmp_path, database) as harbour:
        gm, finish = harbour.campaign(), Search.finish
        seq = gm.do("journal", text="Xylophone and wombat")["seq"]
        kept = gm.do("journal", text="Wombat")["seq"]

        def erase_meanwhile(view):
            finish(view)
            monkeypatch.setattr(Search, "finish", finish)
            gm.do("erase_text", entry=seq)

        monkeypatch.setattr(Search, "finish", erase_meanwhile)
        # As another process would.
        follower.Follower(harbour.app.ledger.streams, VIEWS, Cache()).catch_up(gm.id)
        assert found(gm, "wombat") == [kept]
    assert "xylophone" not in repr(sql(database, "SELECT prose FROM search_blocks"))


def test_a_view_that_went_back_since_it_was_last_read_catches_up(tmp_path, database):
    emptied = [f"DELETE FROM {table.name}" for table in Chapters.tables]
    ways = {
        "rebuilt": [*emptied, "DELETE FROM cursors WHERE view = 'chronicle'"],
        "from a backup": [*emptied, "UPDATE cursors SET seq = 0 WHERE view = 'chronicle'"],
        # Its rows stay until it begins again, and make no sense with the new entries.
        "for another history": ["UPDATE session_closings SET closing = ''", "DELETE FROM cursors"],
    }
    with Harbour(tmp_path, database) as harbour:
        make(gm := harbour.campaign(), "Ash", "Ann")
        for _ in range(2):
            gm.do("start_session")
        before = gm.get("/sessions")
        for way, statements in ways.items():
            for statement in statements:
                sql(database, statement)
            assert gm.get("/sessions") == before, way
