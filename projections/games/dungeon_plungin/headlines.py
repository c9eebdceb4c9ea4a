"""What leads a card: the outcome, without its working."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from domain import model
from domain.games.dungeon_plungin import turning_points
from domain.games.dungeon_plungin.character import backgrounds, exhaustion, health, rolls, skills
from domain.games.dungeon_plungin.combat import (
    attacks,
    blows,
    fights,
    npcs,
    spells,
    tactics,
    versus,
)
from domain.games.dungeon_plungin.dungeon import delves, encounters, escape, light, stack
from domain.games.dungeon_plungin.game import Event
from domain.games.dungeon_plungin.items import hands, item_events, treasure
from domain.games.dungeon_plungin.state import END_OF_ROUND, Fighter
from domain.names import listed
from projections.game import Headline, Namer
from projections.games.dungeon_plungin.narration import sentence
from projections.games.dungeon_plungin.words import ESCAPES, SURPRISES, TASKS

# Their own sentences are short, and say what matters.
_TOLD = (
    spells.SpellCast
    | tactics.Floored
    | tactics.KnockedOut
    | exhaustion.Energized
    | exhaustion.Fatigued
    | treasure.ScoreSet
    | encounters.EncounterBegan
    | fights.FightBegan
    | fights.FightEnded
    | treasure.TreasureSpotted
    | escape.BattleMet
    | npcs.NpcDisarmed
    | delves.DelveEnded
)
# After any of these, getting out has been said.
_OUT = delves.GotOut | escape.AftermathSet | treasure.TreasureSpotted
_NAMED = 8


def headline(events: Sequence[model.Event], name: Namer) -> Headline | None:
    """Its tone is the party's view of the last thing that has one."""
    drawn = [event.name for event in events if isinstance(event, stack.TokenDrawn)]
    parts = [Headline(f"Drawn: {listed(drawn)}.")] if drawn else []
    if slept := [name(event.character) for event in events if isinstance(event, health.Slept)]:
        parts.append(Headline(f"{listed(slept)} slept."))
    parts += (*_gathered(events, name), *_parts(events, name))
    if leads := [*_leads(events, name)]:
        said = (sentence(event, name) for event in events)
        parts = [*leads, *(parts or map(Headline, islice(filter(None, said), 1)))]
    tones = [part.tone for part in parts if part.tone]
    text = " ".join(dict.fromkeys(part.text for part in parts))
    return Headline(text, tones[-1] if tones else "") if parts else None


def _verdict(text: str, *, well: bool) -> Headline:
    return Headline(text, "good" if well else "bad")


def _leads(events: Sequence[model.Event], name: Namer) -> Iterator[Headline]:
    """What bears on every roll to come goes before whatever brought it about."""
    for event in events:
        match event:
            case turning_points.DarknessFell():
                yield Headline(sentence(event, name), "bad")
            case turning_points.BurdenChanged():
                yield _verdict(sentence(event, name), well=not event.heavier)


def _gathered(events: Sequence[model.Event], name: Namer) -> Iterator[Headline]:
    """Several things that one command did alike, so that the first does not stand for them all."""
    alike: dict[tuple[str, str], list[str]] = defaultdict(list)
    for event in events:
        match event:
            case item_events.ItemGained() if event.how != "kit":
                alike[f"{name(event.character)} {event.how} ", ""].append(event.name)
            case treasure.SilverFound():
                alike[f"{name(event.character)} found ", ""].append(f"{event.silver} silver")
            case item_events.ItemGiven() | item_events.SilverGiven():
                what = event.name if event.type == "item_given" else f"{event.silver} silver"
                alike[f"{name(event.character)} gave {name(event.to)} ", ""].append(what)
            case skills.SkillSet() if event.rank is not None:
                alike[f"{name(event.character)} has ", ""].append(f"{event.skill} {event.rank}")
            case npcs.NpcAdded():
                alike["", " appeared"].append(event.name)
    if sum(map(len, alike.values())) > 1 and not isinstance(events[0], backgrounds.Event):
        for (before, after), things in alike.items():
            each = [thing if n == 1 else f"{n} × {thing}" for thing, n in Counter(things).items()]
            if len(each) > _NAMED:
                each[_NAMED - 1 :] = [f"{len(each) - _NAMED + 1} more"]
            yield Headline(f"{before}{listed(each)}{after}.")


def _parts(events: Sequence[model.Event], name: Namer) -> Iterator[Headline]:
    def called(fighter: Fighter) -> str:
        return fighter.name or name(fighter.id)

    lands = any(isinstance(event, npcs.DamageRolled) for event in events)
    dark = any(isinstance(event, turning_points.DarknessFell) for event in events)
    for at, event in enumerate(events):
        match event:
            case fights.InitiativeDrawn() if event.token == END_OF_ROUND:
                yield Headline("Drawn: End of Round.")
            case fights.InitiativeDrawn():
                whose = called(event.fighter) if event.fighter else "an enemy"
                yield Headline(f"Drawn: {whose}{'' if event.acts else ', who cannot act'}.")
            case attacks.VersusRolled() if not lands:
                yield _versus(event, called(event.attacker), called(event.target))
            case versus.ContestRolled():
                foe = called(event.target) if event.target else "the other side"
                yield _versus(event, name(event.character), foe)
            case attacks.UnawareAttacked() if not lands:
                did = "hit" if event.hit else "missed"
                yield Headline(f"{called(event.attacker)} {did} {called(event.target)}.")
            case npcs.DamageRolled():
                hit = f"{called(event.striker)} hit" if event.striker else "A blow hit"
                text = f"{hit} {called(event.target)} for {event.stamina}."
                yield _verdict(text, well=bool(event.target.name))
            case blows.TieSettled() if not event.won:
                yield Headline(sentence(event, name))
            case rolls.AbilityRolled():
                task = event.skill if event.skill and event.task == "task" else TASKS[event.task]
                did = "passed" if event.success else "failed"
                yield _verdict(f"{name(event.character)} {did} {task}.", well=event.success)
            case rolls.LuckTested():
                was = "lucky" if event.lucky else "unlucky"
                yield _verdict(f"{name(event.character)} was {was}.", well=event.lucky)
            case skills.AdvancementRolled():
                went = f"{'rose to' if event.improved else 'stayed at'} rank {event.rank}"
                text = f"{name(event.character)}'s {event.skill} {went}."
                yield Headline(text, "good" if event.improved else "")
            case skills.LearningRolled():
                did = "learnt" if event.learnt else "did not learn"
                yield _verdict(f"{name(event.character)} {did} {event.skill}.", well=event.learnt)
            case backgrounds.BackgroundEntered():
                text = f"{name(event.character)} entered the background {event.background.name}."
                yield Headline(text)
            case spells.OopsRolled():
                yield Headline(f"Oops! Look up {event.oops}.", "bad")
            case encounters.SurpriseChecked():
                yield Headline(SURPRISES[event.surprise])
            case escape.EscapeRolled():
                yield Headline(f"{name(event.character)} made for home: {ESCAPES[event.face]}.")
            case npcs.NpcGone(dead=True):
                yield Headline(sentence(event, name))
            case item_events.ItemLost(how="shattered" | "destroyed") | item_events.ItemDamaged():
                yield Headline(sentence(event, name), "bad")
            case hands.ItemUsed(left=0, in_passing=True):
                yield Headline(f"That was the last of {name(event.character)}'s {event.name}.")
            case hands.RetrievalRolled():
                did = f"got {event.name} out" if event.success else "lost the turn digging"
                yield _verdict(f"{name(event.character)} {did}.", well=event.success)
            case light.LanternRefilled():
                yield Headline(sentence(event, name))
            case light.LightOut(how="burnt_out" | "wind") if not dark:
                yield Headline(sentence(event, name))
            case escape.AftermathSet():
                text = sentence(event, name)
                yield Headline(f"{text.rpartition(' (')[0]}." if event.roll else text)
            case delves.GotOut(slipped=False) if not any(isinstance(e, _OUT) for e in events[:at]):
                out = [name(e.character) for e in events if isinstance(e, delves.GotOut)]
                yield Headline(f"{listed(out)} got out alive.")
            case health.ConditionChanged():
                yield _verdict(sentence(event, name), well=event.condition == "able")
            case _ if isinstance(event, _TOLD):
                assert isinstance(event, Event)
                yield Headline(sentence(event, name))


def _versus(event: attacks.VersusRolled | versus.ContestRolled, ours: str, theirs: str) -> Headline:
    totals = f"{max(event.total, event.target_total)} to {min(event.total, event.target_total)}"
    return Headline(
        {
            "won": f"{ours} beat {theirs}, {totals}.",
            "lost": f"{ours} lost to {theirs}, {totals}.",
            "tie": f"{ours} and {theirs} tied.",
            "both_fumbled": f"{ours} and {theirs} both fumbled.",
            "both_shattered": f"{ours} and {theirs} both rolled double six.",
        }[event.result]
    )
