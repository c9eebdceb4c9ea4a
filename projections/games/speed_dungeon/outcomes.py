"""What leads a card, and what the table is told before it costs them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.dice import no_new_dice
from domain.games.speed_dungeon import (
    belongings,
    bonds,
    caches,
    challenge,
    characters,
    dungeons,
    pools,
    pvp,
    recovery,
)
from domain.games.speed_dungeon.game import Event, SpeedDungeon
from domain.games.speed_dungeon.state import Party, Stat
from domain.model import Command
from domain.names import counted, listed, nearest
from domain.play import rules
from domain.play.act import IdAllocator
from domain.refusal import Refusal
from projections.game import Headline, Namer
from projections.games.speed_dungeon.narration import sentence

# Of a command's events, the first that is of the earliest of these kinds is its outcome.
_LEADS = (
    pvp.PvpEnded,
    belongings.LootMoved | belongings.TreasureMoved,
    bonds.BondBroken,
    dungeons.DungeonEntered,
    recovery.RecoveryBegan | recovery.RecoveryEnded,
)


def headline(events: Sequence[Event], name: Namer) -> Headline | None:
    changes = (event for event in events if isinstance(event, characters.ConditionChanged))
    dead = [name(change.character) for change in changes if change.condition == "dead"]
    deaths = f" {listed(dead)} died." if dead else ""
    for event in events:
        match event:
            case challenge.ChallengeResolved():
                verdict = "Success" if event.success else "Failure"
                title = f": {event.title}" if event.title else ""
                well = event.success and not dead
                return Headline(f"{verdict}{title}.{deaths}", "good" if well else "bad")
            case challenge.ChallengeOpened():
                rolled = [each.hits for each in events if isinstance(each, pools.PoolRolled)]
                party = f" against the party's {sum(rolled)}" if rolled else ""
                hits = counted(event.hits, "hit")
                return Headline(f"{event.title or 'A challenge'}: {hits}{party}.")
            case pools.PoolRolled() if len(events) == 1:
                return Headline(f"{name(event.character)} rolled {counted(event.hits, 'hit')}.")
            case pools.PoolRerolled():
                hits = f"{counted(event.hits, 'hit')}, in place of {event.discarded}"
                return Headline(f"{name(event.character)} re-rolled {hits}.")
            case dungeons.DungeonFinished():
                return Headline(sentence(event, name), "good")
    if deaths:
        return Headline(deaths.strip(), "bad")
    betrayed = any(isinstance(event, bonds.BondBroken) for event in events)
    for lead in (event for kind in _LEADS for event in events if isinstance(event, kind)):
        return Headline(sentence(lead, name), "bad" if betrayed else "")
    return None


def costs(party: Party, command: Command, events: Sequence[Event]) -> Iterator[str]:
    def who(kind: type[dungeons.DungeonGivenUp | recovery.RecoveredUnfinished]) -> str:
        return listed(party.characters[e.character].name for e in events if isinstance(e, kind))

    said: list[str] = []
    for event in events:
        match event:
            case dungeons.DungeonDeclared():
                known = [each.name for each in party.dungeons.values() if not each.finished]
                if meant := nearest(event.name, known):
                    said.append(f"{event.name} would be a new dungeon. Did you mean {meant}?")
            case dungeons.DungeonGivenUp():
                lost = f"{event.renown} RENOWN each to {who(dungeons.DungeonGivenUp)}"
                said.append(f"This gives up {event.name}, at a cost of {lost}.")
            case recovery.RecoveredUnfinished():
                lost = f"{event.renown} RENOWN each to {who(recovery.RecoveredUnfinished)}"
                said.append(f"{event.name} is unfinished, so recovering costs {lost}.")
            case characters.ReviledChanged(reviled=True):
                said.append(f"{party.characters[event.character].name} becomes Reviled.")
            case belongings.TreasureLost(how="lapsed"):
                said.append(f"{party.characters[event.character].name} loses {event.name}.")
            case recovery.StoriesLost():
                untold = counted(event.stories, "untold STORY", "untold STORIES")
                said.append(f"{party.characters[event.character].name} loses {untold}.")
            case challenge.ChallengeResolved() if not party.pools:
                said.append("Nobody has rolled yet.")
            case dungeons.DungeonLeft() if isinstance(command, dungeons.LeaveDungeon):
                if party.dungeon and not party.dungeon.finished:
                    said.append("Every re-roll lapses, and coming back does not refill them.")
    yield from dict.fromkeys(said)


def trim(party: Party, commands: Sequence[Command]) -> Sequence[Command]:
    *most, last = commands
    if isinstance(last, challenge.ResolveChallenge) and last.rewards:
        # The form turns spare hits into LOOT, which the dead cannot take.
        losses = Counter((each.character, each.stat) for each in last.consequences)
        alive = {id: won for id, won in last.rewards.items() if not _dies(party, id, losses)}
        return [*most, last.model_copy(update={"rewards": alive})]
    if most and isinstance(last, caches.CacheLoot) and last.loot is None:
        return most if _spends_all(party, last.character, most) else commands
    return commands


def _dies(party: Party, id: str, losses: Counter[tuple[str | None, Stat | None]]) -> bool:
    stats = party.characters[id].stats.items() if id in party.characters else ()
    left = [dice.dice - losses[id, stat] for stat, dice in stats if stat != "gear"]
    return bool(left) and max(left) <= 0


def _spends_all(party: Party, id: str, purchases: Sequence[Command]) -> bool:
    game = SpeedDungeon()
    try:
        for seq, each in enumerate(purchases):
            act = rules.decide(
                game, max(game.versions), party, each, IdAllocator(-seq), no_new_dice, []
            )[1]
            party = act.state
        return party.character(id).loot == 0
    except Refusal:
        return False
