"""Changing or erasing a person's name in the league and at each of their tables, as one write."""

from collections.abc import Iterator

from domain.campaign import league_names
from domain.campaign.erasure import EraseText
from domain.campaign.housekeeping import PLAYER_RENAMES
from domain.campaign.league_names import FollowNameErasure, FollowRename
from domain.campaign.state import Campaign
from domain.decider import AnyDecider, Decision
from domain.entry import HOST, By, Entry
from domain.league import people
from domain.league.decider import EraseLeagueText
from domain.league.nights import gm_member, is_gm_seat
from domain.league.people import FollowSeatErasure, RenamePerson
from domain.league.state import League
from domain.members import NameMember, nothing_to_erase
from domain.stream import Stream
from domain.texts import of_seat, seat_id
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.access.speaking import word_of
from infra.ledger.draft import Draft
from infra.log import index
from infra.store import texts as stored

# A campaign's id and its seat's.
_Seat = tuple[str, str]


def rename(
    app: Application, draft: Draft, stream: str, command: RenamePerson, by: By
) -> Decision[Stream]:
    league, name = draft.league(stream), command.name
    person = league.person(people.find(league, command.person, draft.texts(stream).words))
    decision = draft.decide(stream, command.model_copy(update={"person": person}), by)
    # A closed season may still show them. Each has a text of its own, in case they are parted.
    for id in league.merged_into(person):
        if people.can_be_renamed(league, id):
            draft.decide(stream, RenamePerson(person=id, name=name), by)
    for table, player, member in _sitters(draft, league, _seats_of(app, draft, league, person)):
        if table.archived or not league.holds(table):
            continue
        texts, called = draft.texts(table.id), name
        if player:
            renames = len(table.later_names.get(player, ()))
            if player in table.erased or renames >= PLAYER_RENAMES:
                continue
            now, called = table.text_for(player), texts.free_name(name, player)
        else:
            now = table.names.get(member or 0, "")
        if texts.words([now]).get(now, called) != called:
            following = FollowRename(player=player, member=member, name=called)
            draft.decide(table.id, following, _at_a_table(by))
    return decision


def erase(
    app: Application, draft: Draft, stream: str, command: EraseLeagueText, by: By
) -> Decision[Stream]:
    league = draft.league(stream)
    person = league.person(people.find(league, command.person or "", draft.texts(stream).words))
    decision = draft.decide(stream, command, by)
    at_tables = _erase_at(app, draft, league, _seats_of(app, draft, league, person), by)
    if not at_tables and decision.state.erased == league.erased:
        raise nothing_to_erase()
    return decision


def follow_own_erasure(access: Access, draft: Draft, entry: Entry) -> None:
    """A player's own word takes the copies of their name too. A GM's stops at their table."""
    command, app, by = entry.command, access.app, entry.by
    if not (isinstance(command, EraseText) and command.player and by.role == "player"):
        return
    table, seat = draft.campaign(entry.stream), (entry.stream, seat_id(command.player))
    mark = draft.texts(table.id).mark(command.player)
    ties = filter(None, (table.league, *table.former_leagues))
    for id in sorted({tie.league for tie in ties if not tie.witness}):
        if not (mark and (league := draft.reach_league(id))):
            continue
        person = word_of(app, access.grant, table, league).person
        if person and mark in _marks(app, league, person):
            if people.names_of(league, person) - league.erased:
                draft.decide(id, FollowSeatErasure(person=person), HOST)
            _erase_at(app, draft, league, _seats_of(app, draft, league, person), by)
        elif _is_unheard_of(league, seat):
            _erase_at(app, draft, league, _with_copies(app, draft, league, [seat], {mark}), by)


def _erase_at(app: Application, draft: Draft, league: League, seats: list[_Seat], by: By) -> bool:
    """Whether any name was left to erase."""
    erased = False
    for table, player, member in _sitters(draft, league, seats):
        history = draft.history(table.id)
        namings = _namings(app, history.decider, table, member) if member else ()
        following = FollowNameErasure(player=player, member=member, namings=namings)
        if league_names.names_of(table, following, history) - table.erased:
            draft.decide(table.id, following, _at_a_table(by))
            erased = True
    return erased


def _namings(app: Application, decider: AnyDecider, table: Campaign, gm: int) -> tuple[int, ...]:
    found = (
        entry
        for kind in (NameMember, FollowRename)
        for entry, _ in index.search(app.ledger.database, decider, table, tags=[kind.tag()])
    )
    return tuple(each.seq for each in found if getattr(each.command, "member", None) == gm)


def _at_a_table(by: By) -> By:
    return By(role="organiser" if by.role == "organiser" else "player")


def _marks(app: Application, league: League, person: str) -> set[bytes]:
    first = (league.people[id].name for id in (person, *league.merged_into(person)))
    return {stored.mark(app.ledger.database, league.id, name) for name in first}


def _is_unheard_of(league: League, seat: _Seat) -> bool:
    return seat[1] not in league.links.get(seat[0], {})


def _seats_of(app: Application, draft: Draft, league: League, person: str) -> list[_Seat]:
    linked = (seat for seat, whose in league.linked_seats().items() if whose == person)
    seats = [seat for seat in linked if not league.outside(seat[0])]
    marks = {stored.mark(app.ledger.database, table, of_seat(seat)) for table, seat in seats}
    return _with_copies(app, draft, league, seats, marks | _marks(app, league, person))


def _with_copies(
    app: Application, draft: Draft, league: League, seats: list[_Seat], marks: set[bytes]
) -> list[_Seat]:
    """A league that was restored from an older export lacks later links, and even later tables."""
    found, searched = dict.fromkeys(seats), set[str]()
    while True:
        tables = filter(None, (draft.reach(id) for id, _ in found))
        left = {*league.campaigns, *(id for t in tables for id in t.travel.tables)} - searched
        if not left:
            return [*found]
        searched |= left
        for id, player in stored.players_marked(app.ledger.database, sorted(left), marks):
            if _is_unheard_of(league, seat := (id, seat_id(player))):
                found[seat] = None


def _sitters(
    draft: Draft, league: League, seats: list[_Seat]
) -> Iterator[tuple[Campaign, str | None, int | None]]:
    """Each table on this server as it now stands, with their player or else their GM's number."""
    for id, seat in seats:
        if not (table := draft.reach(id)) or not (tie := table.tie_to(league.id)) or tie.witness:
            continue
        # Whoever sat down after a table had left is nothing to the league.
        then = draft.history(id).state_at(tie.until) if tie.until else table
        assert isinstance(then, Campaign)
        if is_gm_seat(seat):
            if gm_member(seat) <= then.seq:
                yield table, None, gm_member(seat)
            continue
        known = {*then.players(), *then.first_players.values()}
        known |= {each.player for each in then.story.characters.values()}
        known |= set() if tie.until else draft.texts(id).named()
        yield from ((table, player, None) for player in known if seat_id(player) == seat)
