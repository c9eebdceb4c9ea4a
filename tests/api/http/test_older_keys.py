"""Idempotency keys that formats 1 and 2 stored still answer after the upgrade.

The kept ledgers have none, so each is put in here as those releases wrote it.
"""

import json
import shutil
import time

import psycopg
import pytest

from infra.proof.signing import create_key, load_signer
from tests.api.http.play import keyed
from tests.formats.test_formats import FORMATS, streams
from tests.support.server import Client, Server, checked, connect, delvebook, problem

AWKWARD = r"a\b/1 '?%"
ERASURE = (
    b'[false, [{"entry": 2, "field": null, "note": null, "player": null, "type": "erase_text"}]]'
)
GIFTS = (
    b'[true, [{"character": "Ash", "loot": 1, "note": null, "to": "Bram", "treasure": null, '
    b'"type": "give"}]]'
)
SHEET = b"date,character,loot\n2024-01-31,Zed,1\n"
IMPORT = (
    b"Answers(as_='more', of=None, date_order=None, year=None, any_year=False, decimal=None, "
    b"encoding=None, sheet=(), column={}, character={}, player={})" + SHEET
)


def insert(database, table, *row):
    marks = ", ".join(["%s" if "://" in database else "?"] * len(row))
    with connect(database) as connection:
        connection.execute(f"INSERT INTO {table} VALUES ({marks})", row)


@pytest.mark.parametrize("stored", FORMATS[:2], ids=lambda folder: folder.name)
def test_a_repeat_after_the_upgrade_gets_its_first_answer(stored, database, tmp_path):
    if "://" in database:
        with psycopg.connect(database) as connection:
            connection.execute((stored / "ledger.sql").read_bytes())
    else:
        shutil.copy(stored / "ledger.db", database)
    create_key(tmp_path / "key")
    digest, kept = load_signer(tmp_path / "key").digest, streams(stored)["speed-dungeon"]
    id, has_answers = kept["path"].rpartition("/")[2], stored.name == "2"

    def packed(*parts):
        return digest(json.dumps(parts, separators=",:").encode())

    insert(database, "idempotency", id, 1, AWKWARD, digest(ERASURE), 4, 4)
    insert(database, "idempotency", id, 1, "batch", digest(GIFTS), 2, 3)
    if has_answers:
        insert(database, "idempotency", id, 1, "sheet", digest(IMPORT), 2, 3)
        asked = packed("POST", f"/api/v1{kept['path']}/devices", {"name": None, "scope": "full"})
        answer = packed("id", kept["token"], "bot"), asked, int(time.time()), b'"\\u0000secret"'
        insert(database, "answers", *answer)
    assert delvebook(tmp_path, "new-key", "--database", database).returncode == 0

    with Server(tmp_path, database) as server:
        gm = Client(server, kept["token"], kept["path"])
        before = gm.seq
        assert checked(keyed(gm, AWKWARD, {"type": "erase_text", "entry": 2}), 201)["seq"] == 4
        problem(keyed(gm, AWKWARD, {"type": "free_roll", "dice": "d6"}), "key_reused")
        gifts = {"commands": [{"type": "give", "character": "Ash", "to": "Bram", "loot": 1}]}
        again = [keyed(gm, "batch", gifts, "/entries/batch")]
        if has_answers:
            again.append(keyed(gm, "sheet", None, "/import", content=SHEET, **{"as": "more"}))
            token = checked(keyed(gm, "bot", None, "/devices"), 201)["token"]
            assert token == packed("secret", kept["token"], "bot")[:24].hex()
        for reply in again:
            assert [entry["seq"] for entry in checked(reply, 201)["entries"]] == [2, 3]
        assert gm.seq == before
