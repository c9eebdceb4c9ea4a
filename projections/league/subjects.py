"""Which entry of a campaign one of a league's entries is about."""

from typing import NamedTuple

from domain.decider import History
from domain.league import appeals, choices, qualifying, seasons
from domain.league.references import EntryRef
from domain.league.state import Choice, League
from domain.model import Event


class Subject(NamedTuple):
    campaign: str
    entry: int
    # Of that entry, or of the ruling on it that was appealed. Older rules kept none.
    ref: EntryRef | None


def subject_of(event: Event, history: History[League]) -> Subject | None:
    match event:
        case appeals.AppealOpened():
            return Subject(event.campaign, (event.concerns or (event.entry,))[0], event.ref)
        case appeals.AppealRuled():
            [opening] = history.entries(event.appeal, event.appeal)
            return subject_of(opening.events[0], history)
        case appeals.StrikeLifted():
            return Subject(event.campaign, event.strike.entry, event.strike.ref)
        case choices.ChoiceMade():
            return _chosen(event.campaign, event.choice)
        case seasons.StandingsRecorded(choice=Choice() as choice, finals=[finals]):
            return _chosen(finals.campaign, choice)
        case qualifying.FinalNamed(ref=EntryRef() as ref):
            return Subject(event.campaign, ref.seq, ref)
    return None


def _chosen(campaign: str, choice: Choice) -> Subject | None:
    return Subject(campaign, choice.first, choice.ref) if choice.first == choice.ref.seq else None


def was_replaced(league: League, subject: Subject, since: int) -> bool:
    """Whether a history that the league accepted after its entry `since` lacks the subject."""
    outside = league.outside(subject.campaign)
    forks = outside.accepted if outside else ()
    return any(fork.seq > since and fork.first <= subject.entry for fork in forks)
