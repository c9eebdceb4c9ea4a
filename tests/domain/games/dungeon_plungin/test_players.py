"""What a player cannot take for themselves."""

from collections import Counter

import pytest
from pydantic import ValidationError

from domain.entry import By
from projections.table.moves import moves_for
from tests.domain.games.dungeon_plungin.delver import COMMANDS, Delver
from tests.support.moves import all_moves

PELL = {"sender": "North", "character": "Pell"}


def offered(table, player):
    by = By(role="player", member=2, player=table.player(player))
    every = all_moves(table.game, table.campaign)
    return [move for _, move in moves_for(table.game, table.campaign, by, every)]


def test_a_player_rolls_for_exhaustion_once_for_each_fight(table):
    table.refused("no_roll_owed", "roll_exhaustion", **PELL)
    assert "roll_exhaustion" not in {move.type for move in offered(table, "North")}
    for _ in range(2):
        table.do("record_fight")
    for _ in range(2):
        table.refused("roll_owed", "force_door", **PELL)
        table.do("roll_exhaustion", **PELL)
    table.refused("no_roll_owed", "roll_exhaustion", **PELL)
    table.do("roll_exhaustion", character="Pell")


def test_an_owed_roll_outlasts_leaving_absence_and_sleep(table):
    table.do("record_fight")
    table.do("depart", character="Quill")
    table.do("leave_dungeon")
    table.do("arrive", character="Quill")
    table.do("sleep")
    assert [matter["kind"] for matter in table.party["open"]] == ["exhaustion", "exhaustion"]


def test_a_player_advances_once_between_one_delve_or_sleep_and_the_next(town):
    def advances(allowed):
        town.do("roll_under", **PELL, skill="Strength", faces=[1, 2])
        assert town["Pell"]["may_advance"] == allowed
        if allowed:
            town.do("advance", **PELL, faces=[1, 2])
        else:
            town.refused("already_advanced", "advance", **PELL)

    advances(True), advances(False)
    town.do("advance", character="Pell", faces=[1, 2])
    town.do("sleep")
    advances(True), advances(False)
    town.do("enter_dungeon", dungeon="Sunken Mint")
    town.do("leave_dungeon", character="Pell")
    advances(True)
    town.do("rejoin", **PELL)
    town.do("leave_dungeon", character="Pell")
    advances(False)


def test_in_a_fight_a_player_must_get_an_item_out(fight):
    fight.refused("not_to_hand", "wield", **PELL, item="Club")
    fight.refused("not_to_hand", "attack", **PELL, target="Ghoul", weapon="Club")
    fight.refused("not_to_hand", "give", **PELL, to="Quill", item="Club")
    fight.refused("fight_open", "move_item", **PELL, item="Club")
    fight.do("give", sender="North", character="Pell", to="Quill", item="Sword")
    fight.do("wield", sender="East", character="Quill", item="Sword")
    assert fight["Quill"]["weapon"] == "Sword"


def test_a_player_cannot_cheapen_a_spell(town):
    town.do("set_skill", character="Pell", skill="Jolt", rank=1)
    town.do("define_spell", name="Jolt", cost=2)
    town.do("cast", **PELL, spell="Jolt", cost=2)
    town.refused("cost_too_low", "cast", **PELL, spell="jolt", cost=1)
    town.do("cast", character="Pell", spell="Jolt", cost=0)
    assert town["Pell"]["stamina"] == 18


@pytest.mark.parametrize("seed", range(6))
def test_players_acting_alone_raise_no_score_or_skill_beyond_the_rulings(seed):
    """They report whatever dice suit them, and try what is not on offer as well as what is."""
    delver = Delver(seed)
    table, random = delver.table, delver.random
    heroes = dict(zip(("North", "East", "South"), table.story.characters, strict=True))
    for id in heroes.values():
        table.do("adjust", character=id, field="stamina", by=200, reason="To last")
        table.do("adjust", character=id, field="luck", by=200, reason="To last")
    table.do("award_treasure", character=heroes["North"], silver=100)
    table.do("award_treasure", character=heroes["East"], silver=40, name="Idol")
    table.do("record_fight")
    before, done = table.story, Counter()
    greedy = ("advance", "roll_exhaustion", "roll_escape", "resolve_escape", "rejoin", "give")
    best = {"advance": [6, 6], "roll_exhaustion": [1, 1], "resolve_escape": [1, 2]}
    for _ in range(500):
        # One that their own noise has brought would hold them for good.
        if table.story.encounter:
            table.do("end_encounter")
        player, id = random.choice(list(heroes.items()))
        moves = [move for move in offered(table, player) if move.type in COMMANDS]
        type, given = random.choice([*greedy * 10, *COMMANDS]), {"character": id}
        hero = table.story.characters[id]
        if random.random() < 0.2:
            type = (
                "resolve_escape" if hero.escape_face else "roll_escape" if hero.inside else "rejoin"
            )
        elif moves and random.random() < 0.4:
            move = random.choice(moves)
            type, given = move.type, move.given
        elif "character" not in COMMANDS[type].model_fields:
            continue
        # One stays behind, so that the others can go in and out.
        if type == "roll_escape" and player == "South":
            continue
        fields = delver.filled(type, given)
        if type in best and not fields.get("decline"):
            ticks = sum(skill.ticked for skill in table.story.characters[id].skills.values())
            fields["faces"] = best[type] * (ticks if type == "advance" else 1)
        try:
            done[type, id] += bool(delver.attempt(type, {**fields, "sender": player}))
        except ValidationError:
            continue
    after = table.story.characters
    assert sum(c.score + c.fresh for c in after.values()) <= 140
    for id in heroes.values():
        was, now = before.characters[id].skills, after[id].skills
        assert now.keys() == was.keys()
        assert all(now[skill].rank - was[skill].rank in (0, 1) for skill in was)
        assert done["advance", id] <= 1 and done["roll_exhaustion", id] == 1
    assert sum(count for (type, _), count in done.items() if type == "rejoin") >= 4
    assert sum(count for (type, _), count in done.items() if type == "advance") >= 1
