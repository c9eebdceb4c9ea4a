"""What a league has said of a campaign never comes to mean something else."""

from base64 import b64decode

import pytest

from infra.proof.notes import BadNote, Witness
from infra.proof.receipts import Receipt
from tests.api.http.leagues.harbour import (
    Harbour,
    creating,
    evening,
    found,
    gain,
    make,
    page,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.laptop import (
    Laptop,
    carrier,
    deliver,
    forged,
    link,
    play,
    sends,
    stored_texts,
)
from tests.api.http.leagues.test_closing import close, verifies
from tests.api.http.leagues.test_strikes import strike
from tests.api.http.leagues.test_witnessing import richer
from tests.support.server import Client, checked, problem

SPRING = {"season": "Spring"}


def adjust(league, gm, character, by):
    league.do("adjust_score", **SPRING, campaign=gm.id, character=character, by=by, reason="Hm")


def on_fork(league, gm, type, **options):
    refusal = league.get("/forks")["forks"][0]["seq"]
    command = {"type": type, "campaign": gm.id, "refusal": refusal, "reason": "We spoke"}
    return league.post("/entries", command, **options)["text"]


def test_what_lapses_is_in_the_preview_and_on_the_record(harbour, league, group, tmp_path):
    old = group.server.backup(tmp_path / "old")
    make(group, "Cheat", "Cy")
    make(group, "Kind", "Kit")
    [ruling] = play(group, 3, Cheat=40)
    for character, by in (("Ash", 1), ("Cheat", -25), ("Kind", 5)):
        adjust(league, group, character, by)
    appeal = group.post("/appeals", {"entry": ruling, "reason": "Forty?"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Plain cheating")
    with old:
        gm = group.via(old)
        make(gm, "Innocent", "Ivy")
        gm.do("journal", text="A new night")
        assert play(gm, 4, Innocent=30) == [ruling]
        assert "Plain cheating" not in page(gm, f"/entries/{ruling}")

        lapses = [
            "the adjustment of -25 for Cheat",
            "the adjustment of +5 for Kind",
            "the strike of a gain",
            "the verdict on an appeal",
        ]
        assert league.get("/forks")["forks"][0]["lapses"] == lapses
        previews = page(league, "/desk"), on_fork(league, gm, "accept_history", dry_run=True)
        on_fork(league, gm, "accept_history")

        # The group's server has not been heard from since.
        assert rows(league, "player", "score", **SPRING) == [("Ivy", 30), ("Ann", 1)]
        kept, replaced = (each["text"] for each in league.get("/notices", **SPRING)["notices"])
        assert "Ash" in kept
        assert all(words in text for words in lapses for text in (*previews, replaced))
        assert "Plain cheating" not in page(league, f"/entries/{ruling}", gm)
        # Another entry now has the number that was appealed.
        assert "Forty?" in (log := page(league, "/log")) and "Innocent" not in log
        harbour.on(28)
        close(league)
        harbour.rebuild()
        assert rows(league, "player", "score", **SPRING) == [("Ivy", 30), ("Ann", 1)]
        verifies(tmp_path, league, gm)


@pytest.mark.parametrize(
    ("verdict", "left"),
    [("accept_history", ["Ann", "Ivy"]), ("decline_history", ["Ann", "Cy", "The GM of Cellar"])],
)
def test_a_seat_that_goes_with_a_history_is_nobodys(league, group, tmp_path, verdict, left):
    old = group.server.backup(tmp_path / "old")
    make(group, "Cheat", "Cy")
    group.invite("gm")
    chair = f"gm_{group.seq}"
    play(group, 3, Cheat=40)
    with old:
        gm = group.via(old)
        make(gm, "Innocent", "Ivy")
        play(gm, 4, Innocent=30)
    for seat in ("Ann", "Cy", "Ivy", chair):
        league.do("add_person", name=f"Owner of {seat}")
        league.do("link_seat", person=f"Owner of {seat}", campaign=gm.id, player=seat)

    told = on_fork(league, gm, verdict)
    assert ("link" in told) == (verdict == "accept_history")
    people = league.get("/people")["people"]
    assert sorted(seat["player"] for each in people for seat in each["seats"]) == left


def test_rewriting_an_earlier_entry_sheds_no_penalty_and_no_strike(league, group):
    [early] = play(group, 3, Ash=1)
    make(group, "Cheat", "Cy")
    [ruling] = play(group, 4, Cheat=40)
    adjust(league, group, "Cheat", -25)
    strike(league, group.post("/appeals", {"entry": ruling, "reason": "Forty?"})["appeal"])
    problem(deliver(carrier(league, group), forged(group, early, richer)), "fork")
    assert "lapses" not in on_fork(league, group, "accept_history")
    assert scores(league, **SPRING) == {"Ash": 500, "Cheat": -25}
    assert "who struck the gain" in page(league, f"/entries/{ruling}", group)


def test_a_character_whom_a_correction_made_is_known_by_that_correction(league, group, tmp_path):
    [entry] = play(group, 3, Ash=1)
    old = group.server.backup(tmp_path / "old")
    checked(group.correct({entry: [creating("Cheat", "Cy")]}), 201)
    sends(group)
    adjust(league, group, "Cheat", -25)
    with old:
        gm = group.via(old)
        checked(gm.correct({entry: [creating("Innocent", "Ivy")]}), 201)
        sends(gm)
        assert "the adjustment of -25 for Cheat" in on_fork(league, gm, "accept_history")
    assert scores(league, **SPRING)["Innocent"] == 0


def test_nor_does_a_restore_from_an_older_export_move_a_penalty(league, database, tmp_path):
    season(league)
    older = (gm := found(league)).get("/export")
    gm.do("journal", text="In the place of a new key's entry")
    make(gm, "Cheat", "Cy")
    adjust(league, gm, "Cheat", -25)
    with Harbour(tmp_path, database) as other:
        moved = Client(other, other.restore(league.get("/export")), league.path)
        again = Client(other, other.restore(older), gm.path)
        make(again, "Innocent", "Ivy")
        assert again.character("Innocent")["id"] == gm.character("Cheat")["id"]
        evening(again, 3, Innocent=30)
        assert scores(moved, **SPRING) == {"Innocent": 30}
        other.on(28)
        close(moved)
        assert scores(moved, **SPRING) == {"Innocent": 30}
        verifies(tmp_path, moved, again)


@pytest.mark.parametrize("way", ["a backup", "the league's copy"])
def test_a_group_whose_history_is_declined_finds_the_way_back(league, group, tmp_path, way):
    old, back = (group.server.backup(tmp_path / name) for name in ("old", "back"))
    play(group, 3, Ash=4)
    with old:
        gm = group.via(old)
        make(gm, "Bryn", "Bodil")
        sends(gm)
        assert "was declined: “We spoke”" in on_fork(league, gm, "decline_history")
        size = league.seq
        gain(gm, "Bryn", 9)
        assert sends(gm)["trouble_code"] == "history_declined"
        shown = page(gm, "/league")
        assert "“We spoke”. To play on in the league, go back to a backup" in shown
    assert [fork["status"] for fork in league.get("/forks")["forks"]] == ["declined"]
    assert (league.seq, "Bodil" in stored_texts(league, gm)) == (size, False)
    assert "Download the league's copy" in page(league, "/desk")

    new = back if way == "a backup" else Laptop(tmp_path / "new", league.server)
    with new:
        if new is back:
            checked((gm := group.via(back)).request("POST", "/league/take-back"), 200)
        else:
            new.on(4)
            gm = Client(new, new.restore(league.at(group).get("/export")), group.path)
            gm.post("/league", {"url": link(league, campaign=gm.id)})
        play(gm, 5, Ash=2)
        assert sends(gm)["trouble"] is None
    assert scores(league, **SPRING) == {"Ash": 6}


def test_one_leagues_receipt_cannot_be_relabelled_as_anothers(league, group):
    other = league.server.league()
    ours, theirs = (Witness.parse(each.get("/witness-key").decode()) for each in (league, other))
    *note, cosigned = group.get("/receipt").decode().splitlines(keepends=True)
    signature = b64decode(cosigned.split()[2])[4:]
    assert Receipt.read("".join(note) + ours.line(signature), str(ours))
    with pytest.raises(BadNote):
        Receipt.read("".join(note) + theirs.line(signature), str(theirs))
