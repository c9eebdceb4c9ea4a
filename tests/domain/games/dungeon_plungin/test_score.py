from domain.games.dungeon_plungin.game import DungeonPlungin
from tests.support.games import DECIDERS
from tests.support.table import Table


def scores(table):
    return table["Pell"]["score"], table["Quill"]["score"]


def test_one_purse_scores_once_however_often_it_is_passed_on(table):
    table.do("award_treasure", character="Pell", silver=100)
    table.do("award_treasure", character="Pell", silver=40, name="Idol")
    assert (table["Pell"]["fresh"], table["Pell"]["treasure"], scores(table)) == (140, 40, (0, 0))
    table.do("leave_dungeon", character="Pell")
    table.do("rejoin", character="Pell")
    table.do("give", character="Pell", to="Quill", silver=110, item="Idol")
    table.do("leave_dungeon")
    assert scores(table) == (140, 0)


def test_a_gift_passes_on_fresh_silver_first_and_spending_uses_it_last(table):
    table.do("award_treasure", character="Pell", silver=50)
    table.do("give", character="Pell", to="Quill", silver=20)
    table.do("spend_silver", character="Pell", silver=13)
    table.do("add_item", character="Quill", name="Rope", price=5)
    table.do("leave_dungeon")
    assert scores(table) == (27, 20)


def test_nothing_done_in_town_changes_a_score(table):
    table.do("award_treasure", character="Pell", silver=50, name="Idol")
    table.do("leave_dungeon")
    table.do("sell_item", character="Pell", item="Idol", price=90)
    table.do("add_item", character="Pell", name="Chainmail", price=95)
    table.do("award_treasure", character="Quill", silver=30)
    table.do("adjust", character="Quill", field="silver", by=100, reason="An inheritance")
    table.do("enter_dungeon", dungeon="Sunken Mint")
    table.do("leave_dungeon")
    assert scores(table) == (50, 0)


def test_what_the_dead_found_counts_for_whoever_carries_it_out(table):
    table.do("award_treasure", character="Pell", silver=50, name="Idol")
    table.do("declare_dead", character="Pell")
    table.do("give", character="Pell", to="Quill", item="Idol", silver=10)
    table.do("sell_item", character="Quill", item="Idol")
    table.do("leave_dungeon")
    assert scores(table) == (0, 50)


def test_the_absent_score_their_haul_when_they_next_get_out(table):
    table.do("award_treasure", character="Pell", silver=50)
    table.do("depart", character="Pell")
    table.do("leave_dungeon")
    table.do("arrive", character="Pell")
    assert scores(table) == (0, 0)
    table.do("enter_dungeon", dungeon="Sunken Mint")
    table.do("leave_dungeon")
    assert scores(table) == (50, 0)


def test_a_score_of_the_first_rules_stands_and_grows_even_in_mid_delve(monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(DECIDERS["dungeon-plungin"], "versions", {1: DungeonPlungin.versions[1]})
        table = Table("dungeon-plungin")
        table.do("create_character", name="Pell", player="North", silver=10)
        table.do("enter_dungeon", dungeon="Sunken Mint")
        table.do("award_treasure", character="Pell", silver=100)
        table.do("leave_dungeon")
        table.do("enter_dungeon", dungeon="Sunken Mint")
        table.do("award_treasure", character="Pell", silver=7)
    table.do("spend_silver", character="Pell", silver=110)
    said = table.do("leave_dungeon")["text"]
    assert "Pell brought out 7 silver, for a score of 117." in said


def test_an_import_touches_no_play(fight):
    fight.do("import_character", name="Rook", player="South")
    fight.do("import_row", character="Quill", changes={"silver": 9}, row="a")
    assert (fight["Rook"]["inside"], fight["Quill"]["score"], fight["Quill"]["fresh"]) == (
        False,
        9,
        0,
    )
    for name in ("Pell", "Quill"):
        fight.do("import_row", character=name, changes={"stamina": -99}, row=name)
    assert (fight.party["dungeon"], fight.party["fight"]["round"]) == ("Sunken Mint", 1)
