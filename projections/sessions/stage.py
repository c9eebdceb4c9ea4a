"""What a replay shows at one moment: the card of an entry or a scene, and the party after it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import SerializeAsAny

from domain.campaign.corrections import Correct
from domain.campaign.state import Campaign
from domain.decider import History
from projections.game import CharacterView, Game, Headline, View
from projections.sessions.reel import is_told, lead_line
from projections.sessions.replay import Frame, points_in
from projections.sessions.turning_points import TurningPoint, turning_points, weightiest
from projections.table import cards
from projections.table.cards import Card, thrown
from projections.table.party import PartyView, character_view, party_view
from projections.wording.narration import narrate

# Of a long scene, only the last throws, the weightiest turning points and the latest lines.
_THROWS, _POINTS, _TRAIL = 6, 2, 4


class Stage(View):
    seq: int
    # How the scene began, and the last that was done in it before the card.
    opening: str | None
    trail: list[str]
    card: Card
    points: list[TurningPoint]
    party: PartyView
    # As they were, so that a page can light the numbers that have changed.
    before: list[SerializeAsAny[CharacterView]]


def _of_scene(game: Game, campaign: Campaign, told: Sequence[Frame], last: Card) -> Card:
    """It leads with a verdict, or with how it came out, or else with its first entry."""
    rolls = []
    for step in (step for frame in told for step in frame.steps):
        actor = step.command.actor()
        own = [each for each in thrown(campaign, [step]) if each.roll]
        if actor and len(own) == 1 and not own[0].character:
            own = [own[0].model_copy(update={"character": campaign.name_of(actor)})]
        rolls += own
    opening, *lines = (lead_line(game, campaign, frame.steps) for frame in told[:-1])
    headline, scene = Headline(opening), game.views.scene_of(told[0].after)
    if scene and game.views.scene_of(told[-1].after) != scene:
        events = (event for frame in told for step in frame.steps for event in step.events)
        own_events = [event for event in events if isinstance(event, game.rules.events)]
        headline = game.views.scene_outcome(scene, own_events, campaign.name_of)
    return last.model_copy(
        update={
            **({} if last.tone else {"headline": headline.text, "tone": headline.tone}),
            "dice": rolls[-_THROWS:],
            "lines": [*lines, *last.lines][-cards.LINES :],
        }
    )


def stage(
    game: Game,
    campaign: Campaign,
    so_far: Sequence[Frame],
    frames: Sequence[Frame],
    cast: Sequence[str],
    history: History[Campaign],
) -> Stage:
    """The card is of `frames`. `so_far` is what came before them in their scene."""
    before, after = frames[0].before, frames[-1].after
    points = [point for frame in frames for point in points_in(game, campaign, frame)]
    told = list(filter(is_told, frames))
    told = (
        [f for f in told if f.corrected.status != "voided" or f.before is not f.after]
        or told
        or [frames[0]]
    )
    corrected, steps, *_ = told[-1]
    entries = [corrected.entry.model_copy(update={**dict(step), "batch": None}) for step in steps]
    card = cards.card(game, campaign, entries, before, after, history)
    own = {"status": corrected.status, "corrected_by": corrected.corrected_by}
    if isinstance(corrected.entry.command, Correct):
        card = card.model_copy(update={"headline": narrate(game, campaign, steps), "lines": []})
    if told[1:]:
        card = _of_scene(game, campaign, told, card)
        # A lead that was lost again within the scene is no news at its end.
        every = [step for frame in told for step in frame.steps]
        overall = turning_points(game, campaign, card.seq, every, before, after)
        points = [p for p in points if p.kind != "lead"] + [p for p in overall if p.kind == "lead"]
    past = [frame for frame in so_far if is_told(frame) and frame.corrected.status != "voided"]
    opening = [*past, *told[:-1]][:1]
    then, earlier = replace(campaign, story=after), replace(campaign, story=before)
    shown = [id for id in cast if id in after.characters]
    changed = [
        id
        for id in shown
        if id in before.characters and before.characters[id] != after.characters[id]
    ]
    return Stage(
        seq=frames[-1].seq,
        opening=lead_line(game, campaign, opening[0].steps) if opening else None,
        trail=[lead_line(game, campaign, frame.steps) for frame in past[1:][-_TRAIL:]],
        card=card.model_copy(update=own),
        points=weightiest(points, _POINTS),
        party=party_view(game, then, shown),
        before=[character_view(game, earlier, id) for id in changed],
    )
