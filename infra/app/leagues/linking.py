"""Finding the seat or the session that an organiser means. These block, so use a thread."""

from typing import Annotated, Literal

from domain import limits, names
from domain.campaign.state import Campaign
from domain.checks import Length
from domain.dates import written
from domain.decider import Decision
from domain.entry import By
from domain.fields import Label
from domain.league import finals
from domain.league.nights import gm_seat
from domain.league.people import AddPerson, LinkSeat, RecordLink, UnlinkSeat
from domain.league.qualifying import NameFinal, RecordFinal
from domain.league.state import League
from domain.model import Command
from domain.refusal import Refusal
from domain.senders import ORGANISER
from domain.stream import Stream
from domain.texts import ERASED, of_seat
from infra.app.access.application import Application
from infra.ledger.draft import Draft
from infra.store import texts
from infra.views import people, player_names, references
from infra.views.board_rows import ALL_TIME
from infra.views.people import PeopleBoard
from projections.league import points, regrouping
from projections.league.regrouping import ScoreMove
from projections.league.roster import seat_name


class Gather(Command):
    """Seats that are nobody's, for a person or else a new one. It is stored as its parts."""

    type: Literal["gather"] = "gather"
    person: Label | None = None
    # Each is a campaign's id and its seat's.
    seats: Annotated[tuple[tuple[Label, Label], ...], Length(limits.BATCH, least=1)]

    sender = ORGANISER


def gather(
    app: Application, draft: Draft, stream: str, command: Gather, by: By
) -> Decision[Stream]:
    league, person = draft.league(stream), command.person
    if any(league.whose(*seat) for seat in command.seats):
        raise Refusal("seat_linked", "One of those seats has just been linked. Look again.")
    playing = [seat for seat in command.seats if league.playing(seat[0])]
    called = player_names.of_seats(app.ledger.database, playing)
    if not called.keys() >= {*command.seats}:
        raise Refusal("unknown_player", "One of those seats is not in the league now. Look again.")
    if person is None:
        table, seat = command.seats[0]
        with draft.texts(stream).copying(texts.mark(app.ledger.database, table, of_seat(seat))):
            decision = draft.decide(stream, AddPerson(name=called[table, seat]), by)
        [person] = draft.league(stream).people.keys() - league.people.keys()
    for campaign, seat in command.seats:
        decision = draft.decide(stream, RecordLink(campaign=campaign, seat=seat, person=person), by)
    return decision


def link(app: Application, league: League, command: LinkSeat | UnlinkSeat) -> RecordLink:
    stream = league.campaign_called(command.campaign)
    person = command.person if isinstance(command, LinkSeat) else None
    # A campaign that has gone may keep its seats, and the organiser may learn no more of it.
    linked = command.player in league.links.get(stream, {})
    seat = command.player if linked else _seat_called(app, league, stream, command.player)
    return RecordLink(campaign=stream, seat=seat, person=person, note=command.note)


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


def check_apart(app: Application, before: League, after: League) -> None:
    """Two seats that sat in one session are two people."""
    board, touched = PeopleBoard(before.id, ALL_TIME), regrouping.touched(before, after)
    if met := regrouping.sat_together(people.results(app.ledger.database, board, touched), after):
        where = f"{after.campaigns[met.campaign].name} on {written(met.played_on)}"
        raise Refusal("sat_together", f"Both sat at {where}, so they are two people.")


def score_moves(app: Application, before: League, after: League) -> list[ScoreMove]:
    """In each season that is open. People are named by references."""
    database, touched = app.ledger.database, regrouping.touched(before, after)
    rows = {who: points.row_of(who) for who in touched}
    players = player_names.of_seats(database, (row for row in rows.values() if row[0]))
    called = {
        who: seat_name(after, players, at, id) if at else after.people[id].name
        for who, (at, id) in rows.items()
    }
    found: list[ScoreMove] = []
    for season in (each for each in before.calendar() if not each.records):
        results = people.results(database, PeopleBoard(before.id, season.id), touched)
        found += regrouping.moves(before, after, season, results, called)
    return found


def final(app: Application, league: League, command: NameFinal) -> RecordFinal:
    season, database = league.season(command.season), app.ledger.database
    if command.campaign is None:
        return RecordFinal(season=season.id, note=command.note)
    stream = league.campaign_called(command.campaign)
    results = people.results_at(database, PeopleBoard(league.id, season.id), stream)
    sessions = {(r.played_on, r.session) for _, r in results if r.session and r.place}
    wanted = [session for _, session in sorted(sessions) if command.entry in (None, session)]
    if not wanted:
        began = f"that began with its entry {command.entry} " if command.entry else ""
        name = league.campaigns[stream].name
        raise Refusal("unknown_session", f"{name} has no session {began}in {season.name}.")
    ref = references.to_entry(database, stream, wanted[-1])
    return RecordFinal(season=season.id, campaign=stream, ref=ref, note=command.note)
