import pytest

from tests.support.table import event


def ranks(table, name="Pell"):
    return {skill: each["rank"] for skill, each in table[name]["skills"].items()}


def test_a_misspelt_skill_is_refused_with_the_near_one_unless_it_is_untrained(town):
    refusal = town.refused("unknown_skill", "roll_under", character="Pell", skill="Strenght")
    assert refusal.facts["suggestion"] == "Strength"
    entry = town.do("roll_under", character="Pell", skill="Swim", untrained=True)
    assert event(entry, "ability_rolled")["target"] == 5


def test_several_skills_may_share_a_line(town):
    skills = {"Strength 2, 3 Jolt, Sneak": 1, "Climb, Swim": 4}
    town.do("create_character", name="Rook", player="South", skills=skills)
    assert ranks(town, "Rook") == {"Strength": 2, "Jolt": 3, "Sneak": 1, "Climb": 4, "Swim": 4}
    town.refused("named_twice", "create_character", name="R", player="R", skills={"Run, run": 1})


@pytest.mark.parametrize(
    ("rank", "faces", "after"),
    [(6, [6, 6], 7), (7, [6, 6, 6, 6], 8), (7, [6, 6, 6, 5], 7), (7, [6, 5], 7), (20, [6] * 4, 21)],
)
def test_from_twelve_on_it_takes_a_twelve_and_then_another(town, rank, faces, after):
    town.do("set_skill", character="Pell", skill="Strength", rank=rank)
    town.do("force_door", character="Pell", faces=[1, 2])
    town.do("advance", character="Pell", faces=faces)
    assert ranks(town)["Strength"] == after


def test_a_teacher_gives_one_roll_and_clears_no_tick(town):
    town.do("listen", character="Pell", faces=[1, 2])
    town.do("train", character="Pell", skill="strength", faces=[4, 4], price=4)
    assert (ranks(town)["Strength"], town["Pell"]["coins"]) == (3, 6)
    assert town["Pell"]["skills"]["Awareness"]["ticked"]


def test_a_new_skill_is_learnt_by_a_roll_under_ability(town):
    town.refused("unknown_skill", "train", character="Pell", skill="Swim")
    town.do("train", character="Pell", skill="Swim", new=True, faces=[3, 3])
    assert "Swim" not in ranks(town)
    town.do("train", character="Pell", skill="Swim", new=True, faces=[2, 3])
    assert ranks(town)["Swim"] == 1


def test_a_plain_roll_versus_hurts_nobody_and_ticks_the_winner(town):
    wrestle = {"character": "Pell", "skill": "Strength", "faces": [2, 3], "target_faces": [4, 3]}
    assert event(town.do("roll_versus", **wrestle, against=5), "contest_rolled")["result"] == "tie"
    town.refused("gm_only", "roll_versus", sender="North", character="Pell", target="Quill")
    town.do("roll_versus", **wrestle, target="Quill")
    assert (town["Pell"]["skills"]["Strength"]["ticked"], town["Quill"]["stamina"]) == (True, 16)


def test_the_sheet_has_the_totals_that_rolls_use(town):
    town.do("add_item", character="Pell", name="Anvil", slots=9)
    totals = town["Pell"]["totals"]
    assert (totals["Ability"], totals["Strength"], totals["Healing"]) == (1, 3, 1)
    assert event(town.do("force_door", character="Pell"), "ability_rolled")["target"] == 3


def test_a_background_waits_for_the_gm_and_is_then_known_by_name(town):
    own = {"sender": "North", "character": "Pell", "name": "Rat catcher"}
    brings = {"skills": {"Strength": 1, "Sneak": 3}, "items": ["Cudgel"], "special": "Rats obey"}
    town.refused("gm_only", "enter_background", **own, **brings, approved=True)
    town.do("enter_background", **own, skills={"Sneak": 99})
    town.refused("has_background", "enter_background", **own, **brings)
    town.do("rule_on_background", character="Pell", approved=False)
    town.do("enter_background", **own, **brings)
    assert ("Sneak" in ranks(town), town.party["open"][0]["kind"]) == (False, "background")
    town.do("rule_on_background", character="Pell", approved=True)
    assert (ranks(town)["Strength"], ranks(town)["Sneak"]) == (2, 3)
    assert town["Pell"]["items"][-1]["kind"] == "club"
    town.refused("unknown_background", "enter_background", character="Quill", name="Rat cather")
    town.do("enter_background", character="Quill", name="rat catcher", approved=True)
    assert town["Quill"]["background"]["special"] == "Rats obey"
    assert town.replayed() == town.campaign
