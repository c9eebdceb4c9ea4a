"""A batch redoes only the rows of those whom it can have moved, and that misses nobody."""

from collections import Counter
from random import Random

import pytest

from tests.api.http.leagues.harbour import (
    creating,
    evening,
    found,
    gaining,
    make,
    march,
    rows,
    season,
)

BOARDS = ("characters", "players", "parties", "people")


def test_boards_kept_circle_by_circle_equal_those_worked_out_afresh(harbour, league):
    season(league, cap=8, min_attendance=2)
    gm, random, done = found(league), Random(1), Counter()
    heroes, played = [f"Hero {n}" for n in range(8)], []
    for n, hero in enumerate(heroes):
        make(gm, hero, f"Player {n % 6}")

    def boards():
        return [rows(league, board=b, **s) for b in BOARDS for s in ({}, {"season": "Spring"})]

    for step in range(72):
        hero, player = random.choice(heroes), f"Player {random.randrange(12)}"
        if step % 12 == 0:
            evening(gm, 2 + step // 12, absent=[hero])
        command = random.choice(
            [gaining(hero, random.choice([-3, 3, 3, 9]))] * 4
            + [
                {"type": "hand_over", "character": hero, "player": player},
                {"type": random.choice(["retire", "unretire"]), "character": hero},
                creating(f"Late {step}", player),
                {"type": "undo"},
                {"type": "correct"},
            ]
        )
        if command["type"] == "correct":
            reply = gm.correct({random.choice(played or [gm.seq]): []})
        else:
            reply = gm.request("POST", "/entries", command)
        assert reply.status_code < 500, reply.text
        done[command["type"]] += reply.is_success
        played += [reply.json()["seq"]] if reply.is_success and "character" in command else []
        if step == 30:
            league.do("adjust_score", campaign=gm.id, character=hero, by=-4, reason="Fair")
        # Reading ends a batch.
        rows(league)
        if step % 9 == 8:
            kept = boards()
            harbour.rebuild()
            assert boards() == kept, step
    assert all(done[each] for each in ("hand_over", "retire", "undo", "correct")), done
    assert all(kept)


@pytest.mark.parametrize(
    "terms",
    [
        {"points": "field", "best_results": 3, "gm_points": 40, "gm_results": 2},
        {"cap": 6, "best_dates": 2, "min_attendance": 2},
    ],
)
def test_totals_kept_date_by_date_equal_those_worked_out_afresh(harbour, league, terms):
    season(league, tie_breaks=["countback", "total"], **terms)
    gm, random, players, reports = found(league), Random(2), list("ABCDE"), []
    for player in players:
        make(gm, player, player)
    harbour.on(12)
    for step in range(16):
        if step % 4 == 3:
            gm.correct({reports.pop(random.randrange(len(reports))): []}).raise_for_status()
        else:
            table = [
                {
                    "player": player,
                    "place": random.randint(1, 3),
                    "changes": {"renown": random.randint(1, 9)},
                }
                for player in random.sample(players, 3)
            ]
            day = march(random.randint(2, 7))
            reports.append(gm.do("report_session", played_on=day, rows=table, another=True)["seq"])
        kept = rows(league, board="people", season="Spring")
    harbour.rebuild()
    assert rows(league, board="people", season="Spring") == kept and len(kept) >= len(players)
