"""What `delvebook verify` proves, and what it catches."""

import pytest

from tests.api.http.audit.crypt import ENTER, LAST, PURCHASE, ROLLS, THEFT, VAULT
from tests.infra.proof.forging import Export, stranger


def relocated(entry):
    """A change that the rules have no quarrel with."""
    entry["utc_offset"] = 60


def test_it_says_what_was_and_was_not_proved(honest, verify):
    proved, rest = verify(honest.data).split("Not proved")
    assert f"exactly the entries signed by {honest.key}" in proved
    assert f"In {LAST} of them, the outcome follows" in proved
    assert "did not rewrite the history and sign it again" in rest
    assert "That the key is your host's" in rest
    assert " ".join(rest.split()[-12:]) == "1 South Cora 21 2 North Ash 20 2 East Bram 20"


def test_a_kept_checkpoint_proves_the_past_and_the_key(honest, verify):
    as_an_editor_saves_it = b"\xef\xbb\xbf" + honest.checkpoint.replace(b"\n", b"\r\n").strip()
    printed = verify(honest.data, kept=as_an_editor_saves_it)
    assert f"The first {LAST} are unchanged" in printed
    assert "rewrite" not in printed and "your host's" not in printed


@pytest.mark.parametrize("seq", [1, VAULT, LAST])
def test_an_edited_entry_is_named(export, verify, seq):
    printed = verify(export.edit(seq, relocated).zipped(), status=1)
    assert printed.startswith(f"FAILED: Entry {seq} is not the one that was signed")
    assert "Proved" not in printed


@pytest.mark.parametrize("hashes", [{}, {"hashes": None}, {"hashes": b"rubbish\n"}])
def test_a_dropped_or_swapped_entry_is_named(honest, verify, hashes):
    dropped, swapped = Export(honest.data), Export(honest.data)
    del dropped.lines[4]
    swapped.lines[4:6] = reversed(swapped.lines[4:6])
    for export in (dropped, swapped):
        assert "FAILED: Entry 5 is missing" in verify(export.zipped(**hashes), status=1)


@pytest.mark.parametrize(("rules", "status"), [("speed-dungeon/3", 0), ("speed-dungeon/1", 1)])
def test_the_first_rules_had_no_house_rules(honest, export, verify, rules, status):
    def housed(entry):
        entry["rules"] = rules
        for part in (entry["command"], entry["events"][0]):
            part["options"]["starting_renown"] = 900

    del export.lines[1:]
    printed = verify(export.edit(1, housed).sign(honest.host).zipped(), status=status)
    assert ("rules that had no such thing" in printed) == bool(status)


def test_entries_cut_off_the_end_are_named(honest, export, verify):
    del export.lines[THEFT:]
    assert f"there is no entry {THEFT + 1}" in verify(export.zipped(), status=1)
    resigned = export.sign(honest.host).zipped()
    verify(resigned)
    printed = verify(resigned, kept=honest.checkpoint, status=1)
    assert f"entries from {THEFT + 1} on were cut off" in printed


def test_an_entry_past_the_checkpoint_is_unsigned(honest, export, verify):
    last = export.lines.pop()
    export.sign(honest.host).lines.append(last)
    assert f"entry {LAST} is unsigned" in verify(export.zipped(), status=1)


def test_only_a_kept_checkpoint_exposes_the_hosts_own_rewrite(honest, export, verify):
    rewritten = export.edit(VAULT, relocated).sign(honest.host).zipped()
    assert "did not rewrite" in verify(rewritten, "--key", honest.key).split("Not proved")[1]
    assert "history was rewritten" in verify(rewritten, kept=honest.checkpoint, status=1)


def test_a_checkpoint_that_does_not_hold_accuses_nobody(honest, verify):
    altered = honest.checkpoint.replace(b"\n14\n", b"\n13\n")
    printed = verify(honest.data, kept=altered, status=1)
    assert "not signed by the export's key" in printed and "rewritten" not in printed
    assert "this checkpoint is for" in verify(honest.data, kept=honest.another, status=1)
    assert "not a signed checkpoint" in verify(honest.data, kept=b"\xff\x00", status=1)


def test_a_kept_checkpoint_does_not_vouch_for_a_strangers_sequel(honest, export, verify):
    signer = stranger()
    change = {"key": signer.verifier_key(export.entry(1)["stream"])}
    export.lines.append(export.lines[-1])
    export.edit(
        LAST + 1,
        lambda entry: entry.update(
            seq=LAST + 1,
            by={"role": "host"},
            command={"type": "change_key", **change},
            events=[{"type": "key_changed", **change}],
        ),
    )
    unproved = verify(export.sign(signer).zipped(), kept=honest.checkpoint).split("Not proved")[1]
    assert "That the key is your host's" in unproved
    assert f"change of key in entry {LAST + 1}" in unproved


def test_a_tampered_text_is_named(export, verify):
    texts = export.files["texts.jsonl"].replace(b"Sorry, Bram", b"Serves Bram right")
    printed = verify(export.zipped(**{"texts.jsonl": texts}), status=1)
    assert f"A text of entry {THEFT} does not match its hash" in printed


def test_a_text_that_is_left_out_is_listed(export, verify):
    printed = verify(export.zipped(**{"texts.jsonl": None}))
    assert f"see entries 2, 3, 5, 7, {ENTER}, {ROLLS} and {THEFT}." in printed
    assert "[withheld]" in printed


def test_the_key_to_trust(honest, export, verify, tmp_path):
    (tmp_path / "key").write_text(f"{honest.key}\n")
    assert "your host's" not in verify(honest.data, "--key", tmp_path / "key")
    forged = export.sign(stranger()).zipped()
    assert "not signed by the key" in verify(forged, "--key", honest.key, status=1)
    for nothing in ("", "no-such-file"):
        assert "neither a verifier key" in verify(forged, "--key", nothing, status=1)


def fifty_for_one(entry):
    assert (entry["events"][0]["renown"], entry["events"][0]["price"]) == (1, 1)
    entry["events"][0]["renown"] = 50


def fifty_asked_for_one(entry):
    fifty_for_one(entry)
    entry["command"]["renown"] = 50


def relabelled(entry):
    for roll in (entry["dice"]["gm"], entry["events"][0]["roll"]):
        assert roll["source"] == "reported"
        roll["source"] = "server"


@pytest.mark.parametrize(
    ("seq", "forgery", "failure"),
    [
        (PURCHASE, fifty_for_one, "records an outcome that its command and dice do not give"),
        (PURCHASE, fifty_asked_for_one, "breaks the rules"),
        (ROLLS, relabelled, "records an outcome that its command and dice do not give"),
        (THEFT, lambda e: e["by"].update(member=99), "is by somebody who had no such seat"),
        (THEFT, lambda e: e["by"].update(role="gm"), "is by somebody who had no such seat"),
        (VAULT, lambda e: e.update(by={"role": "gm"}), "is by somebody who had no such seat"),
        (VAULT, lambda e: e.update(by={"role": "host"}), "breaks the rules"),
        (PURCHASE, lambda e: e.update(rules="chess/1"), "names rules that are no version"),
        (PURCHASE, lambda e: e.update(rules="speed-dungeon/01"), "names rules that are no version"),
        (PURCHASE, lambda e: e.update(rules="speed-dungeon/99"), "names rules that are no version"),
        (PURCHASE, lambda e: e["command"].update(renown=-1), "cannot be read"),
        (PURCHASE, lambda e: e.update(utc_offset=15 * 60), "is not dated as its format requires"),
        (PURCHASE, lambda e: e.pop("utc_offset"), "is not dated as its format requires"),
        (PURCHASE, lambda e: e.update(format=1, utc_offset=None), "is in an older format"),
        (PURCHASE, lambda e: e.update(recorded_at="2001-01-01T00:00:00Z"), "is dated before"),
        (PURCHASE, lambda e: e["events"][0].update(character="character-99"), "cannot be applied"),
        (PURCHASE, lambda e: e["events"][0].update(type="wish"), "cannot be read"),
    ],
)
def test_a_forgery_fails_however_well_it_is_signed(honest, export, verify, seq, forgery, failure):
    forged = export.edit(seq, forgery).sign(honest.host).zipped()
    assert f"FAILED: Entry {seq} {failure}" in verify(forged, "--key", honest.key, status=1)


@pytest.mark.parametrize("seq", [1, LAST])
@pytest.mark.parametrize("rest", [{}, {"rules": {"game": "new"}}])
def test_a_future_format_is_refused_by_name(honest, export, verify, seq, rest):
    export.edit(seq, lambda entry: entry.update(format=7, **rest))
    assert "in format 7" in verify(export.sign(honest.host).zipped(), status=1)
