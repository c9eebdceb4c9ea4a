"""A player's word that a report has them right. One who disagrees opens a dispute."""

from typing import Annotated, Literal

from pydantic import Field

from domain import model
from domain.campaign.corrected_history import CorrectedEntry, Window
from domain.campaign.state import Campaign
from domain.decider import Context
from domain.entry import Header
from domain.fields import Seq
from domain.frozen import replace
from domain.play.game import AnyRules
from domain.play.story import LATEST_REPORTS
from domain.refusal import Refusal
from domain.senders import only


class AgreeReport(model.Command):
    """Agree with what one of the latest reports says of you."""

    type: Literal["agree_report"] = "agree_report"
    entry: Seq
    seen: Annotated[Seq | None, Field(title="The last entry that you had seen")] = None

    sender = only("player", "That is for a player whom the report names.")
    slow = True


class ReportAgreed(model.Event):
    type: Literal["report_agreed"] = "report_agreed"
    entry: int
    player: str


def worded_at(report: CorrectedEntry) -> int:
    """The entry that last changed what it says. An answer from before that is to another report."""
    amended = (seq for seq, revised in report.revisions if revised.how != "redecided")
    return max(amended, default=report.entry.seq)


def agreed(campaign: Campaign, report: CorrectedEntry) -> list[str]:
    since = worded_at(report)
    return [who for who, seq in campaign.agreed.get(report.entry.seq, {}).items() if seq > since]


def decide(
    game: AnyRules, campaign: Campaign, command: AgreeReport, context: Context[Campaign]
) -> ReportAgreed:
    seq, player = command.entry, context.by.player or ""
    if player not in campaign.story.reports.get(seq, ()):
        raise Refusal("not_reported", "That is not one of the latest reports with you in it.")
    [report] = Window(game, context.history, seq, seq, campaign.seq)
    if command.seen and command.seen < worded_at(report):
        raise Refusal("report_changed", "That report has just been corrected. Look at it again.")
    if player in agreed(campaign, report):
        raise Refusal("no_change", "You have agreed with that report already.")
    return ReportAgreed(entry=seq, player=player)


def evolve(campaign: Campaign, event: ReportAgreed, entry: Header) -> Campaign:
    own = {**campaign.agreed.get(event.entry, {}), event.player: entry.seq}
    others = sorted(seq for seq in campaign.agreed if seq != event.entry)
    # Twice as many as can be answered, as some may be of reports that were voided since.
    kept = {seq: campaign.agreed[seq] for seq in others[-2 * LATEST_REPORTS :]}
    return replace(campaign, agreed={**kept, event.entry: own})
