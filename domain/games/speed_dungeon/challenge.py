"""Challenges: the GM's hits against the party's, then consequences, then rewards."""

from collections.abc import Mapping
from operator import not_
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.checks import Length
from domain.dice import Roll
from domain.fields import Amount, CharacterRef, Count, Label, Name, Text
from domain.frozen import replace
from domain.games.speed_dungeon import belongings, caches, characters, offers, pools
from domain.games.speed_dungeon.state import Bid, Challenge, Party, Pool, Stat
from domain.names import counted
from domain.play.act import Act
from domain.refusal import Refusal
from domain.senders import GM, player_of

HITS_PER_TREASURE = 3

_EACH = Length(limits.IN_A_CONTEST)
Characters = Annotated[tuple[CharacterRef, ...], _EACH]
Hits = Annotated[dict[CharacterRef, Count], _EACH]


class OpenChallenge(model.Command):
    """Roll the GM's dice, and any pools that are ready. In a recovery it may fetch caches."""

    type: Literal["open_challenge"] = "open_challenge"
    title: Text | None = None
    gm: Annotated[pools.Dice, Field(title="The GM's dice")]
    rolls: Annotated[pools.Rolls | None, Field(title="Roll the characters' pools now")] = None
    caches: Annotated[
        Characters | None,
        Field(title="In a recovery, whose caches it fetches"),
    ] = None
    place: Annotated[Label | None, Field(title="Only the caches at this place")] = None

    sender = GM


class PlaceBid(model.Command):
    """Offer hits to cancel the GM's, and perhaps one for the success."""

    type: Literal["bid"] = "bid"
    character: CharacterRef
    cancel: Annotated[Count, Field(title="Hits to cancel")]
    success: Annotated[bool, Field(title="Also spend a hit on the success")] = False

    sender = player_of("character")


class Consequence(model.Input):
    """A stat die, a Treasure or cached LOOT that a character loses, or a narrated `text`."""

    character: CharacterRef | None = None
    stat: Stat | None = None
    treasure: belongings.OwnTreasure | None = None
    loot: Annotated[Amount | None, Field(title="LOOT")] = None
    text: Text | None = None

    def check_fields(self) -> None:
        if sum(map(bool, (self.stat, self.treasure, self.loot, self.text))) != 1:
            raise ValueError("a consequence is exactly one of stat, treasure, loot or text")
        if not self.text and not self.character:
            raise ValueError("name the character who suffers it")


class Reward(model.Input):
    exp: Annotated[Count, Field(title="EXP")] = 0
    loot: Annotated[Count, Field(title="LOOT")] = 0
    stories: Annotated[Count, Field(title="STORIES")] = 0
    treasures: Annotated[tuple[Name, ...], Length(limits.DICE)] = ()

    @property
    def hits(self) -> int:
        return self.exp + self.loot + self.stories + HITS_PER_TREASURE * len(self.treasures)


class ResolveChallenge(model.Command):
    """Spend the party's hits. The bids stand in for cancels or a success that are left out."""

    type: Literal["resolve_challenge"] = "resolve_challenge"
    cancel: Annotated[Hits | None, Field(title="Hits that each cancels")] = None
    success_by: Annotated[CharacterRef | None, Field(title="Who spends a hit on the success")] = (
        None
    )
    # Left out of what is stored unless it is set, so that older commands still match their keys.
    no_success: Annotated[
        bool, Field(title="Nobody spends a hit on the success", exclude_if=not_)
    ] = False
    consequences: Annotated[tuple[Consequence, ...], Length(limits.DICE)] = ()
    rewards: Annotated[dict[CharacterRef, Reward], _EACH] | None = None

    sender = GM

    def check_fields(self) -> None:
        if self.no_success and self.success_by:
            raise ValueError("either somebody spends a hit on the success, or nobody does")


Command = OpenChallenge | PlaceBid | ResolveChallenge


class ChallengeOpened(model.Event):
    type: Literal["challenge_opened"] = "challenge_opened"
    title: str | None = None
    roll: Roll
    hits: int


class BidPlaced(model.Event):
    type: Literal["bid_placed"] = "bid_placed"
    character: str
    cancel: int
    success: bool


class ChallengeResolved(model.Event):
    type: Literal["challenge_resolved"] = "challenge_resolved"
    title: str | None = None
    gm_hits: int
    cancel: dict[str, int]
    success: bool
    success_by: str | None = None


class ConsequenceNarrated(model.Event):
    type: Literal["consequence_narrated"] = "consequence_narrated"
    character: str | None = None
    text: str


class Rewarded(model.Event):
    type: Literal["rewarded"] = "rewarded"
    character: str
    exp: int
    loot: int
    stories: int


Event = ChallengeOpened | BidPlaced | ChallengeResolved | ConsequenceNarrated | Rewarded


def hits_to_cancel(gm_hits: int) -> int:
    """The fewest cancelled hits that allow a success: half of the GM's, rounded up."""
    return (gm_hits + 1) // 2


def decide(act: Act[Party], command: Command) -> None:
    match command:
        case OpenChallenge():
            _open(act, command)
        case PlaceBid():
            challenge = _current(act.state)
            act.state.living(command.character)
            _check_cancelled(command.cancel, challenge)
            _spend(act.state, {command.character: command.cancel + command.success})
            act.emit(
                BidPlaced(
                    character=command.character, cancel=command.cancel, success=command.success
                )
            )
        case ResolveChallenge():
            _resolve(act, command)
        case _:
            assert_never(command)


def _open(act: Act[Party], command: OpenChallenge) -> None:
    act.state.check_nothing_open()
    if command.place and not command.caches:
        raise Refusal("no_cache", "Say whose caches are fetched from that place.")
    owners = dict.fromkeys(command.caches or ())
    sought = [caches.seek(act.state, owner, command.place) for owner in owners]
    pools.check_all(act, command.rolls or {})
    roll = act.dice.roll(command.gm.throw("gm"))
    act.emit(ChallengeOpened(title=command.title, roll=roll, hits=pools.hits_of(roll)))
    for event in sought:
        act.emit(event)
    pools.roll_all(act, command.rolls or {})


def _current(party: Party) -> Challenge:
    if party.challenge is None:
        raise Refusal("no_challenge", "No challenge is open.")
    return party.challenge


def _spend(party: Party, hits: Mapping[str, int]) -> dict[str, int]:
    """Each roller's hits after spending these."""
    left = {id: pool.hits for id, pool in party.pools.items()}
    for id, spent in hits.items():
        name = party.character(id).name
        if id not in left:
            raise Refusal("not_rolled", f"{name} has not rolled in this challenge.")
        if spent > left[id]:
            has = counted(left[id], "hit")
            raise Refusal("not_enough_hits", f"{name} has {has} and cannot spend {spent}.")
        left[id] -= spent
    return left


def _check_cancelled(cancelled: int, challenge: Challenge) -> None:
    if cancelled > challenge.gm.hits:
        has = counted(challenge.gm.hits, "hit")
        raise Refusal("too_many_cancelled", f"The GM has {has}, so {cancelled} can't be cancelled.")


def _as_bid(challenge: Challenge) -> dict[str, int]:
    """Players bid without seeing each other's, so hits beyond the GM's go back to the last."""
    cancel, uncancelled = {}, challenge.gm.hits
    for id, bid in challenge.bids.items():
        cancel[id] = min(bid.cancel, uncancelled)
        uncancelled -= cancel[id]
    return cancel


def _resolve(act: Act[Party], command: ResolveChallenge) -> None:
    party, challenge = act.state, _current(act.state)
    offered = _as_bid(challenge) if command.cancel is None else command.cancel
    cancel = {id: hits for id, hits in offered.items() if hits}
    left, cancelled = _spend(party, cancel), sum(cancel.values())
    _check_cancelled(cancelled, challenge)
    needed, hero = hits_to_cancel(challenge.gm.hits), command.success_by
    if hero and cancelled < needed:
        raise Refusal(
            "too_few_cancelled",
            f"Success needs {needed} of the GM's {challenge.gm.hits} hits cancelled, "
            f"not {cancelled}.",
        )
    if not hero and not command.no_success and cancelled >= needed:
        hero = next((id for id, bid in challenge.bids.items() if bid.success and left[id]), None)
    if hero:
        left = _spend(party, {**cancel, hero: cancel.get(hero, 0) + 1})
    due = challenge.gm.hits - cancelled
    if len(command.consequences) != due:
        raise Refusal(
            "wrong_number_of_consequences",
            f"With {counted(due, 'GM hit')} uncancelled there must be "
            f"{counted(due, 'consequence')}, not {len(command.consequences)}.",
            needed=due,
            field="consequences",
        )
    offers.close(act, lambda offer: offer.kind == "reroll")
    act.emit(
        ChallengeResolved(
            title=challenge.title,
            gm_hits=challenge.gm.hits,
            cancel=cancel,
            success=hero is not None,
            success_by=hero,
        )
    )
    for consequence in command.consequences:
        _suffer(act, consequence)
    caches.conclude(act, success=hero is not None)
    for id, reward in (command.rewards or {}).items():
        if reward.hits:
            _reward(act, id, reward, left.get(id, 0), success=hero is not None)


def _suffer(act: Act[Party], consequence: Consequence) -> None:
    id = consequence.character
    if id:
        act.state.present(id)
    if consequence.text:
        act.emit(ConsequenceNarrated(character=id, text=consequence.text))
    elif id and consequence.stat:
        characters.lose_die(act, id, consequence.stat)
    elif id and consequence.loot:
        caches.lose(act, id, consequence.loot)
    elif id and consequence.treasure:
        lost = act.state.characters[id].treasure(consequence.treasure)
        act.emit(
            belongings.TreasureLost(
                character=id, treasure=lost.id, name=lost.name, how="consequence"
            )
        )


def _reward(act: Act[Party], id: str, reward: Reward, spare: int, *, success: bool) -> None:
    party = act.state
    if party.place == "recovery":
        raise Refusal("no_rewards_in_recovery", "A challenge in a recovery gives no rewards.")
    if not success and not party.options.rewards_on_failure:
        raise Refusal("no_rewards_on_failure", "Rewards come only with success.")
    name = party.living(id).name
    if reward.hits > spare:
        raise Refusal(
            "rewards_exceed_hits",
            f"{name}'s rewards cost {counted(reward.hits, 'hit')}, and {name} has {spare} left.",
        )
    if reward.exp or reward.loot or reward.stories:
        act.emit(Rewarded(character=id, exp=reward.exp, loot=reward.loot, stories=reward.stories))
    for treasure in reward.treasures:
        belongings.gain(act, id, treasure, "found")


def evolve(party: Party, event: Event) -> Party:
    match event:
        case ChallengeOpened():
            return replace(party, challenge=Challenge(event.title, Pool(event.roll, event.hits)))
        case BidPlaced():
            assert party.challenge
            bids = {**party.challenge.bids, event.character: Bid(event.cancel, event.success)}
            return replace(party, challenge=replace(party.challenge, bids=bids))
        case ChallengeResolved():
            return replace(party, challenge=None, pools={})
        case ConsequenceNarrated():
            return party
        case Rewarded():
            character = party.characters[event.character]
            return party.with_characters(
                replace(
                    character,
                    exp=character.exp + event.exp,
                    loot=character.loot + event.loot,
                    stories=character.stories + event.stories,
                )
            )
        case _:
            assert_never(event)
