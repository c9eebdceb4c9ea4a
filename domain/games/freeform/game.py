"""The root of a game whose rules are at the table, and not here."""

from collections.abc import Mapping

from domain import model, names
from domain.cases import Cases
from domain.fields import Mention
from domain.games.freeform import characters, counters
from domain.games.freeform.luggage import Luggage
from domain.games.freeform.state import SCORE, Options, Table
from domain.play import versions
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.play.game import GameRules, ScoreSource

Event = characters.Event | counters.Event
_decide = Cases(characters.decide) | counters.decide
_evolve: Cases[Table, Event, Table] = Cases(characters.evolve) | counters.evolve
VERSIONS = {1: versions.Version(versions.THIRD)}


class Freeform(GameRules[Table]):
    id = "freeform"
    title = "Any game"
    versions = VERSIONS
    story_type = Table
    options_type = Options
    commands = _decide.types
    events = Event
    score = SCORE
    importable = (SCORE,)
    players_play_themselves = True
    luggage = Luggage()

    def decide(self, act: Act[Table], command: model.Command) -> None:
        _decide(act, command)

    def evolve(self, story: Table, event: model.Event) -> Table:
        return _evolve(story, event)

    def resolve(self, story: Table, mention: Mention) -> str:
        if mention.kind == "item":
            return story.character(mention.owner or "").item(mention.value).id
        return names.find("field", mention.value, story.counters())

    def counters(self, story: Table) -> Mapping[str, str]:
        return story.counters()

    def numbers(self, story: Table, character: str) -> Mapping[str, int]:
        counts = story.characters[character].counts
        return {id: counts.get(id, 0) for id in story.counters()}

    def scores(self, story: Table) -> dict[str, int]:
        return {id: character.counts.get(SCORE, 0) for id, character in story.characters.items()}

    def score_source(self, event: model.Event) -> ScoreSource:
        # No rule here checks an award, so a league has only the table's word, as for a report.
        return event.mark if isinstance(event, NumberAdjusted) else "report"

    def adjust(
        self, act: Act[Table], character: str, field: str, by: int, mark: model.Mark
    ) -> None:
        label = counters.check(act.state, character, field, by)
        act.emit(NumberAdjusted(character=character, field=field, by=by, mark=mark, label=label))

    def create_imported(self, act: Act[Table], id: str, name: str, player: str) -> None:
        act.emit(characters.CharacterCreated(id=id, name=name, player=player))

    def find(self, act: Act[Table], character: str, thing: str) -> None:
        characters.gain(act, character, thing)

    def kill(self, act: Act[Table], character: str) -> None:
        act.emit(characters.Died(character=character))
