"""What waits for the organiser is a list, and each thing in it is decided by itself."""

from random import Random

import pytest

from projections.league import waiting
from tests.api.http.leagues.harbour import (
    bring,
    evening,
    found,
    gaining,
    make,
    march,
    opened,
    page,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.laptop import play, sends
from tests.api.http.leagues.test_closing import accept, close, pending, played, verifies
from tests.support.server import checked, problem

SPRING = {"season": "Spring"}


def correct(gm, entry, *commands, reason="A slip"):
    changes = [{"entry": entry, "replace": list(commands)}]
    return gm.do("correct", reason=reason, changes=changes)["seq"]


def decline(league, gm, **fields):
    return league.send("decline_revision", **SPRING, campaign=gm.id, reason="No", **fields)


def items(league):
    return [
        (item["entry"], [(e["name"], e["was"], e["now"]) for e in item["effects"]])
        for each in pending(league)
        for item in each["items"]
    ]


@pytest.mark.parametrize(("closed", "day"), [(False, 28), (True, 28), (True, 27)])
def test_accepting_the_honest_correction_lets_in_no_other(harbour, league, tmp_path, closed, day):
    season(league)
    make(gm := found(league), "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    ash, bryn = evening(gm, 3, Ash=30, Bryn=20)
    # The 27th is the deadline, so on that day only the closing makes them wait.
    harbour.on(day)
    if closed:
        close(league)
    assert "Spring" not in page(gm)
    sly = correct(gm, bryn, gaining("Bryn", 200), reason="Trust me")
    honest = correct(gm, ash, gaining("Ash", 31))

    assert items(league) == [(sly, [("Bryn", 20, 200)]), (honest, [("Ash", 30, 31)])]
    first = pending(league)[0]["items"][0]
    assert first["reason"] == "Trust me" and "200" in first["text"]
    assert "Trust me" in (desk := page(league, "/desk")) and "Bryn: 20 → 200" in desk
    waits = "Corrected: By ruling, Bryn gained 200 RENOWN. Corrected: By ruling, Ash gained 31"
    assert f"In Spring, this will count only once accepted: {waits}" in page(gm)

    def waiting_on_rows():
        board = league.get("/leaderboard", **SPRING)["rows"]
        return [opened(league, row, **SPRING)["waiting"] for row in board]

    assert waiting_on_rows() == [1, 180]

    checked(accept(league, gm, entry=honest), 201)
    assert scores(league, **SPRING) == {"Ash": 31, "Bryn": 20}
    assert items(league) == [(sly, [("Bryn", 20, 200)])]
    checked(decline(league, gm, entry=sly), 201)
    assert (pending(league), waiting_on_rows()) == ([], [0, 0]) and "Spring" not in page(gm)
    told = league.get("/notices", **SPRING)["notices"][-1]["text"]
    assert told == "A change that was waiting at Tuesdays will not count in Spring: “No”."
    for seq in (sly, honest, ash):
        problem(decline(league, gm, entry=seq), "not_waiting")

    # Accepting all that waits does not take in what was declined.
    correct(gm, ash, gaining("Ash", 32))
    checked(accept(league, gm), 201)
    harbour.rebuild()
    if not closed:
        close(league)
    assert scores(league, **SPRING) == {"Ash": 32, "Bryn": 20}
    assert "Accept it after all" in page(league, "/desk")
    checked(accept(league, gm, entry=sly), 201)
    assert scores(league, **SPRING) == {"Bryn": 200, "Ash": 32}
    assert "Accept it after all" not in page(league, "/desk")
    verifies(tmp_path, league, gm)


def test_plain_play_does_not_make_the_table_work_out_what_waits_again(league, monkeypatch):
    one, _, entry = played(league)
    correct(one, entry, gaining("Ash", 3))
    waits = "once accepted: Corrected: By ruling, Ash gained 3 RENOWN."
    assert waits in page(one)
    with monkeypatch.context() as patch:
        patch.delattr(waiting.Docket, "pending")
        evening(one, 28, Ash=1)
        assert waits in page(one)
    correct(one, entry, gaining("Ash", 4))
    assert f"{waits} Corrected: By ruling, Ash gained 4" in page(one)


def test_two_corrections_of_one_entry_count_it_once(league):
    one, _, entry = played(league)
    raised, lowered = (correct(one, entry, gaining("Ash", by)) for by in (39, 3))
    assert items(league) == [(raised, [("Ash", 30, 39)]), (lowered, [("Ash", 30, 3)])]
    checked(accept(league, one, entry=lowered), 201)
    assert (scores(league, **SPRING)["Ash"], pending(league)) == (3, [])
    assert accept(league, one, entry=raised, through=raised).status_code == 422


def test_each_decision_does_what_the_desk_said_and_no_more(harbour, league, tmp_path):
    random, names = Random(1), ["Ash", "Bryn"]
    season(league, cap=random.choice([None, 60]))
    make(gm := found(league), "Ash", "Ann")
    make(gm, "Bryn", "Bo")
    rulings = [seq for day in (3, 4) for seq in evening(gm, day, Ash=30, Bryn=20)]
    harbour.on(28)
    closing, decided = random.randrange(24), 0
    for step in range(24):
        if step == closing:
            close(league)
        act, before, waits = random.random(), scores(league, **SPRING), items(league)
        if act < 0.45:
            new = gaining(random.choice(names), random.choice([-20, 20, 30, 55]))
            gm.correct({seq: random.choice([[], [new]]) for seq in random.sample(rulings, 2)})
        elif act < 0.5:
            gm.send("undo")
        elif act < 0.6:
            filed = gm.request("POST", "/appeals", {"entry": random.choice(rulings), "reason": "?"})
            if filed.is_success:
                verdict = {"upheld": True, "strike": True, "reason": "Yes"}
                league.do("rule_appeal", appeal=filed.json()["appeal"], **verdict)
            continue
        elif waits:
            (entry, effects), decided = random.choice(waits), decided + 1
            checked((accept if act < 0.85 else decline)(league, gm, entry=entry), 201)
            before |= {name: now for name, _, now in effects if act < 0.85}
            assert entry not in dict(items(league))
        assert scores(league, **SPRING) == {name: n for name, n in before.items() if n is not None}
    assert decided
    verifies(tmp_path, league, gm)


def test_a_long_import_is_listed_in_part_and_declined_at_once(harbour, monkeypatch, tmp_path):
    monkeypatch.setattr(waiting, "LISTED", 2)
    season(league := harbour.league(options={"dice": "server"}))
    make(gm := found(league), "Ash", "Ann")
    evening(gm, 9, Ash=1)
    sheet = "".join(f"{march(day)},Ash,{day}\n" for day in (3, 4, 5))
    gm.post("/import", content=f"date,character,renown\n{sheet}", played="add")
    [seen] = pending(league)
    assert (len(seen["items"]), seen["more"], seen["effects"][0]["now"]) == (2, True, 13)

    checked(accept(league, gm, entry=seen["items"][1]["entry"]), 201)
    checked(decline(league, gm, through=seen["through"]), 201)

    assert (scores(league, **SPRING), pending(league)) == ({"Ash": 5}, [])
    harbour.on(28)
    close(league)
    verifies(tmp_path, league, gm)


def test_an_outside_group_hears_what_waits_and_what_was_struck(league, group):
    [early] = play(group, 3, Ash=50)
    play(group, 4, arrives=28, Ash=10)
    appeal = group.post("/appeals", {"entry": early, "reason": "Fifty?"})["appeal"]
    league.do("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Too much")
    sends(group)
    table = page(group)
    assert "struck the gain of: By ruling, Ash gained 50" in table
    assert "In Spring, this will count only once accepted: By ruling, Ash gained 10" in table


@pytest.mark.parametrize("returns", [False, True])
def test_a_group_excluded_by_mistake_is_put_back_on_the_record(harbour, league, tmp_path, returns):
    one, two, _ = played(league)
    late = correct(two, two.seq, gaining("Bryn", 39))
    league.do("exclude_campaign", campaign=two.id, reason="The wrong group")
    assert "Fridays is excluded, and is left out" in page(league, "/desk/close?season=Spring")
    close(league)
    make(two, "Secret Agent", "Bo")
    league.do("lift_exclusion", campaign=two.id, reason="Sorry")
    if returns:
        bring(league, two)
    assert "Fridays played in Spring, and is not on its record" in page(league, "/desk")

    checked(accept(league, two), 201)

    assert rows(league, "character", "score", **SPRING) == [("Bryn", 40), ("Ash", 30)]
    assert items(league) == [(late, [("Bryn", 40, 39)])]
    assert "is not on its record" not in page(league, "/desk")
    problem(accept(league, found(league, "Newcomers")), "not_on_record")
    verifies(tmp_path, league, one, two)
    harbour.rebuild()
    assert scores(league, **SPRING) == {"Bryn": 40, "Ash": 30}
