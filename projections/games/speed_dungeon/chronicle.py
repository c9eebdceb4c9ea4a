"""What a chronicle makes of Speed Dungeon: its scenes, its deeds and its topics."""

from collections.abc import Iterable, Sequence

from domain.games.speed_dungeon import (
    belongings,
    bonds,
    challenge,
    characters,
    dungeons,
    purchases,
    pvp,
    recovery,
)
from domain.games.speed_dungeon.state import Party
from domain.model import Event
from domain.names import listed
from projections.game import Headline, Namer, Scene

TOPICS = {
    "Challenges": ("challenge_opened", "challenge_resolved"),
    "Dungeons": ("dungeon_entered", "dungeon_left", "dungeon_finished", "goal_revealed"),
    "Treasures": ("treasure_gained", "treasure_moved", "treasure_kept", "treasure_lost"),
    "Bonds and betrayals": (
        *("bond_described", "bond_reroll_given", "bond_broken"),
        *("betrayal_reported", "bond_reforged"),
    ),
    "PvP": ("pvp_opened", "pvp_ended"),
    "Wounds and deaths": ("stat_die_lost", "condition_changed"),
    "STORIES": ("stories_told", "stories_lost"),
    "Purchases": ("healed", "renown_bought", "level_gained", "buy_treasure", "treasure_kept"),
    "Caches": ("loot_cached", "cache_sought", "cache_fetched", "cached_loot_lost"),
}


def scene_of(party: Party) -> Scene | None:
    if party.place == "recovery":
        return Scene("recovery", "A recovery")
    if party.pvp:
        return Scene("pvp", party.pvp.title or "PvP")
    return Scene("challenge", party.challenge.title or "A challenge") if party.challenge else None


def outcome(scene: Scene, events: Sequence[Event], name: Namer) -> Headline:
    died = any(isinstance(e, characters.ConditionChanged) and e.condition == "dead" for e in events)
    for event in events if scene.kind != "recovery" else ():
        match event:
            case challenge.ChallengeResolved(success=True):
                hero = f", thanks to {name(event.success_by)}" if event.success_by else ""
                return Headline(f"{scene.title}: overcome{hero}.", "bad" if died else "good")
            case challenge.ChallengeResolved():
                return Headline(f"{scene.title}: failed.", "bad")
            case pvp.PvpEnded():
                won = f"{listed(map(name, event.winners))} prevailed" if event.winners else "a tie"
                return Headline(f"{scene.title}: {won}.")
    return Headline(f"{scene.title}.")


def doers(event: Event) -> Iterable[str]:
    match event:
        case challenge.ChallengeResolved(success=True) if event.success_by:
            return [event.success_by]
        case characters.CharacterCreated():
            return [event.id]
        case belongings.LootMoved() | belongings.TreasureMoved() if event.how in ("theft", "body"):
            return event.character, event.to
        case bonds.BondBroken() | bonds.BetrayalReported() | bonds.BondReforged():
            return event.character, event.other
        case pvp.PvpEnded():
            return event.winners
        case (
            belongings.TreasureGained()
            | characters.ConditionChanged(condition="dead")
            | characters.ReviledChanged()
            | dungeons.DungeonRewardPaid()
            | purchases.LevelGained()
            | purchases.RenownBought()
            | recovery.StoriesTold()
        ):
            return [event.character]
    return ()


def nouns(event: Event) -> str:
    match event:
        case belongings.LootMoved() | belongings.TreasureMoved():
            return {"theft": "thefts", "gift": "gifts", "swap": "trades swaps"}.get(event.how, "")
        case bonds.BondBroken() | bonds.BetrayalReported():
            return "betrayals"
        case characters.ConditionChanged(condition="dead"):
            return "deaths"
        case (
            purchases.RenownBought()
            | purchases.LevelGained()
            | purchases.Healed()
            | belongings.TreasureGained(how="bought")
        ):
            return "purchases"
    return ""
