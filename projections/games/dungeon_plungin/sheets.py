"""The character sheet and the state of the table."""

from collections.abc import Iterator

from domain.games.dungeon_plungin import health, stack
from domain.games.dungeon_plungin.gear import Kind
from domain.games.dungeon_plungin.state import (
    END_OF_ROUND,
    ENEMY,
    LIGHT,
    SLOTS_UNAWARE,
    Aftermath,
    Character,
    Effect,
    Fight,
    Find,
    Npc,
    Party,
    Surprise,
)
from domain.names import listed
from projections.game import CharacterView, Open, View, identity
from projections.games.dungeon_plungin.words import ESCAPES, SURPRISES


class ItemView(View):
    id: str
    name: str
    kind: Kind
    # The first slot that it takes, counted from the top.
    slot: int | None
    slots: int
    uses: int
    worth: int
    damage: int
    lit: bool


class SkillView(View):
    rank: int
    total: int
    ticked: bool


class EscapeView(View):
    face: int
    result: str


class DungeonPlunginCharacter(CharacterView):
    ability: int
    max_ability: int
    stamina: int
    max_stamina: int
    luck: int
    max_luck: int
    exhaustion: int
    fatigue: int
    energized: bool
    silver: int
    coins: int
    score: int
    provisions: int
    meals_left: int
    skills: dict[str, SkillView]
    items: list[ItemView]
    slots: int
    overburdened: bool
    unaware: bool
    armour: int
    weapon: str | None
    inside: bool
    resting: bool
    noisy: bool
    escape: EscapeView | None
    find: Find | None
    next_session: Aftermath | None


class TokenView(View):
    id: str
    name: str
    effect: Effect | None
    damage: int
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
    enemies: list[Npc]
    henchmen: list[Npc]


def sheet(party: Party, id: str) -> DungeonPlunginCharacter:
    character = party.characters[id]
    face = character.escape_face
    return DungeonPlunginCharacter(
        **identity(character),
        condition=character.condition,
        ability=character.ability,
        max_ability=character.max_ability,
        stamina=character.stamina,
        max_stamina=character.max_stamina,
        luck=character.luck,
        max_luck=character.max_luck,
        exhaustion=character.exhaustion,
        fatigue=character.fatigue,
        energized=character.energized,
        silver=character.silver,
        coins=character.coins,
        score=character.score,
        provisions=character.provisions,
        meals_left=health.MEALS_A_DAY - character.meals,
        skills={
            name: SkillView(
                rank=skill.rank, total=character.ability + skill.rank, ticked=skill.ticked
            )
            for name, skill in character.skills.items()
        },
        items=list(_items(character)),
        slots=character.slots,
        overburdened=character.excess > 0,
        unaware=character.slots >= SLOTS_UNAWARE,
        armour=character.armour,
        weapon=character.weapon.name if character.weapon else None,
        inside=character.inside,
        resting=character.resting,
        noisy=character.noisy,
        escape=EscapeView(face=face, result=ESCAPES[face]) if face else None,
        find=character.find,
        next_session=character.aftermath,
    )


def _items(character: Character) -> Iterator[ItemView]:
    slot = 1
    for item in character.items:
        yield ItemView(
            id=item.id,
            name=item.name,
            kind=item.kind,
            slot=slot if item.slots else None,
            slots=item.slots,
            uses=item.uses,
            worth=item.worth,
            damage=item.damage,
            lit=item.lit,
        )
        slot += item.slots


def tokens(party: Party) -> list[TokenView]:
    found = [
        TokenView(id=id, name=t.name, effect=t.effect, damage=t.damage, count=t.count, left=t.left)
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


def _fight(party: Party, fight: Fight) -> FightView:
    return FightView(
        round=fight.round,
        stack={owner(party, token): left for token, left in fight.stack.items()},
        turn=owner(party, fight.turn) if fight.turn else None,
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
        enemies=[npc for npc in party.npcs.values() if not npc.henchman],
        henchmen=[npc for npc in party.npcs.values() if npc.henchman],
    )


def open_matters(party: Party) -> Iterator[Open]:
    blows = party.open_blows()
    for blow in blows:
        striker = party.characters[blow.striker.id]
        doing = "may test Luck to win the tie" if blow.tied else "has hit, and must deal damage"
        yield _theirs("tie" if blow.tied else "damage", striker, doing)
    if party.fight and not blows:
        yield _turn(party, party.fight)
    elif party.encounter and not party.fight:
        text = f"There is an encounter. {SURPRISES[party.encounter.surprise]}"
        yield Open(kind="encounter", text=text, who=["GM"])
    if party.clubbed_box:
        text = f"Did {party.characters[party.clubbed_box].name} smash what the box held?"
        yield Open(kind="box", text=text, who=["GM"])
    for character in party.characters.values():
        if character.find:
            text = f"{character.name} found {character.find} treasure, to be awarded."
            yield Open(kind="treasure", id=character.id, text=text, who=["GM"])
    for character in party.party():
        yield from _personal(party, character)


def _theirs(kind: str, character: Character, doing: str) -> Open:
    text = f"{character.name} {doing}."
    return Open(kind=kind, id=character.id, text=text, who=[character.player])


def _turn(party: Party, fight: Fight) -> Open:
    if character := party.characters.get(fight.turn or ""):
        return _theirs("fight", character, "has the turn")
    actors = [npc.name for npc in party.npcs.values() if npc.token == fight.turn]
    doing = f"{listed(actors, 'or')} has the turn" if actors else "draw the next token"
    return Open(kind="fight", text=f"Round {fight.round}: {doing}.", who=["GM"])


def _personal(party: Party, character: Character) -> Iterator[Open]:
    if character.condition == "dying":
        friends = dict.fromkeys(friend.player for friend in party.standing())
        text = f"{character.name} is dying, and is dead at the next End of Round unless revived."
        yield Open(kind="dying", id=character.id, text=text, who=[*friends, "GM"])
        return
    if character.in_the_wind:
        yield _theirs("wind", character, "must test Luck against the wind, or decline")
    if character.winded and not party.fight:
        yield _theirs("exhaustion", character, "must roll for Exhaustion")
    if face := character.escape_face:
        yield _theirs("escape", character, f"must test Luck or decline: {ESCAPES[face]}")
    elif character.battles:
        yield _theirs("escape", character, "must roll on the escape table again")
