"""However sheets are edited, sorted, cut and pasted, the answers give a plain model's totals."""

from collections import Counter
from datetime import date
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
        reply = gm.request("POST", "/import", content=as_csv(edited), repeated="add")
        seen[reply.status_code] += 1
        if reply.status_code != 201:
            assert reply.json()["code"] == "sheet_differs", reply.text
            reply = gm.request(
                "POST", "/import", content=as_csv(edited), repeated="add", **{"as": "update"}
            )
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


class Months:
    """A group that keeps a file for each month. The model is the rows that should count."""

    def __init__(self, gm, random):
        self.gm, self.random, self.asked = gm, random, set()
        self.players, self.table = {who: f"{who}'s" for who in NAMES}, []
        # Rows are alike only where they are pasted.
        self.amounts = iter(random.sample(range(1, 900), 800))
        self.files = {1: [(date(2025, 1, 13), who, next(self.amounts), 0) for who in NAMES]}
        self.send(self.files[1])

    def row(self, year, month):
        day = date(year, month, self.random.choice((13, 14, 20, 27)))
        return day, self.random.choice(NAMES), next(self.amounts), self.random.randint(-2, 2)

    def rows(self):
        return [row for rows in self.files.values() for row in rows]

    def send(self, rows, **answers):
        """Each answer must be asked for, and nothing else may be."""
        lines = (f"{day},{who},{self.players[who]},{a},{b}\n" for day, who, a, b in rows)
        text = "date,character,player,loot,renown\n" + "".join(lines)
        reply = self.gm.request("POST", "/import", content=text)
        if answers:
            asked = {question["field"] for question in reply.json()["reading"]["questions"]}
            assert (reply.status_code, asked) == (422, answers.keys()), reply.text
            reply = self.gm.request("POST", "/import", content=text, **answers)
        assert reply.status_code == 201, reply.text
        self.asked |= {f"{field}={value.split('=')[-1]}" for field, value in answers.items()}
        return reply.json()["entries"]

    def paste(self, month):
        rows = sorted(self.row(2025, month) for _ in range(6))
        at, answer = self.random.randrange(5), self.random.choice(["skip", "add"])
        copy = rows[at : at + self.random.randint(2, 5)]
        self.send(rows + copy, repeated=answer)
        self.files[month] = rows + copy * (answer == "add")

    def edit(self, month):
        old = self.files[month]
        gone = self.random.choice(old)
        new = [row for row in dict.fromkeys(old) if row != gone]
        new += [self.row(gone[0].year, month) for _ in range(self.random.randint(len(new) < 4, 2))]
        self.random.shuffle(new)
        meaning, days = self.random.choice(["dates", "file"]), [row[0] for row in new]
        self.send(new, **{"as": meaning})
        outside = [row for row in old if not min(days) <= row[0] <= max(days)]
        self.files[month] = new + outside * (meaning == "dates")

    def mend_year(self, month):
        rows = dict.fromkeys(self.files[month])
        year = self.random.choice([y for y in (2024, 2025, 2026) if y != next(iter(rows))[0].year])
        self.files[month] = [(day.replace(year=year), *rest) for day, *rest in rows]
        self.send(self.files[month], **{"as": "file"})

    def respell(self, _):
        who = self.random.choice(NAMES)
        self.players[who] += "x"
        answer = f"{self.players[who]}={self.random.choice(['rename', 'replace'])}"
        self.send(self.rows(), changed_player=answer)

    def play_and_write_down(self, day):
        row, other = ((day, who, next(self.amounts), 0) for who in ("Ash", "Bram"))
        self.gm.do("start_session", played_on=str(day))
        self.gm.do("adjust", character="Ash", field="loot", by=row[2], reason="Found")
        self.table.append(row)
        answer = self.random.choice(["skip", "add"])
        self.send([row, other], played=answer)
        self.files[day] = [row] * (answer == "add") + [other]

    def check(self):
        assert held(self.gm) == totals(self.rows() + self.table)
        assert {c["name"]: c["player"] for c in self.gm.get("/party")["characters"]} == self.players


def test_files_of_a_month_each_count_once(server, tmp_path):
    asked = set()
    for seed in range(3):
        random = Random(seed)
        group = Months(server.campaign(), random)
        for month in (2, 3, 4):
            group.paste(month)
            group.check()
        for turn in range(14):
            if seed and turn % 5 == seed:
                group.play_and_write_down(date(2026, 5, 1 + turn))
            before = dict(group.files)
            step = random.choice([group.edit, group.edit, group.mend_year, group.respell])
            step(random.choice((2, 3, 4)))
            group.check()
            if step != group.respell and random.random() < 0.25:
                group.gm.do("undo")
                group.files = before
                group.check()
            assert group.send(random.choice([group.rows(), *group.files.values()])) == []
        group.files[1], group.files[3] = group.files[1] + [group.row(2023, 1)], []
        group.send(sorted(group.rows()), **{"as": "update"})
        group.check()
        check_export(group.gm, tmp_path)
        asked |= group.asked
    assert asked == {
        *(f"as={meaning}" for meaning in ("dates", "file", "update")),
        *(f"{field}={answer}" for field in ("repeated", "played") for answer in ("skip", "add")),
        *(f"changed_player={answer}" for answer in ("rename", "replace")),
    }
