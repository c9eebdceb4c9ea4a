"""Disputes: opened on an entry, argued by members, ruled on by the GM."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import limits, model
from domain.campaign.state import Campaign, Dispute, DisputeStatement, RuledDispute
from domain.decider import Context
from domain.entry import Entry
from domain.fields import Seq, Text
from domain.frozen import replace
from domain.play.game import AnyRules
from domain.refusal import Refusal
from domain.senders import GM_OR_PLAYER, only

# Of all its open disputes' statements, a campaign's state holds this many: the latest.
STATEMENTS_HELD = 50
# Open, or ruled on so lately that their evidence is kept.
IN_QUESTION = 500


class OpenDispute(model.Command):
    """Question an entry."""

    type: Literal["open_dispute"] = "open_dispute"
    entry: Seq
    reason: Text

    sender = GM_OR_PLAYER
    slow = True


class AddStatement(model.Command):
    """Say your piece in an open dispute."""

    type: Literal["add_statement"] = "add_statement"
    dispute: Seq
    text: Annotated[Text, Field(title="Your statement")]

    sender = GM_OR_PLAYER
    slow = True


class RuleDispute(model.Command):
    """Close a dispute. Upholding it changes no number: a correction does that."""

    type: Literal["rule_dispute"] = "rule_dispute"
    dispute: Seq
    upheld: Annotated[bool, Field(title="Is it upheld?")]
    reason: Text

    sender = only("gm", "The GM rules on disputes.")
    slow = True


Command = OpenDispute | AddStatement | RuleDispute


class DisputeOpened(model.Event):
    type: Literal["dispute_opened"] = "dispute_opened"
    entry: int
    reason: str


class StatementAdded(model.Event):
    type: Literal["statement_added"] = "statement_added"
    dispute: int
    text: str


class DisputeRuled(model.Event):
    type: Literal["dispute_ruled"] = "dispute_ruled"
    dispute: int
    entry: int
    upheld: bool
    reason: str


Event = DisputeOpened | StatementAdded | DisputeRuled


def check_entry(campaign: Campaign, seq: int) -> None:
    if seq > campaign.seq:
        raise Refusal("unknown_entry", f"There is no entry {seq}; the last is {campaign.seq}.")


def decide(
    game: AnyRules, campaign: Campaign, command: Command, context: Context[Campaign]
) -> Event:
    match command:
        case OpenDispute():
            check_entry(campaign, command.entry)
            if len(campaign.disputes) >= limits.OPEN_DISPUTES:
                raise Refusal(
                    "too_many_disputes", f"The limit is {limits.OPEN_DISPUTES} open disputes."
                )
            protects = game.versions[context.version].shared.protects_evidence
            if protects and len(campaign.in_question(context.now)) >= IN_QUESTION:
                raise Refusal(
                    "too_many_disputes", f"The limit is {IN_QUESTION} disputes in a fortnight."
                )
            return DisputeOpened(entry=command.entry, reason=command.reason)
        case AddStatement():
            if _open(campaign, command.dispute).statement_count >= limits.DISPUTE_STATEMENTS:
                raise Refusal(
                    "too_many_statements", f"The limit is {limits.DISPUTE_STATEMENTS} statements."
                )
            return StatementAdded(dispute=command.dispute, text=command.text)
        case RuleDispute():
            entry = _open(campaign, command.dispute).entry
            return DisputeRuled(
                dispute=command.dispute, entry=entry, upheld=command.upheld, reason=command.reason
            )
        case _:
            assert_never(command)


def _open(campaign: Campaign, seq: int) -> Dispute:
    if seq not in campaign.disputes:
        raise Refusal("dispute_not_open", "That is not an open dispute. It may have been ruled on.")
    return campaign.disputes[seq]


def evolve(campaign: Campaign, event: Event, entry: Entry) -> Campaign:
    disputes, note = dict(campaign.disputes), entry.command.note
    match event:
        case DisputeOpened():
            disputes[entry.seq] = Dispute(entry.seq, event.entry, entry.by, event.reason, note=note)
        case StatementAdded():
            dispute = disputes[event.dispute]
            said = DisputeStatement(entry.seq, entry.by, event.text, note)
            statements = (*dispute.statements, said)
            count = dispute.statement_count + 1
            disputes[event.dispute] = replace(dispute, statements=statements, statement_count=count)
            speaking = [each for each in disputes.values() if each.statements]
            if sum(len(each.statements) for each in speaking) > STATEMENTS_HELD:
                oldest = min(speaking, key=lambda each: each.statements[0].seq)
                disputes[oldest.seq] = replace(oldest, statements=oldest.statements[1:])
        case DisputeRuled():
            dispute, now = disputes.pop(event.dispute), entry.recorded_at
            ruled = RuledDispute(dispute.seq, dispute.entry, dispute.by, now)
            campaign = replace(campaign, ruled_disputes=(*campaign.lately_ruled(now), ruled))
        case _:
            assert_never(event)
    return replace(campaign, disputes=disputes)
