"""What leads a card, and which move is urged first."""

import re

import pytest

from domain.entry import By
from domain.names import ID
from domain.refusal import Refusal
from projections.table.moves import moves_for, table_moves
from tests.domain.games.dungeon_plungin.delver import VIEW, Delver, bound
from tests.support.table import GM

INTERNAL = re.compile(rf"{ID.pattern}|[a-z]_[a-z]|`|\bNone\b")


def headline(table, type, **fields):
    table.do(type, **fields)
    return VIEW.headline(table.entries()[-1].events, table.campaign.name_of).text


def urged(table, player=None):
    by = By(role="player", member=2, player=player) if player else GM
    moves = moves_for(table.game, table.campaign, by, table_moves(table.game, table.campaign))
    return [move for _, move in moves if move.when == "now" and move.type != "start_session"]


def labels(table, player=None):
    return [move.label for move in urged(table, player and table.player(player))]


def test_the_last_light_going_out_leads(table):
    for item in ("Candle", "Torch"):
        table.do("light", character="Pell", item=item)
    burning = {"type": "draw_token", "token": "light"}
    assert headline(table, **burning, light="Candle") == "Drawn: Light. Pell's Candle burnt out."
    assert headline(table, **burning) == "Drawn: Light."
    dark = "The last light is out: the party is in the dark."
    assert headline(table, **burning) == f"{dark} Drawn: Light."
    table.do("light", character="Quill")
    assert headline(table, "put_out", character="Quill") == f"{dark} Quill's Lantern was put out."


def test_every_item_heads_the_card_and_a_burden_before_them(town):
    quill = {"character": "Quill"}
    found = headline(town, "add_item", **quill, name="Rope, 2 Torches, Axe, 5 silver")
    assert found == "Quill found Rope, 2 × Torch, Axe and 5 silver."
    assert headline(town, "add_item", **quill, name="Chainmail, Chalk") == (
        "Quill is overburdened, at 13 of 12 slots: −4 on Ability rolls. "
        "Quill found Chainmail and Chalk."
    )
    assert headline(town, "drop_item", **quill, item="Chalk") == (
        "Quill is no longer overburdened, at 12 of 12 slots. Quill's Chalk was dropped."
    )


@pytest.mark.parametrize(
    ("weapon", "modifier", "working"),
    [
        ("sword", 2, "4 + 2 bonus − 2 armour is column 4 of Sword, for 6"),
        ("mace", -1, "4 − 1 penalty − 1 armour (1 more ignored) is column 2 of Mace, for 4"),
        ("Jolt", 0, "4 (2 armour ignored) is column 4 of Jolt, for 9"),
    ],
)
def test_the_working_of_damage_has_armour_and_bonuses(town, weapon, modifier, working):
    town.do("define_spell", name="Jolt", cost=1, damage=[9] * 7, ignores="all")
    town.do("add_item", character="Pell", name="Chainmail")
    said = town.do("hurt", target="Pell", weapon=weapon, modifier=modifier, die=4)["text"]
    assert said.startswith(f"Pell was hit: a die of {working} damage (1d6: 4; reported).")


def test_once_the_last_enemy_has_died_the_fight_is_to_be_ended(fight):
    fight.do("hurt", target="Ghoul", stamina=30)
    assert (labels(fight), labels(fight, "North")) == (["End the fight"], [])


def test_rolls_for_exhaustion_come_after_the_dying_and_before_the_next_token(fight):
    fight.do("end_fight")
    assert labels(fight) == ["Pell rolls for Exhaustion", "Quill rolls for Exhaustion"]
    fight.do("hurt", target="Quill", stamina=fight["Quill"]["stamina"])
    assert labels(fight) == ["Pell tries to revive Quill", "Pell rolls for Exhaustion"]
    fight.do("undo")
    for name in ("Pell", "Quill"):
        fight.do("roll_exhaustion", character=name, faces=[1, 2])
    assert labels(fight)[0] == "Draw a token"


def test_no_token_is_urged_while_a_roll_on_the_way_out_is_unsettled(table):
    table.do("roll_escape", character="Pell", face=4)
    assert labels(table)[0] == "Pell tests Luck on the way out"
    assert "Draw a token" not in labels(table)


def test_an_encounter_leads_to_its_enemies_and_not_to_its_end(table):
    table.do("check_surprise", faces=[1, 2])
    assert labels(table)[:2] == ["Add an enemy", "End the encounter"]


def test_a_tie_is_settled_before_anything_that_would_throw_it_away(fight):
    fight.do("attack", character="Pell", target="Ghoul", faces=[3, 3], target_faces=[3, 3])
    assert labels(fight) == ["Pell tests Luck to win the tie", "Pell declines"]


def test_the_dying_come_first_and_are_attacked_last(table):
    table.do("hurt", target="Pell", stamina=20)
    assert labels(table) == ["Quill tries to revive Pell"]
    table.do("add_enemy", name="Ghoul", ability=6, stamina=30)
    table.do("start_fight")
    table.do("draw_initiative", token="enemy")
    assert labels(table)[0] == "Ghoul attacks Quill"


def test_an_archer_with_no_arrows_is_offered_another_weapon(fight):
    fight.do("add_item", character="Quill", name="Bow, 1 Arrow")
    fight.do("wield", character="Quill", item="Bow")
    fight.do("drop_item", character="Quill", item="Arrow")
    fight.do("draw_initiative", token="Quill")
    assert labels(fight, "East") == ["Quill gets out Knife", "Quill puts up their fists"]


@pytest.mark.parametrize("seed", range(4))
def test_in_random_play_nothing_is_said_in_ids_and_whoever_is_waited_for_has_a_move(seed):
    delver, said = Delver(seed), set()
    table, name = delver.table, lambda id: delver.table.campaign.name_of(id)
    for step, _ in enumerate(delver.states(200)):
        if step % 3 == 0:
            delver.anything()
        story = table.story
        for matter in VIEW.open(story):
            said.add(matter.text)
            assert all(urged(table, None if who == "GM" else who) for who in matter.who), matter
        if step % 10:
            continue
        moves = list(VIEW.moves(story))
        said |= {move.label for move in moves}
        for kind in ("fighter", "row", "token", "light", "initiative", "lore", "kind"):
            said |= {choice.label for choice in VIEW.choices(story, kind)}
        for move in delver.random.sample(moves, min(len(moves), 5)):
            try:
                command = bound(table, move.type, **delver.filled(move.type, move.given))
            except Refusal:
                continue
            said |= set(VIEW.costs(story, command, ()))
    for entry in table.entries():
        events = [event for event in entry.events if table.game.rules.owns(type(event))]
        said |= {VIEW.sentence(event, name) for event in events}
        said |= {lead.text for lead in [VIEW.headline(events, name)] if lead}
    assert [each for each in said | delver.refusals if INTERNAL.search(each)] == []
