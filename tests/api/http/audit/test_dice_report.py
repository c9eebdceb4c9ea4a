"""Hits against expectation, without accusing anybody."""

from fractions import Fraction
from math import comb

import pytest

from projections.audit.dice_report import binomial_tail
from tests.api.http.audit.crypt import SHEET


@pytest.mark.parametrize("odds", [Fraction(1, 2), Fraction(2, 5), Fraction(1, 3)])
@pytest.mark.parametrize("dice", [1, 7, 100, 600])
def test_the_tail_is_the_binomials(dice, odds):
    terms = [comb(dice, k) * odds**k * (1 - odds) ** (dice - k) for k in range(dice + 1)]
    for hits in {*range(0, dice, 1 + dice // 20), dice}:
        exact = sum(terms[hits:] if hits >= dice * odds else terms[: hits + 1])
        assert binomial_tail(dice, hits, odds) == pytest.approx(float(exact), rel=1e-9, abs=0)


def test_it_says_nothing_on_a_small_sample_and_counts_voided_rolls(server):
    gm = server.campaign()
    for name, player in (("Ash", "North"), ("Bram", "East")):
        gm.do("create_character", name=name, player=player, **SHEET)
    gm.do("enter_dungeon", dungeon="Well", reward=1)

    def roll(times):
        rolls = {"Ash": {"dice": 10, "hits": 10}, "Bram": {"dice": 10, "hits": 5}}
        for _ in range(times):
            gm.do("open_challenge", gm={"dice": 3}, rolls=rolls)
            gm.do("undo")
        return {row["player"]: row for row in gm.get("/dice-report")["rows"]}

    rows = roll(9)
    assert {row["reading"] for row in rows.values()} == {"Too few dice to say anything."}
    north = rows["North"]
    assert (north["rolls"], north["dice"], north["hits"], north["expected"]) == (9, 90, 90, 45)
    assert north["tail"] == pytest.approx(2**-90, abs=0, rel=1e-9)
    assert (north["source"], rows["GM"]["source"], rows["GM"]["dice"]) == ("reported", "server", 27)

    rows = roll(1)
    assert rows["North"]["reading"].startswith("Unusually high for fair dice. Luck,")
    assert rows["East"]["reading"] == "Within what fair dice do."


def test_rolls_follow_an_amended_player_and_outlive_a_voided_character(server):
    gm = server.campaign()
    ash = {"type": "create_character", "name": "Ash", "player": "North", **SHEET}
    made = gm.post("/entries", ash)["seq"]
    gm.do("enter_dungeon", dungeon="Well", reward=1)
    rolls = {"Ash": {"dice": 4, "hits": 3}}
    rolled = gm.do("open_challenge", gm={"dice": 3, "hits": 1}, rolls=rolls)["seq"]

    def report():
        return [(r["player"], r["dice"], r["hits"]) for r in gm.get("/dice-report")["rows"]]

    assert gm.correct({made: [{**ash, "player": "East"}]}).is_success
    assert report() == [("GM", 3, 1), ("East", 4, 3)]
    assert gm.correct({made: [], made + 1: [], rolled: []}).is_success
    assert report() == [("GM", 3, 1), ("East", 4, 3)]
