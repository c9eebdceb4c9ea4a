"""Speed Dungeon's root: one branch for each mechanic."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from domain import model, names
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
from domain.games.speed_dungeon.options import Options
from domain.games.speed_dungeon.state import Party
from domain.games.speed_dungeon.versions import VERSIONS
from domain.play.act import Act
from domain.play.characters import NumberAdjusted
from domain.play.game import GameRules, ScoreSource
from domain.refusal import Refusal

Command = (
    challenge.Command
    | pools.Command
    | characters.Command
    | dungeons.Command
    | bonds.Command
    | belongings.Give
    | consent.Command
    | recovery.Command
    | purchases.Command
    | caches.CacheLoot
    | pvp.Command
    | rulings.Grant
)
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


class SpeedDungeon(GameRules[Party]):
    id = "speed-dungeon"
    title = "Speed Dungeon"
    credit = "Speed Dungeon is by Mike Holmes."
    versions = VERSIONS
    oldest_in_leagues = 2
    story_type = Party
    options_type = Options
    commands = Command
    events = Event
    score = "renown"
    importable = ("loot", "renown", "exp", "stories")
    describable = ("kind", "primary", "secondary")

    def decide(self, act: Act[Party], command: model.Command) -> None:
        assert isinstance(command, Command), command
        if isinstance(command, challenge.Command):
            challenge.decide(act, command)
        elif isinstance(command, pools.Command):
            pools.decide(act, command)
        elif isinstance(command, characters.Command):
            characters.decide(act, command)
        elif isinstance(command, dungeons.Command):
            dungeons.decide(act, command)
        elif isinstance(command, bonds.Command):
            bonds.decide(act, command)
        elif isinstance(command, belongings.Give):
            belongings.decide(act, command)
        elif isinstance(command, consent.Command):
            consent.decide(act, command)
        elif isinstance(command, recovery.Command):
            recovery.decide(act, command)
        elif isinstance(command, purchases.Command):
            purchases.decide(act, command)
        elif isinstance(command, caches.CacheLoot):
            caches.decide(act, command)
        elif isinstance(command, pvp.Command):
            pvp.decide(act, command)
        elif isinstance(command, rulings.Grant):
            rulings.decide(act, command)
        else:
            assert_never(command)

    def evolve(self, story: Party, event: model.Event) -> Party:
        assert isinstance(event, Event), event
        if isinstance(event, pools.Event):
            return pools.evolve(story, event)
        if isinstance(event, challenge.Event):
            return challenge.evolve(story, event)
        if isinstance(event, characters.Event):
            return characters.evolve(story, event)
        if isinstance(event, dungeons.Event):
            return dungeons.evolve(story, event)
        if isinstance(event, bonds.Event):
            return bonds.evolve(story, event)
        if isinstance(event, belongings.Event):
            return belongings.evolve(story, event)
        if isinstance(event, offers.Event):
            return offers.evolve(story, event)
        if isinstance(event, recovery.Event):
            return recovery.evolve(story, event)
        if isinstance(event, purchases.Event):
            return purchases.evolve(story, event)
        if isinstance(event, caches.Event):
            return caches.evolve(story, event)
        if isinstance(event, pvp.Event):
            return pvp.evolve(story, event)
        if isinstance(event, rulings.Event):
            return rulings.evolve(story, event)
        assert_never(event)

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
        if living and party.place == "dungeon" and party.dungeon:
            dungeons.go_in(act, party.dungeon, living)

    def winners(self, story: Party) -> tuple[str, ...]:
        best = max((character.renown for character in story.characters.values()), default=0)
        return tuple(c.id for c in story.characters.values() if c.renown == best)
