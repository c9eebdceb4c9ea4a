"""Stored entries outlive the limits that they were recorded under."""

from domain import limits
from domain.games.dungeon_plungin.character import characters
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.dungeon import delves, stack
from domain.games.dungeon_plungin.items import inventory
from domain.games.speed_dungeon import belongings
from domain.league import entrants, seasons
from tests.api.http.leagues.harbour import creating, gaining
from tests.support.server import Server, checked, with_constants

LONG = "Ash of the Seven Hollow Hills"


def test_lower_limits_on_text_refuse_only_what_is_new(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db") as server:
        gm, league = server.campaign(name=LONG), server.league(name=LONG)
        gm.post("/entries", creating(LONG, LONG))
        ruling = gm.post("/entries", gaining(LONG, 3))["seq"]
        gm.do("rename", character=LONG, name="Ash", note=LONG)
        then = gm.entries()
    stricter = with_constants(domain__limits__NAME=16, domain__limits__TEXT=100)
    with Server(tmp_path, tmp_path / "ledger.db", command=stricter) as server:
        gm = gm.via(server)
        assert gm.entries() == then
        gm.refused("malformed", "rename", character="Ash", name=LONG)
        checked(gm.correct({ruling: [gaining("Ash", 4)]}), 201)
        assert gm.character("Ash")["renown"] == 14
        assert league.via(server).get("")["name"] == LONG
        assert server.host.post("/restore", content=gm.get("/export"))["entries"] == gm.seq


def test_lower_limits_on_numbers_stop_nothing_loading(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db") as server:
        gm = server.campaign()
        gm.post("/entries", creating("Ash", "Ann"))
        gm.post("/entries", gaining("Ash", 5_000))
        gm.do("free_roll", dice="9d6", faces=[1] * 9)
        then = gm.entries()
    stricter = with_constants(domain__limits__AMOUNT=100, domain__limits__DICE=5)
    with Server(tmp_path, tmp_path / "ledger.db", command=stricter) as server:
        assert gm.via(server).entries() == then


def test_no_limit_that_is_a_rule_is_below_what_a_release_allowed():
    """`verify` holds old entries to these. To tighten one, refuse in a new version of the rules."""
    released = {
        limits: {
            **{"DICE": 200, "SIDES": 1_000, "AMOUNT": 1_000_000, "CHANGES": 200},
            **{"LIVING_CHARACTERS": 50, "CHARACTERS": 500, "MEMBERS": 200, "DEVICES": 20},
            **{"OPEN_DISPUTES": 100, "DISPUTE_STATEMENTS": 200, "REPLACEMENTS": 50},
        },
        belongings: {"TREASURES_EACH": 100},
        inventory: {"ITEMS_EACH": 60},
        characters: {"SKILLS_EACH": 40},
        npcs: {"NPCS": 40},
        stack: {"KINDS_OF_TOKEN": 20},
        delves: {"TOKENS_OF_A_KIND": 100},
        entrants: {"CAMPAIGNS": 20_000, "ADJUSTMENTS_EACH": 1_000},
        seasons: {"SEASONS": 200, "OPEN_SEASONS": 10},
    }
    for module, values in released.items():
        assert [name for name, value in values.items() if getattr(module, name) < value] == []
