"""Why a number is what it is, and where a Treasure or a bond has been."""

import csv
import re
from html import unescape
from io import StringIO

from tests.api.http.audit.crypt import LAST, PURCHASE, SHEET, THEFT, VAULT, theft
from tests.support.server import checked, problem


def numbers(sheet):
    plain = ("renown", "loot", "cached", "exp", "stories", "rerolls", "max_rerolls", "level")
    stats = sheet["stats"].items()
    return {
        **{field: sheet[field] for field in plain},
        **{stat: dice["dice"] for stat, dice in stats},
        **{f"max_{stat}": dice["max"] for stat, dice in stats},
    }


def moves(statement):
    return [(line["seq"], line["change"], line["balance"]) for line in statement["lines"]]


def test_every_number_adds_up_to_the_view_after_a_correction(crypt):
    gm = crypt.gm
    for field, by in (("exp", 4), ("stories", 1), ("primary", -1), ("cached", 2)):
        gm.do("adjust", character="Cora", field=field, by=by, reason="A ruling")
    crypt.put_right()
    gm.do("cache_loot", character="Cora", place="The well", loot=3)
    for field, value in numbers(gm.character("Cora")).items():
        statement, balance = crypt.north.statement("cora", field), 0
        for line in statement["lines"]:
            balance += line["change"]
            assert line["balance"] == balance and line["text"]
        assert balance == statement["balance"] == value, field
    assert gm.statement("Cora", "cached")["balance"] == 5


def test_a_statement_tells_the_corrected_story(crypt):
    assert moves(crypt.south.statement("Cora", "loot")) == [(THEFT, 1, 1), (PURCHASE, -1, 0)]
    crypt.put_right()
    statement = crypt.south.statement("Cora", "LOOT")
    assert moves(statement) == [(THEFT, 6, 6), (PURCHASE, -1, 5)]
    stolen = statement["lines"][0]
    assert stolen["text"] == "Cora stole 6 LOOT from Bram."
    assert (stolen["note"], stolen["corrected_by"], stolen["session"]) == (
        "Sorry, Bram",
        LAST + 1,
        1,
    )
    assert moves(crypt.south.statement("Ash", "loot")) == []


def test_a_statement_shows_what_corrections_took_away(crypt):
    def taken(name):
        lines = crypt.south.statement(name, "loot")["taken_away"]
        return [(line["seq"], line["change"], line["taken_by"]) for line in lines]

    assert taken("Ash") == []
    crypt.put_right()
    assert (taken("Ash"), taken("Cora")) == ([(VAULT, 5, LAST + 1)], [(THEFT, 1, LAST + 1)])
    assert "Ash won 5 LOOT" in crypt.south.statement("Ash", "loot")["taken_away"][0]["text"]
    # A new note takes nothing from anybody.
    checked(crypt.gm.correct({THEFT: [theft(note="Not sorry")]}), 201)
    assert taken("Cora") == [(THEFT, 1, LAST + 1)]
    gift = crypt.gm.do("adjust", character="Ash", field="loot", by=2, reason="Found")["seq"]
    crypt.gm.do("undo")
    assert taken("Ash") == [(VAULT, 5, LAST + 1), (gift, 2, gift + 1)]


def test_a_cause_says_why(crypt):
    gm = crypt.gm
    gm.do("adjust", character="Ash", field="renown", by=-30, reason="Burnt the inn")
    gm.do("buy_renown", character="Ash", renown=1)
    paid = gm.statement("Ash", "loot")["lines"][-1]
    assert paid["change"] == -2 and "paid double: Reviled" in paid["text"]
    ruling = gm.get("/characters/Ash/statement")["lines"][-2]
    assert ruling["mark"] == "ruling" and "Burnt the inn" in ruling["text"]
    assert (
        "cached"
        in problem(gm.request("GET", "/characters/Ash/statement", of="gold"), "unknown_field")[
            "detail"
        ]
    )
    problem(gm.request("GET", "/characters/Dov/statement"), "unknown_character", 404)


def test_who_held_a_treasure_and_what_became_of_a_bond(crypt):
    gm = crypt.gm
    given = gm.do("give", character="Cora", to="Ash", treasure="wand")["seq"]
    told = gm.do("report_betrayal", teller="Bram", traitor="Cora", victim="Bram")["seq"]
    gm.do("end_recovery")
    lapsed = gm.do("enter_dungeon", dungeon="Well", reward=1)["seq"]
    [wand] = gm.get("/treasures", name="WAND")["treasures"]
    held = [(line["seq"], line["holder"]) for line in wand["lines"]]
    assert held == [(VAULT, "Cora"), (given, "Ash"), (lapsed, None)]
    assert (
        problem(gm.request("GET", "/treasures", name="wnad"), "unknown_treasure", 404)["suggestion"]
        == "wand"
    )

    bond = gm.get("/bonds", character="Bram", **{"with": "Cora"})["lines"]
    assert [line["seq"] for line in bond] == [THEFT, THEFT, THEFT, told]
    assert bond[1]["text"] == "Cora broke their bond with Bram."
    assert gm.get("/bonds", character="Bram", **{"with": "Ash"})["lines"] == []


def table(client, path, **params):
    reply = client.request("GET", path, **params)
    data = checked(reply, 200)
    assert data.startswith(b"\xef\xbb\xbf") and reply.headers["content-type"].startswith("text/csv")
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))


def test_downloads_keep_numbers_as_numbers_and_formulas_as_text(server):
    gm = server.campaign()
    gm.do("create_character", name="=Zoë/1", player="@North", **SHEET)
    gm.do("adjust", character="=Zoë/1", field="renown", by=-3, reason="Rude", note='=SUM(1,"2")')
    gm.do("start_session", note="-3")

    start, ruling = table(gm, "/characters/=Zo%C3%AB%2F1/statement.csv", of="renown")
    assert (ruling["change"], ruling["balance"], ruling["mark"]) == ("-3", "7", "ruling")
    assert ruling["note"] == '\'=SUM(1,"2")' and start["text"].startswith("'=Zoë/1")
    log = table(gm, "/entries.csv")
    assert [row["seq"] for row in log] == ["1", "2", "3", "4"]
    assert [(row["by"], row["type"], row["note"]) for row in log][3] == (
        "gm",
        "start_session",
        "'-3",
    )


def test_a_statement_downloads_with_what_was_taken_away_and_still_adds_up(server):
    gm = server.campaign()
    gm.do("create_character", name="Ash", player="North", **SHEET)
    for by in (2, 5, 1):
        gm.do("adjust", character="Ash", field="loot", by=by, reason="Found")
    checked(gm.correct({4: []}), 201)
    columns = ("seq", "change", "balance", "taken_away", "taken_by")
    rows = table(gm, "/characters/Ash/statement.csv", of="loot")
    assert [",".join(map(row.get, columns)) for row in rows] == ["3,2,2,,", "4,0,2,5,6", "5,1,3,,"]


def test_the_log_downloads_whole_and_keeps_a_sealed_goal(server):
    gm = server.campaign()
    gm.do("create_character", name="Ash", player="North", **SHEET)
    gm.do("enter_dungeon", dungeon="Well", reward=1, goal="Find the frog", secret=True)
    north = gm.invite(player="North")
    for _ in range(2):
        gm.post("/entries/batch", {"commands": [{"type": "start_session"}] * 500})
    log = table(north, "/entries.csv")
    assert [int(row["seq"]) for row in log] == list(range(1, 1005))
    assert "[sealed]" in log[2]["text"] and "frog" not in str(log)


def test_a_long_statement_is_paged_in_the_api_and_on_its_page(server):
    gm = server.campaign()
    ash = gm.do("create_character", name="Ash", player="North", **SHEET)["events"][0]["id"]
    award = {"type": "adjust", "character": "Ash", "field": "loot", "by": 2, "reason": "Found"}
    gm.post("/entries/batch", {"commands": [award] * 130})
    whole = gm.statement("Ash", "loot")
    assert (moves(whole), whole["next"]) == ([(n + 2, 2, 2 * n) for n in range(1, 131)], None)
    page = gm.get("/characters/Ash/statement", of="loot", after=100, limit=2)
    assert (moves(page), page["next"], page["balance"]) == (moves(whole)[98:100], 102, 260)

    query, totals = f"?character={ash}&of=loot", []
    while query:
        html = server.http.get(
            f"{gm.path}/statement{query}", headers={"Authorization": f"Bearer {gm.token}"}
        ).text
        totals.append([int(total) for total in re.findall(r"<b>(\d+)</b></td>", html)])
        query = unescape("".join(re.findall(r'href="([^"]+)">Older lines', html)))
    assert [len(page) for page in totals] == [50, 50, 30]
    assert [total for page in totals for total in page] == list(range(260, 0, -2))
