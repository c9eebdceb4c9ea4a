"""The table as it stands. Every phone asks after every entry, so it is worked out once for all."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from domain.campaign.corrected_history import reach
from domain.campaign.housekeeping import Command as Housekeeping
from domain.campaign.state import Campaign
from domain.members import Command as Membership
from domain.play.story import Character, Story
from infra.app.access.admission import Access
from infra.ledger.draft import local_time
from infra.ledger.ledger import Ledger
from infra.ledger.threads import for_play
from infra.views import index
from projections.game import Move, Open, View, notice
from projections.table import cards
from projections.table.cards import Card
from projections.table.moves import Owned, table_moves
from projections.table.party import Leaderboard, PartyView, party_view, standings_of
from projections.table.tonight import needs_session

CARDS = 5
_TABLES_KEPT = 200


@dataclass(frozen=True)
class Table:
    campaign: Campaign
    # Its characters are only those who are here and alive.
    party: PartyView
    # The others, by id: each is dead, retired or absent.
    away: dict[str, str]
    scores: dict[str, int]
    board: Leaderboard
    # Newest first.
    cards: list[Card]
    moves: list[Owned]
    advice: View | None
    # The latest entries, newest first: of any kind, and with each event that advice draws on.
    recent: dict[str | None, list[index.Found]]


_Working = tuple[int, asyncio.Future[Table]]
_tables: WeakKeyDictionary[Ledger, LRUCache[str, _Working]] = WeakKeyDictionary()


async def table(access: Access) -> Table:
    laid, campaign = await _shared(access), access.campaign
    if not needs_session(campaign, local_time(campaign, access.ledger.clock())):
        return laid
    text = f"Session {campaign.story.session.number} was on another day."
    due = Open(kind="session", text=text, who=["GM"])
    start = Move("start_session", "Start tonight's session", when="now", on=notice("session"))
    party = laid.party.model_copy(update={"open": [due, *laid.party.open]})
    return replace(laid, party=party, moves=[(None, start), *laid.moves])


async def _shared(access: Access) -> Table:
    if access.head.copy:
        # Its history may be replaced by another of the same length.
        return await asyncio.to_thread(_lay_out, access, None)
    kept = _tables.setdefault(access.ledger, LRUCache(_TABLES_KEPT))
    campaign = access.campaign
    seq, work = kept.get(campaign.id, (0, None))
    failed = work is not None and work.done() and (work.cancelled() or work.exception())
    if work is None or failed or seq != campaign.seq:
        last = work.result() if work and work.done() and not failed and seq < campaign.seq else None
        work = asyncio.ensure_future(for_play(_lay_out, access, last))
        kept[campaign.id] = campaign.seq, work
    return await asyncio.shield(work)


def _lay_out(access: Access, last: Table | None) -> Table:
    game, campaign = access.game, access.campaign
    recent = _recent(access, last)
    remembered = (found for type in game.views.remembers for found in recent[type])
    everyone = campaign.story.characters.values()
    away = {c.id: how for c in everyone if (how := _why_away(c))}
    return Table(
        campaign=campaign,
        party=party_view(game, campaign, [c.id for c in everyone if c.id not in away]),
        away=away,
        scores=(scores := _scores(access, last)),
        board=standings_of(game, campaign, scores),
        cards=_cards(access, last, recent[None]),
        moves=table_moves(game, campaign),
        advice=game.views.advice(campaign.story, (e for f in remembered for e in f.entry.events)),
        recent=recent,
    )


def _scores(access: Access, last: Table | None) -> dict[str, int]:
    """Most characters, and nearly always the dead, are just as they were."""
    rules, story = access.game.rules, access.campaign.story
    was = last.campaign.story.characters if last else {}
    return {
        id: last.scores[id] if last and was.get(id) is c else rules.numbers(story, id)[rules.score]
        for id, c in story.characters.items()
    }


def _why_away(c: Character) -> str | None:
    return "dead" if c.dead else "retired" if c.retired else "absent" if c.absent else None


def _recent(access: Access, last: Table | None) -> dict[str | None, list[index.Found]]:
    """Only what is new is read, unless that has revised something older."""
    search = partial(
        index.search,
        access.ledger.database,
        access.head.decider,
        access.state,
        limit=cards.LINES,
        newest_first=True,
    )
    new = search(after=last.campaign.seq) if last else []
    if not last or len(new) == cards.LINES or reach(found.entry for found in new):
        kinds = (None, *access.game.views.remembers)
        return {kind: search(tags=[kind] if kind else []) for kind in kinds}

    def has(found: index.Found, kind: str | None) -> bool:
        return kind is None or any(event.type == kind for event in found.entry.events)

    return {
        kind: [*(found for found in new if has(found, kind)), *old][: cards.LINES]
        for kind, old in last.recent.items()
    }


def _cards(access: Access, last: Table | None, recent: list[index.Found]) -> list[Card]:
    campaign, history = access.campaign, access.history
    known = {card.seq: card for card in last.cards} if last else {}
    stories = {each.seq: each.story for each in (campaign, *([last.campaign] if last else ()))}

    def story_at(seq: int) -> Story:
        if seq not in stories:
            stories[seq] = history.state_at(seq).story
        return stories[seq]

    found: list[Card] = []
    for first, act in groupby(recent, lambda f: f.entry.batch or f.entry.seq):
        entries, rows = zip(*act, strict=True)
        # Undo stands beside the latest card, and passes over these.
        aside = all(isinstance(entry.command, Membership | Housekeeping) for entry in entries)
        if first == 1 or aside or len(found) == CARDS:
            continue
        seq = entries[0].seq
        card = known.get(seq) or cards.card(
            access.game, campaign, entries[::-1], story_at(first - 1), story_at(seq), history
        )
        now = {"status": rows[0].status, "corrected_by": rows[0].corrected_by}
        found.append(card.model_copy(update=now))
    return found
