"""What a GM whose entry is in question cannot make go away."""

from datetime import timedelta
from functools import partial

import pytest

from infra.app.access.admission import admit
from infra.app.access.tokens import hashed
from infra.app.membership import removal
from tests.api.http.leagues.harbour import evening, found, gaining, leave, make, season
from tests.api.http.leagues.test_cheats import appeal, raised
from tests.api.http.leagues.test_closing import verify
from tests.support.server import checked, problem


class Quarrel:
    def __init__(self, league):
        season(league)
        self.gm = gm = found(league)
        make(gm, "Ash", "Ann")
        self.ann = gm.invite("player", "Ann")
        self.seat = gm.seq
        [self.entry] = evening(gm, 3, Ash=2)
        self.dispute = self.ann.do("open_dispute", entry=self.entry, reason="Not earned")["seq"]
        self.said = self.ann.do("add_statement", dispute=self.dispute, text="I was there")["seq"]
        self.evidence = self.entry, self.dispute, self.said

    def dismiss(self):
        return self.gm.do("rule_dispute", dispute=self.dispute, upheld=False, reason="No")["seq"]

    def is_kept(self):
        for seq in self.evidence:
            self.gm.refused("evidence_kept", "erase_text", entry=seq)
        return "[erased]" not in str(self.gm.entries())


@pytest.fixture
def quarrel(league):
    return Quarrel(league)


def test_the_gm_cannot_erase_evidence_until_a_fortnight_after_the_ruling(harbour, league, quarrel):
    gm = quarrel.gm
    harbour.now += timedelta(days=16)
    assert quarrel.is_kept()
    quarrel.dismiss()
    harbour.now += timedelta(days=14, seconds=-1)
    assert quarrel.is_kept()
    harbour.now += timedelta(seconds=1)
    erased = [gm.do("erase_text", entry=seq)["seq"] for seq in quarrel.evidence]

    flag = raised(league)["Tuesdays"]["Removals and erasures around a dispute"]
    assert sorted(flag["entries"]) == erased


def test_everybody_can_erase_their_own_words(league, quarrel, tmp_path):
    gm, ann = quarrel.gm, quarrel.ann
    gm.do("erase_text", entry=gm.do("add_statement", dispute=quarrel.dispute, text="Hm")["seq"])
    seq = appeal(ann, quarrel.dismiss(), "He cheats")
    ann.do("erase_text", entry=quarrel.said)
    problem(gm.request("DELETE", f"/appeals/{seq}/reason"), "not_yours")
    problem(ann.request("DELETE", "/appeals/1/reason"), "not_yours")
    problem(gm.invite("spectator").request("DELETE", f"/appeals/{seq}/reason"), "read_only")
    checked(ann.request("DELETE", f"/appeals/{seq}/reason"), 204)

    assert [each["reason"] for each in league.get("")["appeals"]] == ["[erased]"]
    assert verify(tmp_path, league)[0] == verify(tmp_path, gm)[0] == 0


def test_an_appeal_keeps_the_evidence_even_if_the_group_leaves(harbour, league, quarrel):
    ruling = quarrel.dismiss()
    seq = appeal(quarrel.ann, ruling)
    quarrel.evidence += (ruling,)
    leave(quarrel.gm)
    harbour.now += timedelta(days=30)
    harbour.rebuild()
    assert quarrel.is_kept()
    league.do("rule_appeal", appeal=seq, upheld=True, reason="Quite right")
    harbour.now += timedelta(days=13)
    assert quarrel.is_kept()
    harbour.now += timedelta(days=1)
    quarrel.gm.do("erase_text", entry=quarrel.said)


def test_what_was_dismissed_cannot_be_filed_again_unchanged(league, quarrel):
    ann, entry, ruling = quarrel.ann, quarrel.entry, quarrel.dismiss()
    ann.refused("already_dismissed", "open_dispute", entry=entry, reason="not  EARNED")
    ann.do("open_dispute", entry=entry, reason="Bo has found his notes")
    checked(quarrel.gm.correct({entry: [gaining("Ash", 20)]}), 201)
    ann.do("open_dispute", entry=entry, reason="Not earned")

    league.do("rule_appeal", appeal=appeal(ann, ruling), upheld=False, reason="No")
    again = ann.request("POST", "/appeals", {"entry": ruling, "reason": "Too much"})
    problem(again, "already_dismissed")
    appeal(ann, ruling, "Bo has found his notes")


def put_out(client, use_case, number):
    async def run(app):
        grant = await app.tokens.grant(hashed(client.token))
        await use_case(await admit(app, grant, grant.stream), number)

    client.server.call(partial(run, client.server.app))


@pytest.mark.parametrize("how", [removal.remove_member, removal.revoke_device])
@pytest.mark.parametrize("ruled", [False, True])
def test_putting_a_member_out_sends_their_dispute_to_the_organiser(
    league, quarrel, tmp_path, how, ruled
):
    gm = quarrel.gm
    if ruled:
        quarrel.dismiss()
    gm.invite("player", "Bo")
    put_out(gm, how, gm.seq)
    assert league.get("")["appeals"] == []

    put_out(gm, how, quarrel.seat)

    problem(quarrel.ann.request("GET", "/party"), "bad_token")
    [sent] = league.get("")["appeals"]
    assert (sent["entry"], sent["reason"]) == (
        quarrel.entry,
        "The GM put out the member who disputed this entry.",
    )
    league.do("rule_appeal", appeal=sent["seq"], upheld=True, strike=True, reason="Fair")
    assert league.get("/leaderboard", season="Spring")["rows"][0]["score"] == 0
    assert verify(tmp_path, league)[0] == 0


def test_a_member_who_leaves_or_is_removed_long_after_sends_nothing(harbour, league, quarrel):
    bo = quarrel.gm.invite("player", "Bo")
    seat = quarrel.gm.seq
    bo.do("open_dispute", entry=2, reason="Wrong Kind")
    put_out(bo, removal.remove_member, seat)
    quarrel.dismiss()
    harbour.now += timedelta(days=14)
    put_out(quarrel.gm, removal.remove_member, quarrel.seat)
    assert league.get("")["appeals"] == []


def test_an_excluded_gm_reads_why_in_their_own_log(league, quarrel):
    league.do("exclude_campaign", campaign=quarrel.gm.id, reason="Forged dice")
    assert quarrel.gm.entries()[-1]["text"] == (
        "The campaign was excluded from its league: “Forged dice”."
    )
