import pytest

from tests.support.table import Table


@pytest.fixture
def town():
    """Pell, with a sword and some skills, and Quill, with the kit."""
    table = Table("dungeon-plungin")
    table.do(
        "create_character",
        name="Pell",
        player="North",
        ability=5,
        stamina=20,
        luck=9,
        silver=10,
        skills={"Strength": 2, "Sword Fighting": 1, "Awareness": 1},
        items=["Sword", "Club", "Torch", "Candle", "Provisions"],
    )
    table.do(
        "create_character", name="Quill", player="East", ability=4, stamina=16, luck=11, silver=5
    )
    table.do("start_session")
    return table


@pytest.fixture
def table(town):
    town.do("enter_dungeon", dungeon="Sunken Mint")
    return town


@pytest.fixture
def fight(table):
    """A fight with a Ghoul, whose total of 6 equals Pell's. It is Pell's turn."""
    table.do("add_enemy", name="Ghoul", ability=6, stamina=30, initiative=3, weapon="axe")
    table.do("start_fight")
    table.do("draw_initiative", token="Pell")
    return table
