"""Erasing prose. The entries keep its hash, so every proof still holds."""

from typing import Annotated, Literal

from pydantic import Field

from domain import model, texts
from domain.campaign.corrected_history import with_revisions
from domain.campaign.disputes import check_entry
from domain.campaign.state import Campaign
from domain.decider import Context
from domain.fields import KnownPlayer, Label, Seq
from domain.members import TextsErased, erase
from domain.play.game import AnyRules
from domain.refusal import Forbidden
from domain.senders import ANY_MEMBER


class EraseText(model.Command):
    """Erase for good a player's name, or an entry's texts: all of them, or one field's."""

    type: Literal["erase_text"] = "erase_text"
    entry: Seq | None = None
    field: Annotated[Label | None, Field(title="Only this field")] = None
    player: KnownPlayer | None = None

    sender = ANY_MEMBER
    slow = True

    def check_fields(self) -> None:
        if (self.entry is None) == (self.player is None) or (self.field and self.player):
            raise ValueError("name either an entry or a player")


def decide(
    game: AnyRules, campaign: Campaign, command: EraseText, context: Context[Campaign]
) -> TextsErased:
    by = context.by
    if command.entry is None:
        own, found = command.player == by.player, {command.player or ""}
    else:
        check_entry(campaign, command.entry)
        later = context.history.entries(command.entry, campaign.seq)
        entry = next(later)
        own = entry.by.member == by.member
        # An amendment repeats the entry's prose under new hashes, so those go too.
        [corrected] = with_revisions(game, [entry], later)
        only = {command.field} if command.field else None
        commands = [step.command for outcome in corrected.outcomes for step in outcome]
        if by.role != "gm":
            # Whatever else a correction put in this place is the GM's.
            commands = [each for each in commands if each.type == entry.command.type]
        dumped = "".join(each.model_dump_json(include=only) for each in commands)
        found = {ref for ref in texts.REFERENCE.findall(dumped) if not texts.is_player(ref)}
    if by.role != "gm" and not own:
        raise Forbidden(
            "not_yours", "You can erase only your own name and your own entries' texts."
        )
    return erase(campaign, found)
