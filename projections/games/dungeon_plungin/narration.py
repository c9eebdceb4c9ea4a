"""Each event as a sentence."""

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
from domain.games.dungeon_plungin.combat import (
    attacks,
    blows,
    fights,
    npcs,
    spells,
    tactics,
    versus,
)
from domain.games.dungeon_plungin.dungeon import delves, doors, encounters, escape, light, stack
from domain.games.dungeon_plungin.game import Event
from domain.games.dungeon_plungin.items import hands, item_events, treasure
from domain.play.characters import NumberAdjusted
from projections.game import Namer
from projections.games.dungeon_plungin import of_characters, of_delves, of_fights
from projections.games.dungeon_plungin.words import LABELS


def sentence(event: Event, name: Namer) -> str:
    if isinstance(event, rolls.Event):
        return of_characters.rolled(event, name(event.character))
    if isinstance(event, characters.Event):
        return of_characters.made(event)
    if isinstance(event, health.Event):
        return of_characters.fared(event, name(event.character), name)
    if isinstance(event, exhaustion.Event):
        return of_characters.tired(event, name(event.character))
    if isinstance(event, item_events.Event):
        return of_characters.carried(event, name(event.character), name)
    if isinstance(event, treasure.Event):
        return of_characters.earned(event, name(event.character))
    if isinstance(event, delves.Event):
        return of_delves.went(event, name)
    if isinstance(event, stack.Event):
        return of_delves.drew(event)
    if isinstance(event, light.Event):
        return of_delves.lit(event, name(event.character))
    if isinstance(event, doors.Event):
        return of_delves.forced(event, name)
    if isinstance(event, escape.Event):
        return of_delves.escaped(event, name(event.character))
    if isinstance(event, encounters.Event):
        return of_fights.met(event, name)
    if isinstance(event, npcs.Event):
        return of_fights.faced(event, name)
    if isinstance(event, fights.Event):
        return of_fights.fought(event, name)
    if isinstance(event, attacks.Event):
        return of_fights.attacked(event, name)
    if isinstance(event, blows.Event):
        return of_fights.struck(event, name)
    if isinstance(event, tactics.Event):
        return of_fights.moved(event, name)
    if isinstance(event, versus.Event):
        return of_fights.contested(event, name)
    if isinstance(event, spells.Event):
        return of_fights.cast(event, name)
    if isinstance(event, hands.Event):
        return of_characters.held(event, name(event.character))
    if isinstance(event, skills.Event):
        return of_characters.learnt(event, name)
    if isinstance(event, backgrounds.Event):
        return of_characters.came_from(event, name(event.character))
    if isinstance(event, lore.Event):
        return of_characters.noted(event)
    if isinstance(event, NumberAdjusted):
        how = "By ruling," if event.mark == "ruling" else "Imported:"
        verb = "gained" if event.by > 0 else "lost"
        return f"{how} {name(event.character)} {verb} {abs(event.by)} {LABELS[event.field]}."
    assert_never(event)
