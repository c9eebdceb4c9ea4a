"""What the challenge forms start with, so that most challenges take a tap or two."""

from collections.abc import Iterable
from itertools import cycle

from domain.games.speed_dungeon import caches
from domain.games.speed_dungeon.challenge import ChallengeOpened, hits_to_cancel
from domain.games.speed_dungeon.pools import PoolRolled
from domain.games.speed_dungeon.state import Challenge, Party, Stat
from domain.model import Event
from projections.game import View

# Before anyone has rolled: a Kind and a primary background, against a fair test for each.
_FIRST_POOL = 6
_GM_DICE_EACH = 4


class Loss(View):
    character: str
    stat: Stat | None = None
    loot: int | None = None


class Untold(View):
    name: str
    stories: int


class Hidden(View):
    name: str
    ready: int
    sought: int


class Advice(View):
    gm_dice: int
    pools: dict[str, int]
    cancel: dict[str, int]
    success_by: str | None
    # One for each of the GM's hits, mildest first. Fewer, if any more would put somebody down.
    losses: list[Loss]
    # By character, as the dead have STORIES too.
    stories: dict[str, Untold]
    # Cached LOOT, by character, as that of the dead can be fetched too.
    caches: dict[str, Hidden]


def advice(party: Party, recent: Iterable[Event]) -> Advice:
    last: dict[str, int] = {}
    for event in recent:
        if isinstance(event, PoolRolled):
            last.setdefault(event.character, event.roll.dice)
        elif isinstance(event, ChallengeOpened):
            last.setdefault("gm", event.roll.dice)
    able = [c for c in party.party() if c.condition == "able"]
    cancel, hero = _bid(party, party.challenge) if party.challenge else ({}, None)
    return Advice(
        gm_dice=last.get("gm", _GM_DICE_EACH * len(able)),
        pools={c.id: min(last.get(c.id, _FIRST_POOL), c.full_pool) for c in able},
        cancel=cancel,
        success_by=hero,
        stories={
            id: Untold(name=c.name, stories=c.stories)
            for id, c in party.characters.items()
            if c.stories
        },
        caches={
            id: Hidden(
                name=c.name,
                ready=sum(cache.loot for cache in c.caches if cache.status == "ready"),
                sought=caches.sought(c),
            )
            for id, c in party.characters.items()
            if c.caches and not c.left_out
        },
        losses=_losses(party, party.challenge.gm.hits) if party.challenge else [],
    )


def _bid(party: Party, challenge: Challenge) -> tuple[dict[str, int], str | None]:
    """Bids stand. The rest cancel what they can, richest first, keeping a hit for the success."""
    cancel, uncancelled = dict.fromkeys(party.pools, 0), challenge.gm.hits
    for id, bid in challenge.bids.items():
        cancel[id] = min(bid.cancel, uncancelled)
        uncancelled -= cancel[id]
    free = {id: pool.hits for id, pool in party.pools.items() if id not in challenge.bids}
    hero = next((id for id, bid in challenge.bids.items() if bid.success), None)
    needed = hits_to_cancel(challenge.gm.hits) - sum(cancel.values())
    if hero is None and sum(free.values()) > max(needed, 0):
        hero = max(free, key=free.__getitem__)
        free[hero] -= 1
    for _ in range(min(uncancelled, sum(free.values()))):
        richest = max(free, key=free.__getitem__)
        free[richest] -= 1
        cancel[richest] += 1
    return cancel, hero if sum(cancel.values()) >= hits_to_cancel(challenge.gm.hits) else None


def _losses(party: Party, most: int) -> list[Loss]:
    sought = {c.id: caches.sought(c) for c in party.characters.values()}
    losses = [
        Loss(character=id, loot=1) for id, loot in sought.items() for _ in range(min(loot, most))
    ]
    spare = {
        c.id: {stat: dice.dice - (stat != "gear") for stat, dice in c.stats.items()}
        for c in party.party()
    }
    for id in cycle(spare):
        if len(losses) >= most or all(max(stats.values()) <= 0 for stats in spare.values()):
            break
        stat = max(spare[id], key=spare[id].__getitem__)
        if spare[id][stat] > 0:
            spare[id][stat] -= 1
            losses.append(Loss(character=id, stat=stat))
    return losses[:most]
