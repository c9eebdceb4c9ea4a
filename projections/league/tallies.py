"""What a league needs to know of a campaign's corrected story."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from domain.campaign.retelling import Told
from domain.campaign.state import Campaign
from domain.dice import Roll
from domain.games import GAMES
from domain.league.seasons import Result
from domain.play.characters import CharacterMade
from domain.play.sessions import AttendanceChanged, SessionStarted
from domain.play.story import Story
from domain.texts import seat_id
from projections.games import VIEWS
from projections.party import scores
from projections.walk import change, walk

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


def gains(campaign: Campaign, league: str, story: Story, window: Iterable[Told]) -> Iterator[Gain]:
    game = GAMES[campaign.game]
    for told in window:
        found: Counter[tuple[str, str]] = Counter()
        roll_call = False
        for beat in walk(game, story, [told]):
            story = beat.after
            roll_call |= isinstance(beat.event, SessionStarted | AttendanceChanged | CharacterMade)
            if story.characters is not beat.before.characters:
                for id in story.characters:
                    if changed := change(game, beat, id, game.score):
                        found[id, game.score_source(beat.event)] += changed[0]
        if not found and not roll_call:
            continue
        here = [character.id for character in story.party()]
        found.update({(id, ATTENDED): 0 for id in here if roll_call})
        tie = campaign.tie_at(told.entry.seq)
        recorded_on = campaign.day_of(told.entry.recorded_at, tie=tie)
        for (id, source), amount in found.items():
            yield Gain(
                told.entry.seq,
                id,
                source,
                amount,
                story.session.played_on or recorded_on,
                recorded_on,
                in_league=tie is not None and tie.league == league,
                present=id in here,
            )


def measures(campaign: Campaign, window: Sequence[Told]) -> Iterator[tuple[int, str, int]]:
    """Counts of how the group plays, by entry, for the organiser's flags."""
    views = VIEWS[campaign.game]
    for told in window:
        counts: Counter[str] = Counter()
        for step in told.steps:
            counts["rulings"] += step.command.mark == "ruling"
            for thrown in step.dice.values():
                dice = thrown.dice if isinstance(thrown, Roll) else 1
                counts["typed_dice" if thrown.source == "reported" else "server_dice"] += dice
            for event in step.events:
                counts["sessions"] += isinstance(event, SessionStarted)
                counts.update(views.measures(event))
        yield from ((told.entry.seq, name, amount) for name, amount in counts.items() if amount)
