"""A Dungeon Plungin' party: its dungeon stack, its own lore, and whatever it has run into."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Self

from domain import names
from domain.frozen import replace
from domain.games.dungeon_plungin.character.sheet import Background, Character, Item
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.items.gear import DamageRow, Kind
from domain.games.dungeon_plungin.options import Options
from domain.model import Model
from domain.play import story
from domain.refusal import Refusal

Effect = Literal["turn", "rest", "end_of_round", "wind", "damage", "gm"]
Hold = Literal["floor", "tackle"]
Surprise = Literal["drop", "noticed", "noticed_first", "passed_by"]

ON_THE_FLOOR = -2

TURN, REST, LIGHT, END_OF_ROUND, ENEMY = "turn", "rest", "light", "end_of_round", "enemy"


@dataclass(frozen=True)
class Token:
    """One kind of token: how many the stack holds when full, and how many are still in it."""

    name: str
    effect: Effect
    count: int
    left: int
    damage: int = 0
    # Thrown at each draw, and added to `damage`.
    dice: int = 0
    sides: int = 0


@dataclass(frozen=True)
class Delve:
    dungeon: str
    minutes: int
    # Light tokens are not here: they are the `uses` of whatever is lit.
    tokens: Mapping[str, Token]
    boarded: bool = False
    # All who have been in, so that going back in starts nothing anew.
    entrants: frozenset[str] = frozenset()
    # Those who have died inside, and lie there with all that they carried.
    fallen: frozenset[str] = frozenset()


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
    max_stamina: int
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
    hold: Hold | None = None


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


@dataclass(frozen=True)
class Posture:
    """How a fighter stands, until the encounter or the fight is over."""

    aiming: bool = False
    floored: bool = False
    # The Ends of Round for which they are yet knocked out.
    out: int = 0
    # The item that they have got out, or have just been handed.
    ready: str | None = None

    @property
    def penalty(self) -> int:
        return ON_THE_FLOOR if self.floored else 0


@dataclass(frozen=True)
class Weapon:
    name: str
    row: DamageRow


@dataclass(frozen=True)
class Spell:
    name: str
    cost: int
    row: DamageRow | None


class Creature(Model):
    """A kind of enemy."""

    name: str
    ability: int
    stamina: int
    initiative: int
    armour: int
    weapon: Kind


@dataclass(frozen=True, kw_only=True)
class Party(story.Story[Character]):
    options: Options
    characters: Mapping[str, Character] = field(default_factory=dict)
    delve: Delve | None = None
    leader: str | None = None
    encounter: Encounter | None = None
    npcs: Mapping[str, Npc] = field(default_factory=dict)
    fight: Fight | None = None
    blows: tuple[Blow, ...] = ()
    # Whose club may have smashed what a box held.
    clubbed_box: str | None = None
    postures: Mapping[str, Posture] = field(default_factory=dict)
    # The latest enemies of this encounter, the fallen too, so that no number is used twice.
    met: tuple[str, ...] = ()
    # What the table has typed in for reuse, by id.
    weapons: Mapping[str, Weapon] = field(default_factory=dict)
    spells: Mapping[str, Spell] = field(default_factory=dict)
    creatures: Mapping[str, Creature] = field(default_factory=dict)
    backgrounds: Mapping[str, Background] = field(default_factory=dict)

    def row(self, kind: Kind) -> DamageRow:
        own = self.weapons.get(kind) or self.spells.get(kind)
        if not (row := own.row if own else gear.ROWS.get(kind)):
            raise Refusal("not_a_weapon", f"{self.kind_name(kind)} has no damage row.")
        return row

    def own_name(self, kind: Kind) -> str | None:
        """The name of one of the table's own rows, which an event must carry for its sentence."""
        own = self.weapons.get(kind) or self.spells.get(kind)
        return own.name if own else None

    def kind_name(self, kind: Kind) -> str:
        return self.own_name(kind) or kind.replace("_", " ")

    def check_kind(self, kind: Kind) -> None:
        if kind not in gear.KINDS and kind not in self.weapons:
            raise names.unknown("kind", kind, ())

    def is_spent(self, holder: Character, weapon: Item) -> bool:
        """Whether it shoots, and its counted ammunition has run out."""
        if not weapon.needs_ammunition or any(item.kind == "ammunition" for item in holder.items):
            return False
        return gear.is_weapon(weapon.kind) and self.row(weapon.kind).ranged

    def melee_weapon(self, holder: Character) -> Item | None:
        """The one in hand, unless it shoots: then the topmost that does not, or else a shield."""
        if not (held := holder.weapon) or not self.row(held.kind).ranged:
            return held
        arms = (i for i in holder.items if gear.is_weapon(i.kind) and not self.row(i.kind).ranged)
        return min(arms, key=lambda item: item.kind == "shield", default=None)

    def posture(self, id: str) -> Posture:
        return self.postures.get(id) or Posture()

    def with_posture(self, id: str, posture: Posture) -> Self:
        return replace(self, postures={**self.postures, id: posture})

    def enemies(self) -> list[Npc]:
        return [npc for npc in self.npcs.values() if not npc.henchman]

    def is_able(self, character: Character) -> bool:
        return character.condition == "able" and not self.posture(character.id).out

    def actors(self, token: str | None) -> list[Character | Npc]:
        """Those who could act on this token of the combat stack."""
        npcs = (n for n in self.npcs.values() if n.token == token and not self.posture(n.id).out)
        return [*(c for c in self.standing() if c.id == token), *npcs]

    def at_hand(self) -> list[Character]:
        """Those whom events befall, front first. During a delve, only those inside."""
        here = [c for c in self.party() if c.inside or not self.delve]
        return sorted(here, key=lambda c: c.id != self.leader)

    def standing(self) -> list[Character]:
        return [c for c in self.at_hand() if self.is_able(c)]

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
        self.check_awake(id, character.name)
        return character

    def check_awake(self, id: str, name: str) -> None:
        if self.posture(id).out:
            raise Refusal("knocked_out", f"{name} is knocked out.")

    def here(self, id: str) -> Character:
        """The character, who must be alive and with the party."""
        character = self.living(id)
        if self.delve and not character.inside:
            raise Refusal("not_inside", f"{character.name} is not inside {self.delve.dungeon}.")
        return character

    def is_inside(self, id: str) -> bool:
        """Enemies and henchmen are wherever the party is."""
        who, delve = self.characters.get(id), self.delve
        return delve is not None and (not who or who.inside or id in delve.fallen)

    def are_together(self, one: str, other: str) -> bool:
        return self.is_inside(one) == self.is_inside(other)

    def check_together(self, one: str, other: str) -> None:
        if not self.are_together(one, other):
            both = names.listed((self.characters.get(i) or self.npc(i)).name for i in (one, other))
            raise Refusal("not_together", f"Only one of {both} is inside.")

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

    def check_moment(self, id: str) -> None:
        """Checks that this fighter can act, and in a fight that the turn is theirs."""
        npc = None if id in self.characters else self.npc(id)
        name = npc.name if npc else self.able(id).name
        self.check_awake(id, name)
        self.check_no_blow()
        if self.fight:
            self.check_turn(npc.token if npc else id, name)

    def turn_taken(self, id: str) -> Self:
        """Whatever they did with it, an aim that they were holding is over."""
        party = replace(self, fight=replace(self.fight, turn=None)) if self.fight else self
        posture = self.posture(id)
        return party.with_posture(id, replace(posture, aiming=False)) if posture.aiming else party

    def with_delve(self, delve: Delve) -> Self:
        return replace(self, delve=delve)
