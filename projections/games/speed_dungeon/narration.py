"""Each event as a sentence."""

from typing import assert_never

from domain import model
from domain.cases import Cases
from domain.games.speed_dungeon import (
    belongings,
    bonds,
    caches,
    challenge,
    characters,
    dungeons,
    offers,
    pools,
    purchases,
    pvp,
    recovery,
    rulings,
)
from domain.games.speed_dungeon.game import Event
from domain.games.speed_dungeon.state import STATS
from domain.names import counted, listed
from projections.game import Namer, shown
from projections.wording.sentences import adjusted

LABELS = {
    "renown": "RENOWN",
    "loot": "LOOT",
    "cached": "cached LOOT",
    "exp": "EXP",
    "stories": "STORIES",
    "rerolls": "re-rolls",
    "max_rerolls": "re-roll maximum",
    "level": "level",
    **{stat: f"{stat} dice" for stat in STATS},
    **{f"max_{stat}": f"{stat} maximum" for stat in STATS},
}
LABELS_OF_ONE = {"rerolls": "re-roll", **{str(stat): f"{stat} die" for stat in STATS}}
_OFFERS = {"reroll": "a bond's re-roll", "swap": "a swap", "reforge": "a reforged bond"}


def _paid(price: int, reviled: bool) -> str:
    return f"for {price} LOOT{' (paid double: Reviled)' if reviled else ''}"


def _stories(count: int) -> str:
    return counted(count, "STORY", "STORIES")


def _pools(name: Namer, event: pools.Event) -> str:
    who = name(event.character)
    match event:
        case pools.PoolRolled():
            using = f" with {listed(event.stats)}" if event.stats else ""
            return f"{who} rolled {counted(event.hits, 'hit')}{using} ({shown(event.roll)})."
        case pools.PoolRerolled():
            hits = f"{counted(event.hits, 'hit')} in place of {event.discarded}"
            return f"{who} re-rolled: {hits} ({shown(event.roll)})."
        case pools.RerollsRefilled():
            return f"{who} has {counted(event.rerolls, 're-roll')} for this new dungeon."
        case pools.RerollsLapsed():
            why = "leaving the dungeon" if event.why == "left" else "returning to the dungeon"
            return f"{who} lost all unused re-rolls on {why}."
        case _:
            assert_never(event)


def _challenge(name: Namer, event: challenge.Event) -> str:
    match event:
        case challenge.ChallengeOpened():
            hits = counted(event.hits, "hit")
            return f"{event.title or 'A challenge'}: the GM rolled {hits} ({shown(event.roll)})."
        case challenge.BidPlaced():
            more = " and one for the success" if event.success else ""
            return f"{name(event.character)} bid {counted(event.cancel, 'hit')} to cancel{more}."
        case challenge.ChallengeResolved():
            hero = f" thanks to {name(event.success_by)}" if event.success_by else ""
            result = "overcame" if event.success else "failed"
            cancelled = f"{sum(event.cancel.values())} of {counted(event.gm_hits, 'hit')}"
            title = f"“{event.title}”" if event.title else "the challenge"
            return f"The party {result} {title}{hero}, cancelling {cancelled}."
        case challenge.ConsequenceNarrated():
            whom = f" for {name(event.character)}" if event.character else ""
            return f"A consequence{whom}: “{event.text}”."
        case challenge.Rewarded():
            gains = {
                f"{event.loot} LOOT": event.loot,
                f"{event.exp} EXP": event.exp,
                _stories(event.stories): event.stories,
            }
            won = listed(words for words, amount in gains.items() if amount)
            return f"{name(event.character)} won {won} with spare hits."
        case _:
            assert_never(event)


def _characters(name: Namer, event: characters.Event) -> str:
    match event:
        case characters.CharacterCreated():
            what = f" ({event.kind} {event.primary} and {event.secondary})" if event.kind else ""
            return f"{event.name}{what} joined the party, played by {event.player}."
        case characters.CharacterDescribed():
            words = filter(None, (event.kind, event.primary, event.secondary, event.gear))
            return f"{name(event.character)} is described: {', '.join(words)}."
        case characters.StatDieLost():
            return f"{name(event.character)} lost a {event.stat} die as a consequence."
        case characters.ConditionChanged():
            again = " again" if event.condition == "able" else ""
            return f"{name(event.character)} is {event.condition}{again}."
        case characters.ReviledChanged():
            return f"{name(event.character)} is {'now' if event.reviled else 'no longer'} Reviled."
        case _:
            assert_never(event)


def _dungeons(name: Namer, event: dungeons.Event) -> str:
    match event:
        case dungeons.DungeonDeclared():
            goal = f" Its goal: “{event.goal}”." if event.goal else ""
            return f"{event.name} is worth {event.reward} RENOWN.{goal}"
        case dungeons.DungeonEntered():
            who = listed(map(name, event.characters)) if event.characters else "The party"
            return f"{who} entered {event.name}."
        case dungeons.DungeonLeft():
            return f"The party left {event.name}."
        case dungeons.DungeonFinished():
            return f"The party finished {event.name}."
        case dungeons.GoalRevealed():
            told = [f"The goal of {event.name} was “{event.goal}”."] if event.goal else []
            notes = (f"The GM's note on {event.name}: “{note}”." for note in event.notes or ())
            return " ".join((*told, *notes))
        case dungeons.DungeonRewardPaid():
            who = name(event.character)
            return f"{who} gained {event.renown} RENOWN for finishing {event.name}."
        case dungeons.DungeonGivenUp():
            return f"{name(event.character)} lost {event.renown} RENOWN for giving up {event.name}."
        case dungeons.GivingUpRefunded():
            who = name(event.character)
            return f"{who} got back the {event.renown} RENOWN lost for giving up {event.name}."
        case _:
            assert_never(event)


def _bonds(name: Namer, event: bonds.Event) -> str:
    who, other = name(event.character), name(event.other)
    match event:
        case bonds.BondDescribed():
            return f"{who}'s bond with {other}: “{event.description}”."
        case bonds.BondRerollGiven():
            return f"{who} gave {other} their bond's re-roll."
        case bonds.BondBroken():
            return f"{who} broke their bond with {other}."
        case bonds.BetrayalReported():
            told = f"{name(event.teller)} told how {who} betrayed {other}"
            return f"{told}, which cost {who} {event.renown} RENOWN."
        case bonds.BondReforged():
            how = f": “{event.description}”" if event.description else ""
            return f"{who} and {other} reforged their bond{how}."
        case _:
            assert_never(event)


def thing_moved(event: belongings.LootMoved | belongings.TreasureMoved) -> str:
    if isinstance(event, belongings.LootMoved):
        return f"{event.loot} LOOT"
    return f"the Treasure {event.name}"


def moved(how: belongings.Transfer, giver: str, taker: str, thing: str) -> str:
    return {
        "gift": f"{giver} gave {thing} to {taker}.",
        "swap": f"{giver} traded {thing} to {taker}.",
        "theft": f"{taker} stole {thing} from {giver}.",
        "body": f"{taker} took {thing} from {giver}'s body.",
    }[how]


def _belongings(name: Namer, event: belongings.Event) -> str:
    who = name(event.character)
    match event:
        case belongings.LootMoved() | belongings.TreasureMoved():
            return moved(event.how, who, name(event.to), thing_moved(event))
        case belongings.TreasureGained():
            price = f" {_paid(event.price, event.reviled)}" if event.price else ""
            gained = f"By ruling, {who} got" if event.how == "granted" else f"{who} {event.how}"
            return f"{gained} the Treasure {event.name}{price}."
        case belongings.TreasureAssigned():
            return f"{who}'s {event.name} lasts for this dungeon."
        case belongings.TreasureKept():
            return f"{who} made {event.name} permanent {_paid(event.price, event.reviled)}."
        case belongings.TreasureLost():
            if event.how == "lapsed":
                return f"{who}'s {event.name} lapsed, as it belonged to another dungeon."
            return f"{who} lost {event.name} as a consequence."
        case _:
            assert_never(event)


def _offers(name: Namer, event: offers.Event) -> str:
    maker, taker = name(event.offer.character), name(event.offer.to)
    if isinstance(event, offers.OfferMade):
        return f"{maker} offered {taker} {_OFFERS[event.offer.kind]}."
    ending = "lapsed" if event.how == "lapsed" else f"was {event.how}"
    return f"{maker}'s offer to {taker} of {_OFFERS[event.offer.kind]} {ending}."


def _recovery(name: Namer, event: recovery.Event) -> str:
    match event:
        case recovery.RecoveryBegan():
            return "A recovery began."
        case recovery.RecoveredUnfinished():
            lost = f"{name(event.character)} lost {event.renown} RENOWN"
            return f"{lost} for recovering with {event.name} unfinished."
        case recovery.StoriesTold():
            teller = name(event.teller) if event.teller else event.npc
            told = f"{_stories(event.stories)} of {name(event.character)}"
            return f"{teller} told {told}, worth {event.renown} RENOWN."
        case recovery.StoriesLost():
            return f"{name(event.character)} lost {_stories(event.stories)} that nobody told."
        case recovery.RecoveryEnded():
            return "The recovery ended."
        case _:
            assert_never(event)


def _purchases(name: Namer, event: purchases.Event) -> str:
    who = name(event.character)
    paid = _paid(event.price, event.reviled)
    match event:
        case purchases.Healed():
            dice = counted(event.dice, f"{event.stat} die", f"{event.stat} dice")
            payer = f", paid by {name(event.payer)}" if event.payer != event.character else ""
            return f"{who} healed {dice} {paid}{payer}."
        case purchases.RenownBought():
            return f"{who} bought {event.renown} RENOWN {paid}."
        case purchases.LevelGained():
            gain = f"trained {event.trained} {paid}" if event.trained else "took another re-roll"
            return f"{who} spent {event.exp} EXP to reach level {event.level}, and {gain}."
        case _:
            assert_never(event)


def _caches(name: Namer, event: caches.Event) -> str:
    who = name(event.character)
    match event:
        case caches.LootCached() if event.forced:
            return f"{who}'s unspent {event.loot} LOOT was cached as the recovery ended."
        case caches.LootCached():
            return f"{who} cached {event.loot} LOOT: {event.place}."
        case caches.CacheSought():
            return f"At stake is {who}'s cache: {listed(event.places)}."
        case caches.CachedLootLost():
            return f"{who} lost {event.loot} cached LOOT as a consequence."
        case caches.CacheFetched():
            return f"{who}'s cache of {event.loot} LOOT was fetched."
        case caches.CacheLeft():
            return f"{who}'s cache stays where it is."
        case _:
            assert_never(event)


def _pvp(name: Namer, event: pvp.Event) -> str:
    match event:
        case pvp.PvpOpened():
            sides = " against ".join(listed(map(name, side)) for side in event.sides)
            return f"{event.title or 'PvP'}: {sides}."
        case pvp.PvpBegan():
            return f"The sides have {listed(map(str, event.hits))} hits."
        case pvp.PvpTurnCame():
            return f"It is the turn of {listed(map(name, event.characters))}."
        case pvp.PvpMoved():
            move = {
                "attack": f"pointed a hit at {name(event.target or event.character)}",
                "cancel": "cancelled the hit",
                "take": "let the hit land",
                "succeed": "spent a hit on a success",
                "pass": "passed",
            }[event.move]
            return f"{name(event.character)} {move}."
        case pvp.PvpEnded():
            result = f"{listed(map(name, event.winners))} prevailed" if event.winners else "a tie"
            return f"The PvP ended, {' to '.join(map(str, event.successes))}: {result}."
        case _:
            assert_never(event)


def _rulings(name: Namer, event: rulings.Event) -> str:
    who = name(event.character)
    if isinstance(event, rulings.ThingGranted):
        price = f" for {event.price} LOOT" if event.price else ""
        return f"By ruling, {who} got {event.thing}{price}."
    return adjusted(who, event, LABELS)


_sentence: Cases[Namer, Event, str] = (
    Cases(_pools)
    | _challenge
    | _characters
    | _dungeons
    | _bonds
    | _belongings
    | _offers
    | _recovery
    | _purchases
    | _caches
    | _pvp
    | _rulings
)


def sentence(event: model.Event, name: Namer) -> str:
    return _sentence(name, event)
