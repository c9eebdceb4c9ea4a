"""A seeded season of a drop-in club, with journeys, corrections, merges and kills."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from random import Random

from tests.api.http.leagues.harbour import creating, found, gain, gaining, rows
from tests.api.http.leagues.test_closing import verifies
from tests.support.server import Server, checked

PEOPLE, TABLES, NIGHTS = 30, 5, 6
CAP, BEST_DATES, ATTENDANCE = 12, 3, 2


class Club:
    def __init__(self, league, random):
        self.league, self.random = league, random
        self.tables = [found(league, f"Table {n}") for n in range(TABLES)]
        self.names = [f"Member {n}" for n in range(PEOPLE)]
        self.ids = {name: self.add(name) for name in self.names}
        # Where each character is, and whose. A person has one seat at a table, under any name.
        self.characters, self.seats = {}, {}
        # Those who were put on the roster a second time, with the id that they got.
        self.doubles = {}
        # By table and entry: who gained how much, on which night, and with whom.
        self.gains = {}

    def add(self, name):
        return self.league.do("add_person", name=name)["events"][0]["person"]

    def sit(self, name, gm):
        """With a character who is there, one who is fetched, or a new one."""
        own = {c: table for c, (whose, table) in self.characters.items() if whose == name}
        character = next((c for c, table in own.items() if table is gm), None)
        if character is None and own and name not in self.doubles and self.random.random() < 0.6:
            character = self.random.choice(sorted(own))
            journey = {"campaign": own[character].id, "character": character, "to": gm.id}
            self.league.post("/journeys", journey)
            self.seats[name, gm] = gm.character(character)["player"]
        elif character is None:
            character = f"Hero {len(self.characters)}"
            is_new = (name, gm) not in self.seats
            player = self.seats.setdefault((name, gm), f"{name} at {gm.id}")
            gm.post("/entries", creating(character, player))
            if is_new:
                self.link(name, gm, player)
        self.characters[character] = name, gm
        if gm.character(character)["absent"]:
            gm.do("arrive", character=character)
        return character

    def link(self, name, gm, player):
        if name not in self.doubles and self.random.random() < 0.2:
            self.doubles[name] = self.add(name)
        person = self.doubles.get(name, self.ids[name])
        self.league.do("link_seat", person=person, campaign=gm.id, player=player)

    def night(self, day):
        for gm in self.tables:
            gm.do("start_session", played_on=str(day), present=[])
        for name in self.random.sample(self.names, 20):
            character = self.sit(name, gm := self.random.choice(self.tables))
            by = self.random.randint(1, 20)
            self.gains[gm, gain(gm, character, by)] = name, day, character, by

    def correct(self):
        gm, seq = self.random.choice(list(self.gains))
        name, day, character, by = self.gains[gm, seq]
        by = self.random.choice([each for each in range(1, 21) if each != by])
        checked(gm.correct({seq: [gaining(character, by)]}), 201)
        self.gains[gm, seq] = name, day, character, by

    def merge(self):
        while self.doubles:
            name, double = self.doubles.popitem()
            if self.random.random() < 0.5:
                self.league.do("merge_people", person=double, into=self.ids[name])
                self.league.do("unmerge_person", person=double)
            self.league.do("merge_people", person=double, into=self.ids[name])

    def model(self):
        dates = defaultdict(list)
        for name, _, _, by in self.gains.values():
            dates[name].append(min(by, CAP))
        ranked = {name: own for name, own in dates.items() if len(own) >= ATTENDANCE}
        scores = {name: sum(sorted(own)[-BEST_DATES:]) for name, own in ranked.items()}
        rank = {name: 1 + sum(n > own for n in scores.values()) for name, own in scores.items()}
        return sorted((rank[name], name, score) for name, score in scores.items())

    def board(self):
        return sorted(rows(self.league, "rank", "person", "score", board="people", season="Club"))


def test_the_people_board_is_that_of_a_plain_model_and_verifies(tmp_path, database):
    today = datetime.now(UTC).date()
    days = [today - timedelta(weeks=NIGHTS - n) for n in range(NIGHTS)]
    with Server(tmp_path, database) as server:
        club = Club(league := server.league(), Random(27))
        terms = {"cap": CAP, "best_dates": BEST_DATES, "min_attendance": ATTENDANCE}
        terms |= {"starts": str(days[0]), "ends": str(days[-1]), "reason": "From our notes"}
        league.do("create_season", name="Club", deadline=str(today + timedelta(days=1)), **terms)
        for nth, day in enumerate(days):
            club.night(day)
            for _ in range(4):
                club.correct()
            if nth % 2:
                club.merge()
                # The views have yet to follow most of that.
                server.kill()
                server.start()
                assert club.board() == club.model()
        league.do("amend_season", season="Club", deadline=str(datetime.now(UTC).date()), **terms)
        league.do("close_season", season="Club")

        assert len(club.model()) > 25
        assert club.board() == club.model()
        assert sum(len(gm.entries(type="take_in")) for gm in club.tables) > 20
        verifies(tmp_path, league, *club.tables)
