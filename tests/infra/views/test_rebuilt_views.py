from collections import Counter
from random import Random

from tests.domain.campaign.slips import slip
from tests.support.server import Server, delvebook
from tests.support.speed_dungeon_player import next_command


def views(gm):
    last = gm.seq
    moments = [{}, *({"at": at} for at in range(1, last, 23))]
    hero = gm.get("/party")["characters"][0]["id"]
    return {
        "party": [gm.get("/party", **at) for at in moments],
        "leaderboard": [gm.get("/leaderboard", **at) for at in moments],
        "entries": [
            gm.get("/entries", limit=1000, **only)
            for only in ({}, {"session": 1}, {"type": "rewarded"}, {"character": hero})
        ],
        "sessions": gm.get("/sessions"),
        "statement": gm.statement(hero, "loot"),
    }


def test_views_rebuilt_from_the_log_equal_the_live_ones(tmp_path, database):
    random, accepted = Random(7), Counter()
    with Server(tmp_path, database) as server:
        gm = server.campaign()
        for turn in range(1, 241):
            if turn % 15 == 0:
                newest = gm.get("/entries", newest_first=True, limit=30)["entries"]
                reply = gm.correct(slip(newest[::-1], random))
            elif turn % 23 == 0:
                reply = gm.send("undo")
            else:
                reply = gm.request("POST", "/entries", next_command(gm.get("/party"), random))
            assert reply.status_code in (201, 409), reply.text
            if reply.status_code == 201:
                accepted[reply.json()["command"]["type"]] += 1
        live = views(gm)
    assert accepted["correct"] >= 3 and accepted["undo"] >= 3 and accepted.total() > 150

    rebuilt = delvebook(tmp_path, "rebuild", "--database", database)
    assert rebuilt.returncode == 0, rebuilt.stdout
    with Server(tmp_path, database) as server:
        assert views(gm.via(server)) == live
