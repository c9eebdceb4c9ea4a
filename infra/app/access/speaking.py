"""For whom a token speaks in a league, beyond its own table."""

from dataclasses import dataclass
from datetime import datetime

from domain.entry import By
from domain.league.state import League
from domain.stream import Stream
from infra.app.access.admission import opens
from infra.app.access.application import Application
from infra.app.access.tokens import Grant
from infra.log.repository import StoredHistory


@dataclass(frozen=True)
class Word:
    """On whose word something is done: the organiser's, a person's, or an unlinked seat's."""

    organiser: By | None = None
    person: str | None = None
    seat: tuple[str, str] | None = None
    # For both logs, where it was not given in person.
    note: str | None = None

    def covers(self, league: League, campaign: str, seat: str) -> bool:
        theirs = self.person is not None and league.whose(campaign, seat) == self.person
        return bool(self.organiser) or theirs or (campaign, seat) == self.seat


def word_of(app: Application, grant: Grant, home: Stream, league: League) -> Word:
    """`home` is the campaign or the league that their token is for. It blocks."""
    by = grant.member(home)
    if home.id == league.id:
        person = league.person_of(by.member)
        return Word(organiser=by) if by.role == "organiser" else Word(person=person)
    if by.role != "player" or not by.seat:
        return Word()
    if (through := home.through.get(grant.device)) and through.league == league.id:
        return Word(person=opens(league, home, grant.device))
    # A GM can come by a token for any seat, so it speaks for a person at other tables only if
    # it is older than the seat's link, and they have no sign-in of their own.
    seat, person = (home.id, by.seat), league.whose(home.id, by.seat)
    if person and not league.members_of(person):
        linked = _recorded_at(app, league, league.links[home.id][by.seat][-1].seq)
        if _recorded_at(app, home, grant.device) <= linked:
            return Word(person=person, seat=seat)
    return Word(seat=seat)


def _recorded_at(app: Application, state: Stream, seq: int) -> datetime:
    streams = app.ledger.streams
    decider = streams.decider(state.kind if isinstance(state, League) else state.game)
    [entry] = StoredHistory(streams, state.id, decider).entries(seq, seq)
    return entry.recorded_at
