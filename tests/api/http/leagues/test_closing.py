import pytest
from typer.testing import CliRunner

from api.cli.main import app
from domain.league import seasons
from infra.app.leagues import seasons as closing
from tests.api.http.leagues.harbour import (
    Harbour,
    evening,
    found,
    gain,
    gaining,
    kill,
    leave,
    make,
    opened,
    rows,
    scores,
    season,
)
from tests.support.server import Client, checked, problem


def played(league):
    """Two campaigns whose season is over, and the entry that gave Ash 30."""
    season(league, cap=40)
    one, two = found(league), found(league, "Fridays")
    make(one, "Ash", "Ann")
    make(two, "Bryn", "Bo")
    [entry] = evening(one, 3, Ash=30)
    evening(two, 4, Bryn=95)
    league.server.on(28)
    return one, two, entry


def close(league):
    return league.do("close_season", season="Spring")


def accept(league, gm, **fields):
    return league.send(
        "accept_revision", season="Spring", campaign=gm.id, reason="Checked", **fields
    )


def pending(league):
    return league.get("/revisions", season="Spring")["revisions"]


def verify(folder, league, *campaigns):
    arguments = []
    for n, client in enumerate((league, *campaigns)):
        (path := folder / f"{n}.zip").write_bytes(client.get("/export"))
        arguments += ["--campaign", str(path)] if n else [str(path)]
    result = CliRunner().invoke(app, ["verify", *arguments], catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


def verifies(folder, *streams):
    status, output = verify(folder, *streams)
    assert status == 0, output


def test_closing_records_the_standings_with_each_campaigns_checkpoint(harbour, league):
    one, two, _ = played(league)
    before = rows(league, season="Spring")
    harbour.on(26)
    league.refused("before_deadline", "close_season", season="Spring")
    league.refused("season_open", "accept_revision", season="Spring", campaign=one.id, reason="?")
    harbour.on(27)
    league.post("/entries", {"type": "close_season", "season": "Spring"}, dry_run=True)
    assert not league.get("/leaderboard", season="Spring")["closed"]

    [event] = close(league)["events"]

    assert {each["campaign"]: each["checkpoint"] for each in event["finals"]} == {
        gm.id: gm.get("/checkpoint").decode() for gm in (one, two)
    }
    leave(two)
    assert rows(league, season="Spring") == before
    assert league.get("/leaderboard", season="Spring")["closed"]
    league.refused("season_closed", "close_season", season="Spring")


def test_a_later_correction_counts_only_once_accepted_and_then_visibly(league):
    one, _, entry = played(league)
    close(league)
    evening(one, 28, Ash=500)
    kill(one, "Ash")
    assert pending(league) == []
    problem(accept(league, one), "no_change")

    checked(one.correct({entry: [gaining("Ash", 3)]}), 201)
    [revision] = pending(league)
    assert [revision[side][0]["score"] for side in ("recorded", "now")] == [30, 3]
    assert scores(league, season="Spring") == {"Bryn": 40, "Ash": 30}
    assert opened(league, rows(league, season="Spring")[1], season="Spring")["score"] == 30

    # What the GM slips in after the organiser has looked is not accepted with it.
    checked(one.correct({entry: [gaining("Ash", 39)]}), 201)
    problem(accept(league, one, through=one.seq + 1), "unknown_entry")
    checked(accept(league, one, through=revision["through"]), 201)

    assert scores(league, season="Spring") == {"Bryn": 40, "Ash": 3}
    assert league.get("/leaderboard", season="Spring")["revisions"] == 1
    [notice] = league.get("/notices", season="Spring")["notices"]
    assert notice["text"] == "The standings of Spring were revised for Tuesdays: “Checked”."
    assert pending(league)[0]["now"][0]["score"] == 39


def test_leaving_neither_escapes_an_adjustment_nor_shows_later_play(league):
    one, _, entry = played(league)
    close(league)
    leave(one)
    make(one, "Secret Agent", "Ann")
    checked(one.correct({entry: [gaining("Ash", 39)]}), 201)
    assert pending(league) == []

    def adjust(character, **season):
        return league.send(
            "adjust_score", campaign=one.id, character=character, by=-25, reason="Soft", **season
        )

    problem(adjust("Ash"), "campaign_left")
    assert "Agent" not in str(problem(adjust("Secret Agen", season="Spring"), "unknown_character"))
    checked(adjust("Ash", season="Spring"), 201)
    assert scores(league, season="Spring")["Ash"] == 30
    assert [n["pending"] for n in league.get("/notices", season="Spring")["notices"]] == [True]

    problem(accept(league, one, through=one.seq), "unknown_entry")
    checked(accept(league, one), 201)
    assert scores(league, season="Spring")["Ash"] == 5
    assert not any(n["pending"] for n in league.get("/notices", season="Spring")["notices"])


def test_the_closing_and_its_revisions_are_recomputed_from_exports(league, tmp_path):
    one, two, entry = played(league)
    league.do("adjust_score", campaign=two.id, character="Bryn", season="Spring", by=-9, reason="!")
    close(league)
    checked(one.correct({entry: [gaining("Ash", 3)]}), 201)
    revision = checked(accept(league, one), 201)["seq"]
    gain(two, "Bryn", 1)

    status, said = verify(tmp_path, league, league.at(one), two)

    assert status == 0, said
    assert "Fridays's standings in Spring follow from its own log." in said
    assert "Tuesdays's standings in Spring follow from its own log." in said
    assert f"as revised by entry {revision}, follow" in said
    status, said = verify(tmp_path, league, found(league, "Newcomers"))
    assert status == 1
    assert "no closed season of this league has Newcomers on record" in said


def raised(honest, _):
    [result] = honest.results
    return honest.model_copy(update={"results": (result.model_copy(update={"score": 41}),)})


def rewritten(honest, take):
    lines = honest.checkpoint.split("\n")
    lines[2] = take(4).checkpoint.split("\n")[2]
    return honest.model_copy(update={"checkpoint": "\n".join(lines)})


@pytest.mark.parametrize(
    ("forge", "complaint"),
    [
        (raised, "standings that its log does not"),
        (lambda honest, _: honest.model_copy(update={"results": ()}), "standings that its log"),
        (lambda honest, _: honest.model_copy(update={"checkpoint": "?"}), "cannot be read"),
        (rewritten, "the checkpoint of another history"),
        (lambda _, take: take(4), "leaves out its entry 5"),
    ],
)
def test_standings_forged_by_the_host_fail(league, tmp_path, monkeypatch, forge, complaint):
    one, _, _ = played(league)
    take = closing.take
    with monkeypatch.context() as host:
        host.setattr(closing, "take", lambda *a: forge(take(*a), lambda size: take(*a, size)))
        close(league)

    status, said = verify(tmp_path, league, one)

    assert status == 1
    assert complaint in said


def test_a_closing_that_leaves_a_campaign_out_fails(league, tmp_path, monkeypatch):
    played(league)
    decide = seasons.decide

    def forgetful(*arguments):
        event = decide(*arguments)
        return event.model_copy(update={"finals": event.finals[1:]})

    with monkeypatch.context() as host:
        host.setattr(seasons, "decide", forgetful)
        close(league)

    assert verify(tmp_path, league)[0] == 1


def boards(league):
    return [
        rows(league, board=board, **query)
        for board in ("players", "characters", "parties")
        for query in ({}, {"season": "Spring"}, {"season": "Summer"})
    ]


@pytest.mark.parametrize("league_first", [True, False])
def test_a_league_and_its_campaigns_restore_in_either_order(
    league, database, tmp_path, league_first
):
    one, two, entry = played(league)
    close(league)
    season(league, starts=28, ends=31, name="Summer")
    evening(two, 29, Bryn=6)
    league.do("adjust_score", campaign=two.id, character="Bryn", by=-9, reason="Soft")
    checked(one.correct({entry: [gaining("Ash", 3)]}), 201)
    checked(accept(league, one), 201)
    order = [league, one, two] if league_first else [one, two, league]

    with Harbour(tmp_path, database) as other:
        other.on(29)
        moved = {c: Client(other, other.restore(c.get("/export")), c.path) for c in order}
        assert boards(moved[league]) == boards(league)
        assert all(boards(league))
        gain(moved[two], "Bryn", 1)
        assert scores(moved[league], season="Summer") == {"Bryn": 7}
        assert moved[league].at(one).character("Ash")["renown"] == 13


def test_an_older_export_of_the_league_opens_no_campaign_that_has_left(league, database, tmp_path):
    one, two, _ = played(league)
    older = league.get("/export")
    leave(one)

    with Harbour(tmp_path, database) as other:
        other.on(28)
        league = Client(other, other.restore(older), league.path)
        gm = Client(other, other.restore(one.get("/export")), one.path)
        gm.post("/league", {"code": other.league().post("/invitations")["code"]})

        assert rows(league) == []
        problem(league.at(one).request("GET", "/party"), "not_found", 404)
        asking = {"campaign_id": one.id, "subject": "party"}
        problem(league.request("GET", "/breakdown", **asking), "not_ranked", 404)
        measures = [m for each in league.get("/flags")["campaigns"] for m in each["measures"]]
        assert {measure["value"] for measure in measures} == {None}
        for absent in (one, two):
            fields = {"campaign": absent.id, "reason": "Gone"}
            league.refused("campaign_elsewhere", "adjust_score", character="As", by=1, **fields)
            league.refused("campaign_elsewhere", "close_season", season="Spring")
            league.do("exclude_campaign", **fields)
        assert close(league)["events"][0]["finals"] == []
        assert gm.get("/party")["league"] not in (None, league.id)
