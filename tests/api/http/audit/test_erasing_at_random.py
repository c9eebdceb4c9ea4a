"""Whatever was imported, updated, corrected or undone, erasing takes one text and all of it."""

import json
import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from functools import partial
from itertools import count
from random import Random

import pytest

from tests.api.http.exports import check_export
from tests.api.http.leagues.harbour import Harbour, make
from tests.infra.proof.forging import Export
from tests.support.server import Client, checked, ledger_bytes

# One word, so that the search index holds it whole.
MARK = re.compile(r"zq\d+qz")
NAMES = ("Ash", "Bram")
PLAY = "start_session", "adjust"


class Keeper:
    """A GM with a sheet, who knows which marks they have typed and erased."""

    def __init__(self, servers, folder, seed):
        server = servers.enter_context(Harbour(folder, str(folder / "ledger.db")))
        self.gm, self.random = server.campaign(), Random(seed)
        self.servers, self.folder = servers, folder
        self.numbers, self.done = count(), Counter()
        self.typed, self.erased = set(), set()
        # With one length for all, it no longer tells an erased note from a new one.
        self.lengths = (1, 3, 1000)[seed % 3]
        # Each note as it was typed: by its reference, and by what a question calls it.
        self.words, self.called = {}, {}
        self.rows = [self.row() for _ in range(5)]

    def text(self):
        number = next(self.numbers)
        return f"zq{number:03}qz" + "!" * (number % self.lengths)

    def row(self):
        random = self.random
        return [random.randint(1, 6), random.choice(NAMES), random.randint(1, 4), self.text()]

    def took(self, reply):
        assert reply.status_code in (200, 201, 409), reply.text
        # An import's `reading` quotes the file that it was just sent.
        assert self.erased.isdisjoint(MARK.findall(repr({**reply.json(), "reading": None})))
        if taken := reply.status_code < 300:
            self.typed |= set(MARK.findall(reply.request.content.decode()))
        return taken

    def send(self, rows, meaning):
        lines = (f"2025-02-{day:02},{who},{who}'s,{loot},{note}\n" for day, who, loot, note in rows)
        content = "date,character,player,loot,note\n" + "".join(lines)
        answers = {"as": meaning, "repeated": "add", "played": "add", "erased": []}
        send = partial(self.gm.request, "POST", "/import", content=content, **answers)
        while more := [*self.answers(send(dry_run=True).json()["reading"]["questions"])]:
            answers["erased"] += more
        return self.took(send())

    def answers(self, questions):
        """The truth about each erased note that is in doubt, or that the preview has mistaken."""
        for question in (each for each in questions if each["code"] == "erased_note"):
            *rows, none = choices = question["choices"]
            [mark] = MARK.findall(self.called[none.partition("=")[0]])
            right = next((row for row in rows if mark in choices[row]), none)
            if right != question.get("answer"):
                yield right

    def move_house(self):
        """A restored campaign knows less of what was erased."""
        self.folder /= "next"
        self.folder.mkdir()
        server = self.servers.enter_context(Harbour(self.folder, str(self.folder / "ledger.db")))
        self.gm = Client(server, server.restore(self.gm.get("/export")), self.gm.path)
        return True

    def bring_in(self):
        return self.send(self.rows, "update")

    def edit(self):
        row, cell = self.random.choice(self.rows), self.random.randrange(3)
        row[cell] = self.row()[cell]
        if cell == 0 and self.random.random() < 0.5:
            self.rows.remove(row)
            self.rows.append(row)
        return self.bring_in()

    def edit_one_date(self):
        day = self.random.choice(self.rows)[0]
        own = [row for row in self.rows if row[0] == day]
        self.bring_in()
        self.random.choice(own)[2] = self.row()[2]
        return self.send(own, "dates")

    def add(self):
        self.rows.insert(self.random.randrange(len(self.rows)), self.row())
        return self.bring_in()

    def cut(self):
        self.random.shuffle(self.rows)
        del self.rows[max(len(self.rows) - 1, 3) :]
        return self.bring_in()

    def play(self):
        ruling = {"character": "Cora", "field": "renown", "by": 1, "reason": self.text()}
        type = self.random.choice(PLAY)
        fields = ruling if type == "adjust" else {"title": self.text()}
        return self.took(self.gm.send(type, **fields, note=self.text()))

    def correct(self):
        """As a program or a form does: it sends back what it was shown, with a change."""
        entries = self.gm.entries()
        standing = {e["seq"]: [e["command"]] for e in entries if e["correctable"]}
        for event in (event for entry in entries for event in entry["events"]):
            if event["type"] == "entry_revised":
                standing[event["entry"]] = [step["command"] for step in event["steps"]]
        noted = [seq for seq, commands in standing.items() if any("note" in c for c in commands)]
        if not noted:
            return False
        commands = standing[seq := self.random.choice(noted)]
        match self.random.choice(["void", "keep", "keep", "reword"]):
            case "void":
                commands = []
            case "reword":
                commands[-1]["note"] = self.text()
        change = {"entry": seq, "replace": commands}
        return self.took(self.gm.send("correct", reason=self.text(), changes=[change]))

    def undo(self):
        return self.took(self.gm.send("undo"))

    def erase(self):
        """From any entry whose page offers it, as that page's button does."""
        mark = self.random.choice(sorted(self.typed - self.erased))
        seqs = [entry["seq"] for entry in self.gm.entries(q=mark)]
        offers = [
            (entry, field, *each)
            for entry in self.random.sample(seqs, len(seqs))
            for field in ("note", "reason", "title")
            for each in self.offers(entry, field, mark)
        ]
        entry, field, which, marks = offers[0]
        self.gm.do("erase_text", entry=entry, field=field, which=which)
        self.erased |= marks
        return True

    def offers(self, entry, field, mark):
        page = self.gm.server.http.get(
            f"{self.gm.path}/entries/{entry}", headers={"Authorization": f"Bearer {self.gm.token}"}
        )
        listed = rf'<li id="erase-{field}(?:-(\d+))?">(.*?)</blockquote>'
        for which, shown in re.findall(listed, checked(page, 200).decode(), re.DOTALL):
            if mark in shown:
                # The wordings of one text are offered, and go, together.
                yield int(which) if which else None, set(MARK.findall(shown))

    def check(self):
        kept, export = self.typed - self.erased, Export(self.gm.get("/export")).files
        lines = export["texts.jsonl"].splitlines()
        once_each = Counter(MARK.findall(" ".join(json.loads(line)["text"] for line in lines)))
        assert once_each == dict.fromkeys(kept, 1), (kept - {*once_each}, {*once_each} - kept)
        self.remember(export)
        assert set(MARK.findall(repr(self.gm.entries()))) == kept
        files = ledger_bytes(self.folder / "ledger.db")
        assert set(MARK.findall(files.decode("latin-1"))) == kept

    def remember(self, export):
        self.words |= {
            t["ref"]: t["text"] for t in map(json.loads, export["texts.jsonl"].splitlines())
        }
        notes = defaultdict(dict)
        for entry in map(json.loads, export["entries.jsonl"].splitlines()):
            revised = [(e["entry"], e["steps"]) for e in entry["events"] if "steps" in e]
            for seq, steps in ((entry["seq"], [entry]), *revised):
                rows = (s["command"] for s in steps if s["command"]["type"] == "import_row")
                notes[seq] |= dict.fromkeys(row["note"] for row in rows if row.get("note"))
        for seq, refs in notes.items():
            for n, ref in enumerate(refs, 1):
                self.called[f"{seq}.{n}".removesuffix(".1")] = self.words[ref]

    def check_replies(self):
        paths = ["/party", "/entries.csv", "/replay", "/characters/Cora/statement"]
        replies = [self.gm.get(path) for path in paths]
        headers = {"Authorization": f"Bearer {self.gm.token}"}
        for page in ("/log", "/audit"):
            replies.append(
                checked(self.gm.server.http.get(self.gm.path + page, headers=headers), 200)
            )
        assert self.erased.isdisjoint(MARK.findall(repr(replies)))
        for mark in self.typed:
            assert bool(self.gm.entries(q=mark)) == (mark not in self.erased), mark


@pytest.mark.parametrize("seed", [0, 3, 31, 34])
def test_an_erased_mark_is_nowhere_and_every_other_is_kept(tmp_path, seed):
    with ExitStack() as servers:
        keeper = Keeper(servers, tmp_path, seed)
        make(keeper.gm, "Cora", "South")
        keeper.bring_in()
        keeper.check()
        moves = ["edit"] * 3 + ["erase"] * 2 + ["edit_one_date", "add", "cut", "correct", "undo"]
        # An import places its rows differently once there has been play.
        moves += ["play"] * (seed % 2)
        moves += ["move_house"] * (seed % 4 == 3)
        for move in (move for _ in range(3) for move in keeper.random.sample(moves, len(moves))):
            keeper.done[move] += getattr(keeper, move)()
            keeper.check()
        keeper.check_replies()
        check_export(keeper.gm, tmp_path)
    assert all(keeper.done[move] for move in moves)
