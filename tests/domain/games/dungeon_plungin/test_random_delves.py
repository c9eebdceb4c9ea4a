"""Random play, steered by the moves that the pages would offer, and by nonsense too."""

import json
from collections import Counter
from random import Random
from typing import get_args

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from api.games import GAMES
from domain.refusal import Refusal
from tests.support.table import Table

GAME, VIEW = GAMES["dungeon-plungin"].rules, GAMES["dungeon-plungin"].views
COMMANDS = {c.model_fields["type"].default: c for c in get_args(GAME.commands)}
SHARED = ("start_session", "arrive", "depart", "undo", "adjust")
THINGS = ("Torch", "Oil", "Sword", "Club", "Heavy armour", "Wind", "Clue", "Rat", "Mule")
STATE = TypeAdapter(GAME.story_type)


class Delver:
    def __init__(self, seed):
        self.table, self.random = Table(GAME.id, seed), Random(seed)
        for seat in ("North", "East", "South"):
            self.recruit(seat)
        self.table.do("enter_dungeon", dungeon="Sunken Mint")
        self.table.do("add_tokens", name="Wind", count=2)
        self.table.do("open_box", character="Hero 1", item="Sword")

    def recruit(self, seat):
        name, skills = f"Hero {self.table.campaign.seq}", {"Strength": 3, "Awareness": 4}
        items = ["Mace", "Sword", "Lantern", "Oil", "Torch", "Provisions"]
        sheet = {"skills": skills, "items": items, "stamina": self.random.randint(2, 12)}
        self.table.do("create_character", name=name, player=seat, **sheet)

    def value(self, field, fields):
        pick, story = self.random.choice, self.table.story
        people = list(story.characters)
        holder = story.characters.get(fields.get("character"))
        if field in ("character", "to", "patient", "target", "npc"):
            return pick(people + list(story.npcs) if field in ("target", "npc") else people)
        if field == "item":
            return pick([item.name for item in holder.items] or THINGS) if holder else "Torch"
        if field.endswith("faces"):
            return pick([[1, 1], [6, 6], [3, 4], [3, 4], [2, 7]])
        if field in ("name", "dungeon", "skill", "reason"):
            return pick(THINGS)
        if field == "token":
            return pick(["turn", "rest", "light", "enemy", "end_of_round", *THINGS])
        if field == "smashed":
            return pick([True, False])
        if field == "field":
            return pick(list(VIEW.labels))
        return self.random.randint(-9, 4) if field == "by" else self.random.randint(1, 7)

    def filled(self, type, given):
        fields = dict(given)
        optional = ("item", "faces", "target_faces", "die", "face", "stamina", "silver", "rank")
        known = COMMANDS[type].model_fields
        for field, info in known.items():
            dice = field in optional and self.random.random() < 0.4 and type != "record_fight"
            if field not in fields and (info.is_required() or dice):
                fields[field] = self.value(field, fields)
        return fields

    def attempt(self, type, fields):
        before = self.table.campaign
        try:
            return self.table.do(type, **fields)
        except Refusal:
            assert self.table.campaign is before
            return None

    def offered(self):
        """Makes a move on offer. One that is offered whole must never be refused."""
        if not self.table.story.party():
            self.recruit("West")
        moves = list(VIEW.moves(self.table.story))
        now = [move for move in moves if move.when == "now"]
        move = self.random.choice(now if now and self.random.random() < 0.55 else moves)
        whole = not any(
            info.is_required() and field not in move.given
            for field, info in COMMANDS[move.type].model_fields.items()
        )
        if whole and move.ask is not None:
            self.table.do(move.type, **move.given)
        else:
            self.attempt(move.type, self.filled(move.type, move.given))
        return moves

    def anything(self):
        type = self.random.choice([*COMMANDS, *SHARED])
        if type in COMMANDS and type != "create_character":
            self.attempt(type, self.filled(type, {}))
        elif type in SHARED:
            needs = {"adjust": ("character", "field", "by", "reason"), "undo": ()}
            fields = () if type == "start_session" else needs.get(type, ("character",))
            if type != "undo" or self.table.campaign.seq > 20:
                self.attempt(type, {field: self.value(field, {}) for field in fields})


def counted_from_events(entries):
    """The dungeon stack as someone would keep it with a real bag, from the entries alone."""
    full, drawn = Counter(), Counter()
    for event in (event for entry in entries for event in entry.events):
        match event.type:
            case "dungeon_entered":
                full, drawn = Counter(turn=event.turns, rest=1, end_of_round=1), Counter()
            case "token_invented":
                full[event.id] = event.count
            case "tokens_changed":
                removed = max(full[event.token] - event.count, 0)
                drawn[event.token] = max(drawn[event.token] - removed, 0)
                full[event.token] = event.count
            case "token_drawn" if event.token != "light":
                drawn[event.token] += 1
                assert drawn[event.token] <= full[event.token]
            case "stack_refilled":
                drawn = Counter()
            case "delve_ended":
                full = Counter()
    return full - drawn


class Delves(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**32))
    def sit_down(self, seed):
        self.delver = Delver(seed)

    @rule(times=st.integers(1, 12))
    def play(self, times):
        for _ in range(times):
            self.delver.offered()

    @rule(times=st.integers(1, 6))
    def flail(self, times):
        for _ in range(times):
            self.delver.anything()

    @invariant()
    def the_state_is_sound(self):
        story = self.delver.table.story
        assert STATE.validate_json(STATE.dump_json(story)) == story
        held = [item.id for c in story.characters.values() for item in c.items]
        assert len(held) == len(set(held))
        for c in story.characters.values():
            assert 0 <= c.luck <= c.max_luck and c.stamina <= c.max_stamina and c.coins >= 0
            assert c.dead or (c.stamina >= 0 and (c.stamina == 0) == (c.condition == "dying"))
            assert all(item.uses > 0 for item in c.lights)
            assert story.delve or not c.inside
        assert not story.fight or min(story.fight.stack.values()) >= 0
        json.dumps(self.delver.table.party)

    def teardown(self):
        if delver := getattr(self, "delver", None):
            assert delver.table.replayed() == delver.table.campaign


TestDelves = Delves.TestCase
TestDelves.settings = settings(max_examples=20, stateful_step_count=25)


def test_no_token_is_lost_or_doubled_and_every_command_comes_on_offer():
    offered = set()
    for seed in range(20):
        delver, played = Delver(seed), []
        for _ in range(250):
            offered |= {move.type for move in delver.offered()}
            played += delver.table.history.entries(len(played) + 1, delver.table.campaign.seq)
            left = Counter(delver.table.story.stack())
            lit = [item for c in delver.table.story.party() if c.inside for item in c.lights]
            assert left.pop("light", 0) == sum(item.uses for item in lit), seed
            assert +left == counted_from_events(played), seed
    assert offered == COMMANDS.keys() - {"create_character"}
