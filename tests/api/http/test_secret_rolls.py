"""A secret roll's result is in nothing that anyone but the GM can fetch, until it is revealed."""

import json

from domain import texts
from tests.api.http.play import award, batch, hero, keyed
from tests.api.http.test_sealed_goals import showing
from tests.api.web.people import crawl
from tests.infra.proof.forging import Export, stranger
from tests.support.server import checked, delvebook, problem

SECRET = {"type": "secret_roll", "dice": "2d1000+2"}
REAL = {**SECRET, "faces": [917, 683], "label": "the xylophone"}


def verified(folder, export):
    (folder / "export.zip").write_bytes(export)
    return delvebook(folder, "verify", "export.zip")


def test_all_see_that_it_was_made_and_only_the_gm_what_it_showed(gm):
    ana = gm.invite("player", "Ana")
    ana.refused("gm_only", "secret_roll", dice="d6")
    made = checked(keyed(gm, "one", REAL), 201)
    assert made["text"].endswith("for the xylophone, reported: 1602 (faces 917, 683).")
    assert keyed(gm, "one", REAL).json() == made
    checked(gm.correct({2: [hero("Ash", "Ana"), award(1)]}), 201)
    seen = ana.entries(type="secret_roll")[0]
    assert seen["text"] == "The GM rolled 2d1000+2 in secret for [sealed], reported: [sealed]."
    assert not any(face in json.dumps([seen["command"], seen["dice"]]) for face in ("917", "683"))
    assert showing("917, 683", ana) == showing("xylophone", ana) == set()
    assert not any("917, 683" in page or "xylophone" in page for page in crawl(ana).values())
    assert "[917,683]" not in str(Export(ana.get("/export")).files)

    gm.do("reveal_roll")
    assert {"/entries", "/feed", "/export"} <= showing("1602 (faces 917, 683)", ana)
    gm.refused("no_secret_roll", "reveal_roll")


def test_equal_results_have_different_hashes(gm):
    for _ in range(2):
        gm.post("/entries", REAL)
    export = Export(gm.get("/export"))
    assert len({export.entry(seq)["events"][0]["result"] for seq in (4, 5)}) == 2


def test_the_gm_gets_no_second_try_and_cannot_alter_it(gm):
    looked = gm.post("/entries", SECRET, dry_run=True)
    assert (looked["events"], looked["dice"], len(looked["needs"])) == ([], {}, 1)
    problem(batch(gm, SECRET, award(1)), "roll_must_be_last")
    made = gm.post("/entries", SECRET)
    seq, result = made["seq"], made["events"][0]["result"]
    for changes in ({seq: [REAL]}, {seq: [{**SECRET, "dice": "2d1000+9"}]}, {2: [SECRET]}):
        refused = problem(gm.correct(changes), "correction_conflicts")
        assert refused["conflicts"][0]["code"] == "secret_roll_fixed"
    checked(gm.correct({seq: [{**SECRET, "label": "a trap"}]}), 201)
    gm.do("erase_text", entry=seq)
    assert gm.get("/party")["secret_rolls"][0]["result"] == result
    checked(gm.correct({seq: []}), 201)
    assert gm.entries(type="secret_roll")[0]["voided_roll"]


def test_voiding_a_revealed_roll_reveals_no_other(gm):
    gm.post("/entries", REAL)
    latest = gm.post("/entries", SECRET)["seq"]
    gm.do("reveal_roll")
    refused = problem(gm.correct({latest: []}), "correction_conflicts")
    assert refused["conflicts"][0]["code"] == "no_secret_roll"


def test_it_keeps_to_the_servers_dice_where_the_campaign_does(server):
    gm = server.campaign("dungeon-plungin", options={"dice": "server"})
    gm.refused("server_dice_only", "secret_roll", dice="d6", faces=[6])
    assert "by the server" in gm.do("secret_roll", dice="4d2!kh3 + d66")["text"]


def test_verify_checks_a_result_once_it_is_revealed(gm, tmp_path):
    ana = gm.invite("player", "Ana")
    seq = gm.post("/entries", REAL)["seq"]
    gm.do("secret_roll", dice="9d2! - d66")
    assert verified(tmp_path, ana.get("/export")).returncode == 0
    for roll in gm.get("/party")["secret_rolls"]:
        gm.do("reveal_roll", roll=roll["id"])
    honest = ana.get("/export")
    assert verified(tmp_path, honest).returncode == 0

    # A host that sealed a total which the faces do not give.
    export = Export(honest)
    kept = [json.loads(line) for line in export.files["texts.jsonl"].splitlines()]
    [result] = [text for text in kept if text["text"].startswith("1602")]
    true, result["text"] = result["ref"], "2002 (faces 917, 683)"
    result["ref"] = texts.reference("sealed", bytes.fromhex(result["salt"]), result["text"])
    export.lines = [line.replace(true.encode(), result["ref"].encode()) for line in export.lines]
    export.files["texts.jsonl"] = "".join(f"{json.dumps(text)}\n" for text in kept).encode()
    said = verified(tmp_path, export.sign(stranger()).zipped()).stdout
    assert f"Entry {seq} seals a result that its dice cannot give" in said
