"""Finding the seat or the session that an organiser means. These block, so use a thread."""

from domain import names
from domain.campaign.state import Campaign
from domain.dates import written
from domain.league import finals
from domain.league.nights import gm_seat
from domain.league.people import LinkSeat, PersonMerged, RecordLink, SeatLinked, UnlinkSeat
from domain.league.qualifying import NameFinal, RecordFinal
from domain.league.state import League
from domain.model import Event
from domain.refusal import Refusal
from domain.texts import ERASED
from infra.app.access.application import Application
from infra.store import texts
from infra.views import people, player_names, references
from infra.views.board_rows import ALL_TIME
from infra.views.people import PeopleBoard
from projections.league import points


def link(app: Application, league: League, command: LinkSeat | UnlinkSeat) -> RecordLink:
    stream = _campaign_called(league, command.campaign)
    person = command.person if isinstance(command, LinkSeat) else None
    # A campaign that has gone may keep its seats, and the organiser may learn no more of it.
    linked = command.player in league.links.get(stream, {})
    seat = command.player if linked else _seat_called(app, league, stream, command.player)
    return RecordLink(campaign=stream, seat=seat, person=person, note=command.note)


def _campaign_called(league: League, wanted: str) -> str:
    """By its id, or by a name that it alone has."""
    key = names.folded(wanted)
    alike = [id for id, each in league.campaigns.items() if names.folded(each.name) == key]
    league.entrant(stream := alike[0] if len(alike) == 1 else wanted)
    return stream


def _seat_called(app: Application, league: League, stream: str, wanted: str) -> str:
    database, streams = app.ledger.database, app.ledger.streams
    campaign = streams.load(stream)[1] if streams.last_seq(stream) else None
    if not (isinstance(campaign, Campaign) and campaign.tie_to(league.id)):
        raise finals.elsewhere(league, stream)
    seats = {seat: name for (_, seat), name in player_names.by_seat(database, [stream]).items()}
    refs = {gm_seat(gm): campaign.names.get(gm, "") for gm in campaign.keepers()}
    given = {each.ref: each.text for each in texts.find(database, stream, [*refs.values()])}
    gms = {seat: given.get(ref, ERASED) for seat, ref in refs.items()}
    known = seats | gms
    if seat := names.lookup(wanted, known):
        return seat
    if names.folded(wanted) == "gm" and len(gms) == 1:
        return next(iter(gms))
    raise names.unknown("player", wanted, known.values() if league.playing(stream) else ())


def check_apart(app: Application, league: League, event: Event) -> None:
    """Two seats that sat in one session are two people. `league` is as it was before."""
    if isinstance(event, SeatLinked) and event.person:
        person, seat = event.person, (event.campaign, event.seat)
        other = points.who(*seat, league.whose(*seat))
    elif isinstance(event, PersonMerged) and event.into:
        person, seat, other = event.into, None, event.person
    else:
        return
    found = people.results(app.ledger.database, PeopleBoard(league.id, ALL_TIME), [person, other])
    coming = [each for each in found[other] if seat in (None, (each.campaign, each.seat))]
    own, new = (
        {(r.campaign, r.played_on, r.session) for r in side if r.place}
        for side in (found[person], coming)
    )
    if shared := own & new:
        campaign, day, _ = min(shared)
        where = f"{league.campaigns[campaign].name} on {written(day)}"
        raise Refusal("sat_together", f"Both sat at {where}, so they are two people.")


def final(app: Application, league: League, command: NameFinal) -> RecordFinal:
    season, database = league.season(command.season), app.ledger.database
    if command.campaign is None:
        return RecordFinal(season=season.id, note=command.note)
    stream = _campaign_called(league, command.campaign)
    results = people.results_at(database, PeopleBoard(league.id, season.id), stream)
    sessions = {(r.played_on, r.session) for _, r in results if r.session and r.place}
    wanted = [session for _, session in sorted(sessions) if command.entry in (None, session)]
    if not wanted:
        began = f"that began with its entry {command.entry} " if command.entry else ""
        name = league.campaigns[stream].name
        raise Refusal("unknown_session", f"{name} has no session {began}in {season.name}.")
    ref = references.to_entry(database, stream, wanted[-1])
    return RecordFinal(season=season.id, campaign=stream, ref=ref, note=command.note)
