"""A card leads with what matters, and nothing is said in ids or the names of fields."""

import re
from random import Random

from domain import texts
from domain.refusal import Refusal
from tests.domain.games.speed_dungeon.delve import Delve
from tests.support.speed_dungeon_player import next_command


def headline(table):
    events = [e for e in table.entries()[-1].events if table.game.rules.owns(type(e))]
    found = table.game.views.headline(events, table.campaign.name_of)
    return found and texts.withhold(found.text)


def test_giving_up_and_being_reviled_lead(town):
    town.enter("Salt Crypt", 20)
    town.set("Cora", renown=50)
    town.go_to("Deep Well")
    assert headline(town) == (
        "Ash, Bram and Cora gave up Salt Crypt for Deep Well, and lost 20 RENOWN each. "
        "Ash and Bram are now Reviled."
    )
    town.set("Cora", renown=-1)
    assert headline(town) == "By ruling, Cora lost 31 RENOWN. Cora is now Reviled."


def test_all_that_changes_hands_is_named(crypt):
    crypt.win("Ash", loot=3, treasures=["Idol"])
    crypt.do("give", character="Ash", to="Bram", loot=1, treasure="Idol")
    assert headline(crypt) == "Ash gave 1 LOOT and the Treasure Idol to Bram."
    crypt.do("swap", character="Ash", loot=2, for_treasure="Idol", **{"with": "Bram"})
    assert headline(crypt) == "Ash traded 2 LOOT to Bram for the Treasure Idol."


def test_no_sentence_or_refusal_has_an_id_or_a_fields_name():
    table, random = Delve(), Random(0)
    said = [
        table.refused(
            "below_zero", "adjust", character="Ash", field="max_rerolls", by=-9, reason="."
        ).message
    ]
    for _ in range(400):
        command = next_command(table.party, random)
        try:
            said += [table.do(command.pop("type"), **command)["text"], headline(table) or ""]
        except Refusal as refusal:
            said += [] if refusal.code.startswith("unknown") else [refusal.message]
    assert [each for each in said if re.search(r"[`_]|[a-z]-\d", each)] == []
