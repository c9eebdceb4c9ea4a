"""An erased text is nowhere, a sealed one only with the GM, and every proof holds."""

import json
from base64 import b64decode
from random import Random

from infra.proof import merkle
from infra.proof.notes import Checkpoint
from tests.api.cli.terminal import run
from tests.api.http.audit.crypt import GOAL, SHEET, THEFT, theft, views
from tests.infra.proof.checking import proves_inclusion
from tests.infra.proof.forging import Export
from tests.support.server import Server, checked


def feed(client):
    url, last = f"/api/v1{client.path}/feed", f"id: {client.seq}"
    with client.server.http.stream(
        "GET", url, headers={"Authorization": f"Bearer {client.token}"}
    ) as reply:
        lines = reply.iter_lines()
        return list(iter(lambda: next(lines), last))


def everything(client):
    more = [
        client.get("/members"),
        client.statement("Cora", "loot"),
        client.get("/replay", session=0),
    ]
    return repr([views(client), more, feed(client), Export(client.get("/export")).files])


def test_an_erased_note_and_name_are_in_nothing_that_leaves(crypt, tmp_path):
    gm, south = crypt.gm, crypt.south
    checked(gm.correct({THEFT: [theft(note="Sorry, Bram!")]}), 201)
    (tmp_path / "kept").write_bytes(gm.get("/checkpoint"))
    assert all(word in everything(gm) for word in ("Sorry, Bram!", "South"))

    south.do("erase_text", entry=THEFT)
    south.do("erase_text", player="south")
    left = everything(gm)
    assert "Sorry" not in left and "south" not in left.lower() and "North" in left
    assert gm.character("Cora", at=THEFT)["player"] == "[erased]"

    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    printed = run("verify", tmp_path / "export.zip", "--checkpoint", tmp_path / "kept")
    assert "lacks" not in printed
    kept = Checkpoint.parse((tmp_path / "kept").read_text())
    proved = gm.get("/proofs/inclusion", seq=THEFT, size=kept.size)
    leaf, proof = merkle.leaf_hash(proved["entry"].encode()), list(map(b64decode, proved["proof"]))
    assert proves_inclusion(THEFT - 1, kept.size, leaf, proof, kept.root)
    assert south.do("open_dispute", entry=THEFT, reason="Still me")["by"]["player"] == "[erased]"


def test_a_player_erases_only_what_is_theirs(crypt):
    crypt.north.refused("not_yours", "erase_text", entry=THEFT)
    crypt.north.refused("not_yours", "erase_text", player="South")
    fine = {
        "type": "adjust",
        "character": "Cora",
        "field": "renown",
        "by": -1,
        "reason": "Gloating",
    }
    checked(crypt.gm.correct({THEFT: [theft(), fine]}), 201)
    crypt.south.do("erase_text", entry=THEFT)
    assert "Gloating" in json.dumps(crypt.south.statement("Cora", "renown"))
    crypt.south.refused("nothing_to_erase", "erase_text", entry=THEFT)


def test_one_field_can_be_erased_alone(server):
    gm = server.campaign()
    seq = gm.do("start_session", title="The Well", note="At 4 Elm Street")["seq"]
    gm.do("erase_text", entry=seq, field="note")
    command = gm.get("/entries", after=seq - 1)["entries"][0]["command"]
    assert (command["title"], command["note"]) == ("The Well", "[erased]")


def test_erasing_a_corrections_reason_leaves_the_goal_that_it_carried(crypt):
    gm = crypt.gm
    gm.do("end_recovery")
    entering = {"type": "enter_dungeon", "dungeon": "Well", "reward": 1, "secret": True}
    seq = gm.post("/entries", {**entering, "goal": "A toad"})["seq"]
    correction = checked(gm.correct({seq: [{**entering, "goal": "A frog"}]}), 201)["seq"]

    gm.do("erase_text", entry=correction)

    assert "A slip" not in everything(gm) and "A frog" in gm.do("reveal_goal")["text"]
    gm.do("erase_text", entry=seq, field="goal")
    assert "frog" not in everything(gm) and "toad" not in everything(gm)


def test_a_sealed_goal_is_the_gms_until_it_is_revealed(crypt):
    gm = crypt.gm
    gm.do("end_recovery")
    gm.do("enter_dungeon", dungeon="Well", reward=1, goal="Find the frog", secret=True)
    assert "frog" in everything(gm) and "frog" not in everything(crypt.north)
    gm.do("reveal_goal")
    assert b"Find the frog" in Export(crypt.north.get("/export")).files["texts.jsonl"]
    assert GOAL in everything(gm)


def test_erased_texts_are_not_in_the_bytes_of_the_sqlite_files(tmp_path):
    random, folder = Random(1), tmp_path / "ledger"
    folder.mkdir()

    def stored():
        return b"".join(file.read_bytes() for file in folder.iterdir() if file.is_file())

    def batch(commands):
        return gm.post("/entries/batch", {"commands": commands})["entries"]

    with Server(folder, folder / "ledger.db") as server:
        gm = server.campaign()
        gm.do("create_character", name="Ash", player="Doomed Player", **SHEET)
        kept = 0
        for _ in range(6):
            # Some fill a page and overflow it, and each says throughout what it is.
            words = random.choices(["Doomed", "Stays"], [1, 5], k=500)
            notes = [f"{word}🐉" * random.choice([1, 2, 5, 30, 150, 390, 570]) for word in words]
            written = batch([{"type": "start_session", "note": note} for note in notes])
            assert b"Doomed\xf0" in stored()
            doomed = [e["seq"] for e, word in zip(written, words, strict=True) if word == "Doomed"]
            batch([{"type": "erase_text", "entry": seq} for seq in doomed])
            kept += 500 - len(doomed)
        gm.do("erase_text", player="Doomed Player")
        assert b"Doomed" not in stored()
        assert Export(gm.get("/export")).files["texts.jsonl"].count(b"\n") == kept
    assert b"Doomed" not in stored() and b"Stays" in stored()
