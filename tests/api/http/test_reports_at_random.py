"""Reports among play, corrections and undos: the chronicle adds up, and survives a rebuild."""

from collections import Counter
from random import Random

import pytest

from api.games import GAMES
from tests.api.http.leagues.harbour import Harbour

PLAYERS = ("Ana", "Ben", "Cy", "Di")


def a_report(random, number):
    rows = [
        {
            "player": player,
            "name": f"{player}'s own",
            "changes": {number: random.randint(0, 9)},
            "place": random.choice([None, 1, 2]),
            "found": ["Rope"] * (random.random() < 0.2),
            "died": random.random() < 0.03,
        }
        for player in random.sample(PLAYERS, random.randint(1, 3))
    ]
    day = f"2025-02-{random.randint(1, 28):02}"
    return {"type": "report_session", "played_on": day, "rows": rows, "another": True}


def gained(gm):
    total = Counter()
    for session in gm.get("/sessions")["sessions"]:
        for told in (session, *session["other_dates"]):
            for c in told["characters"]:
                total.update({(c["id"], gain["field"]): gain["by"] for gain in c["gains"]})
    return total


@pytest.mark.parametrize("game", GAMES)
def test_every_gain_is_told_once(tmp_path, game):
    random, done, number = Random(7), Counter(), GAMES[game].rules.importable[0]
    with Harbour(tmp_path, str(tmp_path / "ledger.db")) as harbour:
        gm, reports = harbour.campaign(game), []
        ana = gm.invite("player", "Ana")
        for _ in range(50):
            roll, report = random.random(), a_report(random, number)
            if roll < 0.5 or not reports:
                reply = gm.request("POST", "/entries", report)
                reports += [reply.json()["seq"]] if reply.is_success else []
            elif roll < 0.6:
                reply = gm.send("start_session", played_on=report["played_on"])
            elif roll < 0.8:
                instead = random.choice([[], [report], [report, a_report(random, number)]])
                reply = gm.correct({random.choice(reports): instead})
            elif roll < 0.9:
                reply = ana.send("agree_report", entry=random.choice(reports[-3:]))
            else:
                reply = gm.send("undo")
            assert reply.status_code < 500, reply.text
            done[reply.is_success and reply.json()["command"]["type"]] += 1
        assert all(done[each] for each in ("correct", "undo", "agree_report", "start_session"))

        told, party = gained(gm), gm.get("/party")
        assert any(each["other_dates"] for each in gm.get("/sessions")["sessions"])
        for c in party["characters"]:
            assert told[c["id"], number] == c[number]
        headers = {"Authorization": f"Bearer {ana.token}"}
        for n in range(party["session"]["number"] + 1):
            for page in (f"/log?session={n}", f"/replay?session={n}", ""):
                assert harbour.http.get(gm.path + page, headers=headers).status_code == 200
            gm.get(f"/sessions/{n}/recap")
        harbour.rebuild()
        assert gained(gm) == told
