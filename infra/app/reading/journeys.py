"""A traveller's statement and story, read straight through the tables that they have sat at."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from domain import names
from domain.campaign.state import Campaign
from domain.play.journeys import TakeIn, traveller_of
from domain.play.journeys import find as known_as
from domain.play.story import Character
from domain.refusal import NotFound, Refusal
from infra.app.access import characters
from infra.app.access.admission import Access, admit
from infra.app.access.tokens import Grant
from infra.app.leagues.journeys import Whereabouts, table_of, whereabouts
from infra.app.reading import chronicle, history
from infra.log import index
from projections.audit.statements import Cause, Line
from projections.game import View

STAYS, LINES = 10, 50


class Part(View):
    """What happened during a stay, oldest first. Of a long one, it has the latest."""

    of: str
    label: str
    lines: list[Line]
    deeds: list[Cause]
    # Whether that table's own statement and story have earlier ones.
    cut: bool


class Stay(View):
    campaign_id: str
    campaign: str
    character: str
    # The entries that began it and ended it.
    first: int
    last: int | None
    # None for a reader who may not read that table.
    part: Part | None


class Earlier(View):
    campaign: str
    character: str
    until: int


class Travels(View):
    now: Whereabouts
    # Oldest first.
    stays: list[Stay]
    # The query for the stays before these, if there are more.
    earlier: Earlier | None


async def find(access: Access, campaign: str, name: str) -> tuple[Campaign, Character]:
    league = access.league
    table = await table_of(access.app, league, campaign)
    if not table or not league.holds(table):
        raise NotFound("unknown_campaign", "No such campaign plays in this league on this server.")
    return table, table.story.characters[await characters.find(access, name, table)]


async def travels(
    access: Access,
    grants: Sequence[Grant],
    campaign: str,
    name: str,
    of: str | None = None,
    until: int | None = None,
) -> Travels:
    """It has its texts already, as each table shows them to the best of these `grants`."""
    app, league = access.app, access.league
    table, character = await find(access, campaign, name)
    now, traveller = (
        await whereabouts(app, league, table, character),
        traveller_of(table.story, character),
    )
    now = now.model_copy(update={"name": await app.show(access.viewer, now.name, str)})
    at: Campaign | None = table
    if until is None and now.character:
        at = await table_of(app, league, now.campaign_id)
    stays: list[Stay] = []
    while at and (there := known_as(at.story, traveller)):
        if len(stays) >= STAYS and until and league.holds(at):
            earlier = Earlier(campaign=at.id, character=there.id, until=until)
            return Travels(now=now, stays=stays[::-1], earlier=earlier)
        seq, arrival = await asyncio.to_thread(_arrival, access, at, there, until)
        first = seq or names.made_by(there.id)
        reader = await _reader(access, grants, at.id)
        stays.append(
            Stay(
                campaign_id=at.id,
                campaign=league.campaigns[at.id].name,
                character=there.id,
                first=first,
                last=until,
                part=await _part(reader, there.id, of, first, until) if reader else None,
            )
        )
        if arrival is None:
            break
        at, until = await table_of(app, league, arrival.departure.campaign), arrival.departure.seq
        if any(
            (stay.campaign_id, stay.last) == (arrival.departure.campaign, until) for stay in stays
        ):
            break
    return Travels(now=now, stays=stays[::-1], earlier=None)


def _arrival(
    access: Access, table: Campaign, character: Character, until: int | None
) -> tuple[int, TakeIn | None]:
    """The latest before that entry."""
    decider, before = access.ledger.streams.decider(table.game), until
    tags, traveller = (TakeIn.tag(), character.id), traveller_of(table.story, character)
    while character.journey and (
        found := index.search(
            access.ledger.database,
            decider,
            table,
            tags=tags,
            before=before,
            limit=1,
            newest_first=True,
        )
    ):
        command, before = found[0].entry.command, found[0].entry.seq
        if isinstance(command, TakeIn) and command.traveller == traveller:
            return before, command
    return 0, None


async def _reader(access: Access, grants: Sequence[Grant], table: str) -> Access | None:
    for grant in sorted(grants, key=lambda grant: grant.stream != table):
        with suppress(Refusal):
            return await admit(access.app, grant, table)
    return None


async def _part(reader: Access, id: str, of: str | None, first: int, last: int | None) -> Part:
    past = (last or reader.state.seq) + 1
    rules, story = reader.game.rules, reader.campaign.story
    if (
        of
        and rules.counters(story)
        and rules.number_called(story, of) not in rules.numbers(story, id)
    ):
        # Another table's own counter.
        of = None
    statement = await history.statement_page(reader, id, of, past, LINES, newest_first=True)
    deeds, older = await chronicle.deeds_of(reader, id, past)
    part = Part(
        of=statement.of,
        label=statement.label,
        lines=[line for line in reversed(statement.lines) if line.seq >= first],
        deeds=[deed for deed in reversed(deeds) if deed.seq >= first],
        cut=max(statement.next or 0, older or 0) > first,
    )
    shown = await reader.app.show(reader.viewer, part.model_dump_json())
    return Part.model_validate_json(shown)
