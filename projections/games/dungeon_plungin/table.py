"""The state of the table: the stack, the lights, the fight, and what the table has written down."""

from dataclasses import asdict

from domain.games.dungeon_plungin.character.sheet import Background
from domain.games.dungeon_plungin.dungeon import stack
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.state import (
    END_OF_ROUND,
    ENEMY,
    LIGHT,
    Creature,
    Effect,
    Fight,
    Npc,
    Party,
    Spell,
    Surprise,
    Weapon,
)
from projections.game import View
from projections.games.dungeon_plungin.words import SURPRISES, token_damage


class TokenView(View):
    id: str
    name: str
    effect: Effect | None
    damage: int
    # All its damage where some is dice, such as `1d6+1`.
    dice: str | None = None
    count: int
    left: int


class LightView(View):
    id: str
    name: str
    character: str
    tokens: int


class EncounterView(View):
    surprise: Surprise | None
    distance: int | None
    text: str


class FightView(View):
    round: int
    # Tokens left, by the name of whose they are.
    stack: dict[str, int]
    turn: str | None
    # The ids of those who may act on it: one character, one henchman, or any one enemy.
    actors: list[str]


class NpcView(View):
    id: str
    name: str
    henchman: bool
    ability: int
    stamina: int
    max_stamina: int
    initiative: int
    armour: int
    weapon: Kind
    weapon_name: str
    ranged: bool
    total: int
    has_turn: bool
    aiming: bool
    floored: bool
    knocked_out: int


class LoreView(View):
    spells: list[Spell]
    weapons: list[Weapon]
    enemies: list[Creature]
    backgrounds: list[Background]


class DungeonPlunginTable(View):
    dungeon: str | None
    minutes: int
    stack: dict[str, int]
    tokens: list[TokenView]
    lights: list[LightView]
    front: str | None
    boarded: bool
    encounter: EncounterView | None
    fight: FightView | None
    enemies: list[NpcView]
    henchmen: list[NpcView]
    lore: LoreView


def tokens(party: Party) -> list[TokenView]:
    found = [
        TokenView(
            id=id,
            name=t.name,
            effect=t.effect,
            damage=t.damage,
            dice=token_damage(t.dice, t.sides, t.damage) if t.dice else None,
            count=t.count,
            left=t.left,
        )
        for id, t in (party.delve.tokens.items() if party.delve else ())
    ]
    if lit := party.stack().get(LIGHT):
        found.append(TokenView(id=LIGHT, name="Light", effect=None, damage=0, count=lit, left=lit))
    return found


def owner(party: Party, token: str) -> str:
    """Whose token of the combat stack this is."""
    if token in (ENEMY, END_OF_ROUND):
        return token
    return party.fighter(token).name or party.characters[token].name


def token_name(party: Party, token: str) -> str:
    """The same in words for people."""
    return {ENEMY: "an enemy", END_OF_ROUND: "End of Round"}.get(token) or owner(party, token)


def _fight(party: Party, fight: Fight) -> FightView:
    return FightView(
        round=fight.round,
        stack={owner(party, token): left for token, left in fight.stack.items()},
        turn=owner(party, fight.turn) if fight.turn else None,
        actors=[actor.id for actor in party.actors(fight.turn)],
    )


def _npc(party: Party, npc: Npc) -> NpcView:
    posture = party.posture(npc.id)
    return NpcView(
        **asdict(npc),
        weapon_name=party.kind_name(npc.weapon),
        ranged=party.row(npc.weapon).ranged,
        total=npc.ability + posture.penalty,
        has_turn=bool(party.fight and party.fight.turn == npc.token and not posture.out),
        aiming=posture.aiming,
        floored=posture.floored,
        knocked_out=posture.out,
    )


def table(party: Party) -> DungeonPlunginTable:
    delve, met, bag = party.delve, party.encounter, tokens(party)
    return DungeonPlunginTable(
        dungeon=delve.dungeon if delve else None,
        minutes=delve.minutes if delve else 0,
        stack={t.id if t.effect == "turn" else stack.key(t.name): t.left for t in bag},
        tokens=bag,
        lights=[
            LightView(id=item.id, name=item.name, character=bearer.name, tokens=item.uses)
            for bearer, item in party.lights()
        ],
        front=next((character.name for character in party.standing()), None),
        boarded=bool(delve and delve.boarded),
        encounter=EncounterView(
            surprise=met.surprise, distance=met.distance, text=SURPRISES[met.surprise]
        )
        if met
        else None,
        fight=_fight(party, party.fight) if party.fight else None,
        enemies=[_npc(party, npc) for npc in party.enemies()],
        henchmen=[_npc(party, npc) for npc in party.npcs.values() if npc.henchman],
        lore=LoreView(
            spells=list(party.spells.values()),
            weapons=list(party.weapons.values()),
            enemies=list(party.creatures.values()),
            backgrounds=list(party.backgrounds.values()),
        ),
    )
