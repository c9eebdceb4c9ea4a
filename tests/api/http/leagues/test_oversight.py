"""What lies behind a row, and the organiser's flags and adjustments."""

from infra.views import tallies
from projections.league.flags import NOT_BY_DICE
from tests.api.http.leagues.harbour import (
    evening,
    found,
    gain,
    gaining,
    make,
    march,
    opened,
    rows,
    scores,
    season,
)
from tests.support.server import checked, problem


def challenge(gm, gm_dice, dice, **reward):
    """Ash beats a GM who has no hits, and spends what is spare."""
    rolls = {"Ash": {"dice": dice, "hits": 1 + sum(reward.values())}}
    gm.do("open_challenge", gm={"dice": gm_dice, "hits": 0}, rolls=rolls)
    gm.do("resolve_challenge", success_by="Ash", rewards={"Ash": reward})


def test_a_row_opens_into_sources_that_add_up_to_its_score(harbour, league):
    season(league, cap=12)
    gm = found(league)
    make(gm, "Ash", "Ann")
    harbour.on(3)
    gm.post("/import", content=f"date,character,renown\n{march(2)},Ash,4\n")
    evening(gm, 3)
    gm.do("enter_dungeon", dungeon="Salt Crypt", reward=10)
    challenge(gm, 2, 10, loot=5, stories=2)
    gm.do("finish_dungeon")
    gm.do("begin_recovery")
    gm.do("tell_stories", character="Ash", npc="A ghost")
    gm.do("buy_renown", character="Ash", renown=1)
    gm.do("end_recovery")
    evening(gm, 4, Ash=6)
    gm.do("enter_dungeon", dungeon="Well", reward=3)
    gm.do("leave_dungeon")
    gm.do("enter_dungeon", dungeon="Tower", reward=3)
    gm.do("open_challenge", gm={"dice": 4})
    gm.do("open_dispute", entry=3, reason="Wrong Kind")
    adjusting = {"campaign": gm.id, "character": "ash", "season": "Spring", "reason": "Soft"}
    made = league.do("adjust_score", **adjusting, by=-5)["seq"]
    earned = {"imports": 4, "dungeons": 10, "stories": 2, "purchases": 1, "rulings": 6}
    earned["penalties"] = -3

    [row] = rows(league)
    assert opened(league, row)["sources"] == {"starting score": 10, **earned}
    assert row["score"] == gm.character("Ash")["renown"] == 30

    for closed in (False, True):
        for board in ("players", "characters", "parties"):
            [row] = rows(league, season="Spring", board=board)
            assert (row["score"], row["raw"]) == (14, 20)
            assert opened(gm.at(league), row, season="Spring") == {
                "campaign": "Tuesdays",
                "campaign_id": gm.id,
                "characters": ["Ash"],
                "retired": [],
                "score": 14,
                "raw": 20,
                "sources": {**earned, "season's cap and best dates": -1, "adjustments": -5},
                # The import, the ruling, and no reward, as dice were thrown for it.
                "not_by_dice": 10,
                "not_by_dice_sources": {"rulings": 6, "imports": 4},
                "gifts": 0,
                "adjustments": [{"seq": made, "by": -5, "reason": "Soft"}],
                "course": [
                    {"date": march(2), "gained": 4, "score": 4},
                    {"date": march(3), "gained": 13, "score": 16},
                    {"date": march(4), "gained": 3, "score": 19},
                ],
                "open_disputes": 1,
                "typed_share": 0.75,
                "rolled_by": "league",
                **{"voided_rolls": 0, "struck": 0, "waiting": 0, "waiting_adjustments": []},
            }
        if not closed:
            harbour.on(28)
            league.do("close_season", season="Spring")
            gm.do("roll", character="Ash", dice=9)
    problem(league.request("GET", "/breakdown", campaign_id=gm.id, subject="x"), "not_ranked", 404)
    assert league.request("GET", "/revisions", season="").status_code == 422


def test_sources_add_up_when_a_correction_comes_between_two_reads(league, monkeypatch):
    gm = found(league)
    make(gm, "Ash", "Ann")
    entry = gain(gm, "Ash", 50)
    [row], read = rows(league), tallies.gains

    def overtaken(*arguments):
        monkeypatch.undo()
        checked(gm.correct({entry: [gaining("Ash", 5)]}), 201)
        return read(*arguments)

    monkeypatch.setattr(tallies, "gains", overtaken)
    behind = opened(league, row)

    assert behind["score"] == sum(behind["sources"].values()) == 60
    assert scores(league) == {"Ash": 15}


def test_an_adjustment_is_public_and_leaves_the_campaigns_history_alone(league):
    season(league)
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=95)
    checkpoint = gm.get("/checkpoint")
    fields = {"campaign": gm.id, "character": "Ash", "reason": "44 dice against 4"}
    command = {"type": "adjust_score", **fields, "by": -80}

    for _ in range(2):
        league.post("/entries", command, headers={"Idempotency-Key": "once"})

    assert rows(league, "score", "raw") == [(25, 105)]
    assert scores(league, season="Spring") == {"Ash": 95}
    assert (gm.get("/checkpoint"), scores(gm)) == (checkpoint, {"Ash": 105})
    [notice] = gm.at(league).get("/notices")["notices"]
    assert notice["text"].endswith("Ash of Tuesdays was adjusted by -80: “44 dice against 4”.")
    assert league.get("/notices", season="Spring")["notices"] == []
    league.refused("no_change", "adjust_score", **fields, by=0)
    league.refused("unknown_character", "adjust_score", **{**fields, "character": "Ahs"}, by=1)
    league.refused("unknown_season", "adjust_score", **fields, by=1, season="Summer")
    assert league.send("adjust_score", campaign=gm.id, character="Ash", by=1).status_code == 422


def flags(league):
    return {
        each["campaign"]: {
            m["name"]: (m["value"], m["median"], m["flagged"]) for m in each["measures"]
        }
        for each in league.get("/flags")["campaigns"]
    }


def test_soft_challenges_are_flagged_against_the_others(league):
    for name, gm_dice, dice, loot in (("A", 8, 10, 1), ("B", 6, 10, 2), ("Soft", 1, 11, 9)):
        gm = found(league, name)
        make(gm, "Ash", "Ann")
        for day in (3, 4, 5, 6):
            league.server.on(6)
            gm.do("start_session", played_on=march(day))
            challenge(gm, gm_dice, dice, loot=loot)
    found(league, "Idle")
    ratios = ("LOOT per challenge", "GM dice to party dice")

    seen = flags(league)

    assert next(iter(seen)) == "Soft"
    soft = seen.pop("Soft")
    assert [soft[name] for name in ratios] == [(9, 2, True), (0.09, 0.6, True)]
    assert seen["Idle"]["LOOT per challenge"] == (None, 2, False)
    assert not any(each[name][2] for each in seen.values() for name in ratios)


def test_a_dungeon_plungin_league_ranks_and_flags_silver(harbour):
    league = harbour.league("dungeon-plungin")
    season(league, cap=100)
    harbour.on(3)
    for name, silver in (("A", 20), ("B", 30), ("Rich", 900)):
        gm = found(league, name, "dungeon-plungin")
        gm.do("create_character", name=f"Hero {name}", player="Ann")
        gm.do("enter_dungeon", dungeon="The Pit")
        for _ in range(2):
            gm.do("draw_token", token="turn")
        gm.do("award_treasure", character=f"Hero {name}", silver=silver - 10)
        gm.do("award_treasure", character=f"Hero {name}", silver=6, name="Ring", slots=1)
        gm.do("sell_item", character=f"Hero {name}", item="Ring", price=10)
        gm.do("leave_dungeon")
        assert scores(league)[f"Hero {name}"] == scores(gm)[f"Hero {name}"] >= silver

    top = rows(league, season="Spring")[0]
    assert (top["campaign"], top["score"]) == ("Rich", 100)
    assert opened(league, top, season="Spring")["sources"]["dungeons"] == top["raw"] == 900
    assert {name: each[NOT_BY_DICE] for name, each in flags(league).items()} == {
        "Rich": (700, 0, True),
        "A": (0, 700, False),
        "B": (0, 700, False),
    }


def test_dice_rolled_in_pvp_are_not_the_partys_against_the_gm(league):
    gm = found(league, "Quarrelsome")
    for name in ("Ash", "Bram"):
        words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
        gm.do("create_character", name=name, player=name, **words)
    gm.do("open_challenge", gm={"dice": 6, "hits": 0}, rolls={"Ash": {"dice": 6, "hits": 0}})
    gm.do("resolve_challenge")
    gm.do("open_pvp", sides=[["Ash"], ["Bram"]], rolls={"Ash": {"dice": 11}, "Bram": {"dice": 11}})
    assert flags(league)["Quarrelsome"]["GM dice to party dice"] == (1, None, False)
