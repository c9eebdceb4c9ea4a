"""Erasing prose. The entries keep its hash, so every proof still holds."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from domain import model, texts
from domain.campaign.corrected_history import CorrectedEntry, with_revisions
from domain.campaign.corrections import Correct
from domain.campaign.disputes import AddStatement, check_entry
from domain.campaign.state import EVIDENCE_KEPT, Campaign
from domain.decider import Context
from domain.entry import By
from domain.fields import KnownPlayer, Label, Seq
from domain.members import TextsErased, erase
from domain.play.game import AnyRules
from domain.refusal import Forbidden, Refusal
from domain.senders import ANY_MEMBER


class EraseText(model.Command):
    """Erase for good every name that a player has had, or an entry's texts: all, or one field's."""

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
    by, protects = context.by, game.versions[context.version].shared.protects_evidence
    if command.entry is None:
        _check_own(by, own=command.player == by.player)
        player = command.player or ""
        return erase(campaign, {player, *campaign.later_names.get(player, ())})
    check_entry(campaign, command.entry)
    history, seq = context.history, command.entry
    later = history.corrections(seq + 1, campaign.seq)
    [corrected] = with_revisions(game, history.entries(seq, seq), later)
    _check_own(by, own=corrected.entry.by.member == by.member)
    if protects and by.role == "gm" and is_evidence(campaign, corrected, context.now):
        raise evidence(command.entry, "a dispute")
    fields = texts_of(corrected, by, carried=not protects)
    chosen = (refs for field, refs in fields.items() if command.field in (None, field))
    return erase(campaign, {ref for refs in chosen for ref in refs})


def _check_own(by: By, *, own: bool) -> None:
    if by.role != "gm" and not own:
        raise Forbidden(
            "not_yours", "You can erase only your own name and your own entries' texts."
        )


def texts_of(corrected: CorrectedEntry, by: By, *, carried: bool = False) -> dict[str, list[str]]:
    """An entry's texts, by field. Those that a correction `carried` belong to what it amended."""
    found: dict[str, list[str]] = {}
    # An amendment repeats the entry's prose under new hashes, so those go too.
    for command in (step.command for outcome in corrected.outcomes for step in outcome):
        # Whatever else a correction put in this place is the GM's.
        if by.role != "gm" and command.type != corrected.entry.command.type:
            continue
        for field in type(command).model_fields:
            if carried or not (isinstance(command, Correct) and field == "changes"):
                refs = texts.REFERENCE.findall(command.model_dump_json(include={field}))
                found.setdefault(field, []).extend(r for r in refs if not texts.is_player(r))
    return found


def is_evidence(campaign: Campaign, corrected: CorrectedEntry, now: datetime) -> bool:
    """Whether the entry is in question, or is what a player said of one that is."""
    entry, disputes = corrected.entry, campaign.in_question(now)
    amended_by = (seq for seq, revised in corrected.revisions if revised.how != "redecided")
    if {entry.seq, *amended_by} & {dispute.entry for dispute in disputes}:
        return True
    thread = entry.command.dispute if isinstance(entry.command, AddStatement) else entry.seq
    return entry.by.role != "gm" and any(dispute.seq == thread for dispute in disputes)


def evidence(entry: int, case: str) -> Refusal:
    return Refusal(
        "evidence_kept",
        f"Entry {entry} is evidence in {case}. "
        f"The GM cannot erase its texts until {EVIDENCE_KEPT.days} days after the ruling.",
        entry=entry,
    )
