"""Sentences about characters: their rolls, their health and their belongings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import assert_never

from domain.games.dungeon_plungin import lore
from domain.games.dungeon_plungin.character import (
    backgrounds,
    characters,
    exhaustion,
    health,
    rolls,
    skills,
)
from domain.games.dungeon_plungin.character.sheet import Background
from domain.games.dungeon_plungin.items import hands, item_events, treasure
from domain.names import counted, folded, listed
from projections.game import Namer, shown
from projections.games.dungeon_plungin.words import (
    CAUSES,
    DEATHS,
    STAKES,
    TASKS,
    damage_row,
    taken_for,
)


def _paid(price: int) -> str:
    return f" for {price} silver" if price else ""


def _worth(silver: int) -> str:
    return f" (worth {silver} silver)" if silver else ""


def rolled(name: Namer, event: rolls.Event) -> str:
    who = name(event.character)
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


def _ranks(skills: Mapping[str, int]) -> list[str]:
    return [f"{skill} {rank}" for skill, rank in skills.items()]


def made(_: Namer, event: characters.Event) -> str:
    stats = [f"Ability {event.ability}", f"Stamina {event.stamina}", f"Luck {event.luck}"]
    numbers = ", ".join([*stats, *_ranks(event.skills)])
    carried = listed([*event.items, f"{event.silver} silver"])
    return f"{event.name} joined, played by {event.player}: {numbers}, with {carried}."


def came_from(name: Namer, event: backgrounds.Event) -> str:
    who = name(event.character)
    if isinstance(event, backgrounds.BackgroundRuledOn):
        ruling = "approved" if event.approved else "sent back"
        return f"{who}'s background, {event.name}, was {ruling}."
    entered = event.background
    things = Counter(
        f"{each.name} ({taken_for(each.kind, each.kind_name, each.uses, each.slots)})"
        for each in event.possessions
    )
    counts = [thing if count == 1 else f"{count} × {thing}" for thing, count in things.items()]
    return f"{who} entered the background {entered.name}.{brings(entered, counts)}"


def brings(background: Background, possessions: Sequence[str]) -> str:
    parts = (
        ("Skills", ", ".join(_ranks(background.skills))),
        ("Possessions", ", ".join(possessions)),
        ("Its special rule", background.special and f"“{background.special}”"),
    )
    return "".join(f" {what}: {said}." for what, said in parts if said)


def noted(_: Namer, event: lore.Event) -> str:
    match event:
        case lore.LoreNamed():
            return ""
        case lore.SpellDefined():
            damage = f", with {damage_row(event.row)}" if event.row else ""
            return (
                f"{event.name} was written down as a spell that costs {event.cost} Stamina{damage}."
            )
        case lore.WeaponDefined():
            return f"{event.name} was written down as a weapon, with {damage_row(event.row)}."
        case lore.EnemyDefined():
            kind = event.numbers
            numbers = (
                f"Ability {kind.ability}, Stamina {kind.stamina}, Initiative {kind.initiative}"
            )
            return (
                f"{kind.name} was written down as a kind of enemy: {numbers}, armour {kind.armour}."
            )
        case lore.LoreRemoved():
            return f"{event.name} is no longer written down as a {lore.SORTS[event.sort]}."
        case _:
            assert_never(event)


def learnt(name: Namer, event: skills.Event) -> str:
    match event:
        case skills.SkillSet():
            has = f"no longer has {event.skill}"
            if event.rank is not None:
                has = f"has {event.skill} at rank {event.rank}"
            return f"{name(event.character)} {has}."
        case skills.AdvancementRolled():
            result = f"{'rose to' if event.improved else 'stayed at'} rank {event.rank}"
            dice = f"{event.roll.total} against {event.total} ({shown(event.roll)})"
            if event.again:
                dice += f", and then {event.again.total} ({shown(event.again)})"
            return f"{name(event.character)}'s {event.skill} {result}: {dice}."
        case skills.TicksCleared():
            return f"{name(event.character)}'s ticks were cleared."
        case skills.LessonTaken():
            return f"{name(event.character)} was taught {event.skill}{_paid(event.price)}."
        case skills.LearningRolled():
            result = f"learnt {event.skill} at rank 1" if event.learnt else "did not learn it"
            dice = f"{event.roll.total} against {event.target} ({shown(event.roll)})"
            return f"{name(event.character)} {result}: {dice}."
        case _:
            assert_never(event)


def fared(name: Namer, event: health.Event) -> str:
    who = name(event.character)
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


def tired(name: Namer, event: exhaustion.Event) -> str:
    who = name(event.character)
    match event:
        case exhaustion.BreathCaught():
            return ""
        case exhaustion.RollStillOwed():
            return f"{who} still owes {counted(event.rolls, 'roll')} for Exhaustion."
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


def _gained(event: item_events.ItemGained, who: str) -> str:
    counts = taken_for(event.kind, event.kind_name, event.uses, event.slots)
    name = folded(event.name)
    obvious = folded(counts) in (name, f"a {name}", f"an {name}")
    if event.how == "kit":
        # The sentence before has listed it.
        return "" if obvious else f"{who}'s {event.name} counts as {counts}."
    got = f"{who} {event.how} {event.name}{_worth(event.worth)}{_paid(event.price)}."
    mere_treasure = event.worth and (event.kind, event.slots) == ("plain", 1)
    return got if obvious or mere_treasure else f"{got} It counts as {counts}."


def held(name: Namer, event: hands.Event) -> str:
    who = name(event.character)
    match event:
        case hands.Wielded():
            return f"{who} has {event.name or 'no weapon'} in hand."
        case hands.RetrievalRolled():
            result = (
                f"got {event.name} out"
                if event.success
                else f"lost the turn digging for {event.name}"
            )
            return (
                f"{who} {result}: {event.roll.total} for slot {event.slot} ({shown(event.roll)})."
            )
        case hands.ItemUsed():
            left = f", with {counted(event.left, 'use')} left" if event.left else ""
            return f"{who} used {event.name}{left}."
        case _:
            assert_never(event)


def carried(name: Namer, event: item_events.Event) -> str:
    who = name(event.character)
    match event:
        case item_events.ItemGained():
            return _gained(event, who)
        case item_events.ItemChanged():
            called = f"is now called {event.name}, and " if event.name != event.former else "now "
            counts = taken_for(event.kind, event.kind_name, event.uses, event.slots)
            return f"{who}'s {event.former} {called}counts as {counts}."
        case item_events.ItemLost():
            how = f"{event.how.replace('_', ' ')}{_paid(event.price)}"
            return f"{who}'s {event.name}{_worth(event.worth)} was {how}."
        case item_events.ItemMoved():
            return f"{who} repacked {event.name} to place {event.position}."
        case item_events.ItemGiven():
            return f"{event.name}{_worth(event.worth)} went from {who} to {name(event.to)}."
        case item_events.SilverGiven():
            return f"{event.silver} silver went from {who} to {name(event.to)}."
        case item_events.SilverBrought():
            return f"{who} brought {event.silver} silver along."
        case item_events.ItemDamaged():
            return f"{who}'s {event.name} is damaged: -{event.damage} to combat rolls."
        case item_events.ItemRepaired():
            return f"{who}'s {event.name} was repaired{_paid(event.price)}."
        case item_events.ProvisionsUsed():
            return f"{who} {'ate' if event.eaten else 'lost'} {counted(event.count, 'provision')}."
        case _:
            assert_never(event)


def earned(name: Namer, event: treasure.Event) -> str:
    who = name(event.character)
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
            why = {"find": "With the find, ", "import": "Imported: "}.get(event.why, "")
            if event.gained is None:
                return f"{why}{who} brought out {event.score} silver."
            did = "brought out" if event.gained >= 0 else "lost"
            return f"{why}{who} {did} {abs(event.gained)} silver, for a score of {event.score}."
        case _:
            assert_never(event)
