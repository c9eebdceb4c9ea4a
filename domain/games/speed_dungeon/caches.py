"""Caches: LOOT hidden at the end of one recovery, and fetched in a later one."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal, assert_never

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from domain import model, names
from domain.checks import Length
from domain.fields import Amount, CharacterRef, Name
from domain.frozen import replace
from domain.games.speed_dungeon.state import Cache, Character, Party
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import player_of

UNNAMED_PLACE = "an unnamed spot"
_SPELLINGS = 20


class CacheLoot(model.Command):
    """Hide LOOT (all of it, unless an amount is given) until a later recovery."""

    type: Literal["cache_loot"] = "cache_loot"
    character: CharacterRef
    place: Name
    loot: Annotated[Amount | None, Field(title="LOOT", description="blank for all")] = None
    # A correction fills it in, as later entries name the place as it was spelt then.
    formerly: SkipJsonSchema[Annotated[tuple[Name, ...], Length(_SPELLINGS)] | None] = None

    sender = player_of("character")


class LootCached(model.Event):
    type: Literal["loot_cached"] = "loot_cached"
    character: str
    place: str
    loot: int
    forced: bool = False
    formerly: tuple[str, ...] | None = None


class CacheSought(model.Event):
    type: Literal["cache_sought"] = "cache_sought"
    character: str
    places: tuple[str, ...]


class CachedLootLost(model.Event):
    type: Literal["cached_loot_lost"] = "cached_loot_lost"
    character: str
    loot: int


class CacheFetched(model.Event):
    type: Literal["cache_fetched"] = "cache_fetched"
    character: str
    loot: int


class CacheLeft(model.Event):
    type: Literal["cache_left"] = "cache_left"
    character: str


Event = LootCached | CacheSought | CachedLootLost | CacheFetched | CacheLeft


def decide(act: Act[Party], command: CacheLoot) -> None:
    act.state.check_place("recovery", "Caching")
    character = act.state.living(command.character)
    loot = command.loot or character.loot
    if loot == 0:
        raise Refusal("nothing_to_cache", f"{character.name} has no LOOT on hand.")
    character.check_loot(loot, f"That caches {loot} LOOT")
    place = _place_called(character, command.place) or command.place
    act.emit(LootCached(character=character.id, place=place, loot=loot, formerly=command.formerly))


def respelt(old: CacheLoot, new: CacheLoot) -> CacheLoot:
    spellings = dict.fromkeys((old.place, *(old.formerly or ())))
    others = tuple(each for each in spellings if names.folded(each) != names.folded(new.place))
    return new.model_copy(update={"formerly": others[:_SPELLINGS] or None})


def seek(party: Party, id: str, place: str | None) -> CacheSought:
    party.check_place("recovery", "Fetching a cache")
    owner = party.present(id)
    caches = owner.caches
    if not caches:
        raise Refusal("no_cache", f"{owner.name} has no cache.")
    if place:
        place = _place_called(owner, place) or names.find(
            "cache", place, _places(caches), owner.name
        )
    ready = [c.place for c in caches if c.status == "ready" and place in (None, c.place)]
    if not ready:
        raise Refusal(
            "cache_not_ready",
            f"{owner.name}'s cache was made or tried in this recovery. It waits for a later one.",
        )
    return CacheSought(character=id, places=tuple(ready))


def sought(character: Character) -> int:
    return sum(cache.loot for cache in character.caches if cache.status == "sought")


def lose(act: Act[Party], id: str, loot: int) -> None:
    owner = act.state.character(id)
    if loot > sought(owner):
        raise Refusal(
            "not_enough_cached",
            f"This challenge fetches {sought(owner)} of {owner.name}'s cached LOOT, "
            f"so it cannot cost {loot}.",
        )
    act.emit(CachedLootLost(character=id, loot=loot))


def conclude(act: Act[Party], success: bool) -> None:
    for owner in act.state.characters.values():
        if loot := sought(owner):
            fetched = CacheFetched(character=owner.id, loot=loot)
            act.emit(fetched if success else CacheLeft(character=owner.id))


def _places(caches: Iterable[Cache]) -> dict[str, str]:
    return {cache.place: cache.place for cache in caches}


def _place_called(owner: Character, name: str) -> str | None:
    former = names.lookup(name, {each: each for each in owner.former_places})
    return names.lookup(name, _places(owner.caches)) or owner.former_places.get(former or "")


def holding(character: Character, caches: Iterable[Cache]) -> Character:
    """The character with these caches: like ones merged, and empty ones gone."""
    merged: Counter[Cache] = Counter()
    for cache in caches:
        merged[replace(cache, loot=0)] += cache.loot
    left = tuple(replace(c, loot=n) for c, n in merged.items() if n)
    former = {was: now for was, now in character.former_places.items() if now in _places(left)}
    return replace(character, caches=left, former_places=former)


def waits(character: Character) -> bool:
    return any(cache.status != "ready" for cache in character.caches)


def made_ready(character: Character) -> Character:
    return holding(character, (replace(cache, status="ready") for cache in character.caches))


def reduced(character: Character, loot: int, *, only_sought: bool) -> Character:
    caches = []
    for cache in character.caches:
        taken = min(loot, cache.loot) if cache.status == "sought" or not only_sought else 0
        caches.append(replace(cache, loot=cache.loot - taken))
        loot -= taken
    return holding(character, caches)


def evolve(party: Party, event: Event) -> Party:
    owner = party.characters[event.character]
    caches = list(owner.caches)
    match event:
        case LootCached():
            caches.append(Cache(event.place, event.loot))
            former = {**owner.former_places, **dict.fromkeys(event.formerly or (), event.place)}
            latest = dict(list(former.items())[-_SPELLINGS:])
            owner = replace(owner, loot=owner.loot - event.loot, former_places=latest)
        case CacheSought():
            caches = [
                replace(c, status="sought")
                if c.status == "ready" and c.place in event.places
                else c
                for c in caches
            ]
        case CachedLootLost():
            caches = list(reduced(owner, event.loot, only_sought=True).caches)
        case CacheFetched():
            caches = [c for c in caches if c.status != "sought"]
            owner = replace(owner, loot=owner.loot + event.loot)
        case CacheLeft():
            caches = [replace(c, status="waiting") if c.status == "sought" else c for c in caches]
        case _:
            assert_never(event)
    return party.with_characters(holding(owner, caches))
