"""Look-ups that take a short cut find what reading everything would."""

from random import Random

import pytest

from infra.errors import Unavailable
from infra.log import index
from infra.views import search
from tests.api.http.leagues.harbour import Harbour
from tests.support.server import sql


def journal(text):
    return {"type": "journal", "text": text}


def test_a_sessions_span_is_its_entries_at_every_length(tmp_path, database):
    random = Random(1)
    with Harbour(tmp_path, database) as harbour:
        gm, ledger = harbour.campaign(), harbour.app.ledger
        commands = random.choices([{"type": "start_session"}, journal("On")], [1, 3], k=34)
        gm.post("/entries/batch", {"commands": commands})
        rows = sql(database, "SELECT seq, session FROM entry_index ORDER BY seq")
        for size in range(1, len(rows) + 1):
            state = ledger.streams.load(gm.id, size)[1]
            for session in range(rows[-1][1] + 2):
                own = [seq for seq, during in rows[:size] if during == session]
                assert [*index.session_span(ledger.database, state, session)] == own
        # As a rebuild would leave it.
        sql(database, "DELETE FROM entry_index WHERE seq > 20")
        with pytest.raises(Unavailable):
            index.session_span(ledger.database, state, 1)


@pytest.mark.parametrize("ending", [search._ENDING, 1], ids=["rare endings", "shared endings"])
def test_long_prose_is_found_and_erased_across_blocks(tmp_path, database, monkeypatch, ending):
    monkeypatch.setattr(search, "_ENDING", ending)

    def found(q):
        return [entry["seq"] for entry in gm.entries(q=q)]

    with Harbour(tmp_path, database) as harbour:
        gm = harbour.campaign()
        texts = [f"Wombat no{n}x " + " ".join(f"w{n}y{k}" for k in range(400)) for n in range(40)]
        gm.post("/entries/batch", {"commands": [*map(journal, texts)]})
        seqs = found("wombat")
        sizes = [size for (size,) in sql(database, "SELECT length(prose) FROM search_blocks")]
        assert len(seqs) == 40 and max(sizes) < sum(sizes) / 2
        for n in (39, 20, 0):
            assert found(f"no{n}x") == [seqs[n]]
            gm.do("erase_text", entry=seqs.pop(n))
            assert found("wombat") == seqs
            assert f"no{n}x" not in repr(sql(database, "SELECT prose FROM search_blocks"))
