"""Dungeon Plungin's root: one case for each mechanic."""

from collections.abc import Mapping, Sequence

from domain import model
from domain.cases import Cases
from domain.fields import Mention
from domain.frozen import replace
from domain.games.dungeon_plungin import lore, mentions, players, rulings, turning_points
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
from domain.games.dungeon_plungin.items import gear, hands, inventory, item_events, treasure
from domain.games.dungeon_plungin.luggage import Luggage
from domain.games.dungeon_plungin.options import Options
from domain.games.dungeon_plungin.state import Party
from domain.games.dungeon_plungin.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.play.game import GameRules, ScoreSource
from domain.refusal import Refusal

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
    | turning_points.Event
    | NumberAdjusted
)
_decide = (
    Cases(rolls.decide)
    | stack.decide
    | doors.decide
    | encounters.decide
    | attacks.decide
    | fights.decide
    | npcs.decide
    | health.decide
    | exhaustion.decide
    | light.decide
    | inventory.decide
    | treasure.decide
    | characters.decide
    | delves.decide
    | escape.decide
    | blows.decide
    | tactics.decide
    | versus.decide
    | spells.decide
    | hands.decide
    | skills.decide
    | backgrounds.decide
    | lore.decide
)
_evolve: Cases[Party, Event, Party] = (
    Cases(rolls.evolve)
    | stack.evolve
    | doors.evolve
    | encounters.evolve
    | attacks.evolve
    | fights.evolve
    | npcs.evolve
    | health.evolve
    | exhaustion.evolve
    | light.evolve
    | item_events.evolve
    | treasure.evolve
    | characters.evolve
    | delves.evolve
    | escape.evolve
    | blows.evolve
    | tactics.evolve
    | versus.evolve
    | spells.evolve
    | hands.evolve
    | skills.evolve
    | backgrounds.evolve
    | lore.evolve
    | turning_points.evolve
    | rulings.evolve
)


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
    commands = _decide.types
    events = Event
    score = "score"
    importable = ("silver", "stamina", "luck")
    luggage = Luggage()

    def decide(self, act: Act[Party], command: model.Command) -> None:
        # A delve whose players are all absent waits for them; only the last one out ends it.
        before = act.state
        _decide(act, command)
        if before.at_hand():
            delves.wind_up(act)
        turning_points.mark(act, before)

    def evolve(self, story: Party, event: model.Event) -> Party:
        return _evolve(story, event)

    def only_reads(self, command: model.Command, event: model.Event) -> bool:
        typed = isinstance(command, characters.CreateCharacter) and bool(command.items)
        return typed and isinstance(event, item_events.ItemGained)

    def refuses_player(
        self, story: Party, version: int, command: type[model.Command], given: Mapping[str, object]
    ) -> Refusal | None:
        return players.refusal(story, VERSIONS[version], command, given)

    def resolve(self, story: Party, mention: Mention) -> str:
        return mentions.resolve(story, mention)

    def numbers(self, story: Party, character: str) -> Mapping[str, int]:
        return rulings.numbers(story.characters[character])

    def scores(self, story: Party) -> dict[str, int]:
        return {id: character.score for id, character in story.characters.items()}

    def score_source(self, event: model.Event) -> ScoreSource:
        if isinstance(event, NumberAdjusted):
            return event.mark
        match event:
            case treasure.ScoreSet(why="import"):
                return "import"
            case treasure.ScoreSet(why="report"):
                return "report"
            case treasure.ScoreSet(why="start"):
                return "start"
        return "dungeons"

    def adjust(
        self, act: Act[Party], character: str, field: str, by: int, mark: model.Mark
    ) -> None:
        before = act.state
        rulings.adjust(act, character, field, by, mark)
        if before.at_hand() and not (mark != "ruling" and act.shared.imports_leave_play_alone):
            delves.wind_up(act)
        turning_points.mark(act, before)

    def earned(self, version: int) -> str | None:
        return "silver" if VERSIONS[version].imported_spending_keeps_score else None

    def create_imported(self, act: Act[Party], id: str, name: str, player: str) -> None:
        characters.create_imported(act, id, name, player)

    def find(self, act: Act[Party], character: str, thing: str) -> None:
        for each in inventory.read(act, [thing]):
            if each.kind == gear.COINS:
                self.adjust(act, character, "silver", each.uses or 0, "report")
            else:
                inventory.gain(act, character, each, "found")

    def kill(self, act: Act[Party], character: str) -> None:
        before = act.state
        health.die(act, character, "gm")
        if before.at_hand():
            delves.wind_up(act)
        turning_points.mark(act, before)

    def attend(self, act: Act[Party], arrived: Sequence[str], left: Sequence[str]) -> None:
        # Those who left still bear their lights.
        bearers = (replace(act.state.characters[id], absent=False) for id in left)
        before = act.state.with_characters(*bearers)
        for id in left:
            light.douse(act, id)
            exhaustion.get_up(act, id)
        here = act.state.party()
        joining = tuple(c.id for c in here if c.id in arrived and not c.inside)
        if joining and act.state.delve:
            delves.go_in(act, joining)
        for character in here:
            escape.wake(act, character)
        turning_points.mark(act, before)
