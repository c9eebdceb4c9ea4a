"""A league's campaigns play by one set of options, so none can change those that it joined with."""

from collections.abc import Iterable, Sequence

from domain.campaign.corrected_history import EntryRevised, Window
from domain.campaign.state import Campaign
from domain.decider import History
from domain.entry import Step
from domain.model import Event
from domain.play.game import AnyRules
from domain.play.house_rules import ChangeOption, OptionChanged
from domain.refusal import Refusal


def check_play(campaign: Campaign, step: Step) -> None:
    if campaign.league and isinstance(step.command, ChangeOption):
        raise _fixed("This campaign is in a league, which fixes its options.")


def check_revisions(
    game: AnyRules, campaign: Campaign, history: History[Campaign], events: Sequence[Event]
) -> None:
    """A change of option reaches all later play, so those before a league are fixed by it too."""
    left = max((tie.until or 0 for tie in campaign.former_leagues), default=0)
    through = campaign.seq if campaign.league else left
    revised = {e.entry: e for e in events if isinstance(e, EntryRevised) and e.entry <= through}
    for corrected in Window(game, history, min(revised), campaign.seq) if revised else ():
        seq = corrected.entry.seq
        if seq in revised and _changes(corrected.steps) != _changes(revised[seq].steps):
            raise _fixed(
                "That would alter when or how an option was changed, "
                "and so the rules that this campaign has played by in a league."
            )


def _changes(steps: Iterable[Step]) -> list[OptionChanged]:
    return [event for step in steps for event in step.events if isinstance(event, OptionChanged)]


def _fixed(message: str) -> Refusal:
    return Refusal("fixed_by_league", message)
