import pytest

from tests.domain.games.speed_dungeon.delve import Delve, rolled


@pytest.fixture
def saved(inn):
    """A later recovery, with 3 of Ash's LOOT in the well and 2 in the oak."""
    inn.set("Ash", loot=5)
    inn.do("cache_loot", character="Ash", place="The well", loot=3)
    inn.do("cache_loot", character="Ash", place="The oak")
    inn.do("end_recovery")
    inn.recover()
    return inn


def seeking(gm=0, **fields):
    return {"gm": rolled(gm), "rolls": {"Bram": rolled(2)}, "caches": ["Ash"], **fields}


def caches(table):
    return {cache["place"]: cache["loot"] for cache in table["Ash"]["caches"]}


def test_loot_is_cached_in_a_recovery_and_one_place_is_one_cache(town):
    town.set("Ash", loot=3)
    town.refused("not_in_recovery", "cache_loot", character="Ash", place="The well")
    town.recover()
    town.do("cache_loot", character="Ash", place="The well", loot=1)
    town.do("cache_loot", character="Ash", place="the WELL")
    assert (caches(town), town["Ash"]["cached"]) == ({"The well": 3}, 3)
    town.refused("nothing_to_cache", "cache_loot", character="Ash", place="The well")


def test_whatever_is_still_on_hand_is_cached_when_the_recovery_ends(inn):
    inn.set("Ash", loot=4)
    inn.do("end_recovery")
    assert (inn["Ash"]["loot"], caches(inn)) == (0, {"an unnamed spot": 4})


def test_a_cache_waits_for_a_later_recovery(inn):
    inn.refused("no_cache", "open_challenge", **seeking())
    inn.set("Ash", loot=4)
    inn.do("cache_loot", character="Ash", place="The well")
    inn.refused("cache_not_ready", "open_challenge", **seeking())
    inn.do("end_recovery")
    inn.refused("not_in_recovery", "open_challenge", **seeking())


def test_success_brings_to_hand_what_the_consequences_leave(saved):
    saved.do("open_challenge", **seeking(gm=2))
    spent = {"cancel": {"Bram": 1}, "success_by": "Bram"}
    too_much = [{"character": "Ash", "loot": 6}]
    saved.refused("not_enough_cached", "resolve_challenge", **spent, consequences=too_much)
    saved.do("resolve_challenge", **spent, consequences=[{"character": "Ash", "loot": 4}])
    assert (saved["Ash"]["loot"], caches(saved)) == (1, {})


def test_after_a_failure_the_rest_stays_until_the_next_recovery(saved):
    saved.do("open_challenge", **seeking(gm=1))
    saved.do("resolve_challenge", consequences=[{"character": "Ash", "loot": 1}])
    assert (saved["Ash"]["loot"], saved["Ash"]["cached"]) == (0, 4)
    saved.refused("cache_not_ready", "open_challenge", **seeking())
    saved.do("end_recovery")
    saved.recover()
    saved.do("open_challenge", **seeking())
    saved.do("resolve_challenge", success_by="Bram")
    assert saved["Ash"]["loot"] == 4


def test_a_challenge_may_name_one_place(saved):
    saved.refused("unknown_cache", "open_challenge", **seeking(place="The barn"))
    saved.refused("no_cache", "open_challenge", gm=rolled(0), place="The oak")
    saved.do("open_challenge", **seeking(place="the oak"))
    saved.do("resolve_challenge", success_by="Bram")
    assert (saved["Ash"]["loot"], caches(saved)) == (2, {"The well": 3})


def test_loot_cached_today_is_not_fetched_with_the_old(saved):
    saved.set("Ash", loot=1)
    saved.do("cache_loot", character="Ash", place="The well")
    saved.do("open_challenge", **seeking())
    saved.do("resolve_challenge", success_by="Bram")
    assert (saved["Ash"]["loot"], caches(saved)) == (5, {"The well": 1})


def test_only_a_challenge_for_a_cache_can_cost_cached_loot(saved):
    saved.challenge(1)
    taken = [{"character": "Ash", "loot": 1}]
    saved.refused("not_enough_cached", "resolve_challenge", consequences=taken)


def test_survivors_fetch_a_dead_characters_cache_to_the_body(saved):
    saved.kill("Ash")
    saved.do("open_challenge", **seeking())
    saved.do("resolve_challenge", success_by="Bram")
    assert saved.each("loot") == [5, 0, 0]


def test_respelling_a_place_conflicts_with_nothing():
    table = Delve()
    table.set("Ash", loot=5)
    table.recover()
    hidden = table.do("cache_loot", character="Ash", place="Old oka", loot=2)
    table.do("cache_loot", character="Ash", place="Old oka")
    table.do("end_recovery")
    table.recover()
    rolls = {"Ash": rolled(1)}
    table.do("open_challenge", gm=rolled(0), rolls=rolls, caches=["Ash"], place="Old oka")
    for place in ("Old oek", "Old oak"):
        table.correct({hidden["seq"]: [{**hidden["command"], "place": place}]})
        assert [(each["place"], each["loot"]) for each in table["Ash"]["caches"]] == [(place, 5)]
    table.do("resolve_challenge", success_by="Ash")
    assert (table["Ash"]["loot"], table.replayed()) == (5, table.campaign)
