"""Seeded play at three tables, with journeys, corrections and undos among it."""

import os
from collections import Counter
from datetime import timedelta
from random import Random

import pytest

from domain.play import sheets
from domain.play.journeys import traveller_of
from infra.log.repository import Repository
from tests.api.http.journeys.club import all_verify, sending
from tests.api.http.leagues.harbour import Harbour, found
from tests.domain.games.dungeon_plungin.delver import Delver
from tests.support.speed_dungeon_player import next_command

STEPS = 100
# More of them, for a longer search: SEEDS=50.
SEEDS = int(os.environ.get("SEEDS", 1))
# For each game: what a character is made with, the numbers that must add up, and their things.
GAMES = {
    "speed-dungeon": (
        {"kind": "Elf", "primary": "Mage", "secondary": "Cook", "gear": "A hat"},
        ("loot", "renown", "exp"),
        "treasures",
    ),
    "dungeon-plungin": ({"stamina": 20}, ("silver", "score"), "items"),
    "freeform": ({}, ("Gold", "XP"), "items"),
}


class Seat:
    """A table as the games' random players see one."""

    def __init__(self, gm):
        self.gm = gm

    @property
    def campaign(self):
        harbour = self.gm.server
        return harbour.call(harbour.app.ledger.head, self.gm.id).state

    @property
    def story(self):
        return self.campaign.story

    def post(self, command):
        reply = self.gm.request("POST", "/entries", command)
        assert reply.status_code < 500, reply.text
        return reply


class Club:
    def __init__(self, harbour, game, seed):
        self.game, self.random, self.seen = game, Random(seed), Counter()
        options = {"options": {"counters": ["XP", "Gold"]}} if game == "freeform" else {}
        self.rules, self.league = harbour.app.games[game].rules, harbour.league(game)
        self.made, self.numbers, self.things = GAMES[game]
        self.tables = [Seat(found(self.league, name, game, **options)) for name in "ABC"]
        for n, table in enumerate(self.tables * 3):
            table.gm.do("create_character", name=f"Hero {n}", player=f"P{n}", **self.made)

    def anyone(self, table):
        return self.random.choice([*table.story.characters])

    def play(self, table):
        if self.game == "speed-dungeon":
            party = table.gm.get("/party")
            party["characters"] = [c for c in party["characters"] if not c.get("left_for")]
            command = next_command(party, self.random)
        elif self.game == "freeform":
            who = table.story.characters[self.anyone(table)]
            row = {"player": who.seat, "name": who.name, "changes": {"XP": -2, "Gold": 3}}
            paying = {"character": who.id, "counter": "Gold", "amount": 2, "to": self.anyone(table)}
            command = self.random.choice(
                [
                    {"type": "report_session", "rows": [row]},
                    {"type": "pay", **paying},
                    {"type": "start_session"},
                ]
            )
        elif moves := [*table.gm.server.app.games[self.game].views.moves(table.story)]:
            delver, move = Delver.__new__(Delver), self.random.choice(moves)
            delver.table, delver.random = table, self.random
            command = {"type": move.type, **delver.filled(move.type, move.given)}
        else:
            command = {"type": "start_session"}
        return table.post(command)

    def ruling(self, table):
        field, by = self.random.choice(self.numbers[:2]), self.random.randint(-6, 9) or 1
        who = self.anyone(table)
        return {"type": "adjust", "character": who, "field": field, "by": by, "reason": "Luck"}

    def rule(self, table):
        return table.post(self.ruling(table))

    def give(self, table):
        giver = table.story.characters[self.anyone(table)]
        if not (held := getattr(giver, self.things)):
            thing = {"thing": "Orb", "treasure": True, "permanent": True, "reason": "Found"}
            sd = self.game == "speed-dungeon"
            gain = {"type": "grant", **thing} if sd else {"type": "add_item", "name": "Orb"}
            return table.post({**gain, "character": giver.id})
        thing = {self.things[:-1]: self.random.choice(held).id}
        return table.post(
            {"type": "give", "character": giver.id, "to": self.anyone(table), **thing}
        )

    def travel(self, table):
        to = self.random.choice([each for each in self.tables if each is not table])
        # Now and then it is another night, and every table stands as it was left.
        table.gm.server.now += timedelta(days=self.seen.total() % 2)
        return sending(self.league, self.league, self.anyone(table), table.gm, to.gm)

    def correct(self, table):
        """Any entry at all, or more often one from before somebody's departure."""
        entry, ruling = self.random.randint(3, table.campaign.seq), self.ruling(table)
        left = table.gm.entries(type="set_out")
        if left and self.random.random() < 0.7:
            departure = self.random.choice(left)
            entry = max(departure["seq"] - self.random.randint(1, 4), 6)
            ruling["character"] = departure["command"]["character"]
        return table.gm.correct({entry: [ruling] * self.random.randint(0, 2)})

    def call_the_roll(self, table):
        return table.post(
            {"type": "start_session", "present": [self.anyone(table), self.anyone(table)]}
        )

    def undo(self, table):
        return table.post({"type": "undo"})

    def step(self):
        weights = {self.play: 5, self.rule: 3, self.give: 2, self.travel: 4, self.correct: 4}
        [act] = self.random.choices(
            [*weights, self.undo, self.call_the_roll], [*weights.values(), 2, 0.3]
        )
        before = [table.campaign for table in self.tables]
        reply = act(acting := self.random.choice(self.tables))
        assert reply.status_code < 500, reply.text
        self.seen[act.__name__, reply.status_code == 201] += 1
        for table, was in zip(self.tables, before, strict=True):
            if reply.status_code != 201:
                assert table.campaign.seq == was.seq
            elif table is not acting or act not in (self.correct, self.undo):
                self.check_frozen(was.story, table.story)
        self.check_once_each()

    def check_frozen(self, before, after):
        for id, was in before.characters.items():
            if was.away and (now := after.characters[id]).away:
                assert now.absent
                assert sheets.write(self.rules, now) == sheets.write(self.rules, was)

    def sheets(self):
        for table in self.tables:
            for character in (story := table.story).characters.values():
                yield table, traveller_of(story, character), character

    def check_once_each(self):
        everyone = [*self.sheets()]
        places = Counter(traveller for _, traveller, c in everyone if not c.away)
        assert places == Counter({traveller for _, traveller, _ in everyone})
        things = Counter(
            sheets.id_abroad(thing.id, table.gm.id)
            for table, _, character in everyone
            for thing in (() if character.away else getattr(character, self.things))
        )
        assert set(things.values()) <= {1}

    def check_nothing_spent_twice(self):
        """What a character has is what all tables gave them, less what all tables took."""
        for field in self.numbers:
            held, gained = Counter(), Counter()
            for table, traveller, character in self.sheets():
                statement = table.gm.statement(character.id, field)
                lines = statement["lines"]
                assert sum(line["change"] for line in lines) == statement["balance"]
                gained[traveller] += sum(line["change"] for line in lines if not line["elsewhere"])
                held[traveller] += 0 if character.away else statement["balance"]
            assert held == gained, field
            assert field in (self.rules.score, "XP") or min(held.values()) >= 0


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", GAMES)
def test_each_character_is_at_one_table_and_nothing_is_spent_twice(
    tmp_path, game, seed, monkeypatch
):
    monkeypatch.setattr("infra.ledger.draft.secrets.randbelow", Random(seed).randrange)
    with Harbour(tmp_path, str(tmp_path / "ledger.db")) as harbour:
        club = Club(harbour, game, seed)
        for _ in range(STEPS):
            club.step()
        club.check_nothing_spent_twice()
        found = all_verify(club.league, *(table.gm for table in club.tables))
        assert found.journeys == club.seen["travel", True] > 0
        assert found.corrections or seed > 0
        for table in club.tables:
            stored = Repository(harbour.app.ledger.database, harbour.app.games)
            assert stored.load(table.gm.id)[1] == table.campaign
            for path in "/sessions", "/replay", "/sessions/0/recap", "/treasures", "/dice-report":
                table.gm.get(path)
            club.league.get("/journeys", campaign=table.gm.id, character=club.anyone(table))
        club.league.get("/flags")
