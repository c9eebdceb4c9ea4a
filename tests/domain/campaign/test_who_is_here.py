"""Sessions that name who is present, sitting down, and campaigns of a whole club."""

import json
from dataclasses import replace
from datetime import UTC, date, timedelta
from random import Random

import pytest
from pydantic import ValidationError

from domain import limits
from domain.dice import lowest_dice
from domain.entry import By
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.sessions import SitDown
from domain.refusal import Refusal
from projections.league import tallies
from tests.support.table import NOW, Table

TODAY = NOW.date()
WORDS = {
    "speed-dungeon": {"kind": "Elf", "primary": "Mage", "secondary": "Cook"},
    "dungeon-plungin": {},
}


def make(table, name, player=None, **fields):
    words = WORDS[table.game.rules.id] | fields
    return table.do("create_character", name=name, player=player or f"{name}'s", **words)


def club(game, names=("Ash", "Bram", "Cora", "Dov")):
    table = Table(game)
    for name in names:
        make(table, name)
    return table


@pytest.fixture(params=WORDS)
def table(request):
    return club(request.param)


def here(table):
    return [c["name"] for c in table.party["characters"] if not c["absent"]]


def sit(table, name, day=None, player=None):
    by = By(role="player", member=2, player=table.player(player or table[name]["player"]))
    table._record(SitDown(character=name, waits_on=day), by)


def attended(table, day):
    every = tallies.tallies_of(table.game, lambda _: UTC, table.history, table.campaign.seq)
    gains = (g for g in tallies.gains_of(every) if g.until is None and g.played_on == day)
    return {table.campaign.name_of(g.character) for g in gains if g.source == tallies.ATTENDED}


def test_only_those_named_attend_and_others_come_and_go(table):
    day = date(2026, 3, 7)
    entry = table.do("start_session", present=["cora", "Ash", "Ash"], played_on=str(day))
    assert entry["text"].endswith(". At the table: Cora and Ash.")
    make(table, "Eve", absent=True)
    assert here(table) == ["Ash", "Cora"]
    table.do("arrive", character="Dov")
    table.do("depart", character="Ash")
    assert (here(table), attended(table, day)) == (["Cora", "Dov"], {"Ash", "Cora", "Dov"})
    table.do("start_session", present=[])
    assert here(table) == []
    table.do("undo")
    assert here(table) == ["Cora", "Dov"]
    table.do("start_session")
    assert len(here(table)) == 5
    assert table.replayed() == table.campaign


def test_a_roll_call_refuses_what_makes_no_sense(table):
    table.do("retire", character="Dov")
    table.refused("character_retired", "start_session", present=["Dov"])
    table.refused("unknown_character", "start_session", present=["Zed"])
    with pytest.raises(ValidationError, match="either present or absent"):
        table.do("start_session", present=["Ash"], absent=["Bram"])


def test_a_character_whom_a_correction_adds_was_not_at_a_session_that_named_others():
    table = club("speed-dungeon")
    table.do("start_session", present=["Ash"])
    dov = {"type": "create_character", "name": "Dov", "player": "Dov's", **WORDS["speed-dungeon"]}
    table.correct({5: [dov, dov | {"name": "Eve"}]})
    assert (here(table), table["Eve"]["absent"]) == (["Ash"], True)


def test_those_who_sat_down_are_in_the_next_session_of_their_date(table):
    make(table, "Ash the Younger", "Ash's")
    table.do("start_session", present=["Dov"], played_on="2026-03-01")
    sit(table, "Cora", TODAY - timedelta(days=3))
    for name in ("Ash", "Ash the Younger", "Bram"):
        sit(table, name, TODAY)
    table.do("depart", character="Bram")
    assert attended(table, date(2026, 3, 1)) == {"Dov"}
    table.do("start_session", present=["Bram"], played_on="2026-03-07")
    assert here(table) == ["Bram"]
    table.do("start_session", present=["Dov"])
    assert (here(table), table.story.waiting) == (["Dov", "Ash the Younger"], {})
    assert table.replayed() == table.campaign


def test_a_report_of_the_night_that_they_sat_down_for_ends_their_wait(table):
    for name in ("Ash", "Bram"):
        sit(table, name, TODAY)
    for day, waiting in ((TODAY - timedelta(days=1), ["Ash", "Bram"]), (TODAY, ["Bram"])):
        table.do("report_session", played_on=str(day), rows=[{"character": "Ash"}])
        assert [table.story.characters[id].name for id in table.story.waiting] == waiting
    assert table.replayed() == table.campaign


def test_a_player_seats_one_character_of_their_own_and_by_no_plain_command(table):
    make(table, "Ash the Younger", "Ash's")
    table.do("start_session", present=[])
    sit(table, "Ash")
    for code, name in (("not_absent", "Ash the Younger"), ("not_yours", "Bram")):
        with pytest.raises(Refusal) as refused:
            sit(table, name, player="Ash's")
        assert refused.value.code == code
    with pytest.raises(ValidationError):
        table.do("sit_down", character="Bram", sender="Bram's")
    assert here(table) == ["Ash"]


def test_nobody_at_home_is_paid_or_asked_or_has_been_in_the_dungeon():
    table = club("speed-dungeon")
    table.do("break_bond", character="Ash", victim="Bram", description="Kin")
    table.do("start_session", present=["Ash", "Cora"])
    table.do("enter_dungeon", dungeon="Crypt", reward=7)
    make(table, "Eve", absent=True)
    table.do("finish_dungeon")
    assert [c["renown"] for c in table.party["characters"]] == [17, 10, 17, 10, 10]
    assert [matter["who"] for matter in table.party["open"]] == [["Ash's", "Cora's"]]
    table.do("arrive", character="Eve")
    assert table["Eve"]["rerolls"] == 3


def test_a_campaign_holds_a_club_and_lists_only_the_bonds_that_matter():
    table = club("speed-dungeon", [f"H{n}" for n in range(limits.LIVING_CHARACTERS)])
    table.refused("party_full", "create_character", name="X", player="X", **WORDS["speed-dungeon"])
    table.do("describe_bond", character="H1", description="Kin", **{"with": "H400"})
    assert sum(len(c["bonds"]) for c in table.party["characters"]) == 1
    assert len(table.do("start_session", present=["H0", "H1", "H2"])["text"]) < 100
    assert [bond["with"] for bond in table["H1"]["bonds"]] == ["H0", "H2", "H400"]
    assert sum(len(c["bonds"]) for c in table.party["characters"]) == 7


def test_older_rules_keep_their_limit_and_know_no_roll_call():
    table = club("speed-dungeon", [f"H{n}" for n in range(50)])
    new = {"type": "create_character", "name": "X", "player": "X", **WORDS["speed-dungeon"]}
    for code, sent in (
        ("party_full", new),
        ("not_in_these_rules", new | {"absent": True}),
        ("not_in_these_rules", {"type": "start_session", "present": []}),
    ):
        command, ids = table.decider.posted.validate_json(json.dumps(sent)), IdAllocator(99)
        with pytest.raises(Refusal) as refused:
            rules.decide(table.game.rules, 2, table.story, command, ids, lowest_dice, [])
        assert refused.value.code == code


def test_what_a_story_remembers_of_its_characters_is_what_a_search_finds():
    random, story = Random(1), club("speed-dungeon").story
    for n in range(500):
        one, before = random.choice(list(story.characters.values())), story
        changes = [{"absent": not one.absent}, {"dead": not one.dead}, {"loot": n}]
        changes += [{"name": f"N{n}"}, {"name": f"N{n}", "id": f"character-{n % 20}"}]
        story = story.with_characters(changed := replace(one, **random.choice(changes)))
        everyone = list(story.characters.values())
        assert story.party() == [c for c in everyone if not (c.dead or c.absent)]
        assert [story.called(c.name.upper()) for c in everyone] == list(story.characters)
        assert story.changed_since(before) == [changed]
