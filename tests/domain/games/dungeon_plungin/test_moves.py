"""A move is offered exactly when it is possible, and a turn is short."""

from itertools import product

import pytest

from domain.games.dungeon_plungin import lore
from domain.play import rules
from tests.domain.games.dungeon_plungin.delver import COMMANDS, GAME, VIEW, Delver, bound

# What the rest of a form might be filled with, so that only the situation can refuse it.
TYPED = {
    "add_enemy": {"name": "Newcomer", "ability": 1, "stamina": 1},
    "add_henchman": {"name": "Newcomer", "ability": 1, "stamina": 1},
    "add_item": {"name": "Rope"},
    "add_tokens": {"name": "Omen"},
    "award_treasure": {"silver": 1},
    "cast": {"spell": "Jolt", "cost": 0},
    "change_item": {"name": "Oddment"},
    "define_enemy": {"name": "Newcomer", "ability": 1, "stamina": 1},
    "define_spell": {"name": "Omen", "cost": 1},
    "define_weapon": {"name": "Omen", "damage": [1] * 7},
    "enter_background": {"name": "Cook", "items": ["Pan"]},
    "enter_dungeon": {"dungeon": "Pit"},
    "heal": {"stamina": 1, "luck": 1},
    "hurt": {"stamina": 1},
    "roll_versus": {"against": 5},
    "rule_on_background": {"approved": True},
    "rule_on_box": {"smashed": True},
    "set_skill": {"skill": "Swim", "rank": 1},
    "spend_silver": {"silver": 1},
    "train": {"skill": "Swim", "new": True},
}
ABOUT_AN_ITEM = {
    "change_item", "drop_item", "give", "light", "move_item", "put_out", "refill_lantern",
    "repair_item", "retrieve", "sell_item", "use_item", "wield",
}  # fmt: skip


def subjects(story, type):
    """Each way of naming whom and what the command is about."""
    fields, people = COMMANDS[type].model_fields, list(story.characters)
    required = {name for name, field in fields.items() if field.is_required()}
    if type in ("aim", "delay", "stand_up"):
        return [*({"character": id} for id in people), *({"npc": id} for id in story.npcs)]
    options = {"character": people, "npc": story.npcs, "patient": people, "to": people}
    options |= {
        "target": [*people, *story.npcs],
        "token": story.delve.tokens if story.delve else (),
    }
    named = [field for field in options if field in required]
    found = [dict(zip(named, each, strict=True)) for each in product(*map(options.get, named))]
    if type in ("sleep", "rest", "stop_resting", "leave_dungeon"):
        return [{"character": id} for id in (None, *people)]
    if type == "attack":
        return [{**each, "grapple": hold} for each in found for hold in (None, "floor", "tackle")]
    if type == "remove_lore":
        return [{"name": id} for id in lore.everything(story)]
    if type == "board_door":
        return [{"boarded": True}, {"boarded": False}]
    if type == "mark_noisy":
        return [{**each, "noisy": not story.characters[each["character"]].noisy} for each in found]
    if type in ABOUT_AN_ITEM:
        return [{**s, "item": i.id} for s in found for i in story.characters[s["character"]].items]
    return found


def changes_nothing(story, type, subject):
    holder = story.characters.get(subject.get("character"))
    held = type == "wield" and holder.weapon and holder.weapon.id == subject["item"]
    leads = type == "take_lead" and holder is story.standing()[0]
    return held or leads or (type == "move_item" and len(holder.items) == 1)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_possible_is_offered_and_whatever_is_offered_is_possible(seed):
    delver = Delver(seed)
    for step, story in enumerate(delver.states(240)):
        if step % 8:
            continue
        on_sheets = (move for id in story.characters for move in VIEW.sheet_moves(story, id))
        moves = [*VIEW.moves(story), *on_sheets]
        for type in COMMANDS.keys() - {"create_character"}:
            offers, typed = [m for m in moves if m.type == type], TYPED.get(type, {})
            possible = [
                subject
                for subject in subjects(story, type)
                if rules.allows(GAME, story, bound(delver.table, type, **typed, **subject))
            ]

            def fits(move, subject):
                return all(move.given.get(field, id) == id for field, id in subject.items())

            for subject in possible:
                offered = any(fits(move, subject) for move in offers)
                assert offered or changes_nothing(story, type, subject), (step, type, subject)
            for move in offers:
                silver = move.type == "give" and "item" not in move.given
                assert silver or any(fits(move, subject) for subject in possible), (step, move)


def test_with_the_servers_dice_a_turn_takes_at_most_two_taps_after_the_draw(fight):
    for name in ("Pell", "Quill"):
        fight.do("adjust", character=name, field="stamina", by=5000, reason="To last")
        fight.do("adjust", character=name, field="luck", by=500, reason="To last")
    fight.do("add_enemy", name="Troll", ability=6, stamina=9000)
    fight.do("dismiss", npc="Ghoul")
    tapped = set()
    for _ in range(200):
        fight.do("draw_initiative")
        for tap in range(3):
            now = [m for m in VIEW.moves(fight.story) if m.when == "now"]
            if not (due := [m for m in now if m.type not in ("draw_initiative", "light")]):
                break
            assert tap < 2
            fight.do(due[0].type, **due[0].given)
            tapped.add(due[0].type)
    assert tapped == {"attack", "npc_attack", "deal_damage", "break_tie"}


def test_a_light_is_urged_once_for_each_kind_and_never_before_what_play_calls_for(table):
    def urged():
        due = (m for m in VIEW.moves(table.story) if m.type == "light" and m.when == "now")
        return [move.label for move in due]

    table.do("add_item", character="Pell", name="2 Torches")
    assert urged() == ["Light Pell's Torch", "Light Pell's Candle", "Light Quill's Lantern"]
    table.do("roll_escape", character="Pell", face=5)
    assert urged() == ["Light Quill's Lantern"]
    for command in ("start_fight", "end_fight"):
        table.do(command)
        assert urged() == []


def test_a_spell_that_is_new_to_the_table_can_be_cast_from_the_turn(fight):
    assert [move.on for move in VIEW.moves(fight.story) if move.type == "cast"] == ["panel"]


def test_all_the_sleepers_head_the_card(town):
    town.do("sleep")
    headline = VIEW.headline(town.entries()[-1].events, town.campaign.name_of)
    assert headline.text == "Pell and Quill slept."
