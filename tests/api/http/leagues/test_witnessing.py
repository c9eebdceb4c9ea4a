"""The league trusts nothing that an outside campaign sends, and signs for what it has seen."""

import json
from base64 import b64decode
from datetime import UTC, datetime
from hashlib import sha256

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from infra.app.federation.group import delivering
from infra.proof.signing import load_signer
from tests.api.http.leagues.harbour import evening, gain, make, page, rows, scores
from tests.api.http.leagues.laptop import carrier, deliver, forged, play, sends, stored_texts
from tests.api.http.leagues.test_cheats import raised
from tests.api.http.leagues.test_closing import verify
from tests.infra.proof.forging import Export, stranger
from tests.support.server import checked, delvebook, problem, sql

FLAG = "A history that the league refused"


def richer(entry):
    entry["command"]["by"] = entry["events"][0]["by"] = 500


def test_a_receipt_is_a_cosignature_to_the_specification(league, group):
    play(group, 3, Ash=1)
    body, signatures = group.get("/receipt").decode().split("\n\n")
    own, cosigned = signatures.splitlines()
    assert f"{body}\n\n{own}\n".encode() == group.get("/checkpoint")

    name, id, key = league.get("/witness-key").decode().strip().split("+", 2)
    key, raw = b64decode(key), b64decode(cosigned.removeprefix(f"— {name} "))
    assert (key[0], len(raw)) == (4, 76)
    assert raw[:4].hex() == id == sha256(f"{name}\n".encode() + key).hexdigest()[:8]
    time = int.from_bytes(raw[4:12], "big")
    assert datetime.fromtimestamp(time, UTC) == league.server.now
    message = f"cosignature/v1\ntime {time}\n{body}\n"
    Ed25519PublicKey.from_public_bytes(key[1:]).verify(raw[12:], message.encode())


def test_verify_proves_what_the_league_saw_and_by_when(league, group, tmp_path):
    [seq] = play(group, 3, Ash=1)
    gain(group, "Ash", 1)
    (tmp_path / "witness").write_bytes(league.get("/witness-key"))

    def check(export, *options):
        (tmp_path / "export.zip").write_bytes(export)
        done = delvebook(tmp_path, "verify", "export.zip", *options)
        return done.returncode, done.stdout

    code, said = check(export := group.get("/export"), "--witness-key", "witness")
    assert code == 0
    assert f"The first {seq} are those that the league saw, by 2025-03-03 19:00:00 UTC" in said
    assert f"That entries after {seq} were never rewritten" in said
    assert "That its receipts are the league's" in check(export)[1]
    other = league.server.league().get("/witness-key").decode()
    assert "holds no receipt" in check(export, "--witness-key", other)[1]

    rewritten = Export(export).edit(seq, richer).sign(load_signer(group.server.folder / "key"))
    assert "not those that the league saw on 2025-03-03" in check(rewritten.zipped())[1]
    later = rewritten.files["receipts.jsonl"].replace(b"\\n%d\\n" % seq, b"\\n%d\\n" % (seq + 1))
    assert "Receipt 2 does not hold" in check(rewritten.zipped(**{"receipts.jsonl": later}))[1]


def test_a_forged_outcome_is_refused_kept_and_flagged(league, group):
    seq, own = gain(group, "Ash", 1), carrier(league, group)
    forgery = forged(group, seq, lambda entry: entry["events"][0].update(by=500))
    for _ in range(2):
        said = problem(deliver(own, forgery), "export_fails_proof")["detail"]
        assert f"Entry {seq} records an outcome that its command and dice do not give" in said
    assert scores(league) == {"Ash": 10}
    assert "breaks the rules" in raised(league)["Cellar"][FLAG]["text"]
    [fork] = league.get("/forks")["forks"]
    accepting = {"campaign": group.id, "refusal": fork["seq"], "reason": "Why not"}
    league.refused("history_breaks_rules", "accept_history", **accepting)
    assert Export(league.get(f"/forks/{fork['seq']}/export")).lines == Export(forgery).lines

    sends(group)
    assert scores(league) == {"Ash": 11}


@pytest.mark.parametrize(
    ("change", "refusal", "words"),
    [
        ({"rules": "speed-dungeon/1"}, "group_must_upgrade", "group's server must upgrade"),
        ({"format": 1}, "group_must_upgrade", "group's server must upgrade"),
        ({"rules": "speed-dungeon/99"}, "league_must_upgrade", "league's server must upgrade"),
        ({"format": 99}, "league_must_upgrade", "league's server must upgrade"),
    ],
)
def test_other_rules_are_refused_with_who_must_upgrade(league, group, change, refusal, words):
    forgery = forged(group, gain(group, "Ash", 1), lambda entry: entry.update(change))
    assert words in problem(deliver(carrier(league, group), forgery), refusal)["detail"]
    assert (scores(league), raised(league)) == ({"Ash": 10}, {})


def test_signatures_texts_and_limits_are_checked(league, group, monkeypatch):
    make(group, "Bryn", "Bo")
    own, export, size = carrier(league, group), group.get("/export"), league.at(group).seq
    unsigned = Export(export).edit(size + 1, lambda entry: entry.update(batch=None))
    problem(deliver(own, unsigned.zipped()), "bad_signature")
    problem(
        deliver(own, Export(export).zipped(key=stranger().verifier_key(group.id))), "bad_signature"
    )
    problem(deliver(own, Export(export).sign(stranger()).zipped()), "key_not_on_record")
    texts = Export(export).files["texts.jsonl"].replace(b'"Bo"', b'"Mo"')
    problem(deliver(own, Export(export).zipped(**{"texts.jsonl": texts})), "bad_text")
    problem(deliver(own, b"no zip"), "bad_export")

    def long_name(entry):
        entry.update(json.loads(json.dumps(entry).replace("Bryn", "B" * 101)))

    problem(deliver(own, forged(group, size + 1, long_name)), "export_fails_proof")
    with monkeypatch.context() as patch:
        patch.setattr("infra.app.federation.league.copying.LOG_BYTES", 1_000)
        problem(deliver(own, export), "log_full", 413)
    assert league.at(group).seq == size
    assert checked(deliver(own, export), 200)["size"] == size + 1


def test_a_rewrite_is_refused_kept_and_flagged_and_the_scores_stay(league, group, tmp_path):
    [seq] = play(group, 3, Ash=1)
    own, rewrite = carrier(league, group), forged(group, seq, richer)
    before = league.seq
    for _ in range(2):
        assert problem(deliver(own, rewrite), "fork")["entry"] == seq
    assert (league.seq, scores(league, season="Spring")) == (before + 1, {"Ash": 1})
    assert "differs from the league's copy" in raised(league)["Cellar"][FLAG]["text"]
    assert "from \u2018By ruling, Ash gained 1 RENOWN\u2019 on" in page(league, "/desk")
    [fork] = league.get("/forks")["forks"]
    assert "Ash: 11 → 510." in fork["told"]
    problem(own.request("GET", "/forks"), "read_only")

    # The evidence needs no trust in the league: the group signed both histories.
    (tmp_path / "fork.zip").write_bytes(league.get(f"/forks/{fork['seq']}/export"))
    (tmp_path / "kept").write_bytes(league.at(group).get("/checkpoint"))
    done = delvebook(tmp_path, "verify", "fork.zip", "--checkpoint", "kept")
    assert "history was rewritten" in done.stdout

    league.do("review_flag", campaign=group.id, flag=FLAG, through=seq)
    for by in range(501, 508):
        other = forged(
            group, seq, lambda e, by=by: [p.update(by=by) for p in (e["command"], *e["events"])]
        )
        problem(deliver(own, other), "fork")
    assert not raised(league)["Cellar"][FLAG]["looked_into"]
    assert len(league.get("/forks")["forks"]) == 5


def test_a_group_that_went_back_to_a_backup_is_told_so(league, group, tmp_path):
    old = group.server.backup(tmp_path / "old")
    group.do("journal", text="The lost night")
    play(group, 3, Ash=4)
    with old:
        gm = group.via(old)
        link = sends(gm)
        assert (link["trouble_code"], link["lost"], raised(league)) == ("behind", 3, {})
        problem(gm.invite("spectator").request("POST", "/league/take-back"), "gm_only")


def test_lost_entries_come_back_only_as_the_group_signed_them(league, group, tmp_path):
    old = group.server.backup(tmp_path / "old")
    group.do("journal", text="The lost night")
    [seq] = play(group, 3, Ash=4)
    with old:
        gm = group.via(old)
        leagues_own = Export(league.at(gm).get("/export")).edit(seq, richer).sign(stranger())
        problem(gm.request("POST", "/league/copy", content=leagues_own.zipped()), "bad_signature")
        assert checked(gm.request("POST", "/league/take-back"), 200) == {"entries": 3}
        assert (gm.entries(), gm.get("/receipt")) == (group.entries(), group.get("/receipt"))
        play(gm, 4, Ash=1)
        assert sends(gm)["trouble"] is None
    assert scores(league, season="Spring") == {"Ash": 5}


def test_the_organiser_can_accept_a_new_history_in_the_open(league, group, tmp_path, monkeypatch):
    monkeypatch.setattr(delivering, "ENTRIES_AT_ONCE", 2)
    league.do(
        "create_season", name="Early", starts="2025-03-02", ends="2025-03-03", deadline="2025-03-03"
    )
    play(group, 2, Ash=1)
    old, first = group.server.backup(tmp_path / "old"), group.seq + 1
    group.do("journal", text="xylophone")
    [lost] = play(group, 3, Ash=40)
    appeal = group.post("/appeals", {"entry": lost, "reason": "Forty?"})["appeal"]
    league.do("close_season", season="Early")
    with old:
        gm = group.via(old)
        make(gm, "Bryn", "Bo")
        play(gm, 4, Ash=2, Bryn=7)
        assert sends(gm)["trouble_code"] == "fork"
        problem(gm.request("POST", "/league/take-back"), "fork")
        assert scores(league, season="Spring") == {"Ash": 41}

        [fork] = league.get("/forks")["forks"]
        accepting = {"campaign": gm.id, "refusal": fork["seq"], "reason": "Their disk died"}
        league.refused("appeal_open", "accept_history", **accepting)
        league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Too much")
        league.post("/entries", {"type": "accept_history", **accepting}, dry_run=True)
        assert league.at(gm).entries() == group.entries()
        league.do("accept_history", **accepting)
        link = sends(gm)
        assert (link["trouble"], link["witnessed"]) == (None, gm.seq)
        assert league.at(gm).entries() == gm.entries()
        assert rows(league, "player", "score", season="Spring") == [("Bo", 7), ("Ann", 3)]
        assert "Their disk died" in league.get("/notices")["notices"][-1]["text"]
        assert FLAG not in raised(league).get("Cellar", {})
        assert "xylophone" not in stored_texts(league, gm)
        assert league.at(gm).entries(q="xylophone") == []

        [replaced] = league.get("/forks")["forks"]
        assert (replaced["status"], replaced["first"]) == ("was_replaced", first)
        kept = Export(league.get(f"/forks/{replaced['seq']}/export"))
        assert kept.lines == Export(group.get("/export")).lines
        league.server.on(27)
        league.do("close_season", season="Spring")
        failed, said = verify(tmp_path, league, gm)
        assert not failed, said
        assert "standings in Spring follow" in said
        assert "has since replaced" in said
    before = rows(league), rows(league, season="Spring")
    league.server.rebuild()
    assert (rows(league), rows(league, season="Spring")) == before


def test_a_replaced_history_stays_whole_when_an_earlier_part_is_replaced_too(
    league, group, tmp_path
):
    older = group.server.backup(tmp_path / "older")
    group.do("journal", text="Xylophone")
    old = group.server.backup(tmp_path / "old")
    play(group, 3, Ash=1)
    histories = []
    gm = group
    with old, older:
        for laptop in (old, older):
            histories.append(Export(gm.get("/export")).lines)
            gm = group.via(laptop)
            play(gm, 4, Ash=2 + len(histories))
            refusal = league.get("/forks")["forks"][0]["seq"]
            league.do("accept_history", campaign=gm.id, refusal=refusal, reason="A dead disk")
    kept = [league.get(f"/forks/{fork['seq']}/export") for fork in league.get("/forks")["forks"]]
    assert [Export(each).lines for each in reversed(kept)] == histories


def test_the_database_lets_only_a_copy_be_replaced(harbour, league, group):
    with pytest.raises(Exception, match="append-only"):
        sql(harbour.database, f"DELETE FROM entries WHERE originator_id = '{league.id}'")
    with pytest.raises(Exception, match="append-only"):
        sql(harbour.database, f"UPDATE entries SET topic = '' WHERE originator_id = '{group.id}'")


def test_a_league_cannot_say_that_entries_came_later_than_its_receipts_do(
    league, group, tmp_path, monkeypatch
):
    evening(group, 3, Ash=9)
    league.server.on(28)
    with monkeypatch.context() as patch:
        signer = league.server.app.ledger.signer
        honest = signer.cosignature
        in_time = datetime(2025, 3, 3, 20, tzinfo=UTC)
        patch.setattr(signer, "cosignature", lambda id, seen, _: honest(id, seen, in_time))
        sends(group)
    league.do("close_season", season="Spring")
    failed, said = verify(tmp_path, league, group)
    assert failed
    assert "a later day of arrival" in said
