"""Dungeon Plungin's root: one branch for each mechanic."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from domain import model
from domain.fields import Mention
from domain.games.dungeon_plungin import lore, mentions, players, rulings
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
from domain.games.dungeon_plungin.items import hands, inventory, item_events, treasure
from domain.games.dungeon_plungin.options import Options
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.play.game import GameRules, ScoreSource
from domain.refusal import Refusal

Command = (
    rolls.Command
    | stack.Command
    | doors.Command
    | encounters.Command
    | attacks.Command
    | fights.Command
    | npcs.Command
    | health.Command
    | exhaustion.Command
    | light.Command
    | inventory.Command
    | treasure.Command
    | characters.Command
    | delves.Command
    | escape.Command
    | blows.Command
    | tactics.Command
    | versus.Command
    | spells.Command
    | hands.Command
    | skills.Command
    | backgrounds.Command
    | lore.Command
)
Event = (
    rolls.Event
    | stack.Event
    | doors.Event
    | encounters.Event
    | attacks.Event
    | fights.Event
    | npcs.Event
    | health.Event
    | exhaustion.Event
    | light.Event
    | item_events.Event
    | treasure.Event
    | characters.Event
    | delves.Event
    | escape.Event
    | blows.Event
    | tactics.Event
    | versus.Event
    | spells.Event
    | hands.Event
    | skills.Event
    | backgrounds.Event
    | lore.Event
    | NumberAdjusted
)


def _decide(act: Act[Party], command: Command) -> None:
    if isinstance(command, rolls.Command):
        rolls.decide(act, command)
    elif isinstance(command, stack.Command):
        stack.decide(act, command)
    elif isinstance(command, doors.Command):
        doors.decide(act, command)
    elif isinstance(command, encounters.Command):
        encounters.decide(act, command)
    elif isinstance(command, attacks.Command):
        attacks.decide(act, command)
    elif isinstance(command, fights.Command):
        fights.decide(act, command)
    elif isinstance(command, npcs.Command):
        npcs.decide(act, command)
    elif isinstance(command, health.Command):
        health.decide(act, command)
    elif isinstance(command, exhaustion.Command):
        exhaustion.decide(act, command)
    elif isinstance(command, light.Command):
        light.decide(act, command)
    elif isinstance(command, inventory.Command):
        inventory.decide(act, command)
    elif isinstance(command, treasure.Command):
        treasure.decide(act, command)
    elif isinstance(command, characters.Command):
        characters.decide(act, command)
    elif isinstance(command, delves.Command):
        delves.decide(act, command)
    elif isinstance(command, escape.Command):
        escape.decide(act, command)
    elif isinstance(command, blows.Command):
        blows.decide(act, command)
    elif isinstance(command, tactics.Command):
        tactics.decide(act, command)
    elif isinstance(command, versus.Command):
        versus.decide(act, command)
    elif isinstance(command, spells.Command):
        spells.decide(act, command)
    elif isinstance(command, hands.Command):
        hands.decide(act, command)
    elif isinstance(command, skills.Command):
        skills.decide(act, command)
    elif isinstance(command, backgrounds.Command):
        backgrounds.decide(act, command)
    elif isinstance(command, lore.Command):
        lore.decide(act, command)
    else:
        assert_never(command)


class DungeonPlungin(GameRules[Party]):
    id = "dungeon-plungin"
    title = "Dungeon Plungin'"
    credit = (
        "Dungeon Plungin' builds on Troika! by Daniel Sell. Delvebook is an independent production "
        "by the Delvebook maintainers and is not affiliated with the Melsonian Arts Council."
    )
    versions = VERSIONS
    oldest_in_leagues = 2
    story_type = Party
    options_type = Options
    commands = Command
    events = Event
    score = "score"
    importable = ("silver", "stamina", "luck")

    def decide(self, act: Act[Party], command: model.Command) -> None:
        assert isinstance(command, Command), command
        # A delve whose players are all absent waits for them; only the last one out ends it.
        attended = bool(act.state.at_hand())
        _decide(act, command)
        if attended:
            delves.wind_up(act)

    def evolve(self, story: Party, event: model.Event) -> Party:
        assert isinstance(event, Event), event
        if isinstance(event, rolls.Event):
            return rolls.evolve(story, event)
        if isinstance(event, stack.Event):
            return stack.evolve(story, event)
        if isinstance(event, doors.Event):
            return doors.evolve(story, event)
        if isinstance(event, encounters.Event):
            return encounters.evolve(story, event)
        if isinstance(event, attacks.Event):
            return attacks.evolve(story, event)
        if isinstance(event, fights.Event):
            return fights.evolve(story, event)
        if isinstance(event, npcs.Event):
            return npcs.evolve(story, event)
        if isinstance(event, health.Event):
            return health.evolve(story, event)
        if isinstance(event, exhaustion.Event):
            return exhaustion.evolve(story, event)
        if isinstance(event, light.Event):
            return light.evolve(story, event)
        if isinstance(event, item_events.Event):
            return item_events.evolve(story, event)
        if isinstance(event, treasure.Event):
            return treasure.evolve(story, event)
        if isinstance(event, characters.Event):
            return characters.evolve(story, event)
        if isinstance(event, delves.Event):
            return delves.evolve(story, event)
        if isinstance(event, escape.Event):
            return escape.evolve(story, event)
        if isinstance(event, blows.Event):
            return blows.evolve(story, event)
        if isinstance(event, tactics.Event):
            return tactics.evolve(story, event)
        if isinstance(event, versus.Event):
            return story
        if isinstance(event, spells.Event):
            return spells.evolve(story, event)
        if isinstance(event, hands.Event):
            return hands.evolve(story, event)
        if isinstance(event, skills.Event):
            return skills.evolve(story, event)
        if isinstance(event, backgrounds.Event):
            return backgrounds.evolve(story, event)
        if isinstance(event, lore.Event):
            return lore.evolve(story, event)
        if isinstance(event, NumberAdjusted):
            return rulings.evolve(story, event)
        assert_never(event)

    def only_reads(self, command: model.Command, event: model.Event) -> bool:
        typed = isinstance(command, characters.CreateCharacter) and bool(command.items)
        return typed and isinstance(event, item_events.ItemGained)

    def refuses_player(
        self, story: Party, version: int, command: type[model.Command], given: Mapping[str, object]
    ) -> Refusal | None:
        return players.refusal(story, command, given) if VERSIONS[version].limits_players else None

    def resolve(self, story: Party, mention: Mention) -> str:
        return mentions.resolve(story, mention)

    def numbers(self, story: Party, character: str) -> Mapping[str, int]:
        return rulings.numbers(story.characters[character])

    def score_source(self, event: model.Event) -> ScoreSource:
        if isinstance(event, NumberAdjusted):
            return event.mark
        match event:
            case treasure.ScoreSet(why="import"):
                return "import"
            case treasure.ScoreSet(why="start"):
                return "start"
        return "dungeons"

    def adjust(
        self, act: Act[Party], character: str, field: str, by: int, mark: model.Mark
    ) -> None:
        attended = bool(act.state.at_hand())
        rulings.adjust(act, character, field, by, mark)
        if attended and not (mark == "import" and act.shared.imports_leave_play_alone):
            delves.wind_up(act)

    def earned(self, version: int) -> str | None:
        return "silver" if VERSIONS[version].imported_spending_keeps_score else None

    def create_imported(self, act: Act[Party], id: str, name: str, player: str) -> None:
        characters.create_imported(act, id, name, player)

    def attend(self, act: Act[Party], arrived: Sequence[str], left: Sequence[str]) -> None:
        for id in left:
            light.douse(act, id)
            exhaustion.get_up(act, id)
        here = act.state.party()
        joining = tuple(c.id for c in here if c.id in arrived and not c.inside)
        if joining and act.state.delve:
            delves.go_in(act, joining)
        for character in here:
            escape.wake(act, character)
