"""Whether the table should offer to start tonight's session."""

from datetime import datetime, timedelta

from domain.campaign.state import Campaign

# An evening that runs past midnight is still the same evening.
_SMALL_HOURS = timedelta(hours=6)


def needs_session(campaign: Campaign, now: datetime) -> bool:
    """Whether play at `now`, the time at the table, would be dated to an earlier day's session."""
    played_on = campaign.story.session.played_on
    return bool(played_on and played_on < (now - _SMALL_HOURS).date()) and not campaign.story.ended
