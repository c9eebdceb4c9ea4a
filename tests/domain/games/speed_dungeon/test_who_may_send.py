from typing import get_args

import pytest

from domain.games.speed_dungeon.game import SpeedDungeon
from tests.domain.games.speed_dungeon.delve import SHEET, rolled

ASH = {"character": "Ash"}
# Each of these is for Ash's player, North, to send.
NORTHS = [
    ("roll", {**ASH, "dice": 1}),
    ("reroll", ASH),
    ("reroll", {"character": "Bram", "bond_from": "Ash"}),
    ("bid", {**ASH, "cancel": 1}),
    ("describe_character", {**ASH, "kind": "Orc"}),
    ("describe_bond", {**ASH, "with": "Bram", "description": "Kin"}),
    ("break_bond", {**ASH, "victim": "Bram"}),
    ("report_betrayal", {"teller": "Ash", "traitor": "Bram", "victim": "Cora"}),
    ("give", {**ASH, "to": "Bram", "loot": 1}),
    ("swap", {**ASH, "with": "Bram", "loot": 1, "for_loot": 1}),
    ("accept_offer", {**ASH, "offer": "offer-1"}),
    ("decline_offer", {**ASH, "offer": "offer-1"}),
    ("tell_stories", {"character": "Bram", "teller": "Ash"}),
    ("heal", {**ASH, "stat": "gear", "dice": 1}),
    ("heal", {"character": "Bram", "payer": "Ash", "stat": "gear", "dice": 1}),
    ("buy_renown", {**ASH, "renown": 1}),
    ("buy_treasure", {**ASH, "treasure": "ring"}),
    ("keep_treasure", {**ASH, "treasure": "wand"}),
    ("level_up", ASH),
    ("cache_loot", {**ASH, "place": "The well"}),
    ("pvp_attack", {**ASH, "target": "Bram"}),
    ("pvp_answer", {**ASH, "answer": "cancel"}),
    ("pvp_succeed", ASH),
    ("pvp_pass", ASH),
]
GMS = [
    ("create_character", {"name": "Dov", "player": "North", **SHEET}),
    ("enter_dungeon", {"dungeon": "Salt Crypt", "reward": 10}),
    ("leave_dungeon", {}),
    ("finish_dungeon", {}),
    ("reveal_goal", {}),
    ("open_challenge", {"gm": rolled(0)}),
    ("resolve_challenge", {}),
    ("begin_recovery", {}),
    ("tell_stories", {**ASH, "npc": "The pedlar"}),
    ("end_recovery", {}),
    ("open_pvp", {"sides": [["Ash"], ["Bram"]]}),
    ("begin_pvp", {}),
    ("declare_dead", ASH),
    ("grant", {**ASH, "thing": "A horse", "reason": "I want one"}),
]


def test_these_lists_hold_every_command():
    every = {command.model_fields["type"].default for command in get_args(SpeedDungeon.commands)}
    assert {type for type, _ in NORTHS + GMS} == every


@pytest.mark.parametrize(("type", "fields"), NORTHS)
def test_a_player_sends_only_what_is_their_own_characters_to_decide(town, type, fields):
    town.win("Ash", treasures=["wand"])
    town.refused("not_yours", type, sender="East", **fields)
    # The rules are asked only after the sender is let through.
    town.do("end_campaign")
    town.refused("campaign_ended", type, sender="North", **fields)


@pytest.mark.parametrize(("type", "fields"), GMS)
def test_the_rest_is_the_gms(town, type, fields):
    town.refused("gm_only", type, sender="North", **fields)


def test_a_player_with_no_living_character_makes_one_for_themselves(town):
    town.kill("Ash")
    town.refused(
        "not_yours", "create_character", sender="North", name="Dov", player="East", **SHEET
    )
    town.create("Dov", "North", sender="North")
    assert town["Dov"]["player"] == "North"


def test_an_entry_shows_when_the_gm_recorded_it_for_a_player(town):
    town.challenge(0)
    assert town.do("roll", character="Ash", dice=1)["recorded_for"] == "Ash"
    assert "recorded_for" not in town.do("roll", sender="East", character="Bram", dice=1)
