"""A Dungeon Plungin' party: its sheets, its dungeon stack, and whatever it has run into."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from domain.frozen import replace
from domain.games.dungeon_plungin import gear
from domain.games.dungeon_plungin.gear import Kind
from domain.model import Model
from domain.names import folded
from domain.play import story
from domain.refusal import Refusal

Condition = Literal["able", "dying", "dead"]
Find = Literal["good", "minor"]
Effect = Literal["turn", "rest", "end_of_round", "wind", "damage", "gm"]
Surprise = Literal["drop", "noticed", "noticed_first", "passed_by"]

SLOTS = 12
SLOTS_UNAWARE = 18
OVERBURDENED = -4

TURN, REST, LIGHT, END_OF_ROUND, ENEMY = "turn", "rest", "light", "end_of_round", "enemy"


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    kind: Kind
    slots: int
    # A light's unspent tokens, or the meals left in a pack of provisions.
    uses: int = 0
    # In silver. Only treasure has any.
    worth: int = 0
    # Taken off its bearer's combat rolls.
    damage: int = 0
    lit: bool = False
    # The wind is at it, and its bearer has yet to test Luck or decline.
    guttering: bool = False


@dataclass(frozen=True)
class Skill:
    rank: int
    ticked: bool = False


@dataclass(frozen=True)
class Aftermath:
    """What the escapes of one session leave for the next that the character attends."""

    session: int
    energized: bool = False
    exhaustion: int = 0
    stamina: int | None = None
    luck: int | None = None


@dataclass(frozen=True, kw_only=True)
class Character(story.Character):
    max_ability: int
    stamina: int
    max_stamina: int
    luck: int
    max_luck: int
    coins: int
    skills: Mapping[str, Skill]
    inside: bool
    items: tuple[Item, ...] = ()
    condition: Condition = "able"
    score: int = 0
    # The silver that they were made with, until they first get out. A season counts it as no gain.
    unscored: int = 0
    exhaustion: int = 0
    fatigue: int = 0
    energized: bool = False
    # Has fought, and has yet to roll for Exhaustion.
    winded: bool = False
    resting: bool = False
    rest_turns: int = 0
    meals: int = 0
    # Has slept since last ticking a skill.
    slept: bool = False
    noisy: bool = False
    escape_face: int | None = None
    # The 5s and 6s of this escape so far.
    battles: int = 0
    # Treasure found on the way out, which the GM has yet to award.
    find: Find | None = None
    aftermath: Aftermath | None = None

    @property
    def ability(self) -> int:
        return max(self.max_ability - self.exhaustion - self.fatigue, 0)

    @property
    def silver(self) -> int:
        return self.coins + sum(item.worth for item in self.items)

    @property
    def provisions(self) -> int:
        return sum(item.uses for item in self.items if item.kind == "provisions")

    @property
    def slots(self) -> int:
        return sum(item.slots for item in self.items)

    @property
    def excess(self) -> int:
        return max(self.slots - SLOTS, 0)

    @property
    def armour(self) -> int:
        worn = max((gear.ARMOUR.get(item.kind, 0) for item in self.items), default=0)
        return worn + any(item.kind == "shield" for item in self.items)

    @property
    def weapon(self) -> Item | None:
        """The topmost weapon is the one in hand."""
        return next((i for i in self.items if i.kind in gear.ROWS and i.kind != "shield"), None)

    @property
    def lights(self) -> list[Item]:
        return [item for item in self.items if item.lit]

    @property
    def in_the_wind(self) -> bool:
        return any(item.guttering for item in self.items)

    def skill_named(self, name: str | None) -> str | None:
        return next((own for own in self.skills if name and folded(own) == folded(name)), None)

    def total(self, skill: str | None) -> int:
        """What an Ability roll is made with."""
        own = self.skill_named(skill)
        rank = self.skills[own].rank if own else 0
        return self.ability + rank + (OVERBURDENED if self.excess else 0)

    def item(self, id: str) -> Item:
        for item in self.items:
            if item.id == id:
                return item
        raise Refusal("unknown_item", f"{self.name} does not carry that item.")

    def with_item(self, changed: Item) -> Self:
        return replace(self, items=tuple(changed if i.id == changed.id else i for i in self.items))

    def check_coins(self, amount: int) -> None:
        if amount > self.coins:
            unsold = " Treasure must be sold first." if self.silver > self.coins else ""
            raise Refusal(
                "not_enough_silver",
                f"That takes {amount} silver; {self.name} has {self.coins} in coin.{unsold}",
                needed=amount,
                held=self.coins,
            )


@dataclass(frozen=True)
class Token:
    """One kind of token: how many the stack holds when full, and how many are still in it."""

    name: str
    effect: Effect
    count: int
    left: int
    damage: int = 0


@dataclass(frozen=True)
class Delve:
    dungeon: str
    minutes: int
    # Light tokens are not here: they are the `uses` of whatever is lit.
    tokens: Mapping[str, Token]
    boarded: bool = False


@dataclass(frozen=True)
class Encounter:
    surprise: Surprise | None = None
    distance: int | None = None
    # Those who have had their one chance before the combat stack forms.
    opened: frozenset[str] = frozenset()
    # Those whose Awareness has earned an attack on an unaware target.
    poised: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Npc:
    """An enemy or a henchman."""

    id: str
    name: str
    henchman: bool
    ability: int
    stamina: int
    initiative: int
    armour: int
    weapon: Kind

    @property
    def token(self) -> str:
        return self.id if self.henchman else ENEMY


class Fighter(Model):
    """Anyone in a fight. An enemy or henchman carries their name; a character's is looked up."""

    id: str
    name: str | None = None


class Blow(Model):
    """A hit, before its damage die."""

    striker: Fighter
    target: Fighter
    weapon: Kind
    bonus: int = 0
    doubled: bool = False
    # It lands only if Luck breaks the tie.
    tied: bool = False


@dataclass(frozen=True)
class Fight:
    round: int = 0
    # Each character who has had a part, and their tokens a round.
    fighters: Mapping[str, int] = field(default_factory=dict)
    stack: Mapping[str, int] = field(default_factory=dict)
    # The token last drawn, until it is acted on.
    turn: str | None = None
    # Henchmen who have gone this round, by id, as their tokens are still in the bag.
    gone: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Party(story.Story[Character]):
    characters: Mapping[str, Character] = field(default_factory=dict)
    delve: Delve | None = None
    leader: str | None = None
    encounter: Encounter | None = None
    npcs: Mapping[str, Npc] = field(default_factory=dict)
    fight: Fight | None = None
    blows: tuple[Blow, ...] = ()
    # Whose club may have smashed what a box held.
    clubbed_box: str | None = None

    def at_hand(self) -> list[Character]:
        """Those whom events befall, front first. During a delve, only those inside."""
        here = [c for c in self.party() if c.inside or not self.delve]
        return sorted(here, key=lambda c: c.id != self.leader)

    def standing(self) -> list[Character]:
        return [c for c in self.at_hand() if c.condition == "able"]

    def lights(self) -> list[tuple[Character, Item]]:
        return [(bearer, item) for bearer in self.at_hand() for item in bearer.lights]

    def stack(self) -> dict[str, int]:
        """What is left to draw from the dungeon stack, by token id."""
        if not self.delve:
            return {}
        left = {id: token.left for id, token in self.delve.tokens.items()}
        light = sum(item.uses for _, item in self.lights())
        return {**left, LIGHT: light} if light else left

    def open_blows(self) -> list[Blow]:
        """The blows that can still be struck, as both sides are still there."""
        if not self.blows:
            return []
        strikers = {c.id for c in self.standing()}
        targets = {*self.npcs, *(c.id for c in self.at_hand())}
        return [b for b in self.blows if b.striker.id in strikers and b.target.id in targets]

    def fighter(self, id: str) -> Fighter:
        gone = self.fight.gone if self.fight else {}
        return Fighter(id=id, name=self.npcs[id].name if id in self.npcs else gone.get(id))

    def able(self, id: str) -> Character:
        character = self.living(id)
        if character.condition == "dying":
            raise Refusal("character_dying", f"{character.name} is dying at 0 Stamina.")
        return character

    def here(self, id: str) -> Character:
        """The character, who must be alive and with the party."""
        character = self.living(id)
        if self.delve and not character.inside:
            raise Refusal("not_inside", f"{character.name} is not inside {self.delve.dungeon}.")
        return character

    def active(self, id: str) -> Character:
        self.here(id)
        return self.able(id)

    def npc(self, id: str) -> Npc:
        if id not in self.npcs:
            raise Refusal("unknown_fighter", "That enemy or henchman is not here.")
        return self.npcs[id]

    def delving(self) -> Delve:
        if not self.delve:
            raise Refusal("not_in_dungeon", "That happens in a dungeon. Enter one first.")
        return self.delve

    def fighting(self) -> Fight:
        if not self.fight:
            raise Refusal("no_fight", "No fight is under way.")
        return self.fight

    def check_anyone(self) -> None:
        if not self.at_hand():
            raise Refusal("nobody_here", "No living character is here.")

    def check_no_fight(self) -> None:
        if self.fight:
            raise Refusal("fight_open", "End the fight first.")

    def check_no_blow(self) -> None:
        for blow in self.open_blows():
            if not blow.tied:
                name = self.characters[blow.striker.id].name
                raise Refusal("damage_pending", f"{name} has hit, and must deal the damage first.")

    def check_unboarded(self) -> None:
        if self.delve and self.delve.boarded:
            raise Refusal("door_boarded", "A boarded door is in the way. Break or unboard it.")

    def check_turn(self, token: str, name: str) -> None:
        if self.fighting().turn != token:
            raise Refusal("not_their_turn", f"{name} acts once for each of their tokens drawn.")

    def turn_taken(self) -> Self:
        return replace(self, fight=replace(self.fight, turn=None)) if self.fight else self

    def with_delve(self, delve: Delve) -> Self:
        return replace(self, delve=delve)
