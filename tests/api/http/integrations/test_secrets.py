"""All that is typed with a secret is sealed with it, and is in nothing made to be passed on."""

import json

from tests.api.cli.terminal import as_member, run
from tests.api.http.exports import check_export
from tests.api.http.integrations.test_bots import reader_for
from tests.api.http.play import award, batch
from tests.api.http.test_sealed_goals import ENTER, everything, exported
from tests.api.web.people import crawl, signed_in
from tests.infra.proof.forging import Export
from tests.support.receiver import Receiver
from tests.support.secret_commands import (
    MARK,
    REVEALED_BY,
    amendment,
    every_secret,
    marks_in,
    typed,
)
from tests.support.server import checked, problem, until


def found_by_search(client, marks):
    return {mark for mark in marks if client.entries(q=mark)}


def passed_on(gm):
    """What the GM can fetch for others to see."""
    browser, last = signed_in(gm)[0], gm.seq
    pages = [f"/replay?step={last}&tv=1", f"/replay/moment?first=1&step={last}&by=scene"]
    pages += [f"/replay/moment?first={seq}&step={seq}" for seq in range(2, last + 1)]
    files = ("/sessions/0/recap", "/entries.csv", "/characters/Ash/statement.csv")
    return (
        [checked(browser.get(gm.path + page), 200) for page in pages],
        [gm.get(file) for file in files],
        [Export(gm.get("/export", **{way: True})).files for way in ("to_share", "for_league")],
    )


@every_secret
def test_every_field_is_sealed_and_comes_out(server, hook, receiver, tmp_path, game, secret):
    gm, league = server.campaign(game), server.league(game)
    for name, player in (("Ash", "Ana"), ("Bryn", "Ben")):
        gm.do("import_character", name=name, player=player)
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    ana, bot = gm.invite("player", "Ana"), reader_for(gm)
    with Receiver() as discord:
        hook(gm, receiver), hook(gm, discord, "discord")

        def posted():
            gm.do("free_roll", dice="d6", label=(last := f"after{gm.seq}"))
            until(lambda: last in str(receiver.accepted))
            return marks_in(receiver.accepted), marks_in(discord.reads(last))

        undone, _ = typed(secret, "undone")
        gm.post("/entries", undone, dry_run=True)
        assert not marks_in(batch(gm, undone, award(1, "Nobody")).text)
        gm.post("/entries", undone)
        gm.do("undo", reason=f"{MARK}oops", note=f"{MARK}sorry")
        replaced, hidden = typed(secret, "replaced")
        seq = checked(batch(gm, {"type": "journal", "text": "Hm"}, replaced), 201)["entries"][1][
            "seq"
        ]
        standing, marks = typed(secret, "standing")
        correction, reasons = amendment(seq, standing)
        gm.post("/entries", correction)
        ana.do("open_dispute", entry=seq, reason="Why?")
        # So that the index has them, and not only the end of the log.
        checked(batch(gm, *[{"type": "journal", "text": "On"}] * 32), 201)

        all_typed = marks_in(exported(gm))
        assert all_typed >= hidden | marks | reasons | {f"{MARK}oops", f"{MARK}sorry"}
        assert marks_in(gm.entries()) == all_typed
        assert found_by_search(gm, marks) == marks
        assert posted() == (set(), set())
        assert not marks_in(everything(bot), passed_on(gm), league.at(gm).entries(), ana.entries())
        assert not marks_in(league.get("/flags"), exported(league), exported(ana))
        assert not any(each.entries(q=MARK) for each in (ana, bot))

        gm.do(REVEALED_BY[secret.tag()])
        assert posted() == (marks, marks)
    assert marks_in(ana.entries()) == marks_in(exported(ana)) == marks | reasons
    assert found_by_search(ana, all_typed) == marks | reasons
    check_export(ana, tmp_path)
    gm.do("undo"), gm.do("undo")
    assert not marks_in(ana.entries(), exported(ana)) and not ana.entries(q=MARK)


def test_no_page_shows_them_to_a_player_or_to_a_token_that_only_reads(gm):
    gm.post("/entries", {**ENTER, "goal": f"{MARK}goal", "note": f"{MARK}note"})
    gm.do("secret_roll", dice=f"d6 {MARK}dice", note=f"{MARK}roll")
    assert len(marks_in(signed_in(gm)[0].get(f"{gm.path}/log").text)) == 4
    assert not marks_in(crawl(gm.invite("player", "Ana")), crawl(reader_for(gm)))


def test_a_note_with_no_goal_beside_it_comes_out_at_the_finish(gm):
    ana = gm.invite("player", "Ana")
    gm.post("/entries", {**ENTER, "note": f"{MARK}first"})
    gm.do("leave_dungeon")
    gm.post("/entries", {**ENTER, "note": f"{MARK}again"})
    assert not marks_in(ana.entries())
    gm.do("finish_dungeon")
    assert marks_in(ana.entries()[-1]["text"]) == {f"{MARK}first", f"{MARK}again"}
    gm.refused("no_sealed_goal", "reveal_goal")


def test_only_a_correction_of_a_secret_has_its_reason_sealed(gm):
    ana = gm.invite("player", "Ana")
    awarded, rolled = gm.post("/entries", award(1))["seq"], gm.do("secret_roll", dice="d6")["seq"]
    for changes in ({awarded: [award(2)]}, {rolled: []}):
        checked(gm.correct(changes), 201)
    rolled = gm.do("secret_roll", dice="d6")["seq"]
    checked(gm.correct({rolled: [], gm.do("reveal_roll")["seq"]: []}), 201)
    reasons = [entry["command"]["reason"] for entry in ana.entries(type="correct")]
    assert reasons == ["A slip", "[sealed]", "A slip"]


def test_a_keepers_token_that_only_reads_is_a_spectators(gm, league):
    bot, overlay = reader_for(gm), reader_for(league)
    assert bot.at(gm.server.host).get("/me")["role"] == "spectator"
    problem(bot.request("GET", "/invitations"), "gm_only")
    problem(overlay.request("GET", "/flags"), "organiser_only")
    assert overlay.at(gm).get("/party") == gm.get("/party")


def test_the_gms_own_export_says_what_it_is(gm, tmp_path):
    gm.post("/entries", {**ENTER, "goal": f"{MARK}goal"})
    for name, flags, whole in (("whole", (), True), ("shared", ("--to-share",), False)):
        printed = run("export", tmp_path / name, *flags, **as_member(gm))
        assert ("the GM's export" in printed) == whole
        assert bool(marks_in(Export((tmp_path / name).read_bytes()).files)) == whole
        saved_as = gm.request("GET", "/export", to_share=not whole).headers["content-disposition"]
        assert json.loads(saved_as.partition("=")[2]) == f"tuesdays-4{'-gm-only' * whole}.zip"
