"""A league's entries in words.

Not all who read them may read its campaigns. So of a campaign's entry they say only what kind of
thing it is, and whose. A page adds the entry's own words for a reader who may have them.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import assert_never

from domain import members, model
from domain.dates import written
from domain.league import (
    appeals,
    cards,
    choices,
    decider,
    entrants,
    housekeeping,
    outside,
    people,
    qualifying,
    seasons,
)
from domain.league.lapses import Lapse
from domain.league.signing_in import SignedIn
from domain.league.state import Choice, League
from domain.league.terms import Terms
from domain.names import counted, listed
from projections.game import Game
from projections.wording import housekeeping as housekeeping_views
from projections.wording import members as membership
from projections.wording import people as of_people

REFERRED = "The GM put out the member who disputed this entry."


def sentence(game: Game | None, league: League, event: model.Event) -> str:
    assert isinstance(event, decider.Event), event
    if isinstance(event, members.Event):
        return membership.sentence(league, event)
    if isinstance(event, housekeeping.TimeZoneChanged):
        zones = f"is now {event.time_zone}, and was {event.former}"
        return f"The league's time zone {zones}: “{event.reason}”."
    if isinstance(event, housekeeping.Event):
        return housekeeping_views.sentence(league, event)
    if isinstance(event, entrants.Event):
        return _entrants(league, event, league.campaigns[event.campaign].name)
    if isinstance(event, appeals.Event):
        return _appeals(event, league.campaigns[event.campaign].name)
    if isinstance(event, people.Event | qualifying.Event | SignedIn | cards.Event):
        return of_people.sentence(league, event)
    if isinstance(event, outside.Event):
        return _outside(event, league.campaigns[event.campaign].name)
    match event:
        case decider.LeagueCreated():
            return f"{event.name} began, a league of {game.rules.title if game else 'any games'}."
        case decider.PublicationChanged():
            return f"The standings are now {'public' if event.published else 'private'}."
        case seasons.SeasonCancelled():
            return f"{league.seasons[event.season].name} was cancelled: “{event.reason}”."
        case seasons.RevisionAccepted():
            name, season = league.campaigns[event.campaign].name, league.seasons[event.season].name
            return f"What was waiting at {name} now counts in {season}: “{event.reason}”."
        case choices.ChoiceMade():
            return _choice(league, event.campaign, event.choice, event.reason)
        case seasons.SeasonPlanned():
            if event.former:
                changes = "; ".join(_changes(event.former, event.terms))
                return f"{event.name} was amended ({changes}): “{event.reason}”."
            if event.begun:
                terms = "; ".join(_set(event.terms)) or "none"
                why = f": “{event.reason}”" if event.reason else ""
                return f"{event.name} had begun when its terms were set ({terms}){why}."
            starts, ends = written(event.terms.starts), written(event.terms.ends)
            return f"{event.name} runs from {starts} to {ends}."
        case seasons.StandingsRecorded():
            name = league.seasons[event.season].name
            if event.reason is None:
                return f"{name} closed, with {counted(len(event.finals), 'campaign')} on record."
            revised = ", ".join(league.campaigns[each.campaign].name for each in event.finals)
            revised += ", to take in what was waiting" if event.choice else ""
            return f"The standings of {name} were revised for {revised}: “{event.reason}”."
        case _:
            assert_never(event)


def _choice(league: League, campaign: str, choice: Choice, reason: str) -> str:
    name, season = league.campaigns[campaign].name, league.seasons[choice.season].name
    what = f"{'What' if choice.first < choice.ref.seq else 'A change that'} was waiting at {name}"
    return (
        f"{what} {'now counts' if choice.accepted else 'will not count'} in {season}: “{reason}”."
    )


_LAPSES = {
    "strike": ("the strike of a gain", "strikes of gains"),
    "appeal": ("the verdict on an appeal", "verdicts on appeals"),
    "choice": ("the decision on a change that was waiting", "decisions on what was waiting"),
    "final": ("the naming of a final", "namings of finals"),
    "link": ("the link of a seat", "links of seats"),
}


def lapsing(lapsed: Sequence[Lapse]) -> list[str]:
    others = Counter(_LAPSES[each.kind] for each in lapsed if each.by is None)
    return [
        *(
            f"the adjustment of {each.by:+} for {each.name}"
            for each in lapsed
            if each.by is not None
        ),
        *(one if count == 1 else f"{count} {many}" for (one, many), count in others.items()),
    ]


_TERMS = {
    "starts": "start",
    "ends": "end",
    "deadline": "deadline",
    "cap": "cap",
    "best_dates": "best dates",
    "min_attendance": "minimum attendance",
    "points": "points",
    "attendance_points": "points for attending",
    "gm_points": "points for running a table",
    "gm_results": "times that running a table counts",
    "best_results": "best results",
    "results_per_date": "results on one date",
    "tie_breaks": "tie-breaks",
    "by_entry": "entry needed",
    "qualifiers": "qualifiers",
}


def _term(value: object) -> str:
    if isinstance(value, date):
        return written(value)
    if isinstance(value, tuple) and value:
        return ", ".join(map(str, value))
    return "yes" if value is True else "by the field" if value == "field" else str(value or "none")


def _changes(former: Terms, terms: Terms) -> list[str]:
    pairs = ((label, getattr(former, f), getattr(terms, f)) for f, label in _TERMS.items())
    return [f"{label} from {_term(a)} to {_term(b)}" for label, a, b in pairs if a != b]


def _set(terms: Terms) -> list[str]:
    chosen = {f: value for f, value in terms if value and not isinstance(value, date)}
    return [f"{_TERMS[f]}: {_term(value)}" for f, value in chosen.items()]


def _entrants(league: League, event: entrants.Event, name: str) -> str:
    match event:
        case entrants.CampaignAdmitted():
            return f"{name} joined."
        case entrants.CampaignLeft():
            kept = (
                [league.seasons[id].name for id in event.parting.seasons] if event.parting else []
            )
            return f"{name} left." + (f" It stays in {listed(kept)}." if kept else "")
        case entrants.CampaignExcluded():
            return f"{name} was excluded: “{event.reason}”."
        case entrants.ExclusionLifted():
            return f"{name} may join again: “{event.reason}”."
        case entrants.ScoreAdjusted():
            made = event.adjustment
            season = f" in {league.seasons[made.season].name}" if made.season else ""
            whose = f"{event.name} of {name}"
            return f"The score of {whose}{season} was adjusted by {made.by:+}: “{made.reason}”."
        case entrants.FlagReviewed():
            return f"The organiser looked into a flag on {name}: {event.flag}."
        case _:
            assert_never(event)


def _outside(event: outside.Event, name: str) -> str:
    match event:
        case outside.CampaignExpected():
            return f"{name} may send its log from a server of its own."
        case outside.EntriesArrived():
            return f"More of the log of {name} arrived from its server."
        case outside.HistoryRefused():
            how = "differs from the league's copy" if event.fork.sound else "breaks the rules"
            return f"{name} sent a history that {how}."
        case outside.HistoryDeclined():
            return f"The other history of {name} was declined: “{event.fork.reason}”."
        case outside.HistoryAccepted():
            lapsed = (
                f" What lapses with it: {listed(lapsing(event.lapsed))}." if event.lapsed else ""
            )
            return (
                f"Another history of {name} takes the place of "
                f"the one that the league had witnessed: “{event.reason}”.{lapsed}"
            )
        case _:
            assert_never(event)


def _appealed(event: appeals.AppealOpened) -> str:
    match event.concerns:
        case None:
            return "A decision of the GM"
        case [first, *_] if first != event.entry:
            return "The GM's ruling on a dispute"
        case [_]:
            return "A ruling"
    return "A correction"


def _appeals(event: appeals.Event, name: str) -> str:
    if isinstance(event, appeals.AppealOpened):
        if event.reason is None:
            return f"A dispute at {name} comes to the organiser. {REFERRED}"
        if event.asker:
            return f"A result at {name} is questioned: “{event.reason}”."
        return f"{_appealed(event)} at {name} is appealed: “{event.reason}”."
    if isinstance(event, appeals.StrikeLifted):
        return f"The strike of a gain at {name} was lifted, so it counts again: “{event.reason}”."
    ruling = "upheld" if event.upheld else "dismissed"
    if event.struck:
        ruling += ", and the gain in question struck from every board"
    what = "question about" if event.question else "appeal from"
    return f"The {what} {name} was {ruling}: “{event.reason}”."
