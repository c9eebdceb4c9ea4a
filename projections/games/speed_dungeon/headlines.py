"""What leads a card: the outcome of a command, and then what it cost anybody."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from domain.games.speed_dungeon import (
    belongings,
    bonds,
    challenge,
    characters,
    dungeons,
    pools,
    pvp,
    recovery,
)
from domain.games.speed_dungeon.game import Event
from domain.names import counted, listed
from projections.game import Headline, Namer
from projections.games.speed_dungeon.narration import moved, sentence, thing_moved

E = TypeVar("E", bound=Event)

# Failing any other outcome, the first event that is of the earliest of these kinds.
_LEADS = (
    pvp.PvpEnded,
    bonds.BondBroken,
    bonds.BondReforged,
    dungeons.DungeonEntered,
    recovery.RecoveryBegan | recovery.RecoveryEnded,
)


def headline(events: Sequence[Event], name: Namer) -> Headline | None:
    changes = _of(events, characters.ConditionChanged)
    dead = [name(change.character) for change in changes if change.condition == "dead"]
    turned = {each.character: each.reviled for each in _of(events, characters.ReviledChanged)}
    reviled = [name(id) for id, is_reviled in turned.items() if is_reviled]
    blows = [f"{listed(dead)} died."] if dead else []
    if reviled:
        blows.append(f"{listed(reviled)} {'are' if reviled[1:] else 'is'} now Reviled.")
    lead = _outcome(events, name) or (None if dead else _lead(events, name))
    if not blows:
        return lead
    if not lead and not dead and len(events) > len(reviled):
        lead = Headline(sentence(events[0], name))
    return Headline(" ".join([lead.text, *blows] if lead else blows), "bad")


def _of(events: Iterable[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _outcome(events: Sequence[Event], name: Namer) -> Headline | None:
    rolled = _of(events, pools.PoolRolled)
    for event in events:
        match event:
            case challenge.ChallengeResolved():
                verdict = "Success" if event.success else "Failure"
                title = f": {event.title}" if event.title else ""
                return Headline(f"{verdict}{title}.", "good" if event.success else "bad")
            case challenge.ChallengeOpened():
                party = f" against the party's {sum(r.hits for r in rolled)}" if rolled else ""
                hits = counted(event.hits, "hit")
                return Headline(f"{event.title or 'A challenge'}: {hits}{party}.")
            case pools.PoolRolled() if len(events) == 1:
                return Headline(f"{name(event.character)} rolled {counted(event.hits, 'hit')}.")
            case pools.PoolRerolled():
                hits = f"{counted(event.hits, 'hit')}, in place of {event.discarded}"
                return Headline(f"{name(event.character)} re-rolled {hits}.")
            case dungeons.DungeonFinished():
                return Headline(sentence(event, name), "good")
            case dungeons.DungeonGivenUp():
                who = [name(each.character) for each in _of(events, dungeons.DungeonGivenUp)]
                lost = f"{event.renown} RENOWN{' each' if who[1:] else ''}"
                went = "".join(f" for {to.name}" for to in _of(events, dungeons.DungeonEntered))
                return Headline(
                    f"{listed(who)} gave up {event.name}{went}, and lost {lost}.", "bad"
                )
            case pvp.PvpBegan() if not _of(events, pvp.PvpEnded):
                [turn, *_] = [*_of(events, pvp.PvpTurnCame), None]
                starts = f" {sentence(turn, name)}" if turn else ""
                return Headline(
                    f"The turns begin, {' hits to '.join(map(str, event.hits))}.{starts}"
                )
    return None


def _lead(events: Sequence[Event], name: Namer) -> Headline | None:
    if handed := [*_handed(events, name)]:
        return Headline(f"{listed(handed)}.", "bad" if _of(events, bonds.BondBroken) else "")
    for lead in (event for kind in _LEADS for event in events if isinstance(event, kind)):
        return Headline(sentence(lead, name), "bad" if isinstance(lead, bonds.BondBroken) else "")
    return None


def _handed(events: Sequence[Event], name: Namer) -> Iterator[str]:
    """All that went from one character to another, once for each direction."""
    goods: dict[tuple[belongings.Transfer, str, str], list[str]] = {}
    for event in events:
        if isinstance(event, belongings.LootMoved | belongings.TreasureMoved):
            way = event.how, name(event.character), name(event.to)
            goods.setdefault(way, []).append(thing_moved(event))
    match [*goods.items()]:
        case [(("swap", giver, taker), given), (("swap", _, _), taken)]:
            yield f"{giver} traded {listed(given)} to {taker} for {listed(taken)}"
        case ways:
            yield from (moved(*way, listed(things)).removesuffix(".") for way, things in ways)
