"""What a league's renaming or erasing of a person is at a table where they have a seat."""

from typing import Annotated, Literal

from domain import members, model
from domain.campaign import housekeeping
from domain.campaign.state import Campaign
from domain.decider import History
from domain.fields import Label, Ref, Seq
from domain.play.versions import Shared, require
from domain.refusal import Refusal
from domain.senders import Sender
from domain.texts import is_player


class _Following(model.Command):
    # One of the two: a player's reference, or the number of a GM.
    player: str | None = None
    member: Seq | None = None

    # The person themselves is no member here, and comes as a player with no seat.
    sender = Sender(("organiser", "player"), seatless=True)
    slow = True


class FollowRename(_Following):
    type: Literal["follow_rename"] = "follow_rename"
    name: Annotated[Label, Ref("text")]

    sender = _Following.sender


class FollowNameErasure(_Following):
    type: Literal["follow_name_erasure"] = "follow_name_erasure"
    # The entries in which a GM was named.
    namings: tuple[Seq, ...] = ()

    sender = _Following.sender


Command = FollowRename | FollowNameErasure


def decide(
    campaign: Campaign, command: Command, history: History[Campaign], shared: Shared
) -> model.Event:
    require(shared.lets_characters_travel)
    if all(tie is None or tie.witness for tie in (campaign.league, *campaign.former_leagues)):
        raise Refusal("not_in_league", "This campaign has been in no league on its own server.")
    # Or a group's own server could erase any evidence under this name.
    if not (is_player(command.player) if command.player else command.member):
        raise Refusal("unknown_player", "That is neither a player nor a GM.")
    if isinstance(command, FollowNameErasure):
        return members.erase(campaign, names_of(campaign, command, history))
    if command.member:
        return members.MemberNamed(member=command.member, name=command.name)
    return housekeeping.renamed(campaign, command.player or "", command.name)


def names_of(
    campaign: Campaign, command: FollowNameErasure, history: History[Campaign]
) -> set[str]:
    if player := command.player:
        return {player, *campaign.later_names.get(player, ())}
    entries = (e for seq in command.namings for e in history.entries(seq, min(seq, campaign.seq)))
    named = (event for e in entries for event in e.events if isinstance(event, members.MemberNamed))
    return {each.name for each in named if each.member == command.member}
