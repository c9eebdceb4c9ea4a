"""A short evening of each game in the engines of Safari and Firefox."""

import pytest

from tests.api.web.engines import firefox, webkit
from tests.api.web.people import link_for, party, win_loot


@pytest.fixture(scope="module", params=[webkit, firefox])
def phone(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as phone:
        yield phone


def test_a_player_joins_rolls_steals_and_shops(site, phone):
    gm = site.campaign()
    party(gm, "Ash", "Bram")
    phone.visit(gm.post("/invitations", {"role": "player", "player": "Ash's player"})["url"])
    phone.tap("Take your seat")
    phone.sees("In town")
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    gm.do("open_challenge", gm={"dice": 2, "hits": 0})
    phone.tap("Roll for Ash")
    phone.sees("Ash rolled", "#latest")
    gm.do("resolve_challenge")
    win_loot(gm, "Bram", 6)
    phone.sees("+6 LOOT", "#latest")
    # A wide window has opened it already.
    if not phone.run("return document.querySelector('#own details').open"):
        phone.tap("Ash")
    phone.tap("Steal Bram's LOOT")
    phone.type("c/description", "Cellmates")
    phone.sees("Ash stole 6 LOOT", "dialog")
    phone.tap("Record")
    phone.sees("Ash stole 6 LOOT", "#latest")

    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    phone.tap("5 RENOWN: more")
    gm.do("free_roll", dice="d6")
    phone.sees("d6", "#latest")
    phone.sees("Ash bought 5 RENOWN for 3 LOOT", ".basket")
    phone.tap("Buy")
    phone.sees("+5 RENOWN", "#latest")
    assert gm.character("Ash")["loot"] == 3


def test_a_gm_runs_a_fight(site, phone):
    gm = site.campaign("dungeon-plungin")
    gm.do("create_character", name="Pell", player="North", ability=5, stamina=20, luck=9)
    gm.do("enter_dungeon", dungeon="Mint")
    gm.do("add_enemy", name="Gremlin", ability=3, stamina=90)
    phone.visit(link_for(gm))
    phone.tap("Start the fight")
    phone.sees("round 1", "#scene")
    gm.do("draw_initiative", token="Pell")
    phone.tap("Pell attacks Gremlin, with real dice or options")
    for face in "56":
        phone.tap(face)
    phone.tap("Record")
    phone.sees("Attack", "#latest")
    assert gm.get("/entries")["entries"][-1]["command"]["faces"] == [5, 6]
