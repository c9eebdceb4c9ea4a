"""A table's paper slip: all that a league's organiser may put in a campaign's story, or mend."""

from domain.campaign.corrections import Correct, RecordedCorrection
from domain.campaign.state import Campaign
from domain.decider import History
from domain.model import Command
from domain.play.reports import ReportSession
from domain.refusal import Forbidden

Concerning = ReportSession | Correct


def check(campaign: Campaign, command: Concerning, history: History[Campaign]) -> None:
    """That an organiser may send it."""
    here = campaign.league and not campaign.league.witness
    if not here or (isinstance(command, Correct) and not _mends(campaign, command, history)):
        raise Forbidden("read_only", "An organiser can only enter slips here, and correct those.")


def _mends(campaign: Campaign, command: Correct, history: History[Campaign]) -> bool:
    def is_slip(seq: int) -> bool:
        [entry] = history.entries(seq, seq)
        return entry.by.role == "organiser" and isinstance(entry.command, ReportSession)

    def are_reports(commands: tuple[Command, ...]) -> bool:
        return all(isinstance(each, ReportSession) for each in commands)

    by_import = isinstance(command, RecordedCorrection) and command.by_import
    return not by_import and all(
        change.entry <= campaign.seq and is_slip(change.entry) and are_reports(change.replace)
        for change in command.changes
    )
