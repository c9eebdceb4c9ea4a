"""Sentences about characters: their rolls, their health and their belongings."""

from typing import assert_never

from domain.games.dungeon_plungin import characters, exhaustion, health, inventory, rolls, treasure
from domain.names import counted, listed
from projections.game import Namer, shown
from projections.games.dungeon_plungin.words import CAUSES, DEATHS, STAKES, TASKS


def _paid(price: int) -> str:
    return f" for {price} silver" if price else ""


def _worth(silver: int) -> str:
    return f" (worth {silver} silver)" if silver else ""


def rolled(event: rolls.Event, who: str) -> str:
    match event:
        case rolls.AbilityRolled():
            skill = f" of {event.skill}" if event.skill and event.task == "task" else ""
            result = f"{'passed' if event.success else 'failed'} {TASKS[event.task]}{skill}"
            return (
                f"{who} {result}: {event.roll.total} against {event.target} ({shown(event.roll)})."
            )
        case rolls.LuckTested():
            result = f"{'lucky' if event.lucky else 'unlucky'}, {event.roll.total}"
            tested = f"{who} tested Luck{STAKES[event.stake]}"
            return f"{tested}: {result} against {event.target} ({shown(event.roll)})."
        case rolls.LuckDeclined():
            return f"{who} declined to test Luck{STAKES[event.stake]}."
        case rolls.SkillTicked():
            return f"{who} ticked {event.skill}."
        case rolls.EnergySpent():
            return f"{who} spent being Energized on {'+1' if event.on == 'roll' else 'the fight'}."
        case _:
            assert_never(event)


def made(event: characters.Event, name: Namer) -> str:
    match event:
        case characters.CharacterCreated():
            stats = f"Ability {event.ability}, Stamina {event.stamina}, Luck {event.luck}"
            carried = listed([*event.items, f"{event.silver} silver"])
            return f"{event.name} joined, played by {event.player}: {stats}, with {carried}."
        case characters.SkillSet():
            has = f"no longer has {event.skill}"
            if event.rank is not None:
                has = f"has {event.skill} at rank {event.rank}"
            return f"{name(event.character)} {has}."
        case characters.AdvancementRolled():
            result = f"{'rose to' if event.improved else 'stayed at'} rank {event.rank}"
            dice = f"{event.roll.total} against {event.total} ({shown(event.roll)})"
            return f"{name(event.character)}'s {event.skill} {result}: {dice}."
        case characters.TicksCleared():
            return f"{name(event.character)}'s ticks were cleared."
        case _:
            assert_never(event)


def fared(event: health.Event, who: str, name: Namer) -> str:
    match event:
        case health.StaminaChanged() | health.LuckChanged():
            of, cause = "Luck", CAUSES[event.cause]
            if isinstance(event, health.StaminaChanged):
                of, cause = "Stamina", f"to the {event.name} token" if event.name else cause
            verb = "lost" if event.by < 0 else "regained"
            dice = f" ({shown(event.roll)})" if event.roll else ""
            return f"{who} {verb} {abs(event.by)} {of} {cause}{dice}."
        case health.Slept():
            return f"{who} slept{' off all Exhaustion' if event.exhaustion else ''}."
        case health.RevivalTried():
            return f"{who} tended {name(event.patient)}."
        case health.ConditionChanged():
            now = {"able": "is up again", "dying": "is dying", "dead": DEATHS[event.cause]}
            return f"{who} {now[event.condition]}."
        case _:
            assert_never(event)


def tired(event: exhaustion.Event, who: str) -> str:
    match event:
        case exhaustion.BreathCaught():
            return ""
        case exhaustion.Exhausted():
            degrees = counted(event.degrees, "degree")
            return f"{who} suffered {degrees} of Exhaustion from the {event.cause}."
        case exhaustion.Fatigued():
            return f"{who} suffered a degree of Dungeon Fatigue."
        case exhaustion.Energized():
            return f"{who} is Energized."
        case exhaustion.RestBegan():
            return f"{who} sat down to rest."
        case exhaustion.TurnRested():
            return f"{who} rested{' off a degree of Exhaustion' if event.recovered else ' a turn'}."
        case exhaustion.RestDisturbed():
            return f"{who}'s turn of rest was lost."
        case exhaustion.RestEnded():
            return f"{who} stopped resting."
        case exhaustion.FatigueTreated():
            degrees = f"{counted(event.degrees, 'degree')} of Dungeon Fatigue"
            return f"Therapy rid {who} of {degrees}{_paid(event.price)}."
        case _:
            assert_never(event)


def carried(event: inventory.Event, who: str, name: Namer) -> str:
    match event:
        case inventory.ItemGained():
            meals = f" ({event.uses})" if event.kind == "provisions" else ""
            if event.how == "kit":
                # The sentence that made the character has listed it.
                return f"{who} has {counted(event.uses, 'provision')}." if meals else ""
            return (
                f"{who} {event.how} {event.name}{meals}{_worth(event.worth)}{_paid(event.price)}."
            )
        case inventory.ItemLost():
            how = f"{event.how.replace('_', ' ')}{_paid(event.price)}"
            return f"{who}'s {event.name}{_worth(event.worth)} was {how}."
        case inventory.ItemMoved():
            return f"{who} repacked {event.name} to place {event.position}."
        case inventory.ItemGiven():
            return f"{event.name}{_worth(event.worth)} went from {who} to {name(event.to)}."
        case inventory.SilverGiven():
            return f"{event.silver} silver went from {who} to {name(event.to)}."
        case inventory.ItemDamaged():
            return f"{who}'s {event.name} is damaged: -{event.damage} to combat rolls."
        case inventory.ItemRepaired():
            return f"{who}'s {event.name} was repaired{_paid(event.price)}."
        case inventory.ProvisionsUsed():
            return f"{who} {'ate' if event.eaten else 'lost'} {counted(event.count, 'provision')}."
        case _:
            assert_never(event)


def earned(event: treasure.Event, who: str) -> str:
    match event:
        case treasure.SilverFound():
            return f"{who} found {event.silver} silver."
        case treasure.SilverSpent():
            return f"{who} spent {event.silver} silver{f' on {event.on}' if event.on else ''}."
        case treasure.TreasureSpotted():
            return f"{who} found {event.find} treasure on the way out."
        case treasure.ScoreSet() if event.why == "start":
            return f"{who}'s starting silver now counts."
        case treasure.ScoreSet():
            why = {"got_out": "", "find": "With the find, ", "import": "Imported: "}[event.why]
            return f"{why}{who} brought out {event.score} silver."
        case _:
            assert_never(event)
