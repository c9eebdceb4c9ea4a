"""One character: their numbers, their skills and what they carry."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from domain.frozen import replace
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import Kind
from domain.model import Model
from domain.names import folded
from domain.play import story
from domain.refusal import Refusal

Condition = Literal["able", "dying", "dead"]
Find = Literal["good", "minor"]
Burden = Literal["bearable", "overburdened", "unaware"]

SLOTS = 12
SLOTS_UNAWARE = 18
OVERBURDENED = -4
BARE_HANDS = "unarmed"


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    kind: Kind
    slots: int
    # A light's unspent tokens, the meals in a pack, the arrows in a quiver, and the like.
    uses: int = 0
    # In silver. Only treasure has any.
    worth: int = 0
    # Taken off its bearer's combat rolls.
    damage: int = 0
    lit: bool = False
    # The wind is at it, and its bearer has yet to test Luck or decline.
    guttering: bool = False
    # Found in a dungeon, and not yet carried out.
    fresh: bool = False
    # A weapon that has been carried with counted ammunition, and so does not shoot without any.
    needs_ammunition: bool = False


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


class Background(Model):
    name: str
    skills: dict[str, int]
    items: tuple[str, ...]
    special: str | None = None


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
    # Those of the coins that were found in a dungeon, and are not yet carried out.
    fresh_coins: int = 0
    # The silver that they were made with, until the first rules score it.
    unscored: int = 0
    exhaustion: int = 0
    fatigue: int = 0
    energized: bool = False
    # The fights for which they have yet to roll for Exhaustion.
    winded: int = 0
    resting: bool = False
    rest_turns: int = 0
    meals: int = 0
    # Has slept since last ticking a skill.
    slept: bool = False
    # Has advanced since last sleeping or setting out on a delve.
    advanced: bool = False
    noisy: bool = False
    escape_face: int | None = None
    # The 5s and 6s of this escape so far.
    battles: int = 0
    # Treasure found on the way out, which the GM has yet to award.
    finds: Mapping[Find, int] = field(default_factory=dict)
    aftermath: Aftermath | None = None
    # The item chosen as their weapon, or `BARE_HANDS`, and what they carried when they chose.
    wielding: str | None = None
    passed_over: frozenset[str] = frozenset()
    background: Background | None = None
    # One that awaits the GM's approval.
    proposed: Background | None = None

    @property
    def find(self) -> Find | None:
        """The next to be awarded."""
        return next((find for find, count in self.finds.items() if count), None)

    @property
    def fresh(self) -> int:
        """What getting out alive would add to their score."""
        return self.fresh_coins + sum(item.worth for item in self.items if item.fresh)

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
    def burden(self) -> Burden:
        if self.slots >= SLOTS_UNAWARE:
            return "unaware"
        return "overburdened" if self.excess else "bearable"

    @property
    def armour(self) -> int:
        worn = max((gear.ARMOUR.get(item.kind, 0) for item in self.items), default=0)
        return worn + any(item.kind == "shield" for item in self.items)

    @property
    def weapon(self) -> Item | None:
        """The one in hand: the one chosen, while they have it, or else the topmost."""
        if self.wielding == BARE_HANDS:
            return None
        arms = [item for item in self.items if gear.is_weapon(item.kind)]
        chosen = next((item for item in arms if item.id == self.wielding), None)
        return chosen or next((item for item in arms if item.kind != "shield"), None)

    @property
    def ammunition(self) -> Item | None:
        return next((i for i in self.items if i.kind == "ammunition" and i.uses), None)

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

    def place_of(self, item: Item) -> int:
        """Its first slot, counted from the top."""
        return 1 + sum(above.slots for above in self.items[: self.items.index(item)])

    def with_coins(self, by: int, *, fresh: int = 0) -> Self:
        """`fresh` is how much of the change is fresh. Otherwise fresh silver is the last to go."""
        coins = self.coins + by
        return replace(self, coins=coins, fresh_coins=min(self.fresh_coins + fresh, coins))

    def check_coins(self, amount: int) -> None:
        if amount > self.coins:
            unsold = " Treasure must be sold first." if self.silver > self.coins else ""
            raise Refusal(
                "not_enough_silver",
                f"That takes {amount} silver; {self.name} has {self.coins} in coin.{unsold}",
                needed=amount,
                held=self.coins,
            )
