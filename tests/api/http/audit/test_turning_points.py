"""What a session's recap leads with."""

import re

from tests.api.http.audit.crypt import LAST, SHEET, THEFT, VAULT


def leads(client, session=1):
    recap = client.get(f"/sessions/{session}/recap").decode().replace("\\", "")
    first, *_ = re.findall(r"^## (.*)\n\n((?:- .*\n)*)", recap, re.M)
    return re.findall(r"^- (.*)", first[1], re.M) if first[0] == "Turning points" else []


def adjust(gm, name, field, by):
    return gm.do("adjust", character=name, field=field, by=by, reason="So ruled")


def table(server):
    gm = server.campaign()
    for name in ("Ash", "Bram"):
        gm.do("create_character", name=name, player=name, **SHEET)
    gm.do("start_session")
    return gm


def test_a_betrayal_a_dispute_and_a_correction_in_the_order_that_they_came(crypt):
    crypt.south.do("open_dispute", entry=VAULT, reason="Those were Bram's")
    crypt.put_right()
    betrayal, *_, dispute, correction = leads(crypt.north)
    assert betrayal == "Cora broke their bond with Bram. Cora stole 6 LOOT from Bram."
    assert "Those were Bram's" in dispute and "Bram won 6 LOOT" in correction
    steps = crypt.north.get("/replay")["steps"]
    marked = [(point["seq"], point["kind"]) for step in steps for point in step["turning_points"]]
    assert marked[0] == (THEFT, "betrayal")
    assert marked[-2:] == [(LAST + 1, "dispute"), (LAST + 2, "correction")]


def test_the_lead_changes_only_when_somebody_new_is_alone_in_front(server):
    gm = table(server)
    start = gm.character("Ash")["renown"]
    for name, by in (("Ash", 2), ("Ash", 2), ("Bram", 4), ("Bram", 1), ("Bram", -3)):
        adjust(gm, name, "renown", by)
    assert leads(gm) == [
        f"{name} took the lead, with {start + gained} RENOWN."
        for name, gained in (("Ash", 2), ("Bram", 5), ("Ash", 4))
    ]


def test_a_death_outlasts_many_lesser_moments_but_not_an_undo(server):
    gm = table(server)
    for stat, dice in (("kind", 2), ("primary", 4), ("secondary", 3)):
        adjust(gm, "Ash", stat, -dice)
    assert leads(gm) == ["Ash died."]
    gm.do("undo")
    assert leads(gm) == []
    adjust(gm, "Ash", "secondary", -3)
    for _ in range(15):
        gm.do("free_roll", dice="2d6", faces=[6, 6])
    assert (leads(gm)[0], len(leads(gm))) == ("Ash died.", 1 + 3)


def test_a_roll_is_wild_when_fair_dice_seldom_go_so_far(server):
    gm = table(server)
    gm.do("enter_dungeon", dungeon="Crypt", reward=5)
    # No hit on 7 dice is 1 in 128. One hit or none on 8 is 9 in 256.
    for dice, hits in ((8, 1), (7, 0), (6, 6), (7, 7)):
        gm.do("open_challenge", gm={"dice": 0}, rolls={"Ash": {"dice": dice, "hits": hits}})
        gm.do("resolve_challenge")
    assert leads(gm) == ["Ash rolled 0 hits on 7 dice.", "Ash rolled 7 hits on 7 dice."]
