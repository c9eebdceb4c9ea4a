"""Renames, archiving and the journal, in words."""

from typing import assert_never

from domain.archiving import ArchivingChanged
from domain.campaign.housekeeping import CampaignRenamed, Event, JournalWritten, PlayerRenamed
from domain.league.housekeeping import EntrantRenamed, LeagueRenamed
from domain.stream import Stream, first_name


def sentence(stream: Stream, event: Event | LeagueRenamed | EntrantRenamed) -> str:
    match event:
        case CampaignRenamed() | LeagueRenamed() | EntrantRenamed():
            return f"{event.former} is now called {event.name}."
        case PlayerRenamed():
            former = event.former or first_name(event.player)
            return f"The player {former} is now called {event.name}."
        case JournalWritten():
            return f"Journal: “{event.text}”"
        case ArchivingChanged():
            what = "archived" if event.archived else "brought back from the archive"
            return f"The {stream.kind} was {what}."
        case _:
            assert_never(event)
