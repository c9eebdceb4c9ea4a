import pytest

from tests.domain.games.speed_dungeon.delve import Delve, rolled
from tests.support.table import event


def draw_up(table, *sides, **hits):
    rolls = {name: rolled(count) for name, count in hits.items()}
    table.do("open_pvp", sides=sides or [[name] for name in hits], rolls=rolls)


def fight(table, *sides, **hits):
    draw_up(table, *sides, **hits)
    return table.do("begin_pvp")


def exchange(table, attacker, target, answer, stat=None):
    table.do("pvp_attack", character=attacker, target=target)
    return table.do("pvp_answer", character=target, answer=answer, stat=stat)


def on_turn(table):
    return next(side["characters"] for side in table.party["pvp"]["sides"] if side["on_turn"])


def test_the_option_pvp_turns_it_off():
    Delve(pvp=False).refused("pvp_off", "open_pvp", sides=[["Ash"], ["Bram"]])


def test_sides_are_drawn_up_and_only_their_members_roll(town):
    town.refused("no_pvp", "begin_pvp")
    town.refused("on_two_sides", "open_pvp", sides=[["Ash"], ["Bram", "Ash"]])
    town.do("open_pvp", sides=[["Ash"], ["Bram"]])
    town.refused("not_on_a_side", "roll", character="Cora", dice=1)
    town.refused("pvp_not_begun", "pvp_pass", character="Ash")
    town.refused("pvp_open", "enter_dungeon", dungeon="Salt Crypt", reward=10)
    town.do("roll", character="Ash", dice=1)
    assert town.open("pvp")[0]["who"] == ["East", "GM"]


def test_hits_pool_by_side_and_the_side_with_most_starts(town):
    draw_up(town, ["Ash"], ["Bram", "Cora"], Ash=3, Bram=2, Cora=2)
    town.refused("not_most_hits", "begin_pvp", first="Ash")
    town.do("begin_pvp")
    assert [side["hits"] for side in town.party["pvp"]["sides"]] == [3, 4]
    assert town.open("pvp")[0]["who"] == ["East", "South"]
    town.refused("not_your_turn", "pvp_attack", character="Ash", target="Bram")
    town.refused("not_an_opponent", "pvp_attack", character="Bram", target="Cora")


@pytest.mark.parametrize(("first", "source"), [(None, "server"), ("Bram", "reported")])
def test_a_tie_is_rolled_off(town, first, source):
    draw_up(town, Ash=2, Bram=2, Cora=1)
    town.faces = [2]
    assert town.do("begin_pvp", first=first)["dice"]["roll_off"]["source"] == source
    assert on_turn(town) == ["Bram"]


def test_rerolls_come_before_the_first_turn(crypt):
    draw_up(crypt, Ash=2, Bram=3)
    crypt.do("reroll", character="Bram", hits=1)
    crypt.do("begin_pvp")
    assert on_turn(crypt) == ["Ash"]
    crypt.refused("pvp_begun", "reroll", character="Bram")
    crypt.refused("pvp_begun", "begin_pvp")


def test_turns_go_in_seat_order_and_skip_sides_without_hits(town):
    town.create("Dov", "West")
    fight(town, Dov=2, Cora=3, Bram=2, Ash=0)
    order = []
    for _ in range(4):
        [name] = on_turn(town)
        order.append(name)
        exchange(town, name, "Ash", "take", "primary")
    assert order == ["Cora", "Dov", "Bram", "Cora"]


def test_the_target_side_cancels_with_a_hit_or_chooses_the_die_that_the_target_loses(town):
    fight(town, ["Ash"], ["Bram", "Cora"], Ash=4, Cora=1)
    town.refused("no_hit_to_answer", "pvp_answer", character="Bram", answer="cancel")
    town.do("pvp_attack", character="Ash", target="Bram")
    assert town.open("pvp")[0]["text"] == "Bram and Cora must answer the hit on Bram."
    town.refused("hit_unanswered", "pvp_attack", character="Ash", target="Cora")
    town.refused("no_hit_to_answer", "pvp_answer", character="Ash", answer="cancel")
    town.do("pvp_answer", sender="South", character="Cora", answer="cancel")
    town.do("pvp_attack", character="Ash", target="Bram")
    town.refused("not_enough_hits", "pvp_answer", character="Cora", answer="cancel")
    town.refused("stat_not_named", "pvp_answer", character="Cora", answer="take")
    town.do("pvp_answer", character="Cora", answer="take", stat="gear")
    assert town.each("pool") == [11, 10, 11]


def test_pvp_can_kill_and_the_dead_are_not_waited_for(town):
    town.hurt("Bram", kind=2, primary=4, secondary=2)
    fight(town, ["Ash"], ["Bram", "Cora"], Ash=2, Cora=1)
    exchange(town, "Ash", "Bram", "take", "secondary")
    assert town["Bram"]["condition"] == "dead"
    assert town.open("pvp")[0]["who"] == ["South"]


def test_with_half_the_attackers_hits_cancelled_a_hit_buys_a_success_and_the_blow_lands(town):
    draw_up(town, Ash=4, Bram=4)
    town.do("begin_pvp", first="Ash")
    exchange(town, "Ash", "Bram", "cancel")
    town.do("pvp_pass", character="Bram")
    town.do("pvp_attack", character="Ash", target="Bram")
    town.refused("too_few_cancelled", "pvp_answer", character="Bram", answer="succeed", stat="gear")
    town.do("pvp_answer", character="Bram", answer="cancel")
    town.do("pvp_pass", character="Bram")
    exchange(town, "Ash", "Bram", "succeed", "gear")
    assert town["Bram"]["stats"]["gear"]["dice"] == 1
    town.do("pvp_pass", character="Bram")
    ended = town.do("pvp_pass", character="Ash")
    assert ended["text"] == "Ash passed. The PvP ended, 0 to 1: Bram prevailed."
    assert (town.party["pvp"], town.each("renown")) == (None, [10, 10, 10])


def test_a_qualified_side_buys_successes_on_its_turn_once_nobody_can_attack_it(town):
    fight(town, Ash=4, Bram=2)
    town.refused("opponents_have_hits", "pvp_succeed", character="Ash")
    exchange(town, "Ash", "Bram", "cancel")
    exchange(town, "Bram", "Ash", "cancel")
    town.do("pvp_succeed", character="Ash")
    assert event(town.do("pvp_succeed", character="Ash"), "pvp_ended")["successes"] == [2, 0]


def test_a_side_that_cancelled_nothing_buys_no_success_and_a_tie_changes_nothing(town):
    fight(town, Ash=3, Bram=1)
    exchange(town, "Ash", "Bram", "cancel")
    town.refused("too_few_cancelled", "pvp_succeed", character="Ash")
    assert event(town.do("pvp_pass", character="Ash"), "pvp_ended")["winners"] == []


def test_against_a_side_that_rolled_no_hits_there_is_nothing_to_cancel_first(town):
    fight(town, Ash=1, Bram=0)
    assert town.do("pvp_succeed", character="Ash")["text"].endswith("Ash prevailed.")


def test_with_no_hits_at_all_it_ends_at_once(town):
    assert event(fight(town, Ash=0, Bram=0), "pvp_ended")["winners"] == []
