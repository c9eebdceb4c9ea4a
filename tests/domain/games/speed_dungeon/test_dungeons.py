from tests.support.table import event, types


def test_the_reward_is_declared_on_first_entry_and_stands(town):
    town.refused("reward_required", "enter_dungeon", dungeon="Salt Crypt")
    town.enter()
    town.refused("not_in_town", "enter_dungeon", dungeon="Gallows Mine", reward=5)
    town.do("leave_dungeon")
    town.refused("dungeon_already_declared", "enter_dungeon", dungeon="Salt Crypt", reward=50)
    town.refused("dungeon_already_declared", "enter_dungeon", dungeon="Salt Crypt", goal="Loot it")
    misspelt = town.refused("reward_required", "enter_dungeon", dungeon="Slat Crypt")
    assert "did you mean Salt Crypt?" in misspelt.message
    town.do("enter_dungeon", dungeon="salt crypt")
    assert (town.party["place"], town.party["dungeon"]) == ("dungeon", "Salt Crypt")


def test_finishing_happens_inside_once_and_pays_the_living(town):
    town.refused("not_in_dungeon", "finish_dungeon")
    town.refused("not_in_dungeon", "leave_dungeon")
    town.enter()
    town.kill("Bram")
    town.hurt("Cora", kind=2, secondary=3)
    town.do("finish_dungeon")
    assert town.each("renown") == [20, 10, 20]
    town.refused("already_finished", "finish_dungeon")


def test_a_sealed_goal_is_revealed_by_finishing(town):
    town.enter(goal="Bring out the bell", secret=True)
    assert town.party["dungeons"][0]["sealed"]
    assert event(town.do("finish_dungeon"), "goal_revealed")["goal"] == "Bring out the bell"
    assert not town.party["dungeons"][0]["sealed"]


def test_the_gm_may_reveal_a_sealed_goal_sooner(town):
    town.refused("no_sealed_goal", "reveal_goal")
    town.enter(goal="Bring out the bell", secret=True)
    town.do("leave_dungeon")
    town.enter("Gallows Mine", goal="Find the night shift")
    town.refused("no_sealed_goal", "reveal_goal")
    town.refused("unknown_dungeon", "reveal_goal", dungeon="Slat Crypt")
    assert types(town.do("reveal_goal", dungeon="Salt Crypt")) == ["goal_revealed"]
    town.refused("no_sealed_goal", "reveal_goal", dungeon="Salt Crypt")


def test_leaving_without_recovering_costs_no_renown(crypt):
    crypt.go_to("Salt Crypt", 10)
    assert crypt.each("renown") == [10, 10, 10]


def test_giving_up_costs_the_reward_to_the_living_who_have_been_in_it(crypt):
    crypt.kill("Bram")
    crypt.do("leave_dungeon")
    crypt.create("Dov", "West")
    crypt.enter("Gallows Mine")
    assert crypt.each("renown") == [0, 10, 0, 10]


def test_giving_up_is_paid_once_and_refunded_on_finishing(town):
    def elsewhere(dungeon):
        town.enter(dungeon, 0)
        town.do("finish_dungeon")
        renown = town["Ash"]["renown"]
        town.go_to("Salt Crypt", 20)
        return renown

    town.enter(reward=20)
    town.do("begin_recovery")
    assert town["Ash"]["renown"] == 9
    town.do("end_recovery")
    assert elsewhere("Gallows Mine") == -11
    town.do("leave_dungeon")
    assert elsewhere("Glass Orchard") == -11
    town.do("finish_dungeon")
    assert (town["Ash"]["renown"], town["Ash"]["reviled"]) == (29, False)


def test_the_refund_reaches_the_absent_but_not_the_dead(crypt):
    crypt.go_to("Gallows Mine")
    crypt.kill("Bram")
    crypt.do("depart", character="Cora")
    crypt.go_to("Salt Crypt", 10)
    crypt.do("finish_dungeon")
    assert crypt.each("renown") == [20, 0, 10]


def test_the_party_view_lets_old_finished_dungeons_go(town):
    for number in range(25):
        town.do("enter_dungeon", dungeon=f"Crypt {number}", reward=0)
        if number != 1:
            town.do("finish_dungeon")
        town.do("leave_dungeon")
    town.do("enter_dungeon", dungeon="Crypt 0")
    shown = [dungeon["name"] for dungeon in town.party["dungeons"]]
    assert shown == [f"Crypt {number}" for number in (0, 1, *range(5, 25))]
