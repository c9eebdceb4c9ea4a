"""The character sheet."""

from collections.abc import Iterator

from domain.games.dungeon_plungin.character import health, skills
from domain.games.dungeon_plungin.character.sheet import (
    Aftermath,
    Background,
    Character,
    Find,
    Item,
)
from domain.games.dungeon_plungin.combat import spells, versus
from domain.games.dungeon_plungin.items import hands
from domain.games.dungeon_plungin.items.gear import Kind
from domain.games.dungeon_plungin.state import (
    Party,
)
from projections.game import CharacterView, View, identity
from projections.games.dungeon_plungin import words
from projections.games.dungeon_plungin.words import ESCAPES

_CALLED_FOR = ("Strength", "Awareness", "Healing", "Constitutional Fortitude", "Wrestling")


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
    # What the rules take it for, in words.
    taken_for: str
    in_hand: bool
    fresh: bool


class SkillView(View):
    rank: int
    total: int
    ticked: bool


class EscapeView(View):
    face: int
    result: str
    lucky: str
    unlucky: str
    declined: str


class AttackView(View):
    """What an attack or a defence is made with now."""

    weapon: str
    item: str | None
    skill: str
    total: int
    damage: tuple[int, ...]
    ranged: bool
    ammunition: int | None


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
    next_session_text: str | None
    treasure: int
    fresh: int
    # By skill, with the burden counted. Those that the rules call for are here even if untrained.
    totals: dict[str, int]
    # The cost of each skill that the table knows as a spell.
    spells: dict[str, int]
    attack: AttackView
    # What they meet a blow with, which differs if the weapon in hand shoots.
    defence: AttackView
    better_weapon: str | None
    has_turn: bool
    aiming: bool
    floored: bool
    knocked_out: int
    rolls_owed: int
    may_advance: bool
    background: Background | None
    proposed_background: Background | None


def sheet(party: Party, id: str) -> DungeonPlunginCharacter:
    character = party.characters[id]
    face, posture = character.escape_face, party.posture(id)
    better = hands.better_weapon(party, character)
    untrained = (skill for skill in _CALLED_FOR if not character.skill_named(skill))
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
        items=list(_items(party, character)),
        slots=character.slots,
        overburdened=character.excess > 0,
        unaware=character.burden == "unaware",
        armour=character.armour,
        weapon=character.weapon.name if character.weapon else None,
        inside=character.inside,
        resting=character.resting,
        noisy=character.noisy,
        escape=_escape(character, face) if face else None,
        find=character.find,
        next_session=character.aftermath,
        next_session_text=words.awaiting(character.aftermath) if character.aftermath else None,
        treasure=character.silver - character.coins,
        fresh=character.fresh,
        totals={
            "Ability": character.total(None),
            **{skill: character.total(skill) for skill in (*character.skills, *untrained)},
        },
        spells={name: s.cost for name in character.skills if (s := spells.known(party, name))},
        attack=_attack(party, character, character.weapon),
        defence=_attack(party, character, party.melee_weapon(character)),
        better_weapon=better.name if better else None,
        has_turn=bool(party.fight and party.fight.turn == id and party.actors(id)),
        aiming=posture.aiming,
        floored=posture.floored,
        knocked_out=posture.out,
        rolls_owed=character.winded,
        may_advance=bool(skills.ticked(character))
        and skills.is_rested(character)
        and not character.advanced,
        background=character.background,
        proposed_background=character.proposed,
    )


def _escape(character: Character, face: int) -> EscapeView:
    lucky, unlucky, declined = words.escape_stakes(character, face)
    return EscapeView(
        face=face, result=ESCAPES[face], lucky=lucky, unlucky=unlucky, declined=declined
    )


def _attack(party: Party, character: Character, held: Item | None) -> AttackView:
    quiver, spent = character.ammunition, held and party.is_spent(character, held)
    row = party.row(held.kind if held else "unarmed")
    skill = versus.weapon_skill(party, character, held, ordinary=True)
    return AttackView(
        weapon=held.name if held else "Bare hands",
        item=held.id if held else None,
        skill=character.skill_named(skill) or "Ability",
        total=versus.fighting_total(party, character, held, skill),
        damage=row.stamina,
        ranged=row.ranged,
        ammunition=quiver.uses if quiver and row.ranged else 0 if spent else None,
    )


def _items(party: Party, character: Character) -> Iterator[ItemView]:
    slot, held = 1, character.weapon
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
            taken_for=words.taken_for(item.kind, party.own_name(item.kind), item.uses, item.slots),
            in_hand=item is held,
            fresh=item.fresh and item.worth > 0,
        )
        slot += item.slots
