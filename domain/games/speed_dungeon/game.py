"""Speed Dungeon's root: one case for each mechanic."""

from collections.abc import Mapping, Sequence

from domain import model, names
from domain.cases import Cases
from domain.fields import Mention
from domain.games.speed_dungeon import (
    belongings,
    bonds,
    caches,
    challenge,
    characters,
    consent,
    dungeons,
    offers,
    pools,
    purchases,
    pvp,
    recovery,
    rulings,
)
from domain.games.speed_dungeon.luggage import Luggage
from domain.games.speed_dungeon.options import Options
from domain.games.speed_dungeon.state import Party
from domain.games.speed_dungeon.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.play.game import GameRules, ScoreSource
from domain.refusal import Refusal

Event = (
    pools.Event
    | challenge.Event
    | characters.Event
    | dungeons.Event
    | bonds.Event
    | belongings.Event
    | offers.Event
    | recovery.Event
    | purchases.Event
    | caches.Event
    | pvp.Event
    | rulings.Event
)
_decide = (
    Cases(challenge.decide)
    | pools.decide
    | characters.decide
    | dungeons.decide
    | bonds.decide
    | belongings.decide
    | consent.decide
    | recovery.decide
    | purchases.decide
    | caches.decide
    | pvp.decide
    | rulings.decide
)
_evolve: Cases[Party, Event, Party] = (
    Cases(pools.evolve)
    | challenge.evolve
    | characters.evolve
    | dungeons.evolve
    | bonds.evolve
    | belongings.evolve
    | offers.evolve
    | recovery.evolve
    | purchases.evolve
    | caches.evolve
    | pvp.evolve
    | rulings.evolve
)


class SpeedDungeon(GameRules[Party]):
    id = "speed-dungeon"
    title = "Speed Dungeon"
    credit = "Speed Dungeon is by Mike Holmes."
    versions = VERSIONS
    oldest_in_leagues = 2
    story_type = Party
    options_type = Options
    commands = _decide.types
    events = Event
    score = "renown"
    importable = ("loot", "renown", "exp", "stories")
    describable = ("kind", "primary", "secondary")
    luggage = Luggage()

    def decide(self, act: Act[Party], command: model.Command) -> None:
        _decide(act, command)

    def evolve(self, story: Party, event: model.Event) -> Party:
        return _evolve(story, event)

    def resolve(self, story: Party, mention: Mention) -> str:
        if mention.kind == "dungeon":
            return names.lookup(mention.value, dungeons.dungeon_names(story)) or mention.value
        if mention.kind == "treasure":
            holder = story.character(mention.owner or "")
            # Of two with one name, the one that would lapse is the one to keep, give or lose.
            held = {t.id: t.name for t in sorted(holder.treasures, key=lambda t: t.permanent)}
            return names.find("treasure", mention.value, held, holder.name)
        return mention.value

    def numbers(self, story: Party, character: str) -> Mapping[str, int]:
        return rulings.numbers(story.characters[character])

    def scores(self, story: Party) -> dict[str, int]:
        return {id: character.renown for id, character in story.characters.items()}

    def score_source(self, event: model.Event) -> ScoreSource:
        match event:
            case characters.CharacterCreated():
                return "start"
            case dungeons.DungeonRewardPaid():
                return "dungeons"
            case purchases.RenownBought():
                return "purchases"
            case recovery.StoriesTold():
                return "stories"
            case NumberAdjusted():
                return event.mark
        return "penalties"

    def adjust(
        self, act: Act[Party], character: str, field: str, by: int, mark: model.Mark
    ) -> None:
        rulings.adjust(act, character, field, by, mark)

    def create_imported(self, act: Act[Party], id: str, name: str, player: str) -> None:
        joins = not act.shared.imports_leave_play_alone
        characters.create(act, id, name, player, characters.Described(), joins=joins)

    def find(self, act: Act[Party], character: str, thing: str) -> None:
        belongings.find_elsewhere(act, character, thing)

    def kill(self, act: Act[Party], character: str) -> None:
        # As one who leaves the table, they can have no part in what is open.
        self.attend(act, [], [character])
        act.emit(characters.ConditionChanged(character=character, condition="dead"))

    def describe(self, act: Act[Party], character: str, words: Mapping[str, str]) -> None:
        act.emit(characters.CharacterDescribed.model_validate({"character": character, **words}))

    def amended(self, old: model.Command, new: model.Command) -> model.Command:
        if isinstance(old, caches.CacheLoot) and isinstance(new, caches.CacheLoot):
            return caches.respelt(old, new)
        return new

    def attend(self, act: Act[Party], arrived: Sequence[str], left: Sequence[str]) -> None:
        party = act.state
        for id in left:
            at_stake = id in party.pools or caches.sought(party.characters[id])
            if at_stake or (party.pvp and party.pvp.side_of(id) is not None):
                name = party.characters[id].name
                raise Refusal("in_open_contest", f"{name} has a part in what is open. Settle it.")
            offers.lapse_for(act, id)
        living = [id for id in arrived if not party.characters[id].dead]
        for id in living:
            if party.characters[id].journey:
                dungeons.refund_traveller(act, id)
        if living and party.place == "dungeon" and party.dungeon:
            dungeons.go_in(act, party.dungeon, living)

    def winners(self, story: Party) -> tuple[str, ...]:
        here = [character for character in story.characters.values() if not character.away]
        best = max((character.renown for character in here), default=0)
        return tuple(c.id for c in here if c.renown == best)
