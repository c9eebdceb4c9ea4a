"""Sentences about encounters and fights."""

from typing import assert_never

from domain.games.dungeon_plungin.combat import (
    attacks,
    blows,
    fights,
    npcs,
    spells,
    tactics,
    versus,
)
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.state import END_OF_ROUND, Fighter
from domain.names import counted
from projections.game import Namer, shown
from projections.games.dungeon_plungin.words import SURPRISES, row_name

_BEGAN: dict[encounters.Cause, str] = {
    "end_of_round": "There is an encounter.",
    "noise": "The noise brought an encounter.",
    "gm": "Something is near.",
}


def _called(fighter: Fighter, name: Namer) -> str:
    return fighter.name or name(fighter.id)


def met(name: Namer, event: encounters.Event) -> str:
    match event:
        case encounters.NoiseMarked():
            return f"{name(event.character)} is being {'noisy' if event.noisy else 'quiet'}."
        case encounters.LeadTaken():
            return f"{name(event.character)} is in front."
        case encounters.EncounterBegan():
            return _BEGAN[event.cause]
        case encounters.SurpriseChecked():
            dice = f" ({shown(event.roll)})" if event.roll else ""
            far = f" The distance is {event.distance}{dice}." if event.distance is not None else ""
            return SURPRISES[event.surprise] + far
        case encounters.MomentTested():
            result = "may attack an unaware target" if event.seized else "was too slow"
            return f"{name(event.character)} {result}."
        case encounters.EncounterEnded():
            return "The encounter is over."
        case _:
            assert_never(event)


def faced(name: Namer, event: npcs.Event) -> str:
    match event:
        case npcs.NpcAdded():
            role = "was hired" if event.henchman else "appeared"
            armour = f", armour {event.armour}" if event.armour else ""
            numbers = f"Ability {event.ability}, Stamina {event.stamina}{armour}"
            return f"{event.name} {role}: {numbers}."
        case npcs.NpcHurt():
            return f"{event.name} lost {event.stamina} Stamina."
        case npcs.NpcDisarmed():
            return f"{event.name}'s weapon was shattered."
        case npcs.NpcGone():
            return f"{event.name} {'died' if event.dead else 'is gone'}."
        case npcs.DamageRolled():
            target = _called(event.target, name)
            hit = f"{_called(event.striker, name)} hit {target}" if event.striker else None
            return f"{hit or f'{target} was hit'}: {_working(event)} ({shown(event.roll)})."
        case _:
            assert_never(event)


def _armour_counted(event: npcs.DamageRolled) -> int:
    """The event does not say what a table's own row ignores, but its column shows it."""
    if row := gear.ROWS.get(event.weapon):
        return max(event.armour - row.pierces, 0)
    die, ways = event.roll.total + event.bonus, (event.armour, max(event.armour - 1, 0))
    return next((armour for armour in ways if gear.column(die - armour) == event.column), 0)


def _working(event: npcs.DamageRolled) -> str:
    """Such as `a die of 4 + 2 bonus − 1 armour is column 5 of Sword, for 6 damage`."""
    armour, terms = _armour_counted(event), [f"a die of {event.roll.total}"]
    if bonus := event.bonus:
        terms.append(f"+ {bonus} bonus" if bonus > 0 else f"− {-bonus} penalty")
    if armour:
        terms.append(f"− {armour} armour")
    if ignored := event.armour - armour:
        terms.append(f"({ignored} {'more ' if armour else 'armour '}ignored)")
    row = f"column {event.column} of {event.weapon_name or row_name(event.weapon)}"
    damage = f"{event.stamina // 2} doubled to {event.stamina}" if event.doubled else event.stamina
    return f"{' '.join(terms)} is {row}, for {damage} damage"


def fought(name: Namer, event: fights.Event) -> str:
    match event:
        case fights.FightBegan():
            how = "was fought on paper" if event.on_paper else "began"
            return f"A fight {how}{f': {event.title}' if event.title else ''}."
        case fights.FightJoined():
            return f"{name(event.character)} joined the fight."
        case fights.RoundBegan():
            return f"Round {event.round} has {counted(sum(event.stack.values()), 'token')}."
        case fights.InitiativeDrawn():
            source = "by the server" if event.source == "server" else "from the bag"
            if event.token == END_OF_ROUND:
                return f"End of Round was drawn {source}."
            whose = _called(event.fighter, name) if event.fighter else "An enemy"
            idle = "" if event.acts else ", and nobody acts on it"
            return f"{whose}'s token was drawn {source}{idle}."
        case fights.FightEnded():
            return "The fight ended."
        case _:
            assert_never(event)


_VERBS: dict[attacks.Manner | None, str] = {
    None: "attacked",
    "shot": "shot at",
    "grapple": "grappled",
}


def _versus(event: attacks.VersusRolled | versus.ContestRolled, ours: str, theirs: str) -> str:
    result = {
        "won": f"{ours} won",
        "lost": f"{theirs} won",
        "tie": "a tie",
        "both_fumbled": "both fumbled",
        "both_shattered": "both rolled double six",
    }[event.result]
    dice = f"{event.total} ({shown(event.roll)})"
    return f"{dice} versus {event.target_total} ({shown(event.target_roll)}): {result}."


def attacked(name: Namer, event: attacks.Event) -> str:
    attacker, target = _called(event.attacker, name), _called(event.target, name)
    did = f"{attacker} {_VERBS[event.manner]}"
    if isinstance(event, attacks.VersusRolled):
        return f"{did} {target}, {_versus(event, attacker, target)}"
    dice = f"{event.roll.total} against {event.under} ({shown(event.roll)})"
    return f"{did} the unaware {target}, {dice}: {'a hit' if event.hit else 'a miss'}."


def contested(name: Namer, event: versus.Event) -> str:
    who, foe = (
        name(event.character),
        _called(event.target, name) if event.target else "the other side",
    )
    return f"{who} rolled {event.skill or 'Ability'} against {foe}, {_versus(event, who, foe)}"


def struck(name: Namer, event: blows.Event) -> str:
    match event:
        case blows.BlowReadied():
            may = "may test Luck to win it" if event.blow.tied else "is to deal damage"
            return f"{_called(event.blow.striker, name)} {may}."
        case blows.TieSettled():
            return f"{name(event.character)} {'won' if event.won else 'did not win'} the tie."
        case blows.BlowStruck():
            return ""
        case _:
            assert_never(event)


def moved(name: Namer, event: tactics.Event) -> str:
    who = _called(event.fighter, name)
    match event:
        case tactics.AimTaken():
            return f"{who} took aim."
        case tactics.AimUsed():
            worse = f"{event.discarded.total} ({shown(event.discarded)})"
            return f"Having aimed, {who} threw out the worse roll, {worse}."
        case tactics.TurnDelayed():
            return f"{who} delayed, and the token went back in the stack."
        case tactics.Floored():
            return f"{who} is on the floor."
        case tactics.KnockedOut():
            return (
                f"{who} is knocked out for {counted(event.rounds, 'round')} ({shown(event.roll)})."
            )
        case tactics.StoodUp():
            return f"{who} stood up."
        case _:
            assert_never(event)


def cast(name: Namer, event: spells.Event) -> str:
    who = name(event.character)
    if isinstance(event, spells.OopsRolled):
        return f"Oops! {who} rolled {event.oops} on the Oops! table ({shown(event.roll)})."
    at = f" at {_called(event.target, name)}" if event.target else ""
    return f"{who} cast {event.spell}{at}."
