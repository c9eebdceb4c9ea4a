"""A Speed Dungeon party, and everything on its character sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from domain.dice import Roll
from domain.games.speed_dungeon.options import Options
from domain.play import story
from domain.refusal import Refusal

Stat = Literal["kind", "primary", "secondary", "gear"]
Place = Literal["town", "dungeon", "recovery"]
Condition = Literal["able", "incapacitated", "dying", "dead"]

STATS: tuple[Stat, ...] = get_args(Stat)
# By how many stats other than gear are at zero.
CONDITIONS: tuple[Condition, ...] = ("able", "incapacitated", "dying", "dead")
WHERE = {"town": "in town", "dungeon": "in a dungeon", "recovery": "in a recovery"}


@dataclass(frozen=True)
class StatDice:
    dice: int
    max: int


@dataclass(frozen=True)
class Treasure:
    id: str
    name: str
    permanent: bool = False
    # None until the party next enters one.
    dungeon: str | None = None


@dataclass(frozen=True)
class Cache:
    place: str
    loot: int
    # `waiting` for a later recovery, `ready` to be fetched, or `sought` by the open challenge.
    status: Literal["waiting", "ready", "sought"] = "waiting"


@dataclass(frozen=True)
class Bond:
    """One direction of a bond, kept by its holder."""

    description: str | None = None
    broken: bool = False
    given: bool = False


@dataclass(frozen=True, kw_only=True)
class Character(story.Character):
    kind: str | None
    primary: str | None
    secondary: str | None
    gear: str | None
    stats: Mapping[Stat, StatDice]
    level: int
    renown: int
    rerolls: int
    max_rerolls: int
    condition: Condition = "able"
    reviled: bool = False
    exp: int = 0
    loot: int = 0
    stories: int = 0
    treasures: tuple[Treasure, ...] = ()
    caches: tuple[Cache, ...] = ()
    # What corrections have respelt, each with the place of a cache that it still finds.
    former_places: Mapping[str, str] = field(default_factory=dict)
    # Only bonds with a history are here; every other is whole and undescribed.
    bonds: Mapping[str, Bond] = field(default_factory=dict)
    bonds_charged: bool = True

    @property
    def cached(self) -> int:
        return sum(cache.loot for cache in self.caches)

    @property
    def full_pool(self) -> int:
        return sum(stat.dice for stat in self.stats.values()) + len(self.treasures)

    @property
    def left_out(self) -> bool:
        """A body stays with the party, whether or not its player came."""
        return self.absent and not self.dead

    def bond(self, other: str) -> Bond:
        return self.bonds.get(other, Bond())

    def treasure(self, id: str) -> Treasure:
        for treasure in self.treasures:
            if treasure.id == id:
                return treasure
        raise Refusal("unknown_treasure", f"{self.name} does not hold that Treasure.")

    def check_loot(self, amount: int, claim: str) -> None:
        if amount > self.loot:
            raise Refusal(
                "not_enough_loot",
                f"{claim}; {self.name} has {self.loot}.",
                needed=amount,
                held=self.loot,
            )


class Dungeon(NamedTuple):
    """A tuple, which loads faster: these are the one part of a party that keeps growing."""

    id: str
    name: str
    reward: int
    goal: str | None = None
    finished: bool = False
    visitors: tuple[str, ...] = ()
    # Those who carry the penalty for giving it up.
    penalised: tuple[str, ...] = ()
    # Those that were sealed on entering, and come out with the goal.
    notes: tuple[str, ...] = ()

    def visited_by(self, *characters: str) -> "Dungeon":
        return self._replace(visitors=tuple(dict.fromkeys((*self.visitors, *characters))))


@dataclass(frozen=True)
class Pool:
    roll: Roll
    hits: int
    stats: tuple[Stat, ...] = ()


@dataclass(frozen=True)
class Bid:
    cancel: int
    success: bool


@dataclass(frozen=True)
class Challenge:
    title: str | None
    gm: Pool
    bids: Mapping[str, Bid] = field(default_factory=dict)


@dataclass(frozen=True)
class Side:
    characters: tuple[str, ...]
    rolled: int = 0
    hits: int = 0
    cancelled: int = 0
    successes: int = 0
    attacked: frozenset[int] = frozenset()
    passed: bool = False


@dataclass(frozen=True)
class Pvp:
    title: str | None
    sides: tuple[Side, ...]
    # The side whose turn it is, or None while dice are still being rolled.
    turn: int | None = None
    # The character at whom that side's hit is pointed.
    target: str | None = None

    def side_of(self, character: str) -> int | None:
        return next((n for n, side in enumerate(self.sides) if character in side.characters), None)


@dataclass(frozen=True)
class Betrayal:
    traitor: str
    victim: str
    witnesses: frozenset[str]


@dataclass(frozen=True, kw_only=True)
class Offer:
    """What `character` offers, and `to` must accept."""

    # It gets one when it is made.
    id: str = ""
    kind: Literal["reroll", "swap", "reforge"]
    character: str
    to: str
    description: str | None = None
    faces: tuple[int, ...] | None = None
    hits: int | None = None
    loot: int = 0
    treasure: str | None = None
    for_loot: int = 0
    for_treasure: str | None = None


@dataclass(frozen=True, kw_only=True)
class Party(story.Story[Character]):
    options: Options
    characters: Mapping[str, Character] = field(default_factory=dict)
    place: Place = "town"
    dungeons: Mapping[str, Dungeon] = field(default_factory=dict)
    current: str | None = None
    may_recover: bool = False
    challenge: Challenge | None = None
    pvp: Pvp | None = None
    # The dice on the table, for the open challenge or PvP.
    pools: Mapping[str, Pool] = field(default_factory=dict)
    betrayals: tuple[Betrayal, ...] = ()
    offers: Mapping[str, Offer] = field(default_factory=dict)

    @property
    def dungeon(self) -> Dungeon | None:
        return self.dungeons[self.current] if self.current else None

    def able(self, id: str) -> Character:
        character = self.living(id)
        if character.condition != "able":
            raise Refusal("character_not_able", f"{character.name} is {character.condition}.")
        return character

    def check_place(self, place: Place, doing: str) -> None:
        if self.place != place:
            raise Refusal(
                f"not_in_{place}",
                f"{doing} happens {WHERE[place]}, and the party is {WHERE[self.place]}.",
            )

    def check_nothing_open(self) -> None:
        if self.challenge:
            raise Refusal("challenge_open", "Resolve the open challenge first.")
        if self.pvp:
            raise Refusal("pvp_open", "Play out the open PvP first.")
