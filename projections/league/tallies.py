"""What a league needs to know of a campaign's corrected story."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from itertools import islice
from typing import NamedTuple

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign
from domain.dice import Roll
from domain.entry import Step
from domain.league.seasons import Result
from domain.play.characters import CharacterMade
from domain.play.game import AnyRules
from domain.play.sessions import AttendanceChanged, SessionStarted
from domain.play.story import Story
from domain.texts import seat_id
from projections.applied_events import AppliedEvent, apply_events, change
from projections.game import Game
from projections.party import scores

# A row that changes no score, and only says that the character was there.
ATTENDED = "attended"


class Gain(NamedTuple):
    seq: int
    character: str
    source: str
    amount: int
    played_on: date
    recorded_on: date
    # Whether it was recorded while the campaign was in the league.
    in_league: bool
    present: bool


def roster(game: Game, campaign: Campaign) -> list[Result]:
    """Each character with the campaign's own score."""
    score = scores(game, campaign)
    return [
        Result(
            character=id,
            name=c.name,
            seat=seat_id(c.player),
            score=score[id],
            raw=score[id],
            dead=c.dead,
        )
        for id, c in campaign.story.characters.items()
    ]


@dataclass
class Tally:
    gains: list[Gain] = field(default_factory=list)
    # Counts of how the group plays, by entry and name, for the organiser's flags.
    measures: Counter[tuple[int, str]] = field(default_factory=Counter)


def tally(
    game: Game,
    campaign: Campaign,
    league: str,
    zone: tzinfo,
    story: Story,
    window: Iterable[CorrectedEntry],
    known: Iterable[Story] = (),
) -> Tally:
    """Of the entries in `window`, which `story` comes before. `zone` is the league's."""
    found = Tally()
    for corrected in window:
        entry, tie = corrected.entry, campaign.tie_at(corrected.entry.seq)
        events = apply_events(game.rules, story, [corrected], known)
        # Step by step, as a correction may have put a new session in the middle of an entry.
        for step in corrected.steps:
            applied = list(islice(events, len(step.events)))
            story = applied[-1].after if applied else story
            for name, amount in _measures(game, step, applied):
                if amount:
                    found.measures[entry.seq, name] += amount
            for (id, source), amount in _scored(game.rules, applied).items():
                day, character = entry.recorded_on(zone), story.characters[id]
                gain = Gain(
                    entry.seq,
                    id,
                    source,
                    amount,
                    played_on=story.session.played_on or day,
                    recorded_on=day,
                    in_league=tie is not None and tie.league == league,
                    present=not character.dead and not character.absent,
                )
                found.gains.append(gain)
    return found


def _scored(game: AnyRules, step: Sequence[AppliedEvent]) -> Counter[tuple[str, str]]:
    """What one command did to each score, by source, and who came to the table with it."""
    found: Counter[tuple[str, str]] = Counter()
    came: set[str] = set()
    for applied in step:
        event, story = applied.event, applied.after
        if isinstance(event, SessionStarted):
            came.update(story.characters)
        elif isinstance(event, AttendanceChanged):
            came.add(event.character)
        elif isinstance(event, CharacterMade):
            came.add(event.id)
        if story.characters is not applied.before.characters:
            for id in story.characters:
                if changed := change(game, applied, id, game.score):
                    found[id, game.score_source(event)] += changed[0]
    if came:
        found.update({(c.id, ATTENDED): 0 for c in step[-1].after.party() if c.id in came})
    return found


def _measures(game: Game, step: Step, events: Sequence[AppliedEvent]) -> Iterator[tuple[str, int]]:
    yield "rulings", step.command.mark == "ruling"
    for thrown in step.dice.values():
        dice = thrown.dice if isinstance(thrown, Roll) else 1
        yield "typed_dice" if thrown.source == "reported" else "server_dice", dice
    for applied in events:
        yield "sessions", isinstance(applied.event, SessionStarted)
        yield from game.views.measures(applied.before, applied.event).items()
