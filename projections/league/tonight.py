"""Who is where on a club night."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from domain import names
from domain.campaign.state import Campaign
from domain.league.state import League
from domain.texts import is_player, seat_id
from projections.game import View
from projections.league.roster import SeatNames, seat_name
from projections.table.tonight import evening_of, is_in_session, reported, seated


class Somebody(View):
    # None for a seat that is nobody's.
    person: str | None
    name: str


class Sitter(Somebody):
    character: str


class TableTonight(View):
    campaign_id: str
    campaign: str
    # The number of tonight's session, once it has started.
    session: int | None = None
    seated: Sequence[Sitter] = ()


class ByCard(Somebody):
    campaign: str
    # The table from which it fetched a character.
    origin: str | None


class Tonight(View):
    # Those in play or filling up come first.
    tables: list[TableTonight]
    # Of those at no table: who has used their sign-in in the last hours, and all the others.
    yet_to_sit: list[Somebody]
    not_seen: list[Somebody]
    by_card: list[ByCard]


def glance(
    league: League,
    ids: Sequence[str],
    awake: Iterable[Campaign],
    now: datetime,
    people: Mapping[str, str],
    seats: SeatNames,
    seen: Collection[str | None],
) -> Tonight:
    """`ids` has every table, and `people` the name of everybody on the roster."""
    tables = {id: TableTonight(campaign_id=id, campaign=league.campaigns[id].name) for id in ids}
    for table in awake:
        if table.story.ended or table.archived:
            del tables[table.id]
            continue
        sitters, played = [], reported(table, now)
        for character in (table.story.characters[id] for id in {*seated(table, now), *played}):
            person = league.whose(table.id, character.seat)
            name = people[person] if person else seat_name(league, seats, table.id, character.seat)
            called = character.name
            if is_player(called):
                called = seat_name(league, seats, table.id, seat_id(called))
            sitters.append(Sitter(person=person, name=name, character=called))
        tables[table.id] = TableTonight(
            campaign_id=table.id,
            campaign=table.name,
            session=table.story.session.number if played or is_in_session(table, now) else None,
            seated=sorted(sitters, key=lambda each: (names.folded(each.name), each.character)),
        )
    sitting = {each.person for table in tables.values() for each in table.seated}
    standing = sorted(
        (id for id in people if id not in sitting), key=lambda id: (names.folded(people[id]), id)
    )
    others = [Somebody(person=id, name=people[id]) for id in standing]
    return Tonight(
        tables=sorted(
            tables.values(), key=lambda t: (not (t.session or t.seated), names.folded(t.campaign))
        ),
        yet_to_sit=[each for each in others if each.person in seen],
        not_seen=[each for each in others if each.person not in seen],
        by_card=[
            ByCard(
                person=league.person(id),
                name=people[league.person(id)],
                campaign=league.campaigns[use.campaign].name,
                origin=use.origin and league.campaigns[use.origin].name,
            )
            for id, uses in league.card_uses.items()
            for use in uses
            if use.on >= evening_of(now)
        ],
    )
