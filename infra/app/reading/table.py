"""The table as it stands. Every phone asks after every entry, so it is worked out once for all."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from domain.campaign.agreements import AgreeReport
from domain.campaign.corrected_history import reach
from domain.campaign.housekeeping import Command as Housekeeping
from domain.campaign.state import Campaign
from domain.entry import Entry
from domain.members import Command as Membership
from domain.play.story import Story
from infra.app.access.admission import Access
from infra.cache import Kind
from infra.ledger.draft import local_time
from infra.ledger.threads import for_play
from infra.log import index
from infra.proof import merkle
from projections.game import Move, Open, View, notice
from projections.league.ties import more_tied
from projections.log.index import IndexRow, session_of
from projections.table import cards
from projections.table.cards import Card
from projections.table.moves import Owned, table_moves
from projections.table.party import Leaderboard, PartyView, Row, board_of, party_view, ranking
from projections.table.tonight import needs_session

CARDS, BOARD_ROWS = 5, 12
_NO_CARD = Membership | Housekeeping | AgreeReport


class Version(NamedTuple):
    """All that a table depends on. The first two name one history."""

    seq: int
    frontier: merkle.Frontier
    needs_session: bool


class _Past(NamedTuple):
    """What the next table starts from. It holds no sentence, as a name in that might change."""

    # The latest entries, newest first: of any kind, and with each event that advice draws on.
    recent: dict[str | None, list[index.Found]]
    # As recorded, after some of those.
    stories: dict[int, Story]


@dataclass(frozen=True)
class Table:
    campaign: Campaign
    version: Version
    # Its characters are only those who are here and alive.
    party: PartyView
    # The others, by id: each is dead, retired, absent or elsewhere.
    away: dict[str, str]
    scores: dict[str, int]
    # Its first rows, and how many more are tied with the last of those.
    board: Leaderboard
    more_tied: int
    winners: list[Row]
    latest: Card | None
    moves: list[Owned]
    advice: View | None
    past: _Past


_TABLES: Kind[Table] = Kind(lambda table: 200_000 + 2_000 * len(table.scores))
_EARLIER: Kind[list[Card]] = Kind(lambda _: 5_000 * CARDS)


async def table(access: Access) -> Table:
    campaign = access.campaign
    is_due = needs_session(campaign, local_time(campaign, access.ledger.clock()))
    version = Version(campaign.seq, access.head.frontier, is_due)
    lay_out = partial(for_play, _lay_out, access, version)
    return await access.ledger.cache.shared(_TABLES, campaign.id, version, lay_out)


async def earlier(access: Access, laid: Table) -> list[Card]:
    """The cards before the latest, newest first."""

    async def tell(_: object) -> list[Card]:
        return await for_play(list, islice(_cards(access, laid.past), 1, CARDS))

    return await access.ledger.cache.shared(_EARLIER, access.campaign.id, laid.version, tell)


def _lay_out(access: Access, version: Version, last: Table | None) -> Table:
    game, campaign = access.game, access.campaign
    past = _past(access, last)
    remembered = (found for type in game.views.remembers for found in past.recent[type])
    story, scores = campaign.story, _scores(access, last)
    away = {id: how for id, c in story.characters.items() if (how := c.why_away)}
    party, best = party_view(game, campaign, story.here_ids()), ranking(campaign, scores)
    first = [each for each in best if each[0] == best[0][0]] if party.winners else []
    moves = table_moves(game, campaign)
    if version.needs_session:
        text = f"Session {campaign.story.session.number} was on another day."
        party.open.insert(0, Open(kind="session", text=text, who=["GM"]))
        start = Move("start_session", "Start tonight's session", when="now", on=notice("session"))
        moves.insert(0, (None, start))
    return Table(
        campaign=campaign,
        version=version,
        party=party,
        away=away,
        scores=scores,
        board=board_of(game, campaign, best[:BOARD_ROWS]),
        more_tied=more_tied([score for score, _, _ in best], BOARD_ROWS),
        winners=board_of(game, campaign, first).rows,
        latest=next(_cards(access, past), None),
        moves=moves,
        advice=game.views.advice(campaign.story, (e for f in remembered for e in f.entry.events)),
        past=past,
    )


def _scores(access: Access, last: Table | None) -> dict[str, int]:
    """Most characters, and nearly always the dead, are just as they were."""
    rules, story = access.game.rules, access.campaign.story
    changed = story.changed_since(last.campaign.story) if last else story.characters.values()
    fresh = {c.id: rules.numbers(story, c.id)[rules.score] for c in changed}
    return last.scores | fresh if last else fresh


def _since(access: Access, then: Version) -> list[Entry] | None:
    """The few entries that lead from that history to this one, if any do."""
    campaign, frontier = access.campaign, then.frontier
    if not 0 <= campaign.seq - then.seq < cards.LINES:
        return None
    lines = list(access.ledger.streams.lines(campaign.id, then.seq + 1, campaign.seq))
    for size, line in enumerate(lines, then.seq):
        frontier, _ = merkle.append(frontier, size, merkle.leaf_hash(line))
    return [*map(access.head.decider.parse, lines)] if frontier == access.head.frontier else None


def _past(access: Access, last: Table | None) -> _Past:
    """Only what is new is read, unless that has revised something older."""
    campaign, new = access.campaign, _since(access, last.version) if last else None
    stories = {campaign.seq: campaign.story}
    if last and new is not None:
        oldest = campaign.seq - cards.LINES
        stories |= {seq: story for seq, story in last.past.stories.copy().items() if seq >= oldest}
        if not reach(new):
            fresh = [index.Found(e, IndexRow(e.seq, session_of(campaign))) for e in reversed(new)]
            recent = {
                kind: [*(found for found in fresh if _has(found.entry, kind)), *old][: cards.LINES]
                for kind, old in last.past.recent.items()
            }
            return _Past(recent, stories)
    search = partial(
        index.search,
        access.ledger.database,
        access.head.decider,
        campaign,
        limit=cards.LINES,
        newest_first=True,
    )
    kinds = (None, *access.game.views.remembers)
    return _Past({kind: search(tags=[kind] if kind else []) for kind in kinds}, stories)


def _has(entry: Entry, kind: str | None) -> bool:
    return kind is None or any(event.type == kind for event in entry.events)


def _cards(access: Access, past: _Past) -> Iterator[Card]:
    """Newest first."""
    campaign, history, stories = access.campaign, access.history, past.stories

    def story_at(seq: int) -> Story:
        if seq not in stories:
            stories[seq] = history.state_at(seq).story
        return stories[seq]

    for first, act in groupby(past.recent[None], lambda f: f.entry.batch or f.entry.seq):
        entries, rows = zip(*act, strict=True)
        # Undo stands beside the latest card, and passes over these.
        if first == 1 or all(isinstance(e.command, _NO_CARD) for e in entries):
            continue
        before, after = story_at(first - 1), story_at(entries[0].seq)
        card = cards.card(access.game, campaign, entries[::-1], before, after, history)
        now = {"status": rows[0].status, "corrected_by": rows[0].corrected_by}
        yield card.model_copy(update=now)
