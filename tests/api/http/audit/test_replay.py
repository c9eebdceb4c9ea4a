"""Replay, differences, the recap, a correction's dry run, and disputes in the views."""

from html import unescape

from markdown_it import MarkdownIt

from tests.api.http.audit.crypt import LAST, PURCHASE, ROLLS, SHEET, THEFT, VAULT
from tests.support.server import checked, problem

CORRECTED = {"as": "corrected"}


def changes(view):
    return {
        (c["character"], c["field"]): (c.get("before"), c.get("after")) for c in view["changes"]
    }


def steps(client, **params):
    return {step["seq"]: step for step in client.get("/replay", **params)["steps"]}


def test_replay_as_recorded_and_as_corrected(crypt):
    before = steps(crypt.north)
    crypt.put_right()
    recorded, corrected = steps(crypt.north), steps(crypt.north, **CORRECTED)
    assert list(recorded) == list(corrected) == list(range(7, LAST + 2))
    assert all(changes(recorded[seq]) == changes(step) for seq, step in before.items())

    assert changes(recorded[THEFT]) == {("Bram", "loot"): (1, 0), ("Cora", "loot"): (0, 1)}
    assert changes(recorded[LAST + 1]) == {("Ash", "loot"): (5, 0), ("Cora", "loot"): (0, 5)}
    assert changes(corrected[THEFT]) == {("Bram", "loot"): (6, 0), ("Cora", "loot"): (0, 6)}
    assert changes(corrected[LAST + 1]) == {}
    assert "Cora stole 6 LOOT" in corrected[THEFT]["text"] and corrected[THEFT]["by"] == "South"
    assert [corrected[seq]["status"] for seq in (ROLLS, VAULT, THEFT)] == [
        None,
        "amended",
        "redecided",
    ]
    gm_dice, *pools = recorded[ROLLS]["dice"]
    assert (gm_dice["roll"]["faces"], gm_dice["roll"]["source"]) == ([2, 3], "reported")
    assert [pool["character"] for pool in pools] == ["Ash", "Bram", "Cora"]


def test_replay_pages_and_keeps_a_voided_roll_in_view(crypt):
    gm = crypt.gm
    rolled = gm.do("open_challenge", gm={"dice": 4})
    gm.do("undo")
    whole = steps(gm, **CORRECTED)
    assert whole[rolled["seq"]]["status"] == "voided"
    assert whole[rolled["seq"]]["dice"][0]["roll"]["faces"] == rolled["dice"]["gm"]["faces"]
    paged, after = [], 0
    while after is not None:
        page = gm.get("/replay", after=after, limit=3, **CORRECTED)
        paged, after = paged + page["steps"], page["next"]
    assert paged == list(whole.values())
    assert (
        list(steps(gm, session=0)) == list(steps(gm, session=0, **CORRECTED)) == [1, 2, 3, 4, 5, 6]
    )
    problem(gm.request("GET", "/replay", session=2), "unknown_session", 404)


def test_the_difference_between_two_points(crypt):
    crypt.put_right()

    def between(start, end, **params):
        return changes(crypt.north.get("/difference", **{"from": start, "to": end}, **params))

    wand = {("Cora", "treasures"): (None, "wand")}
    assert between(ROLLS, THEFT) == {("Ash", "loot"): (0, 5), ("Cora", "loot"): (0, 1), **wand}
    assert between(ROLLS, THEFT, **CORRECTED) == {("Cora", "loot"): (0, 6), **wand}
    assert between(THEFT, VAULT) == {("Bram", "loot"): (0, 1), ("Cora", "loot"): (1, 0)}
    assert between(THEFT, THEFT) == {}
    newcomer = {
        field: after for (who, field), (_, after) in between(1, LAST).items() if who == "Ash"
    }
    assert newcomer == {"name": "Ash", "renown": 20, "loot": 5}
    problem(crypt.north.request("GET", "/difference", **{"from": 99}), "unknown_entry", 404)


def test_a_dry_run_shows_what_a_correction_would_change(crypt):
    preview = crypt.put_right(dry_run=True)
    assert crypt.gm.seq == LAST
    assert changes(preview) == {("Ash", "loot"): (5, 0), ("Cora", "loot"): (0, 5)}
    amended, theft = preview["outcomes"]
    assert (amended["entry"], amended["how"], theft["entry"]) == (VAULT, "amended", THEFT)
    assert "stole 1 LOOT" in theft["before"] and "stole 6 LOOT" in theft["after"]

    [voided] = crypt.gm.post("/entries", {"type": "undo"}, dry_run=True)["outcomes"]
    assert (voided["entry"], voided["how"], voided.get("after")) == (PURCHASE, "voided", None)
    refused = problem(crypt.gm.correct({THEFT: []}, dry_run=True), "correction_conflicts", 409)
    assert [conflict["entry"] for conflict in refused["conflicts"]] == [PURCHASE]

    moved = {"type": "create_character", "name": "Bram", "player": "West", **SHEET}
    preview = checked(crypt.gm.correct({5: [moved]}, dry_run=True), 200)
    assert changes(preview) == {("Bram", "player"): ("East", "West")}


def test_a_dry_run_names_the_dice_and_rolls_none(crypt):
    preview = crypt.gm.post("/entries", {"type": "open_challenge", "gm": {"dice": 4}}, dry_run=True)
    assert preview["needs"] == [{"purpose": "gm", "dice": 4, "sides": 6}]
    assert (preview["dice"], preview["events"]) == ({}, [])


def test_an_open_dispute_shows_on_its_entry_and_in_the_party(crypt):
    def shown():
        [entry] = crypt.north.get("/entries", after=VAULT - 1, limit=1)["entries"]
        return entry.get("open_disputes"), crypt.north.get("/party")["disputes"]

    seq = crypt.south.do("open_dispute", entry=VAULT, reason="Those were Bram's")["seq"]
    crypt.north.do("add_statement", dispute=seq, text="True")
    on_entry, [dispute] = shown()
    assert on_entry == [seq] and (dispute["by"], dispute["reason"]) == (
        "South",
        "Those were Bram's",
    )
    assert dispute["statements"] == [{"seq": seq + 1, "by": "North", "text": "True", "note": None}]
    crypt.gm.do("rule_dispute", dispute=seq, upheld=False, reason="They were Ash's")
    assert shown() == (None, [])


def test_the_recap_tells_the_corrected_session(crypt):
    crypt.put_right()
    recap = crypt.north.get("/sessions/1/recap").decode()
    assert recap.startswith("# Tuesdays, session 1: The Salt Crypt\n\nPlayed on 14 Mar 2026.")
    assert "Cora stole 6 LOOT from Bram. (corrected)" in recap and "stole 1" not in recap
    assert "| Cora | LOOT | 0 | 5 |" in recap and "| 1 | South | Cora | 21 |" in recap


def test_peoples_text_stays_text_in_a_recap(server):
    name, player = "1. *Ash* | <b>x</b>", "[me](page) `x` &amp;"
    title = "# ![a](b)\n\n- __c__ ~~d~~ \\"
    gm = server.campaign(name="> _Us_")
    gm.do("start_session", title=title)
    gm.do("create_character", name=name, player=player, **SHEET)
    recap = gm.get("/sessions/1/recap").decode()
    markdown = MarkdownIt().enable(["table", "strikethrough"])
    blocks = markdown.parse(recap)
    assert {part.type for block in blocks for part in block.children or ()} == {"text"}
    assert [block.tag for block in blocks if block.nesting == 1 and block.level == 0] == [
        *("h1", "p", "h2", "ul", "h2", "table", "h2", "table")
    ]
    page = unescape(markdown.render(recap))
    assert f"<h1>> _Us_, session 1: {' '.join(title.split())}</h1>" in page
    assert f"<li>{name} (" in page and f"<td>{player}</td>\n<td>{name}</td>" in page
