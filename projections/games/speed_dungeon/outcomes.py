"""What the table is told before it costs them, and what a form leaves out."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.dice import no_new_dice
from domain.frozen import replace
from domain.games.speed_dungeon import (
    belongings,
    bonds,
    caches,
    challenge,
    characters,
    dungeons,
    pvp,
    recovery,
)
from domain.games.speed_dungeon.game import Event, SpeedDungeon
from domain.games.speed_dungeon.state import Party, Stat
from domain.model import Command
from domain.names import counted, listed, nearest
from domain.play import rules
from domain.play.act import IdAllocator
from domain.play.sessions import EndCampaign
from domain.refusal import Refusal


def costs(party: Party, command: Command, events: Sequence[Event]) -> Iterator[str]:
    def who(kind: type[dungeons.DungeonGivenUp | recovery.RecoveredUnfinished]) -> str:
        return listed(party.characters[e.character].name for e in events if isinstance(e, kind))

    said = [*_left_untold(party)] if isinstance(command, EndCampaign) else []
    if isinstance(command, pvp.BeginPvp) and party.pvp:
        fighters = (c for c in party.party() if party.pvp.side_of(c.id) is not None)
        idle = [c.name for c in fighters if c.condition == "able" and c.id not in party.pools]
        if idle:
            have = "have" if idle[1:] else "has"
            said.append(f"{listed(idle)} {have} not rolled, and will bring no hits.")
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
            case bonds.BetrayalReported():
                traitor, teller = (party.characters[id] for id in (event.character, event.teller))
                if event.renown and teller.player == traitor.player:
                    whom = (
                        "is the traitor, and" if teller is traitor else "has the same player, and"
                    )
                    said.append(f"{traitor.name} {whom} loses {event.renown} RENOWN.")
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


def _left_untold(party: Party) -> Iterator[str]:
    """What the campaign's end leaves unclaimed, where that might have changed who wins."""
    game = SpeedDungeon()
    for hero in (c for c in party.characters.values() if c.stories and not c.left_out):
        told = game.winners(party.with_characters(replace(hero, renown=hero.renown + hero.stories)))
        if told != game.winners(party):
            untold = counted(hero.stories, "untold STORY", "untold STORIES")
            would = "tie for the win" if told[1:] else "win outright"
            yield f"{hero.name} has {untold}, and would {would} after the telling."
    if party.place == "recovery" and (rich := [c.name for c in party.party() if c.loot]):
        yield f"{listed(rich)} could still spend LOOT on RENOWN."


def trim(party: Party, commands: Sequence[Command]) -> Sequence[Command]:
    kept: list[Command] = []
    for command in commands:
        match command:
            case challenge.ResolveChallenge(rewards=dict(rewards)):
                # The form turns spare hits into LOOT, which the dead cannot take.
                losses = Counter((each.character, each.stat) for each in command.consequences)
                alive = {id: won for id, won in rewards.items() if not _dies(party, id, losses)}
                kept.append(command.model_copy(update={"rewards": alive}))
            case caches.CacheLoot(loot=None) if kept and _spends_all(
                party, command.character, kept
            ):
                pass
            case _:
                kept.append(command)
    return kept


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
