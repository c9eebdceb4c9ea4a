"""Turning points: the few moments of a session that the table will talk about afterwards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import Literal, get_args

from domain.campaign.corrections import Correct
from domain.campaign.disputes import OpenDispute
from domain.campaign.state import Campaign
from domain.decider import History
from domain.dice import Roll
from domain.entry import Step
from domain.names import counted
from domain.play.story import Character, Story
from projections.audit.dice_report import binomial_tail
from projections.game import Game, View
from projections.table.cards import parted
from projections.wording.retelling import Reteller

# The weightiest comes first.
Kind = Literal["death", "betrayal", "correction", "dispute", "lead", "wild_roll"]

# A count of hits is wild if fair dice go so far in its direction no more often than this.
WILD = 0.01


class TurningPoint(View):
    seq: int
    kind: Kind
    text: str


def turning_points(
    game: Game,
    campaign: Campaign,
    seq: int,
    steps: Sequence[Step],
    stories: tuple[Story, Story],
    history: History[Campaign],
) -> list[TurningPoint]:
    """Judges one entry, by what it did and the story on either side. Most entries have none.

    `steps` is the entry itself, or what stands in its place. `campaign` only lends its names.
    """
    before, after = stories
    found = [*_objections(game, campaign, steps, history)]
    # What a correction or an undo brings about did not happen at that point of the story.
    played = [s for s in steps if isinstance(s.command, game.rules.commands) or s.dice]
    ruled = [s for s in steps if s.command.mark in ("ruling", "report")]
    if played or ruled:
        changed = [c for c in after.changed_since(before) if c.id in before.characters]
        found += _deaths(campaign, before, changed)
        found += _betrayals(game, campaign, played)
        found += _lead(game, campaign, before, after, changed)
        found += (("wild_roll", text) for s in played if (text := _wild(game, campaign, s)))
    return [TurningPoint(seq=seq, kind=kind, text=text) for kind, text in found]


def by_weight(points: Iterable[TurningPoint]) -> list[TurningPoint]:
    """Of one kind, the later comes first: the last change of lead is the one that held."""
    return sorted(points, key=lambda point: (get_args(Kind).index(point.kind), -point.seq))


def weightiest(points: Iterable[TurningPoint], most: int) -> list[TurningPoint]:
    """In the order in which they happened. Wild rolls are many, and get a quarter of the room."""
    ranked = by_weight(points)
    rarer = sum(point.kind != "wild_roll" for point in ranked)
    return sorted(ranked[: min(most, rarer + ceil(most / 4))], key=lambda point: point.seq)


def highlights(points: Iterable[TurningPoint], most: int) -> list[TurningPoint]:
    """Of play, and not of the record: the weightiest of each kind before a second of any."""
    ranked = by_weight(p for p in points if p.kind not in ("correction", "dispute"))
    turns = (
        (nth, point)
        for _, alike in groupby(ranked, lambda point: point.kind)
        for nth, point in enumerate(alike)
    )
    best = sorted(turns, key=lambda turn: turn[0])[:most]
    return sorted((point for _, point in best), key=lambda point: point.seq)


_Found = Iterator[tuple[Kind, str]]


def _objections(
    game: Game, campaign: Campaign, steps: Sequence[Step], history: History[Campaign]
) -> _Found:
    for step in steps:
        if isinstance(step.command, Correct | OpenDispute):
            what = Reteller(game, campaign, history).headline([step]).text
            kind: Kind = "correction" if isinstance(step.command, Correct) else "dispute"
            yield kind, f"{what} Reason: “{step.command.reason}”."


def _deaths(campaign: Campaign, before: Story, changed: Iterable[Character]) -> _Found:
    for character in changed:
        if character.dead and not before.characters[character.id].dead:
            yield "death", f"{campaign.name_of(character.id)} died."


def _betrayals(game: Game, campaign: Campaign, steps: Sequence[Step]) -> _Found:
    """An event that concerns a bond, and that the game tells as bad news."""
    views = game.views
    for step in steps:
        own = [event for event in step.events if game.rules.owns(type(event))]
        for event in filter(views.bond, own):
            news = views.headline([event], campaign.name_of)
            if news and news.tone == "bad":
                outcome = views.headline(own, campaign.name_of) or news
                yield "betrayal", " ".join(dict.fromkeys((news.text, outcome.text)))


def _lead(
    game: Game, campaign: Campaign, before: Story, after: Story, changed: Iterable[Character]
) -> _Found:
    rules = game.rules

    def score(story: Story, id: str) -> int:
        return rules.numbers(story, id)[rules.score]

    def leader(scores: Mapping[str, int]) -> str | None:
        values = list(scores.values())
        if len(values) < 2 or values.count(best := max(values)) > 1:
            return None
        return list(scores)[values.index(best)]

    if all(score(after, c.id) == score(before, c.id) for c in changed):
        return
    if (now := leader(rules.scores(after))) and now != leader(rules.scores(before)):
        total = f"{score(after, now)} {game.labels(campaign.story)[rules.score]}"
        yield "lead", f"{campaign.name_of(now)} took the lead, with {total}."


def _wild(game: Game, campaign: Campaign, step: Step) -> str | None:
    own = (event for event in step.events if game.rules.owns(type(event)))
    for sample in (sample for event in own for sample in game.views.samples(event)):
        if sample.dice and binomial_tail(sample.dice, sample.hits, sample.odds) <= WILD:
            who = campaign.name_of(sample.character) if sample.character else "The GM"
            return f"{who} rolled {counted(sample.hits, 'hit')} on {sample.dice} dice."
    for purpose, roll in step.dice.items():
        faces = set(roll.faces or ()) if isinstance(roll, Roll) else set()
        if isinstance(roll, Roll) and roll.sides**roll.dice >= 36 and faces in ({1}, {roll.sides}):
            task, id = parted(purpose)
            whose = f"{campaign.name_of(id)}'s" if id in campaign.cast else "the"
            what = {1: "A", 2: "Double"}.get(roll.dice, f"{roll.dice} times")
            events = [event for event in step.events if game.rules.owns(type(event))]
            outcome = game.views.headline(events, campaign.name_of)
            where = (
                f"! {outcome.text}" if outcome else f" on {whose} {task.replace('_', ' ')} roll!"
            )
            return f"{what} {min(faces)}{where}"
    return None
