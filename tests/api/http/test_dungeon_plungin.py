"""The shared ledger, serving this game: statements, replay, corrections and proof."""

from tests.support.server import checked, delvebook, problem

SHEET = {"ability": 5, "stamina": 20, "luck": 9, "silver": 4}


def delve(server):
    gm = server.campaign("dungeon-plungin")
    gm.do("create_character", name="Pell", player="North", **SHEET)
    gm.do("create_character", name="Quill", player="East", **SHEET)
    gm.do("start_session")
    gm.do("enter_dungeon", dungeon="Sunken Mint")
    return gm


def test_statements_explain_each_number(server):
    gm = delve(server)
    gm.do("force_door", character="Pell", faces=[6, 5])
    gm.do("draw_token", token="rest")
    gm.do("test_luck", character="Pell")
    gm.do("roll_exhaustion", character="Pell", faces=[6, 6])
    gm.do("award_treasure", character="Pell", name="Jade toad", silver=40)
    gm.do("leave_dungeon")
    changes = {
        of: [line["change"] for line in gm.statement("Pell", of)["lines"]]
        for of in ("stamina", "luck", "ability", "silver", "score")
    }
    assert changes == {
        "stamina": [20, -1, -1],
        "luck": [9, -1],
        "ability": [5, -1],
        "silver": [4, 40],
        "score": [40],
    }
    last = gm.statement("Pell", "stamina")["lines"][-1]
    assert last["text"] == "Pell lost 1 Stamina to the Rest token."
    assert gm.get("/leaderboard")["rows"][0]["score"] == 40


def test_replay_treasure_histories_and_the_dice_report(server):
    gm = delve(server)
    gm.do("award_treasure", character="Pell", name="Jade toad", silver=40)
    gm.do("give", character="Pell", to="Quill", item="jade toad")
    gm.do("sell_item", character="Quill", item="Jade toad")
    gm.do("test_luck", character="Pell", faces=[2, 5])
    step = gm.get("/replay")["steps"][-1]
    assert [(c["label"], c["before"], c["after"]) for c in step["changes"]] == [("Luck", 9, 8)]
    [toad] = gm.get("/treasures")["treasures"]
    assert [line["holder"] for line in toad["lines"]] == ["Pell", "Quill", None]
    [row] = gm.get("/dice-report")["rows"]
    assert (row["player"], row["kind"], row["dice"], row["hits"]) == ("North", "Luck", 2, 1)


def test_a_correction_keeps_the_servers_dice_and_moves_all_that_follows(server, tmp_path):
    gm = delve(server)
    anvil = gm.do("add_item", character="Pell", name="Anvil", slots=11)["seq"]
    wind = gm.do("add_tokens", name="Clew")["seq"]
    luck = gm.do("test_luck", character="Pell")
    gm.do("draw_token", token="rest")
    gm.do("draw_token", token="clew")
    changes = {
        anvil: [{"type": "add_item", "character": "Quill", "name": "Anvil", "slots": 11}],
        wind: [{"type": "add_tokens", "name": "Clue"}],
        luck["seq"]: [{"type": "test_luck", "character": "Quill"}],
    }
    revised = checked(gm.correct(changes), 201)["events"]
    assert [e["steps"][0]["dice"] for e in revised if e["entry"] == luck["seq"]] == [luck["dice"]]
    pell, quill = gm.character("Pell"), gm.character("Quill")
    assert (pell["stamina"], pell["luck"], quill["stamina"], quill["luck"]) == (19, 9, 16, 8)
    assert gm.get("/party")["stack"]["clue"] == 0
    problem(gm.correct({wind: []}), "correction_conflicts", 409)

    gm.do("draw_on")
    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    verified = delvebook(tmp_path, "verify", "export.zip")
    assert verified.returncode == 0, verified.stdout


def test_what_cannot_be_is_refused_by_name_and_writes_nothing(server):
    gm = delve(server)
    gm.do("declare_dead", character="Quill")
    refusals = [
        gm.refused("token_not_in_stack", "draw_token", token="wind"),
        gm.refused("impossible_face", "roll_escape", character="Pell", face=7),
        gm.refused("character_dead", "force_door", character="Quill"),
    ]
    assert [refusal["status"] for refusal in refusals] == [409, 409, 409]


def test_a_dry_run_names_the_draw_and_makes_none(server):
    gm = delve(server)
    before = gm.get("/party")
    preview = gm.post("/entries", {"type": "draw_on"}, dry_run=True)
    assert [need["purpose"] for need in preview["needs"]] == ["token"]
    assert gm.get("/party") == before


def test_a_wizard_and_an_archer_play_from_their_own_seats_and_it_verifies(server, tmp_path):
    gm = server.campaign("dungeon-plungin", options={"torch_tokens": 4})
    north, east = gm.invite(player="North"), gm.invite(player="East")
    north.do("create_character", name="Wiz", player="North")
    east.do("create_character", name="Fletch", player="East")
    wizard = {"name": "Hedge wizard", "skills": {"Jolt": 2}, "special": "Talks to moths"}
    north.do("enter_background", character="Wiz", items=["Staff, 2 Torches"], **wizard)
    gm.do("rule_on_background", character="Wiz", approved=True)
    gm.do("define_spell", name="Jolt", cost=1, damage=[2, 2, 3, 3, 5, 7, 9], ignores="all")
    gm.do("add_item", character="Fletch", name="Longbow, 12 Arrows")
    east.do("wield", character="Fletch", item="Longbow")
    gm.do("enter_dungeon", dungeon="Sunken Mint")
    north.do("light", character="Wiz", item="Torch")
    assert gm.get("/party")["stack"]["light"] == 4
    gm.do("add_enemy", name="Ogre", ability=5, stamina=99, armour=2)
    gm.do("start_fight")
    gm.do("draw_initiative", token="Fletch")
    east.do("aim", character="Fletch")
    gm.do("draw_initiative", token="Wiz")
    gm.do("cast", character="Wiz", spell="Jolt", target="Ogre", faces=[6, 5], target_faces=[1, 2])
    north.do("deal_damage", character="Wiz", die=6)
    assert gm.get("/party")["enemies"][0]["stamina"] == 92
    gm.do("draw_initiative", token="Fletch")
    assert "aim" in east.do("attack", character="Fletch", target="Ogre")["dice"]
    assert gm.character("Fletch")["attack"]["ammunition"] == 11
    gm.do("end_fight")
    assert gm.character("Wiz")["background"]["special"] == "Talks to moths"
    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    verified = delvebook(tmp_path, "verify", "export.zip")
    assert verified.returncode == 0, verified.stdout
