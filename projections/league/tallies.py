"""What a league needs to know of a campaign's story, and of each correction of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta, tzinfo
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from domain.campaign.corrected_history import CorrectedEntry, Undone
from domain.campaign.league_ties import JoinLeague
from domain.campaign.state import Campaign, LeagueTie
from domain.decider import History
from domain.dice import Roll
from domain.entry import Entry, Step
from domain.frozen import replace
from domain.members import SeatLost, TextsErased
from domain.play import journeys, reports, sheets
from domain.play.characters import (
    CharacterMade,
    ImportCharacter,
    ImportRow,
    RowImported,
    goes_by_date,
)
from domain.play.game import AnyRules
from domain.play.house_rules import OptionChanged
from domain.play.reports import ResultReported
from domain.play.sessions import AttendanceChanged, SessionStarted
from domain.play.story import Story
from domain.texts import seat_id
from projections.audit.changes import AppliedEvent, Change, Outcome, change_of, changes
from projections.game import Game, Sample
from projections.referee import ENTERED, THEFTS, Referee

# A row that changes no score, and only says that the character was there.
ATTENDED = "attended"
# What was played on paper. It also says that the character was there, and in what place.
REPORT = "report"
# An import of present totals. Nobody knows when they were gained, so no season counts them.
TOTALS = "totals"
# The starting score of a character whom a spreadsheet names. Only their rows put them in a season.
NAMED = "named"
# House rules that were changed with characters in play. A league allows that only before joining.
RULE_CHANGES = "rule_changes"
# Other counts: entries that threw a die, and undos.
ROLLS, UNDOS = "rolls", "undos"
# What these did lasts, so they tell on a season whatever their dates.
LASTING = (RULE_CHANGES, ENTERED, THEFTS, UNDOS)
# How wealth moves, besides by ruling and import: between characters, into score, and otherwise.
GIFT, SPENT, PLAY = "gift", "spent", "play"
# And between tables. What arrives is `BROUGHT` only so far as the old table's dice gave it.
LEFT, BROUGHT, CORRECTIONS = "left", "brought", "corrections"
_NO_ODDS = Fraction(0)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# A time zone, by its name.
Zones = Callable[[str | None], tzinfo]
# By character and source.
_Amounts = dict[tuple[str, str], int]


class Gain(NamedTuple):
    """A change of score or wealth. A correction never alters one: it ends it and begins another."""

    seq: int
    character: str
    seat: str
    source: str
    amount: int
    played_on: date
    recorded_on: date
    # The league that the campaign was in when it was recorded.
    league: str | None
    present: bool
    # The entry that started its session. It is 0 for an imported date, and under older rules.
    session: int = 0
    # When it was recorded, in microseconds.
    at: int = 0
    # As it was reported.
    place: int | None = None
    # The member who started the session, on what says that the character came to it.
    gm: int | None = None
    # The entry that began it, itself or a correction, and the correction that ended it. Their days
    # are None in format 1, under which nothing waited for an organiser.
    since: int = 0
    since_on: date | None = None
    until: int | None = None
    until_on: date | None = None


class Count(NamedTuple):
    """Something that one entry did, for the organiser's flags."""

    seq: int
    played_on: date
    name: str
    amount: int


class Typed(NamedTuple):
    """Real dice, as the table reported them."""

    seq: int
    played_on: date
    sample: Sample
    # Only in the one that has all of a command's six-sided dice, and no hits.
    faces: str = ""


@dataclass
class Tally:
    """One entry, as it stands after entry `by`, which was recorded `on`."""

    seq: int
    by: int
    on: date | None
    gains: list[Gain] = field(default_factory=list)
    # Changes in what could yet become score, at the most that it could.
    wealth: list[Gain] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)

    def revise(self, earlier: Iterable[Gain], now: Iterable[Gain]) -> list[Gain]:
        """`earlier` is every gain that the entry ever had. Returns them, brought up to date."""
        standing, revised = Counter(now), []
        for gain in earlier:
            fact = gain._replace(since=0, since_on=None)
            if gain.until is None and standing[fact]:
                standing[fact] -= 1
            elif gain.until is None:
                gain = gain._replace(until=self.by, until_on=self.on)
            revised.append(gain)
        return revised + [g._replace(since=self.by, since_on=self.on) for g in standing.elements()]


def tally(game: Game, campaign: Campaign, zones: Zones, change: Change, by: Entry) -> Tally | None:
    """None if the change makes no difference to a league."""
    found = _tally(game, campaign, zones, change.now, by)
    stood = change.was and _tally(game, campaign, zones, change.was, by)
    return None if found == stood else found


def _tally(game: Game, campaign: Campaign, zones: Zones, outcome: Outcome, by: Entry) -> Tally:
    corrected, story, events = outcome.corrected, outcome.before, iter(outcome.events)
    seq, day = corrected.entry.seq, _recorded_on(campaign, zones, corrected.entry)
    on = day if by is corrected.entry else _recorded_on(campaign, zones, by)
    found = Tally(seq, by.seq, on if by.format > 1 else None)
    tie, counts = campaign.tie_at(seq), defaultdict(int, _around_play(game, campaign, corrected))
    # Step by step, as a correction may have put a new session in the middle of an entry.
    for step in corrected.steps:
        applied = list(islice(events, len(step.events)))
        story = applied[-1].after if applied else story
        row = step.command if isinstance(step.command, ImportRow) else None
        own_date = reports.own_date(step.command)
        scored = _scored(game.rules, step, applied, dated=own_date is not None)
        starts = [e for e in step.events if isinstance(e, SessionStarted)]
        began = next((e for e in starts if e.entry), None)
        places = {e.character: e.place for e in step.events if isinstance(e, ResultReported)}
        session = began.entry if began else 0 if own_date else story.session.entry
        if isinstance(step.command, ImportCharacter) and goes_by_date(game.rules, corrected.entry):
            scored = {(id, NAMED): n for (id, _), n in scored.items() if n}
        for name, amount in _in_play(game, step, applied):
            counts[name] += amount
        if isinstance(step.command, journeys.Command):
            moved = dict(_travelling(game, step, applied))
        else:
            moved = _wealth(game.referee, step, applied, scored)
        for kept, (id, source), amount in (
            *((found.gains, *each) for each in scored.items()),
            *((found.wealth, *each) for each in moved.items() if each[1]),
        ):
            character = story.characters[id]
            gain = Gain(
                seq,
                id,
                seat_id((row and row.player) or character.player),
                TOTALS if row and row.totals else source,
                amount,
                played_on=own_date or story.session.played_on or day,
                recorded_on=day,
                league=tie.league if tie else None,
                present=bool(own_date) or not (character.dead or character.absent),
                session=session,
                at=(corrected.entry.recorded_at - _EPOCH) // timedelta.resolution,
                place=places.get(id),
                gm=_gm(corrected.entry) if starts and source in (ATTENDED, REPORT) else None,
            )
            kept.append(gain)
    played_on = (story.session.played_on if corrected.is_play else None) or day
    found.counts += [Count(seq, played_on, name, n) for name, n in counts.items() if n]
    found.typed += [Typed(seq, played_on, *each) for each in _typed(game, corrected.steps, tie)]
    return found


def _gm(entry: Entry) -> int | None:
    """Whoever began a session ran it. A paper slip is credited to the table's founder."""
    return entry.by.member if entry.by.role == "gm" else 1


def tallies_of(game: Game, zones: Zones, history: History[Campaign], size: int) -> Iterator[Tally]:
    """From the log alone, as a league that had followed the campaign from its start would have."""
    campaign, story = history.state_at(size), history.state_at(1).story
    for entry in history.entries(2, size):
        for change in changes(game.rules, history, story, entry):
            story = change.now.after
            if found := tally(game, campaign, zones, change, entry):
                yield found


def gains_of(
    tallies: Iterable[Tally], known: Iterable[Gain] = (), *, wealth: bool = False
) -> list[Gain]:
    """Every gain that there has ever been, in the order of their entries."""
    gains: dict[int, list[Gain]] = defaultdict(list)
    for gain in known:
        gains[gain.seq].append(gain)
    for each in tallies:
        if (now := each.wealth if wealth else each.gains) or each.seq in gains:
            gains[each.seq] = each.revise(gains[each.seq], now)
    return [gain for seq in sorted(gains) for gain in gains[seq]]


def _recorded_on(campaign: Campaign, zones: Zones, entry: Entry) -> date:
    """An entry of format 1 is dated in the zone of its league, or of the first that came later."""
    if entry.utc_offset is not None:
        return entry.recorded_on(UTC)
    ties = filter(None, (*campaign.former_leagues, campaign.league))
    zone = next((tie.time_zone for tie in ties if entry.seq <= (tie.until or entry.seq)), None)
    return entry.recorded_on(zones(zone))


def _scored(game: AnyRules, step: Step, events: Sequence[AppliedEvent], *, dated: bool) -> _Amounts:
    """What one command did to each score, by source, and who came to the table with it."""
    found: _Amounts = defaultdict(int)
    came: set[str] = set()
    mark = step.command.mark
    for applied in events:
        event, story = applied.event, applied.after
        if game.owns(type(event)) and story.characters is applied.before.characters:
            continue
        if isinstance(event, journeys.Brought):
            continue
        if isinstance(event, SessionStarted):
            came.update(() if event.imported else story.characters)
        elif isinstance(event, AttendanceChanged):
            came.add(event.character)
        elif isinstance(event, CharacterMade):
            came.add(event.id)
        elif isinstance(event, ResultReported):
            found[event.character, REPORT] += 0
        elif isinstance(event, RowImported) and dated:
            found[event.character, "import"] += 0
        for id in (character.id for character in story.changed_since(applied.before)):
            if changed := change_of(game, applied, id, game.score):
                source = game.score_source(event)
                if mark == "ruling" or (mark == "report" and source != "start"):
                    source = mark
                found[id, source] += changed[0]
    if came and mark != REPORT and not isinstance(step.command, journeys.Command):
        found.update({(c.id, ATTENDED): 0 for c in events[-1].after.party() if c.id in came})
    return found


def _wealth(
    referee: Referee[Any],
    step: Step,
    events: Sequence[AppliedEvent],
    scored: _Amounts,
) -> _Amounts:
    """What one command did to each character's wealth, and how."""
    found: _Amounts = defaultdict(int)
    scorers = {id for (id, _), amount in scored.items() if amount > 0}
    for *_, before, after in events:
        was, repriced = before.characters, before.options is not after.options
        if after.characters is was and not repriced:
            continue
        moves = {
            id: referee.wealth(after, id) - (referee.wealth(before, id) if id in was else 0)
            for id in (
                after.characters if repriced else [c.id for c in after.changed_since(before)]
            )
        }
        given = min(moves.values(), default=0) < 0 < max(moves.values(), default=0)
        for id, by in moves.items():
            how = GIFT if given else SPENT if by < 0 and id in scorers else PLAY
            found[id, step.command.mark or how] += by
    return found


def carried(game: Game, story: Story, id: str) -> int:
    """A character's wealth, less what would wait for them at this table."""
    sheet = sheets.write(game.rules, story.characters[id])
    bare = replace(sheets.read(game.rules, sheet), id=id)
    return game.referee.wealth(story.with_characters(bare), id)


def _travelling(
    game: Game, step: Step, events: Sequence[AppliedEvent]
) -> Iterator[tuple[tuple[str, str], int]]:
    """Wealth keeps its sources from table to table, so that no journey launders it."""
    for *_, event, before, after in events:
        if isinstance(event, journeys.CharacterLeft):
            yield (event.character, LEFT), -carried(game, after, event.character)
        elif isinstance(event, journeys.CorrectionFollowed):
            id = event.character
            more = game.referee.wealth(after, id) - game.referee.wealth(before, id)
            yield from (((id, PLAY), more), ((id, CORRECTIONS), max(more, 0)))
        elif isinstance(event, journeys.CharacterArrived | journeys.CharacterReturned):
            assert isinstance(step.command, journeys.TakeIn)
            id, lots = event.character, step.command.windfalls
            # A lot of corrections only marks wealth that is counted already.
            apart = sum(amount for source, amount in lots.items() if source != CORRECTIONS)
            yield from (((id, source), amount) for source, amount in lots.items())
            yield (id, BROUGHT), carried(game, after, id) - apart


def _in_play(game: Game, step: Step, events: Sequence[AppliedEvent]) -> Iterator[tuple[str, int]]:
    dice = [(t.source, t.dice if isinstance(t, Roll) else 1) for t in step.dice.values()]
    yield ROLLS, any(count for _, count in dice)
    for source, count in dice:
        yield "typed_dice" if source == "reported" else "server_dice", count
    for applied in events:
        if isinstance(event := applied.event, OptionChanged) and applied.before.characters:
            yield RULE_CHANGES, event.option in applied.before.options.book()
        yield from game.referee.measures(applied.before, event).items()


def _around_play(
    game: Game, campaign: Campaign, corrected: CorrectedEntry
) -> Iterator[tuple[str, int]]:
    entry = corrected.entry
    yield "voided_rolls", corrected.voids_server_dice
    yield UNDOS, Undone.of(entry) is not None
    if corrected.revisions:
        now = Counter(s for s in _samples(game, corrected.steps) if s.source == "server")
        yield "moved_rolls", (now - Counter(_samples(game, [entry]))).total()
    if isinstance(joining := entry.command, JoinLeague):
        earlier = (tie for tie in campaign.former_leagues if tie.since < entry.seq)
        yield "returns", any(tie.league == joining.league for tie in earlier)
    if entry.by.role == "gm":
        put_out = any(isinstance(e, SeatLost) and e.role == "player" for e in entry.events)
        yield "silencings", put_out or any(isinstance(e, TextsErased) for e in entry.events)


def _samples(game: Game, steps: Iterable[Step]) -> list[Sample]:
    events = [event for step in steps for event in step.events]
    return [sample for event in events for sample in game.views.samples(event) if sample.dice]


def _typed(
    game: Game, steps: Sequence[Step], tie: LeagueTie | None
) -> Iterator[tuple[Sample, str]]:
    """Only what stands, so that bad dice which were typed and taken back hide no good ones."""
    # A group's own server is no more neutral than its table.
    sources = ("reported", "server") if tie and tie.witness else ("reported",)
    yield from ((sample, "") for sample in _samples(game, steps) if sample.source in sources)
    for step in (step for step in steps if step.dice):
        rolls = [r for r in step.dice.values() if isinstance(r, Roll) and r.source in sources]
        if faces := "".join([str(f) for r in rolls if r.sides == 6 for f in r.faces or ()]):
            yield Sample(step.command.actor(), "", "reported", len(faces), 0, _NO_ODDS), faces
