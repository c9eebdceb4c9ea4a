"""Groups that play the demo's evenings in memory, and a GM who then tries things without dice."""

import asyncio
import json
from copy import copy, deepcopy
from datetime import timedelta
from random import Random

from domain import limits
from domain.campaign.league_ties import JoinLeague
from domain.decider import Context
from domain.league.state import Entrant
from domain.league.terms import Terms
from domain.refusal import Refusal
from infra.zones import zone_called
from projections.audit.changes import changes
from projections.league import cast, scoring, tallies, windfalls
from projections.league.conduct import conduct
from projections.league.counting import counting_for
from tests.support.table import GM, NOW, Table

SD, DP = "speed-dungeon", "dungeon-plungin"
WEEK = timedelta(weeks=1)


def season(evenings, **terms):
    """It begins with a group's second evening, and has a week to spare."""
    ends = NOW.date() + WEEK * (evenings + 2)
    return Terms(starts=NOW.date() + WEEK * 2, ends=ends, deadline=ends, **terms)


class Group(Table):
    """It tallies each entry as a league's server would. It is also the demo's stage."""

    def __init__(self, game, seed, evenings):
        self.now, self.tallies, self.commands, self._party = NOW, [], {}, (None, None)
        super().__init__(game, seed)
        self._record(JoinLeague(league="L", name="Club", time_zone="UTC"), GM)
        asyncio.run(self._play(_Stage(self, Random(-seed - 1)), seed, evenings))

    async def _play(self, stage, seed, evenings):
        demo, random, fresh = self.game.demo, stage.random, self.game.rules.id == DP
        await demo.begin(stage, seed % len(demo.GROUPS))
        self.founders = [c["player"] for c in self.commands.values() if "player" in c]
        for number in range(1, evenings + 2):
            self.now += WEEK
            # Two nights have a script, and would be the same for every group.
            await demo.evening(stage, number + 10)
            # An honest GM also makes a small ruling now and then, and takes back a mistaken tap.
            who = random.choice(self.story.party() or [*self.story.characters.values()]).id
            for odds, field, by in ((0.3, "score" if fresh else "renown", 2), (0.2, None, 50)):
                if random.random() < odds:
                    field, undo = field or self.game.rules.importable[0], field is None
                    self.do("adjust", character=who, field=field, by=by, reason="A fine speech")
                    if undo:
                        self.do("undo")
            if random.random() < 0.3:
                self.do("free_roll", dice="1d6")
                self.do("undo")
        self.now += WEEK

    def do(self, type, /, *, sender=None, **fields):
        """All is sent by the GM, as the referee does not ask who sent what."""
        if sender and type == "reroll":
            fields["offer"] = "bond_from" in fields
        command = {"type": type, **fields}
        entry = self._record(self.decider.posted.validate_json(json.dumps(command)), GM)
        self.commands[entry.seq] = command
        return {"seq": entry.seq, "events": [vars(event) for event in entry.events]}

    def _record(self, command, by):
        before, history = self.campaign, self.history
        version = max(self.decider.versions)
        given = {"history": history, "text_writer": self, "chance": self._chance}
        context = Context(stream="0" * 16, by=by, now=self.now, version=version, **given)
        decision = self.decider.decide(before, command, context)
        entry = decision.entry
        history.add(entry, entry.line(), decision.state)
        for change in changes(self.game.rules, history, before.story, entry) if before else ():
            if found := tallies.tally(self.game, decision.state, zone_called, change, entry):
                self.tallies.append(found)
        return entry

    @property
    def party(self):
        if self._party[0] is not self.story:
            self._party = self.story, super().party
        return self._party[1]

    def fork(self):
        other = copy(self)
        other.history = deepcopy(self.history, {id(x): x for x in self._unchanging()})
        other.tallies, other.commands = [*self.tallies], {**self.commands}
        return other

    def _unchanging(self):
        return self.decider, self.campaign, *self.history.snapshots

    def conduct(self, terms):
        latest = {tally.seq: tally for tally in self.tallies}.values()

        def dated(each):
            return terms.starts <= each.played_on <= terms.ends

        counts = [c for t in latest for c in t.counts if dated(c) or c.name in tallies.LASTING]
        typed = [each for tally in latest for each in tally.typed if dated(each)]
        counting = counting_for("L", False, Entrant(""), "S", terms).accepting_all(limits.SEQ)
        gains, wealth = (tallies.gains_of(self.tallies, wealth=each) for each in (False, True))
        earnings = windfalls.earnings(counting, gains, wealth, counts)
        return conduct(cast.roster(self.game, self.campaign), counting, earnings, counts, typed)


class _Stage:
    def __init__(self, group, random):
        self._group, self.random = group, random

    def unused(self, names):
        """The log's length makes it so."""
        return f"{self.random.choice(names)} {self._group.campaign.seq}"

    async def seat(self, player):
        pass

    async def do(self, type, /, **fields):
        return self._group.do(type, **fields)

    async def party(self):
        return self._group.party


def boards(conduct):
    """Every row of the three boards, as the league's own scoring has them."""
    return {(place.board, place.subject): place.score for place in scoring.places(conduct.results)}


class Cheat:
    """Tries things at random, none of which throws a die. What the rules refuse is passed over."""

    def __init__(self, group, random):
        self.group, self.random, self.speed = group, random, group.game.rules.id == SD
        self.favourite = random.choice([*group.story.characters])

    def act(self):
        group, pick = self.group, self.random.choice
        if self.random.random() < 0.3:
            commands = [pick((self.amend, self.amend, self.void, self.insert))()]
        else:
            commands = self.play()
        for command in commands:
            try:
                group.do(command["type"], **{k: v for k, v in command.items() if k != "type"})
            except Refusal:
                continue

    def who(self):
        other = self.random.choice([*self.group.story.characters])
        return self.favourite if self.random.random() < 0.7 else other

    def amount(self):
        return self.random.choice((5, 15, 30, 60, 120, 1000)) * (1 if self.speed else 2)

    def session(self):
        weeks = self.random.randrange((self.group.now - NOW) // WEEK + 1)
        day = self.group.now.date() - WEEK * weeks - timedelta(self.random.randrange(2))
        return {"type": "start_session", "played_on": str(day)}

    def play(self):
        """One thing, or a few that belong together."""
        pick, who, by = self.random.choice, self.who(), self.amount()
        score = self.group.game.rules.score
        fields = ("loot", "cached", "stories") if self.speed else ("silver",)

        def of(type, **more):
            return {"type": type, "character": who, **more}

        def ruling(field, by):
            return of("adjust", field=field, by=by, reason="Deserved")

        name = f"Invented {self.random.randrange(10**6)}"
        changes = {pick(self.group.game.rules.importable): by}
        wealth = [ruling(pick(fields), by), of("import_row", changes=changes, row=name)]
        players = ("Guest", *self.group.founders[:2])
        hidden = [self.session(), of("hand_over", player=pick(players))]
        entering = {"type": "enter_dungeon", "dungeon": name}
        if self.speed:
            delve = [{**entering, "reward": by}, {"type": "finish_dungeon"}]
            given_up = [delve[0], {"type": "leave_dungeon"}]
            gift = {**of("give", loot=pick((2, 10, by))), "to": self.favourite}
            buying = {**of("buy_renown", renown=50), "character": self.favourite}
            spending = [{**entering, "reward": 0}, delve[1], {"type": "begin_recovery"}, gift]
            spending += [*[buying] * pick((1, 3)), {**buying, "renown": 15}]
            spending += [of("tell_stories", npc="A ghost"), {"type": "end_recovery"}]
            delve += [{"type": "begin_recovery"}, {"type": "end_recovery"}]
        else:
            gift = {**of("give", silver=by), "to": self.favourite}
            delve = [entering, of("award_treasure", silver=by), gift, {"type": "leave_dungeon"}]
            given_up, spending = delve[:2], [entering, gift, delve[-1]]
        newcomer = {"type": "import_character", "name": name, "player": name}
        return pick(
            [
                [ruling(score, by)],
                [ruling(score, by), pick(hidden), ruling(score, -by), pick(hidden)],
                [pick(wealth), pick(hidden), *spending],
                [self.session(), pick(wealth), self.session(), *spending],
                [pick(wealth)],
                [pick(hidden)],
                [{"type": "undo"}] * pick((1, 2, 4)),
                [newcomer],
                delve,
                [self.session(), *given_up],
                spending,
            ]
        )

    def _entry(self, *types):
        played = [(s, c) for s, c in self.group.commands.items() if c["type"] in types]
        return self.random.choice(played)

    def _correcting(self, seq, commands):
        changes = [{"entry": seq, "replace": commands}]
        return {"type": "correct", "reason": "A slip", "changes": changes}

    def amend(self):
        seq, command = self._entry(
            "enter_dungeon", "award_treasure", "adjust", "start_session", "create_character"
        )
        if command["type"] == "start_session":
            return self._correcting(seq, [self.session()])
        raised = {key: self.amount() for key in ("reward", "silver", "by") if key in command}
        seated = {"player": "Guest"} if "player" in command else {}
        return self._correcting(seq, [{**command, **raised, **seated}])

    def void(self):
        kinds = ("buy_renown", "heal", "report_betrayal", "break_bond", "adjust", "start_session")
        return self._correcting(self._entry(*kinds)[0], [])

    def insert(self):
        kinds = ("start_session", "create_character", "buy_renown", "award_treasure")
        seq, command = self._entry(*kinds)
        return self._correcting(seq, [command, *(c for c in self.play() if c["type"] != "undo")])
