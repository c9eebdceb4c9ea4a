"""What a league needs to know of a campaign's story, and of each correction of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from itertools import islice
from typing import NamedTuple

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.league_ties import JoinLeague
from domain.campaign.state import Campaign, LeagueTie
from domain.decider import History
from domain.dice import Roll
from domain.entry import Entry, Step
from domain.league.seasons import Finals, Result
from domain.members import SeatLost, TextsErased
from domain.play.characters import (
    CharacterMade,
    ImportCharacter,
    ImportRow,
    NumberAdjusted,
    RowImported,
    goes_by_date,
)
from domain.play.game import AnyRules
from domain.play.house_rules import OptionChanged
from domain.play.sessions import AttendanceChanged, SessionStarted
from domain.texts import seat_id
from projections.audit.changes import AppliedEvent, Change, Outcome, change_of, changes
from projections.game import Game, Sample
from projections.table.party import scores

# A row that changes no score, and only says that the character was there.
ATTENDED = "attended"
# An import of present totals. Nobody knows when they were gained, so no season counts them.
TOTALS = "totals"
# The starting score of a character whom a spreadsheet names. Only their rows put them in a season.
NAMED = "named"
# House rules that were changed with characters in play. A league allows that only before joining.
RULE_CHANGES = "rule_changes"
# A time zone, by its name.
Zones = Callable[[str | None], tzinfo]


class Gain(NamedTuple):
    """A change of score. A correction never alters one: it ends it, and begins another."""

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


class Roster(NamedTuple):
    # Each with the campaign's own score.
    characters: list[Result]
    # The names of those whom a correction unmade. A season past its deadline still ranks them.
    unmade: dict[str, str]
    # Of those who have changed hands, the seat that each was made for.
    first_seats: dict[str, str]


def roster(game: Game, campaign: Campaign) -> Roster:
    score, standing = scores(game, campaign), campaign.story.characters
    characters = [
        Result(
            character=id,
            name=c.name,
            seat=seat_id(c.player),
            score=score[id],
            raw=score[id],
            dead=c.dead,
            retired=c.retired,
        )
        for id, c in standing.items()
    ]
    return Roster(
        characters,
        {id: name for id, name in campaign.cast.items() if id not in standing},
        {id: seat_id(campaign.first_players[id]) for id, c in standing.items() if c.former_players},
    )


def on_record(recorded: Finals) -> Roster:
    """Of a campaign that has gone, the organiser may learn no name that is not on record."""
    return Roster(list(recorded.results), {}, {})


@dataclass
class Tally:
    """One entry, as it stands after entry `by`, which was recorded `on`."""

    seq: int
    by: int
    on: date | None
    gains: list[Gain] = field(default_factory=list)
    counts: list[Count] = field(default_factory=list)
    typed: list[Typed] = field(default_factory=list)

    def revise(self, earlier: Iterable[Gain]) -> list[Gain]:
        """`earlier` is every gain that the entry ever had. Returns them, brought up to date."""
        standing, revised = Counter(self.gains), []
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
    found = Tally(seq, by.seq, _recorded_on(campaign, zones, by) if by.format > 1 else None)
    tie, counts = campaign.tie_at(seq), Counter(dict(_around_play(campaign, corrected)))
    # Step by step, as a correction may have put a new session in the middle of an entry.
    for step in corrected.steps:
        applied = list(islice(events, len(step.events)))
        story = applied[-1].after if applied else story
        row = step.command if isinstance(step.command, ImportRow) else None
        own_date = row.played_on if row else None
        scored = _scored(game.rules, applied, dated=own_date is not None)
        if isinstance(step.command, ImportCharacter) and goes_by_date(game.rules, corrected.entry):
            scored = Counter({(id, NAMED): n for (id, _), n in scored.items() if n})
        for name, amount in _in_play(game, step, applied, scored):
            counts[name] += amount
        for (id, source), amount in scored.items():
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
            )
            found.gains.append(gain)
    played_on = (story.session.played_on if corrected.is_play else None) or day
    found.counts += [Count(seq, played_on, name, n) for name, n in counts.items() if n]
    found.typed += [Typed(seq, played_on, sample) for sample in _typed(game, corrected, tie)]
    return found


def tallies_of(game: Game, zones: Zones, history: History[Campaign], size: int) -> Iterator[Tally]:
    """From the log alone, as a league that had followed the campaign from its start would have."""
    campaign, story = history.state_at(size), history.state_at(1).story
    for entry in history.entries(2, size):
        for change in changes(game.rules, history, story, entry):
            story = change.now.after
            if found := tally(game, campaign, zones, change, entry):
                yield found


def gains_of(tallies: Iterable[Tally], known: Iterable[Gain] = ()) -> list[Gain]:
    """Every gain that there has ever been, in the order of their entries."""
    gains: dict[int, list[Gain]] = defaultdict(list)
    for gain in known:
        gains[gain.seq].append(gain)
    for each in tallies:
        if each.gains or each.seq in gains:
            gains[each.seq] = each.revise(gains[each.seq])
    return [gain for seq in sorted(gains) for gain in gains[seq]]


def _recorded_on(campaign: Campaign, zones: Zones, entry: Entry) -> date:
    """An entry of format 1 is dated in the zone of its league, or of the first that came later."""
    ties = filter(None, (*campaign.former_leagues, campaign.league))
    zone = next((tie.time_zone for tie in ties if entry.seq <= (tie.until or entry.seq)), None)
    return entry.recorded_on(zones(zone))


def _scored(
    game: AnyRules, step: Sequence[AppliedEvent], *, dated: bool
) -> Counter[tuple[str, str]]:
    """What one command did to each score, by source, and who came to the table with it."""
    found: Counter[tuple[str, str]] = Counter()
    came: set[str] = set()
    for applied in step:
        event, before, story = applied.event, applied.before.characters, applied.after
        if isinstance(event, SessionStarted):
            came.update(() if event.imported else story.characters)
        elif isinstance(event, AttendanceChanged):
            came.add(event.character)
        elif isinstance(event, CharacterMade):
            came.add(event.id)
        elif isinstance(event, RowImported) and dated:
            found[event.character, "import"] += 0
        if story.characters is not before:
            for id in story.characters:
                if changed := change_of(game, applied, id, game.score):
                    found[id, game.score_source(event)] += changed[0]
    if came:
        found.update({(c.id, ATTENDED): 0 for c in step[-1].after.party() if c.id in came})
    return found


def _in_play(
    game: Game, step: Step, events: Sequence[AppliedEvent], scored: Counter[tuple[str, str]]
) -> Iterator[tuple[str, int]]:
    yield "rulings", step.command.mark == "ruling"
    yield "rolls", bool(step.dice)
    # A command that must name a character settles something of theirs, and ends no dungeon.
    named = type(step.command).model_fields.get("character")
    paid = any(source == "dungeons" for _, source in scored)
    yield "payouts", paid and not (named and named.is_required())
    for thrown in step.dice.values():
        dice = thrown.dice if isinstance(thrown, Roll) else 1
        yield "typed_dice" if thrown.source == "reported" else "server_dice", dice
    for applied in events:
        yield "sessions", isinstance(event := applied.event, SessionStarted)
        if isinstance(event, OptionChanged) and applied.before.characters:
            yield RULE_CHANGES, event.option in applied.before.options.book()
        # Wealth that changes no score now can be turned into one by ordinary play.
        if isinstance(event, NumberAdjusted) and event.field in game.rules.importable:
            yield "granted", 0 if any(scored.values()) else event.by
        yield from game.referee.measures(applied.before, applied.event).items()


def _around_play(campaign: Campaign, corrected: CorrectedEntry) -> Iterator[tuple[str, int]]:
    entry = corrected.entry
    yield "voided_rolls", corrected.voids_server_dice
    if isinstance(joining := entry.command, JoinLeague):
        earlier = (tie for tie in campaign.former_leagues if tie.since < entry.seq)
        yield "returns", any(tie.league == joining.league for tie in earlier)
    if entry.by.role == "gm":
        put_out = any(isinstance(e, SeatLost) and e.role == "player" for e in entry.events)
        yield "silencings", put_out or any(isinstance(e, TextsErased) for e in entry.events)


def _typed(game: Game, corrected: CorrectedEntry, tie: LeagueTie | None) -> Iterator[Sample]:
    """As in the dice report, a voided roll was still thrown, and an amendment is believed."""
    steps = next(outcome for outcome in reversed(corrected.outcomes) if outcome)
    samples = (s for step in steps for event in step.events for s in game.views.samples(event))
    # A group's own server is no more neutral than its table.
    own_server = tie is not None and tie.witness is not None
    return (s for s in samples if s.dice and (own_server or s.source == "reported"))
