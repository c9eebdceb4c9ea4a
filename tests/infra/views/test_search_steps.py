"""Indexing follows a write in short steps. Other writes, or a crash, may come between them."""

from pathlib import Path
from random import Random

import pytest

from infra.store.full_text import Fts5
from infra.store.pending import PendingWrite, store
from infra.views import search
from tests.api.http.leagues.harbour import Harbour
from tests.api.web.people import party
from tests.support.server import sql

AWARD = {"type": "adjust", "character": "Ash", "field": "exp", "by": 1}


@pytest.fixture
def put_off(monkeypatch):
    """The steps that writes have left, for the test to take when it likes."""
    waiting, steps = [], PendingWrite.steps
    monkeypatch.setattr(
        PendingWrite, "steps", lambda write: waiting.append(steps(write)) or iter(())
    )
    monkeypatch.setattr(search, "TERMS_AT_ONCE", 200)
    monkeypatch.setattr(Fts5, "_COPIED_BYTES", 4_000)
    return waiting


def step(harbour, put_off, steps):
    if (write := next(steps, None)) is None:
        put_off.remove(steps)
        return
    with harbour.app.ledger.database.write() as transaction:
        store(transaction, [write])
    if write.erases:
        harbour.app.ledger.database.scrub()


def found(gm, q, **filters):
    return [entry["seq"] for entry in gm.get("/entries", q=q, limit=1000, **filters)["entries"]]


def files(database):
    folder = [] if "://" in database else Path(database).parent.glob("*.db*")
    return b"".join(path.read_bytes() for path in folder)


def award(gm, random, count, words):
    """Each with a word of its own, which is noted in `words`."""
    new = ["".join(random.choices("qxzjkvw", k=14)) for _ in range(count)]
    commands = [{**AWARD, "reason": f"Wombat {word}"} for word in new]
    made = gm.post("/entries/batch", {"commands": commands})["entries"]
    words |= {entry["seq"]: word for entry, word in zip(made, new, strict=True)}


@pytest.mark.parametrize("crashes", [False, True])
def test_a_search_is_right_between_any_two_steps_and_erased_words_go(
    tmp_path, database, put_off, crashes
):
    random, erased = Random(5), []
    with Harbour(tmp_path, database) as harbour:
        tables = {harbour.campaign(): {} for _ in range(2)}
        for gm, words in tables.items():
            party(gm, "Ash")
            award(gm, random, 150, words)
        for _ in range(60):
            gm, words = random.choice(list(tables.items()))
            if random.random() < 0.5:
                award(gm, random, random.randint(1, 12), words)
            else:
                gm.do("erase_text", entry=(seq := random.choice(list(words))))
                erased.append(words.pop(seq))
                assert found(gm, erased[-1]) == []
            for _ in range(random.choice([0, 2, 12])):
                if put_off:
                    step(harbour, put_off, random.choice(put_off))
            assert found(gm, "wombat") == list(words)
        assert put_off and sql(database, "SELECT 1 FROM search_backlog")
        while put_off and not crashes:
            step(harbour, put_off, random.choice(put_off))
        assert crashes == bool(sql(database, "SELECT 1 FROM search_backlog"))
    with Harbour(tmp_path, database) as harbour:
        assert not sql(database, "SELECT 1 FROM search_backlog")
        for gm, words in tables.items():
            assert found(gm.via(harbour), "wombat") == list(words)
        stored = files(database)
        assert [word for word in erased if word[4:].encode() in stored] == []


def test_a_step_that_was_read_before_a_text_was_erased_is_not_stored(tmp_path, database, put_off):
    with Harbour(tmp_path, database) as harbour:
        gm, words = harbour.campaign(), {}
        party(gm, "Ash")
        award(gm, Random(1), 40, words)
        stale, (seq, word) = next(put_off.pop()), min(words.items())
        gm.do("erase_text", entry=seq)
        while put_off:
            step(harbour, put_off, put_off[0])
        step(harbour, put_off, iter([stale]))
        assert (found(gm, word), found(gm, "wombat")) == ([], list(words)[1:])
        assert word.encode() not in files(database)


def test_what_is_indexed_while_another_campaigns_erasure_is_purged_is_kept(
    tmp_path, database, put_off
):
    def finish():
        while put_off:
            step(harbour, put_off, put_off[-1])

    with Harbour(tmp_path, database) as harbour:
        # On SQLite, the first's entries from 129 on share a table with the second's first ones.
        (first, words), (second, others) = tables = [(harbour.campaign(), {}) for _ in range(2)]
        for gm, own in tables:
            party(gm, "Ash")
            award(gm, Random(1), 130, own)
            finish()
        second.do("erase_text", entry=max(others) - 20)
        step(harbour, put_off, put_off[0])
        award(first, Random(2), 40, words)
        finish()
        assert found(first, "wombat") == list(words)
