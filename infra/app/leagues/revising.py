"""Accepting and declining what waits. These block, so use a thread."""

from domain.campaign.state import Campaign
from domain.league import choices, entrants, finals, seasons
from domain.league.choices import AcceptRevision, RecordChoice
from domain.league.results import Finals
from domain.league.seasons import RecordAcceptance, RecordStandings
from domain.league.state import Choice, League, Season
from domain.refusal import Refusal
from infra.app.access.application import Application
from infra.app.leagues import waiting
from infra.app.leagues.seasons import take
from infra.proof.notes import claimed_in
from infra.views import places, records, references
from projections.league.waiting import Docket


def revision(
    app: Application, league: League, command: choices.Posted
) -> RecordStandings | RecordAcceptance | RecordChoice:
    database, stream, reason = app.ledger.database, command.campaign, command.reason
    season, note = league.season(command.season), command.note
    accepted = league.entrant(stream).accepted.get(season.id, 0)
    takes_all = isinstance(command, AcceptRevision) and not command.entry
    recorded = next((r.finals for r in records.find(database, league.id, season.id, stream)), None)
    if not season.records:
        entrants.check_ranked(league, stream, season.id)
    elif not recorded:
        return _put_back(app, league, season, command, takes_all)
    roster = places.rosters(database, league, None if recorded else season, stream).get(stream)
    if (docket := waiting.docket(app, league, season, stream, roster, recorded)) is None:
        raise finals.elsewhere(league, stream)
    on_record = claimed_in(recorded.checkpoint).size if recorded else None
    through, choice = None, None
    if takes_all:
        last = through = command.through or docket.size
        finals.check_through(through, accepted, docket.size)
        after = seasons.accepting(league, season, stream, through)
        counting = docket.counting.accepting_all(through).up_to(docket.size)
    else:
        choice = _choice(app, season, docket, command, on_record)
        after, last = choices.choosing(league, stream, choice, league.seq + 1), choice.ref.seq
        counting = docket.counting.accepting(last)
    if isinstance(command, AcceptRevision):
        if not docket.effects_of(counting):
            raise seasons.nothing_waits(season)
        if on_record:
            # A revision never takes in less of a campaign's log than the record did.
            taken = take(app, after, season, stream, max(last, on_record))
            return RecordStandings(
                season=season.id,
                finals=(taken,),
                reason=reason,
                through=through,
                choice=choice,
                note=note,
            )
    if choice:
        return RecordChoice(campaign=stream, choice=choice, reason=reason, note=note)
    return RecordAcceptance(
        season=season.id, campaign=stream, through=last, reason=reason, note=note
    )


def _choice(
    app: Application, season: Season, docket: Docket, command: choices.Posted, on_record: int | None
) -> Choice:
    accepted = isinstance(command, AcceptRevision)
    first, last = command.entry or 1, command.entry or command.through or docket.size
    # What was declined can still be accepted, by name.
    counting = docket.counting.reopening(last) if accepted else docket.counting
    if not (seqs := [seq for seq in counting.undecided(docket.gains) if first <= seq <= last]):
        what = "That does not wait" if command.entry else "Nothing of that waits"
        raise Refusal("not_waiting", f"{what} in {season.name}.")
    ref = references.to_entry(app.ledger.database, command.campaign, seqs[-1])
    return Choice(season=season.id, first=seqs[0], ref=ref, accepted=accepted, after=on_record)


def left_out(app: Application, league: League, season: Season, stream: str) -> Finals | None:
    """What a closing would have recorded of a campaign, from its time in the league."""
    streams = app.ledger.streams
    campaign = streams.load(stream)[1] if streams.last_seq(stream) else None
    if not (isinstance(campaign, Campaign) and (tie := campaign.tie_to(league.id))):
        return None
    taken = take(app, league, season, stream, tie.until or campaign.seq)
    return taken if taken.results else None


def _put_back(
    app: Application, league: League, season: Season, command: choices.Posted, takes_all: bool
) -> RecordStandings:
    """Whatever would have waited at the closing still does, but for what `through` accepts."""
    stream = command.campaign
    accepted = league.campaigns[stream].accepted.get(season.id, 0)
    through = command.through or max(accepted, 1)
    after = seasons.accepting(league, season, stream, through)
    if not (takes_all and (taken := left_out(app, after, season, stream))):
        raise finals.not_on_record(league, season, stream)
    finals.check_through(through, accepted, claimed_in(taken.checkpoint).size)
    return RecordStandings(
        season=season.id, finals=(taken,), reason=command.reason, through=through, note=command.note
    )
