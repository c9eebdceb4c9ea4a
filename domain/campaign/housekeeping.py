"""Renaming, archiving and the journal. None is part of the story, so none changes a number."""

from contextlib import suppress
from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import archiving, model
from domain.campaign.state import Campaign
from domain.entry import By
from domain.fields import KnownPlayer, Label, Name, Ref, Text
from domain.frozen import replace
from domain.refusal import Forbidden, Malformed, Refusal
from domain.senders import GM, GM_OR_PLAYER
from domain.texts import ERASED, SEALED, WITHHELD, TextWriter

PLAYER_RENAMES = 50


class RenameCampaign(model.Command):
    """Give the campaign another name, in its league too."""

    type: Literal["rename_campaign"] = "rename_campaign"
    name: Annotated[Name, Field(title="New name")]

    sender = GM


class RenamePlayer(model.Command):
    """Give a player another name. They keep their seat, their characters and their scores."""

    type: Literal["rename_player"] = "rename_player"
    player: KnownPlayer
    name: Annotated[Label, Ref("text"), Field(title="New name")]

    sender = GM_OR_PLAYER
    slow = True


class Journal(model.Command):
    """Add a note to the log. It changes no number."""

    type: Literal["journal"] = "journal"
    text: Annotated[Text, Field(title="What happened")]

    sender = GM_OR_PLAYER


Command = RenameCampaign | RenamePlayer | Journal | archiving.Command


class CampaignRenamed(model.Event):
    type: Literal["campaign_renamed"] = "campaign_renamed"
    name: str
    former: str


class PlayerRenamed(model.Event):
    type: Literal["player_renamed"] = "player_renamed"
    player: str
    name: str
    # None where they had their first name until now.
    former: str | None = None


class JournalWritten(model.Event):
    type: Literal["journal_written"] = "journal_written"
    text: str


Event = CampaignRenamed | PlayerRenamed | JournalWritten | archiving.ArchivingChanged


def check_name_free(command: RenamePlayer, text_writer: TextWriter) -> None:
    """Names are beside the log, so this is checked as the command is sent and never again."""
    player = holder = text_writer.player(command.player, create=False)
    if command.name in (ERASED, SEALED, WITHHELD):
        raise Malformed("reserved_name", f"{command.name} stands for a hidden text.", field="name")
    with suppress(Refusal):
        holder = text_writer.player(command.name, create=False)
    if holder != player:
        raise name_taken(command.name)


def name_taken(name: str) -> Refusal:
    return Refusal("name_taken", f"There is already a player called {name}.", field="name")


def decide(campaign: Campaign, command: Command, by: By) -> Event:
    match command:
        case RenameCampaign():
            if command.name == campaign.name:
                raise Refusal("no_change", "That is the campaign's name.", field="name")
            return CampaignRenamed(name=command.name, former=campaign.name)
        case RenamePlayer():
            return _rename_player(campaign, command, by)
        case Journal():
            return JournalWritten(text=command.text)
        case archiving.Archive() | archiving.Unarchive():
            disputed = Refusal("dispute_open", "Rule on every open dispute first.")
            return archiving.decide(campaign, command, disputed if campaign.disputes else None)
        case _:
            assert_never(command)


def _rename_player(campaign: Campaign, command: RenamePlayer, by: By) -> PlayerRenamed:
    if by.role != "gm" and command.player != by.player:
        raise Forbidden("not_yours", "You can rename only yourself.")
    return renamed(campaign, command.player, command.name)


def renamed(campaign: Campaign, player: str, name: str) -> PlayerRenamed:
    # A new name would show on all that they ever did, and so undo the erasure.
    if player in campaign.erased:
        raise Refusal("name_erased", "That player's name has been erased for good.")
    earlier = campaign.later_names.get(player, ())
    if len(earlier) >= PLAYER_RENAMES:
        raise Refusal("too_many_renames", f"The limit is {PLAYER_RENAMES} for one player.")
    return PlayerRenamed(player=player, name=name, former=earlier[-1] if earlier else None)


def evolve(campaign: Campaign, event: Event) -> Campaign:
    match event:
        case CampaignRenamed():
            return replace(campaign, name=event.name)
        case PlayerRenamed():
            names = (*campaign.later_names.get(event.player, ()), event.name)
            return replace(campaign, later_names={**campaign.later_names, event.player: names})
        case JournalWritten():
            return campaign
        case archiving.ArchivingChanged():
            return replace(campaign, archived=event.archived)
        case _:
            assert_never(event)
