"""What a league needs to know of a campaign's corrected story."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from domain.campaign.corrected_history import CorrectedEntry
from domain.campaign.state import Campaign
from domain.dice import Roll
from domain.entry import Step
from domain.game_list import GAMES
from domain.league.seasons import Result
from domain.play import rules
from domain.play.characters import CharacterMade
from domain.play.game import AnyRules
from domain.play.sessions import AttendanceChanged, SessionStarted
from domain.play.story import Story
from domain.texts import seat_id
from projections.applied_events import AppliedEvent, change
from projections.game_list import VIEWS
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


def roster(campaign: Campaign) -> list[Result]:
    """Each character with the campaign's own score."""
    score = scores(campaign)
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


def gains(
    campaign: Campaign, league: str, story: Story, window: Iterable[CorrectedEntry]
) -> Iterator[Gain]:
    game = GAMES[campaign.game]
    for corrected in window:
        tie = campaign.tie_at(corrected.entry.seq)
        # Step by step, as a correction may have put a new session in the middle of an entry.
        for step in corrected.steps:
            found, story = _scored(game, story, corrected, step)
            if not found:
                continue
            here = {character.id for character in story.party()}
            recorded_on = campaign.day_of(corrected.entry.recorded_at, tie=tie)
            for (id, source), amount in found.items():
                yield Gain(
                    corrected.entry.seq,
                    id,
                    source,
                    amount,
                    story.session.played_on or recorded_on,
                    recorded_on,
                    in_league=tie is not None and tie.league == league,
                    present=id in here,
                )


def _scored(
    game: AnyRules, story: Story, corrected: CorrectedEntry, step: Step
) -> tuple[Counter[tuple[str, str]], Story]:
    """What one command did to each score, by source, and who came to the table with it."""
    found: Counter[tuple[str, str]] = Counter()
    came: set[str] = set()
    for event in step.events:
        applied = AppliedEvent(corrected, step, event, story, rules.evolve(game, story, event))
        story = applied.after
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
        found.update({(c.id, ATTENDED): 0 for c in story.party() if c.id in came})
    return found, story


def measures(
    campaign: Campaign, story: Story, window: Sequence[CorrectedEntry]
) -> Iterator[tuple[int, str, int]]:
    """Counts of how the group plays, by entry, for the organiser's flags."""
    views = VIEWS[campaign.game]
    for corrected in window:
        counts: Counter[str] = Counter()
        for step in corrected.steps:
            counts["rulings"] += step.command.mark == "ruling"
            for thrown in step.dice.values():
                dice = thrown.dice if isinstance(thrown, Roll) else 1
                counts["typed_dice" if thrown.source == "reported" else "server_dice"] += dice
            for event in step.events:
                counts["sessions"] += isinstance(event, SessionStarted)
                counts.update(views.measures(story, event))
                story = rules.evolve(GAMES[campaign.game], story, event)
        yield from (
            (corrected.entry.seq, name, amount) for name, amount in counts.items() if amount
        )
