"""What each release stored must open, whole, in this one.

Each folder is one format. It holds a ledger with a campaign of each game and a league, as a SQLite
file and as a PostgreSQL dump; each stream's export; and `kept.json`, with a token for each stream,
its checkpoint, and the replies that it gave then. From format 2 on, it also has the league's copy
of an outside campaign. In format 2 the other game's campaign plays in a league elsewhere, and in
format 3 all are of one club, with people and a journey. None of these files may ever change.
"""

import json
import shutil
import zipfile
from pathlib import Path

import psycopg
import pytest

from tests.api.http.leagues.harbour import page
from tests.projections.test_retelling import NOT_WORDS
from tests.support.server import Client, Server, delvebook

FORMATS = sorted(folder for folder in Path(__file__).parent.iterdir() if folder.name.isdigit())

pytestmark = pytest.mark.parametrize("stored", FORMATS, ids=lambda folder: folder.name)


def streams(stored):
    return json.loads((stored / "kept.json").read_text())


def trimmed(now, then):
    """A later release may add fields to a reply. Sentences, which it may reword, are not kept."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: trimmed(now.get(key), value) for key, value in then.items()}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [trimmed(*pair) for pair in zip(now, then, strict=True)]
    return now


def check_whole(client, stream):
    for path, then in stream["replies"].items():
        assert trimmed(client.get(path), then) == then, path
    assert (
        client.get("/checkpoint").decode().split("\n")[:3] == stream["checkpoint"].split("\n")[:3]
    )


def test_its_database_opens_rebuilds_and_takes_new_entries(stored, database, tmp_path):
    if database.startswith("postgresql:"):
        with psycopg.connect(database) as connection:
            connection.execute((stored / "ledger.sql").read_bytes())
    else:
        shutil.copy(stored / "ledger.db", database)
    # No private key is kept, so the ledger is given a new one.
    assert delvebook(tmp_path, "new-key", "--database", database).returncode == 0
    assert delvebook(tmp_path, "trust-clock", "--database", database).returncode == 0
    for rebuilt in (False, True):
        if rebuilt:
            assert delvebook(tmp_path, "rebuild", "--database", database).returncode == 0
        with Server(tmp_path, database) as server:
            for name, stream in streams(stored).items():
                client = Client(server, stream["token"], stream["path"])
                check_whole(client, stream)
                for path, then in stream.get("not_exported", {}).items():
                    assert trimmed(client.get(path), then) == then, path
                if rebuilt:
                    for entry in client.get("/entries", limit=500)["entries"]:
                        assert entry["text"] and not NOT_WORDS.search(entry["text"]), entry
                    assert "Log" in page(client, "/log")
                    added = client.request("POST", "/devices")
                    assert added.status_code == (403 if name == "copy" else 201)
                    (tmp_path / f"{name}.zip").write_bytes(client.get("/export"))
    for name, stream in streams(stored).items():
        (tmp_path / "kept").write_text(stream["checkpoint"])
        verified = delvebook(tmp_path, "verify", f"{name}.zip", "--checkpoint", "kept")
        assert verified.returncode == 0, verified.stdout


def witness_at_joining(export):
    entries = zipfile.Path(export, "entries.jsonl").read_text().splitlines()
    [key] = filter(None, (json.loads(line)["command"].get("witness") for line in entries))
    return key


def test_its_exports_verify_and_restore(stored, server, tmp_path):
    members = [
        name
        for name, stream in streams(stored).items()
        if stream.get("ranked", name in ("speed-dungeon", "copy"))
    ]
    season = [f"--campaign={stored / name}.zip" for name in members]
    clients = {}
    for name, stream in streams(stored).items():
        export = stored / f"{name}.zip"
        options = season if name == "league" else ()
        if name == "copy":
            # In format 2, its receipts are from before each league had a key of its own.
            options = ["--witness-key", witness_at_joining(export)]
        verified = delvebook(tmp_path, "verify", export, *options)
        assert verified.returncode == 0, verified.stdout
        token = server.host.post("/restore", content=export.read_bytes())["token"]
        clients[name] = Client(server, token, stream["path"])
    for name, stream in streams(stored).items():
        check_whole(clients[name], stream)
