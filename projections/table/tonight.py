"""Whether tonight's session has started."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta

from domain.campaign.state import Campaign

# An evening that runs past midnight is still the same evening.
_SMALL_HOURS = timedelta(hours=6)


def evening_of(now: datetime) -> date:
    return (now - _SMALL_HOURS).date()


def needs_session(campaign: Campaign, now: datetime) -> bool:
    """Whether play at `now`, the time at the table, would be dated to an earlier day's session."""
    played_on = campaign.story.session.played_on
    return bool(played_on and played_on < evening_of(now)) and not campaign.story.ended


def is_in_session(campaign: Campaign, now: datetime) -> bool:
    story = campaign.story
    has_begun = story.session.number > 0 and not story.session_imported
    return has_begun and not needs_session(campaign, now)


def seated(campaign: Campaign, now: datetime) -> Sequence[str]:
    """In the session under way, or else for the one that is about to start."""
    story = campaign.story
    return story.here_ids() if is_in_session(campaign, now) else story.waiting_on(now.date())


def is_seated(campaign: Campaign, now: datetime, character: str) -> bool:
    return character in seated(campaign, now)


def reported(campaign: Campaign, now: datetime) -> frozenset[str]:
    """Those who played tonight on paper, once that has been reported."""
    story = campaign.story
    is_tonight = story.session_imported and not needs_session(campaign, now)
    return story.on_the_sheet if is_tonight and story.session.played_on else frozenset()
