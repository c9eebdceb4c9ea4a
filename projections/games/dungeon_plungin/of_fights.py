"""Sentences about encounters and fights."""

from typing import assert_never

from domain.games.dungeon_plungin import attacks, encounters, fights, npcs
from domain.games.dungeon_plungin.state import END_OF_ROUND, Fighter
from domain.names import counted
from projections.game import Namer, shown
from projections.games.dungeon_plungin.words import SURPRISES

_BEGAN: dict[encounters.Cause, str] = {
    "end_of_round": "There is an encounter.",
    "noise": "The noise brought an encounter.",
    "gm": "Something is near.",
}


def _called(fighter: Fighter, name: Namer) -> str:
    return fighter.name or name(fighter.id)


def met(event: encounters.Event, name: Namer) -> str:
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


def faced(event: npcs.Event, name: Namer) -> str:
    match event:
        case npcs.NpcAdded():
            role = "was hired" if event.henchman else "appeared"
            return f"{event.name} {role}: Ability {event.ability}, Stamina {event.stamina}."
        case npcs.NpcHurt():
            return f"{event.name} lost {event.stamina} Stamina."
        case npcs.NpcDisarmed():
            return f"{event.name}'s weapon was shattered."
        case npcs.NpcGone():
            return f"{event.name} {'died' if event.dead else 'is gone'}."
        case npcs.DamageRolled():
            target = _called(event.target, name)
            hit = f"{_called(event.striker, name)} hit {target}" if event.striker else None
            row = f"column {event.column} of {event.weapon.replace('_', ' ').title()}"
            doubled = ", doubled" if event.doubled else ""
            return f"{hit or f'{target} was hit'}: {row}{doubled} ({shown(event.roll)})."
        case _:
            assert_never(event)


def fought(event: fights.Event, name: Namer) -> str:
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


def attacked(event: attacks.Event, name: Namer) -> str:
    match event:
        case attacks.VersusRolled():
            attacker, target = _called(event.attacker, name), _called(event.target, name)
            result = {
                "won": f"{attacker} won",
                "lost": f"{target} won",
                "tie": "a tie",
                "both_fumbled": "both fumbled",
                "both_shattered": "both rolled double six",
            }[event.result]
            ours = f"{event.total} ({shown(event.roll)})"
            theirs = f"{event.target_total} ({shown(event.target_roll)})"
            return f"{attacker} attacked {target}, {ours} versus {theirs}: {result}."
        case attacks.UnawareAttacked():
            attacker, target = _called(event.attacker, name), _called(event.target, name)
            dice = f"{event.roll.total} against {event.under} ({shown(event.roll)})"
            result = "a hit" if event.hit else "a miss"
            return f"{attacker} attacked the unaware {target}, {dice}: {result}."
        case attacks.BlowReadied():
            may = "may test Luck to win it" if event.blow.tied else "is to deal damage"
            return f"{_called(event.blow.striker, name)} {may}."
        case attacks.TieSettled():
            return f"{name(event.character)} {'won' if event.won else 'did not win'} the tie."
        case attacks.BlowStruck():
            return ""
        case _:
            assert_never(event)
