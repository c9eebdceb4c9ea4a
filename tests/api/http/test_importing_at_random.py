"""However a sheet is edited, sorted and cut, an update makes the imported totals the sheet's."""

from collections import Counter
from random import Random

import pytest

from tests.api.http.exports import check_export

NAMES = ("Ash", "Bram", "Cora", "Dov")


def new_row(random, last_day=28):
    return [
        random.randint(1, last_day),
        random.choice(NAMES),
        random.randint(0, 3),
        random.randint(-2, 2),
    ]


def change(rows, random):
    at = random.randrange(len(rows))
    match random.choice(["edit", "edit", "add", "copy", "cut", "spend", "sort", "shuffle"]):
        case "edit":
            for cell in random.sample(range(4), random.randint(1, 3)):
                rows[at][cell] = new_row(random)[cell]
        case "add":
            rows.insert(at, new_row(random))
        case "copy":
            rows.append([*rows[at]])
        case "cut":
            rows[:] = random.choice([rows[at:], rows[:at], rows[:at] + rows[at + 1 :]]) or rows
        case "spend":
            rows.append([*rows[at][:2], -rows[at][2], 0])
        case "sort":
            cell = random.randrange(4)
            rows.sort(key=lambda row: row[cell], reverse=random.random() < 0.5)
        case "shuffle":
            random.shuffle(rows)


def as_csv(rows):
    lines = (f"2026-03-{day:02},{who},{who}'s,{loot},{renown}\n" for day, who, loot, renown in rows)
    return "date,character,player,loot,renown\n" + "".join(lines)


def totals(rows):
    found = Counter()
    for _, who, loot, renown in rows:
        found.update({(who, "loot"): loot, (who, "renown"): renown})
    return {key: total for key, total in found.items() if total}


def overdraws(rows):
    ends = (totals([row for row in rows if row[0] <= day]) for day in range(1, 29))
    return any(total < 0 and key[1] == "loot" for end in ends for key, total in end.items())


def held(gm):
    sheets = gm.get("/party")["characters"]
    return totals([(0, each["name"], each["loot"], each["renown"] - 10) for each in sheets])


@pytest.mark.parametrize("seed", range(4))
def test_an_update_leaves_the_sheets_totals(server, tmp_path, seed):
    gm, random, seen = server.campaign(), Random(seed), Counter()
    rows = [new_row(random, 20) for _ in range(8)] + [[28, "Ash", 1, 0]]
    gm.post("/import", content=as_csv(rows))
    for turn in range(30):
        if seed % 2 and turn % 10 == 3:
            gm.do("start_session")
        before, edited = gm.get("/party"), [[*row] for row in rows]
        for _ in range(random.randint(1, 3)):
            change(edited, random)
        if overdraws(edited) or min(row[0] for row in edited) > max(row[0] for row in rows):
            continue
        reply = gm.request("POST", "/import", content=as_csv(edited))
        seen[reply.status_code] += 1
        if reply.status_code != 201:
            assert reply.json()["code"] == "sheet_differs", reply.text
            reply = gm.request("POST", "/import", content=as_csv(edited), **{"as": "update"})
        assert reply.status_code == 201, reply.text
        assert held(gm) == totals(edited)
        assert gm.post("/import", content=as_csv(edited))["entries"] == []
        if seed % 2 and turn >= 3:
            assert gm.get("/party")["session"] == before["session"]
        if reply.json()["entries"] and random.random() < 0.25:
            gm.do("undo")
            assert gm.get("/party") | {"seq": 0} == before | {"seq": 0}
        else:
            rows = edited
    assert seen[201] and seen[422], seen
    check_export(gm, tmp_path)
