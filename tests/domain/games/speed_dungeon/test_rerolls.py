from tests.support.table import event


def test_a_reroll_replaces_the_whole_pool_and_the_discarded_roll_stays_on_record(crypt):
    crypt.challenge(2)
    first = crypt.do("roll", character="Ash", dice=3, sides=8, faces=[2, 4, 1])
    crypt.faces = [8, 1, 1]
    again = event(crypt.do("reroll", sender="North", character="Ash"), "pool_rerolled")
    assert again["roll"] == {"source": "server", "dice": 3, "sides": 8, "faces": [8, 1, 1]}
    assert (again["discarded"], crypt.party["challenge"]["pools"][0]["hits"]) == (2, 1)
    assert crypt.entries()[first["seq"] - 1].dice["pool"].faces == (2, 4, 1)
    assert crypt["Ash"]["rerolls"] == 2


def test_a_fourth_reroll_of_three_changes_nothing(crypt):
    crypt.challenge(2, Ash=0)
    for _ in range(3):
        crypt.do("reroll", character="Ash")
    before, crypt.faces = crypt.campaign, [2, 2, 2, 2]
    crypt.refused("no_rerolls_left", "reroll", character="Ash")
    assert (crypt.campaign, crypt.faces) == (before, [2, 2, 2, 2])


def test_a_reroll_needs_a_roll_and_takes_back_its_bid(crypt):
    crypt.challenge(2, Ash=2)
    crypt.refused("not_rolled", "reroll", character="Bram")
    crypt.do("bid", character="Ash", cancel=2)
    crypt.do("reroll", character="Ash", hits=0)
    assert crypt.party["challenge"]["pools"][0]["cancel"] is None


def test_rerolls_work_only_inside_a_dungeon(town):
    town.challenge(2, Ash=0)
    town.refused("not_in_dungeon", "reroll", character="Ash")
    town.refused("not_in_dungeon", "reroll", character="Ash", bond_from="Bram", description="Kin")


def test_rerolls_lapse_on_leaving_stay_lost_on_returning_and_refill_somewhere_new(crypt):
    crypt.do("leave_dungeon")
    assert crypt.each("rerolls") == [0, 0, 0]
    crypt.enter()
    assert crypt.each("rerolls") == [0, 0, 0]
    crypt.go_to("Gallows Mine")
    assert crypt.each("rerolls") == [3, 3, 3]


def test_a_dungeon_is_new_or_not_for_each_character(crypt):
    crypt.do("leave_dungeon")
    crypt.create("Dov", "West")
    crypt.enter()
    assert crypt.each("rerolls") == [0, 0, 0, 3]


def test_a_bond_gives_one_reroll_each_way_and_costs_nobody_their_own(crypt):
    crypt.challenge(2, Ash=0, Bram=0)
    crypt.refused("bond_undescribed", "reroll", character="Ash", bond_from="Bram")
    crypt.do("reroll", character="Ash", bond_from="Bram", description="Cousins", hits=1)
    crypt.refused("bond_spent", "reroll", character="Ash", bond_from="Bram")
    crypt.refused("bond_undescribed", "reroll", character="Bram", bond_from="Ash")
    crypt.do("reroll", character="Bram", bond_from="Ash", description="Rivals")
    crypt.do("reroll", character="Ash", bond_from="Cora", description="Cellmates")
    assert crypt.each("rerolls") == [3, 3, 3]
    assert [bond["reroll"] for bond in crypt["Bram"]["bonds"]] == [False, True]


def test_a_bonds_reroll_lapses_and_refills_as_the_givers_own_do(crypt):
    crypt.challenge(0, Ash=0)
    crypt.do("reroll", character="Ash", bond_from="Bram", description="Cousins")
    crypt.do("resolve_challenge")
    crypt.go_to("Salt Crypt", 10)
    crypt.challenge(0, Ash=0)
    crypt.refused("bond_spent", "reroll", character="Ash", bond_from="Cora", description="Kin")
    crypt.do("resolve_challenge")
    crypt.go_to("Gallows Mine")
    assert crypt.bond("Bram", "Ash")["reroll"]


def test_a_bonds_reroll_comes_from_another_who_is_able_over_a_whole_bond(crypt):
    crypt.hurt("Bram", kind=2)
    crypt.betray("Ash", "Cora")
    crypt.challenge(2, Ash=0)
    given = {"character": "Ash", "description": "Cousins"}
    crypt.refused("character_not_able", "reroll", bond_from="Bram", **given)
    crypt.refused("bond_broken", "reroll", bond_from="Cora", **given)
    crypt.refused("same_character", "reroll", bond_from="Ash", **given)
    crypt.refused("no_bond_named", "reroll", **given)
