"""A batch redoes only the rows of those whom it can have moved, and that misses nobody."""

from collections import Counter
from random import Random

from tests.api.http.leagues.harbour import creating, evening, found, gaining, make, rows, season

BOARDS = ("characters", "players", "parties")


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
