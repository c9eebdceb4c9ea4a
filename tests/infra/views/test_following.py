"""The test of the design: no answer depends on where batches end, or on a rebuild."""

from collections import Counter
from random import Random

import pytest

from infra.log import follower
from infra.store import postgres
from tests.api.http.leagues.harbour import Harbour, found, gain, make, season
from tests.api.http.leagues.laptop import Laptop, join, play, sends
from tests.domain.campaign.slips import slip
from tests.support.server import checked, problem
from tests.support.speed_dungeon_player import next_command

WORDS = ("wombat", "renown", "ruling", "quentin", "member", "token", "session", "loot ash")


def of_campaign(gm):
    party = gm.get("/party")
    paths = ["/sessions", "/dice-report", "/treasures", "/entries?limit=1000", "/entries?session=1"]
    paths += [f"/party?at={at}" for at in range(1, party["seq"], 37)]
    paths += [f"/entries?limit=1000&q={q}" for q in WORDS]
    paths += [f"/entries?limit=3&newest_first=true&q={q}" for q in WORDS]
    for each in party["characters"]:
        paths += [f"/characters/{each['id']}/statement?of={of}" for of in ("renown", "loot")]
    return {path: gm.get(path) for path in paths}


def of_league(league):
    seasons = ["", *(f"season={each['name']}&" for each in league.get("")["seasons"])]
    paths = [f"/leaderboard?{s}board={b}" for s in seasons for b in ("players", "characters")]
    paths += [f"/flags?{s}" for s in seasons]
    for s in seasons:
        for row in league.get(f"/leaderboard?{s}")["rows"]:
            paths.append(f"/breakdown?{s}campaign_id={row['campaign_id']}&subject={row['subject']}")
    return {path: league.get(path) for path in [*paths, "/entries?q=wombat"]}


def an_evening(gm, ann, league, random, done):
    """Reads come at random, so that the views' batches end anywhere."""
    for turn in range(60):
        recent = gm.get("/entries", newest_first=True, limit=25)["entries"][::-1]
        seq, roll = random.choice(recent)["seq"], random.random()
        if roll < 0.1:
            reply = gm.correct(slip(recent, random))
        elif roll < 0.15:
            reply = gm.send("undo")
        elif roll < 0.2:
            reply = gm.send("erase_text", entry=seq)
        elif roll < 0.25:
            reply = ann.send("open_dispute", entry=seq, reason=f"A wombat {turn}")
        elif roll < 0.3:
            reply = ann.request("POST", "/appeals", {"entry": seq, "reason": f"Wombat {turn}"})
            done["appeal"] += reply.status_code == 201
            continue
        else:
            command = {**next_command(gm.get("/party"), random), "note": f"Wombat {turn}"}
            reply = gm.request("POST", "/entries", command)
        assert reply.status_code < 500, reply.text
        if reply.status_code == 201:
            done[reply.json()["command"]["type"]] += 1
        if random.random() < 0.2:
            random.choice([lambda: league.get("/leaderboard"), lambda: gm.get("/dice-report")])()


@pytest.mark.parametrize("seed", [2])
def test_every_view_answers_the_same(tmp_path, database, monkeypatch, seed):
    random, done = Random(seed), Counter()
    with Harbour(tmp_path, database) as harbour, Laptop(tmp_path / "laptop", harbour) as laptop:
        season(league := harbour.league(), ends=5)
        season(league, starts=6, name="Summer")
        gm, group = found(league), laptop.campaign(name="Cellar")
        for each in (gm, group):
            make(each, "Ash", "Ann")
        ann, lost = gm.invite("player", "Ann"), join(league, group).invite("player", "Ann")
        backup = laptop.backup(tmp_path / "backup")
        [dropped] = play(group, 3, Ash=30)
        appeal = lost.post("/appeals", {"entry": dropped, "reason": "A wombat"})["appeal"]
        league.do("rule_appeal", appeal=appeal, upheld=False, reason="Fair")
        gm.post("/devices")
        an_evening(gm, ann, league, random, done)
        checked(gm.request("POST", "/name", {"name": "Quentin"}), 204)
        gm.do("rename_player", player="Ann", name="Quentina")
        with backup:
            group = group.via(backup)
            assert play(group, 4, Ash=2) == [dropped]
            refusal = league.get("/forks")["forks"][0]["seq"]
            league.do("accept_history", campaign=group.id, refusal=refusal, reason="A dead disk")
            sends(group)
            lost.via(backup).post("/appeals", {"entry": dropped, "reason": "Another wombat"})
        harbour.on(13)
        league.do("close_season", season="Spring")
        gm.do("start_session")
        an_evening(gm, ann, league, random, done)
        evidence = gain(gm, "Ash", 1)
        ann.post("/appeals", {"entry": evidence, "reason": "No"})
        assert all(done[each] for each in ("correct", "undo", "erase_text", "appeal")), done

        def answers():
            problem(gm.send("erase_text", entry=evidence), "evidence_kept")
            copy = league.at(group)
            page = harbour.http.get(
                f"{copy.path}/entries/{dropped}", headers={"Authorization": f"Bearer {copy.token}"}
            )
            assert "Another wombat" in page.text and "A wombat" not in page.text
            return (
                of_campaign(gm),
                of_campaign(copy),
                of_league(league),
                harbour.host.get("/streams"),
            )

        live = answers()
        for size in (1, 7, 500):
            monkeypatch.setattr(follower, "BATCH", size)
            # Nor on how PostgreSQL is sent the rows.
            monkeypatch.setattr(postgres, "_WORTH_COPYING", size)
            harbour.rebuild()
            assert answers() == live, size
