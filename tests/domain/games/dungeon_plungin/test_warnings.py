"""What is said before a command is sent: what it costs, and whom it may kill."""

from itertools import product
from random import Random

import pytest

from domain.play import rules
from domain.play.act import IdAllocator
from domain.refusal import Refusal
from tests.domain.games.dungeon_plungin.delver import GAME, VIEW, Delver, bound
from tests.support.table import Table


def costs(table, type, **fields):
    return list(VIEW.costs(table.story, bound(table, type, **fields), ()))


def may_die(table, type, **fields):
    return [table[id]["name"] for id in VIEW.may_die(table.story, bound(table, type, **fields))]


def test_a_fight_says_what_ending_it_or_drawing_on_would_lose(fight):
    assert costs(fight, "draw_initiative") == ["Pell has not used this turn, and will lose it."]
    fight.do("attack", character="Pell", target="Ghoul", faces=[6, 5], target_faces=[1, 2])
    assert costs(fight, "end_fight") == [
        "Ghoul is still standing, and will be gone.",
        "Pell will lose the damage of their hit.",
    ]
    fight.do("deal_damage", character="Pell")
    assert costs(fight, "draw_initiative") == []
    fight.do("dismiss", npc="Ghoul")
    assert costs(fight, "end_fight") == []


def test_leaving_says_who_owes_a_roll_and_whose_haul_is_left_behind(table):
    assert costs(table, "leave_dungeon") == costs(table, "roll_escape", character="Pell") == []
    table.do("record_fight", fighters=["Pell"])
    table.do("award_treasure", character="Quill", silver=30)
    table.do("depart", character="Quill")
    owed = "Pell has not rolled for Exhaustion, and will still owe the roll."
    assert costs(table, "roll_escape", character="Pell") == [owed]
    assert costs(table, "leave_dungeon") == [owed, "Quill's 30 fresh silver will not be scored."]


def test_selling_dropping_spending_and_giving_say_what_is_lost(table):
    pell = {"character": "Pell"}
    table.do("award_treasure", **pell, silver=40, name="Idol")
    table.do("award_treasure", **pell, silver=20)
    assert costs(table, "sell_item", **pell, item="Sword") == [
        "Sword has no worth on record, and will be sold for nothing."
    ]
    assert costs(table, "sell_item", **pell, item="Idol") == []
    assert costs(table, "drop_item", **pell, item="Idol") == [
        "Idol is worth 40 silver, and will be gone for good."
    ]
    assert costs(table, "spend_silver", **pell, silver=10) == []
    assert costs(table, "spend_silver", **pell, silver=12) == [
        "That spends 2 of Pell's fresh silver, which will then not be scored."
    ]
    assert costs(table, "give", **pell, to="Quill", silver=5) == [
        "5 fresh silver will score for Quill, not Pell."
    ]


def test_drawing_on_says_that_it_ends_an_encounter(table):
    table.do("draw_token", token="end_of_round")
    assert costs(table, "draw_on") == [
        "The encounter will be passed over, with surprise never checked."
    ]


def test_a_death_is_foreseen_however_unlikely(fight):
    attack = {"character": "Pell", "target": "Ghoul"}
    fight.do("adjust", character="Pell", field="stamina", by=4, reason="A draught")
    # Only double one against double six, and then a 6, takes all 24: one throw in 7,776.
    assert may_die(fight, "attack", **attack) == ["Pell"]
    assert may_die(fight, "attack", **attack, target_faces=[6, 5]) == []
    fight.do("adjust", character="Pell", field="stamina", by=1, reason="A draught")
    assert may_die(fight, "attack", **attack) == []


def test_declining_on_a_one_is_safe(table):
    table.do("roll_escape", character="Pell", face=1)
    assert may_die(table, "resolve_escape", character="Pell") == ["Pell"]
    assert may_die(table, "resolve_escape", character="Pell", decline=True) == []


@pytest.mark.parametrize(("stamina", "warned"), [(900_000, []), (300_000, ["Giant"])])
def test_a_stack_far_past_any_tables_is_still_reckoned(stamina, warned):
    table = Table("dungeon-plungin")
    table.do("create_character", name="Giant", player="North", stamina=stamina)
    table.do("enter_dungeon", dungeon="Pit")
    table.do("add_tokens", name="Avalanche", dice="20d1000", count=40)
    assert may_die(table, "draw_on") == warned


def fallen(story, command, chance):
    step, act = rules.decide(GAME, max(GAME.versions), story, command, IdAllocator(0), chance, [])
    after = act.state.characters
    hurt = {
        id for id, c in story.characters.items() if after[id].condition not in ("able", c.condition)
    }
    return hurt, bool(step.dice)


def by_every_throw(story, command):
    """Counts through the server's picks like an odometer."""
    found, picks = set(), []
    while True:
        sizes = []

        def chance(_, choices, picks=picks, sizes=sizes):
            sizes.append(choices)
            return picks[len(sizes) - 1] if len(sizes) <= len(picks) else 0

        found |= fallen(story, command, chance)[0]
        picks = picks + [0] * (len(sizes) - len(picks))
        while picks and picks[-1] + 1 == sizes[len(picks) - 1]:
            picks.pop()
        if not picks:
            return found
        picks[-1] += 1


@pytest.mark.parametrize(("stamina", "grapple"), [*product((12, 24, 25), (None, "floor"))])
def test_an_attack_agrees_with_every_throw(fight, stamina, grapple):
    fight.do("adjust", character="Pell", field="stamina", by=stamina - 20, reason="A test")
    command = bound(fight, "attack", character="Pell", target="Ghoul", grapple=grapple, die=1)
    assert set(VIEW.may_die(fight.story, command)) == by_every_throw(fight.story, command)


@pytest.mark.parametrize("seed", range(25))
def test_drawing_on_agrees_with_every_order_of_the_stack(seed):
    random, table = Random(seed), Table("dungeon-plungin", rest_tokens=seed % 3)
    for name in "ABC":
        table.do("create_character", name=name, player=name, stamina=random.randint(2, 13))
        table.do("add_item", character=name, name="Anvil", slots=random.randint(7, 11))
    table.do("enter_dungeon", dungeon="Pit", turns=1)
    table.do("add_tokens", name="Blast", damage=random.randint(1, 5), count=random.randint(1, 2))
    table.do("add_tokens", name="Darts", dice=random.choice(["1d3", "1d2+2"]))
    if seed % 5 == 0:
        table.do("hurt", target="A", stamina=table["A"]["stamina"])
    command = bound(table, "draw_on")
    assert set(VIEW.may_die(table.story, command)) == by_every_throw(table.story, command)


@pytest.mark.parametrize("seed", range(3))
def test_in_random_play_the_warning_names_whom_heavy_throws_fell(seed):
    delver, random, warned = Delver(seed), Random(seed), 0

    def loaded(_, choices):
        return random.choice([0, choices - 1, random.randrange(choices)])

    for story in delver.states(100):
        if not (whole := [m for m in VIEW.moves(story) if m.when == "now" and m.ask is not None]):
            continue
        move = random.choice(whole)
        try:
            command = bound(delver.table, move.type, **delver.filled(move.type, move.given))
            seen, rolls = fallen(story, command, loaded)
        except Refusal:
            continue
        assert all(sentence.endswith(".") for sentence in VIEW.costs(story, command, ()))
        foreseen = set(VIEW.may_die(story, command))
        for throw in range(20_000 if rolls else 0):
            if throw > 40 and seen >= foreseen:
                break
            seen |= fallen(story, command, loaded)[0]
        assert seen == foreseen, move
        warned += bool(foreseen)
    assert warned


def test_parting_with_a_thing_says_what_goes_with_it(table):
    pell = {"character": "Pell"}
    table.do("add_item", **pell, name="Plate")
    table.do("add_item", character="Quill", name="Anvil", slots=3)
    table.do("light", **pell, item="Torch")
    weaker = "Pell's armour will fall from 3 to 0."
    assert costs(table, "drop_item", **pell, item="Plate") == [
        "Plate will be gone for good.",
        weaker,
    ]
    assert costs(table, "give", **pell, to="Quill", item="Plate") == [
        "Quill will be overburdened, at 13 of 12 slots: −4 on Ability rolls.",
        weaker,
    ]
    assert costs(table, "drop_item", **pell, item="Torch") == [
        "Torch will be gone for good.",
        "That takes the last light, and leaves the party in the dark.",
    ]
    table.do("leave_dungeon", character="Quill")
    assert costs(table, "award_treasure", character="Quill", silver=9) == [
        "Quill is outside, so this will not be scored."
    ]
