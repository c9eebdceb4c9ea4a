"""Changing or erasing a person's name in the league and at each of their tables, as one write."""

from collections.abc import Iterator

from domain.campaign import league_names
from domain.campaign.housekeeping import PLAYER_RENAMES
from domain.campaign.league_names import FollowNameErasure, FollowRename
from domain.campaign.state import Campaign
from domain.decider import AnyDecider, Decision
from domain.entry import By
from domain.league import people
from domain.league.decider import EraseLeagueText
from domain.league.nights import gm_member, is_gm_seat
from domain.league.people import RenamePerson
from domain.league.state import League
from domain.members import NameMember, nothing_to_erase
from domain.stream import Stream
from domain.texts import seat_id
from infra.app.access.application import Application
from infra.ledger.draft import Draft
from infra.log import index


def rename(draft: Draft, stream: str, command: RenamePerson, by: By) -> Decision[Stream]:
    league, name = draft.league(stream), command.name
    person = league.person(people.find(league, command.person, draft.texts(stream).words))
    decision = draft.decide(stream, command.model_copy(update={"person": person}), by)
    # A closed season may still show them. Each has a text of its own, in case they are parted.
    for id in league.merged_into(person):
        if people.can_be_renamed(league, id):
            draft.decide(stream, RenamePerson(person=id, name=name), by)
    for table, player, member in _seats(draft, league, person):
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
    erased = decision.state.erased != league.erased
    for table, player, member in _seats(draft, league, person):
        history = draft.history(table.id)
        namings = _namings(app, history.decider, table, member) if member else ()
        following = FollowNameErasure(player=player, member=member, namings=namings)
        if league_names.names_of(table, following, history) - table.erased:
            draft.decide(table.id, following, _at_a_table(by))
            erased = True
    if not erased:
        raise nothing_to_erase()
    return decision


def _namings(app: Application, decider: AnyDecider, table: Campaign, gm: int) -> tuple[int, ...]:
    found = (
        entry
        for kind in (NameMember, FollowRename)
        for entry, _ in index.search(app.ledger.database, decider, table, tags=[kind.tag()])
    )
    return tuple(each.seq for each in found if getattr(each.command, "member", None) == gm)


def _at_a_table(by: By) -> By:
    return By(role="organiser" if by.role == "organiser" else "player")


def _seats(
    draft: Draft, league: League, person: str
) -> Iterator[tuple[Campaign, str | None, int | None]]:
    """Each table on this server as it now stands, with their player or else their GM's number."""
    for (id, seat), whose in league.linked_seats().items():
        if whose != person or league.outside(id):
            continue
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
