"""A table that plays at random, steered by the moves that the pages would offer."""

import json
from random import Random
from typing import get_args

from api.games import GAMES
from domain.campaign.binding import bind
from domain.refusal import Refusal
from tests.support.table import Table

GAME, VIEW = GAMES["dungeon-plungin"].rules, GAMES["dungeon-plungin"].views
COMMANDS = {c.model_fields["type"].default: c for c in get_args(GAME.commands)}
SHARED = ("start_session", "arrive", "depart", "undo", "adjust")
THINGS = (
    "Torch",
    "Oil",
    "Sword",
    "Club",
    "Heavy armour",
    "Wind",
    "Clue",
    "Rat",
    "Mule",
    "Bow",
    "Jolt",
    "2 Potions",
    "Strength",
)


class Delver:
    def __init__(self, seed):
        self.table, self.random = Table(GAME.id, seed), Random(seed)
        self.refusals = set()
        for seat in ("North", "East", "South"):
            self.recruit(seat)
        self.table.do("enter_dungeon", dungeon="Sunken Mint")
        self.table.do("add_tokens", name="Wind", count=2)
        self.table.do("add_tokens", name="Blast", dice="1d3+1")
        self.table.do("define_spell", name="Jolt", cost=2, damage=[2, 2, 9, 3, 5, 7, 1])
        self.table.do("open_box", character="Hero 1", item=("Sword", "Mace")[seed % 2])

    def recruit(self, seat):
        name, skills = f"Hero {self.table.campaign.seq}", {"Strength": 3, "Awareness": 4, "Jolt": 3}
        items = ["Mace", "Sword", "Lantern", "Oil", "Torch", "Provisions", "2 Potions"]
        items = ["Bow, 3 Arrows"] * (seat == "East") + items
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
        if field in ("name", "dungeon", "skill", "spell", "reason"):
            return pick(THINGS)
        if field == "token":
            return pick(["turn", "rest", "light", "enemy", "end_of_round", *THINGS])
        if field == "damage":
            return [self.random.randint(0, 9) for _ in range(7)]
        if field in ("smashed", "approved"):
            return pick([True, False])
        if field == "field":
            return pick(list(VIEW.labels))
        return self.random.randint(-9, 4) if field == "by" else self.random.randint(1, 7)

    def filled(self, type, given):
        fields = dict(given)
        optional = ("item", "faces", "target_faces", "die", "face", "stamina", "silver", "rank")
        known = COMMANDS[type].model_fields
        if type in ("aim", "delay", "stand_up") and not fields:
            return {"character": self.value("character", {})}
        if type == "roll_versus":
            fields["target"] = self.value("target", {})
        if type == "enter_background":
            fields["items"] = ["Rope"]
        if type == "add_enemy" and not fields:
            fields = {"ability": 5, "stamina": 9, "weapon": self.random.choice(["axe", "bow"])}
        for field, info in known.items():
            dice = field in optional and self.random.random() < 0.4 and type != "record_fight"
            if field not in fields and (info.is_required() or dice):
                fields[field] = self.value(field, fields)
        return fields

    def attempt(self, type, fields):
        before = self.table.campaign
        try:
            return self.table.do(type, **fields)
        except Refusal as refusal:
            assert self.table.campaign is before
            # A name that was typed and is unknown is said back as it was typed.
            if not refusal.code.startswith("unknown_"):
                self.refusals.add(refusal.message)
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
        if whole and move.ask is not None and "silver" not in move.ask:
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

    def states(self, steps):
        """Plays on, with a fight never far off, and gives the story after each step."""
        for _ in range(steps):
            if not self.table.story.enemies() and self.random.random() < 0.1:
                self.attempt("add_enemy", self.filled("add_enemy", {}))
            else:
                self.offered()
            yield self.table.story


def bound(table, type, /, **fields):
    """The command as the rules get it."""
    command = table.decider.posted.validate_json(json.dumps({"type": type, **fields}))
    return bind(GAME, table.story, command, table)
