"""What a replay shows at one moment: the card of an entry or a scene, and the party after it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import SerializeAsAny

from domain.campaign.corrections import Correct
from domain.campaign.state import Campaign
from domain.decider import History
from projections import cards
from projections.cards import Card
from projections.game import CharacterView, Game, View
from projections.narration import narrate
from projections.party import PartyView, character_view, party_view
from projections.recap import points_in
from projections.reel import lead_line
from projections.replay import Frame, thrown
from projections.turning_points import TurningPoint, weightiest

# Of a long scene, only the last throws, the weightiest turning points and the latest lines.
_THROWS, _POINTS, _TRAIL = 6, 3, 4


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


def stage(
    game: Game,
    campaign: Campaign,
    so_far: Sequence[Frame],
    frames: Sequence[Frame],
    cast: Sequence[str],
    history: History[Campaign],
) -> Stage:
    """The card is of `frames`. `so_far` is what came before them in their scene."""
    before, after = frames[0][2], frames[-1][3]
    points = [point for frame in frames for point in points_in(game, campaign, frame)]
    turned = {point.seq for point in points}
    told = [f for f in frames if f[0].is_play or f[0].entry.seq in turned or f[2] is not f[3]]
    told = [f for f in told if f[0].status != "voided" or f[2] is not f[3]] or told or [frames[0]]
    corrected, steps, *_ = told[-1]
    entries = [corrected.entry.model_copy(update={**dict(step), "batch": None}) for step in steps]
    card = cards.card(game, campaign, entries, before, after, history)
    own = {"status": corrected.status, "corrected_by": corrected.corrected_by}
    if isinstance(corrected.entry.command, Correct):
        card = card.model_copy(update={"headline": narrate(game, campaign, steps), "lines": []})
    if told[1:]:
        rolls = [each for each in thrown(campaign, (s for f in told for s in f[1])) if each.roll]
        lines = [lead_line(game, campaign, frame[1]) for frame in told[1:-1]]
        lines = [*lines, *card.lines][-cards.LINES :]
        card = card.model_copy(update={"dice": rolls[-_THROWS:], "lines": lines})
    past = [frame for frame in so_far if frame[0].is_play and frame[0].status != "voided"]
    opening = [*past, *told[:-1]][:1]
    then, earlier = replace(campaign, story=after), replace(campaign, story=before)
    shown = [id for id in cast if id in after.characters]
    changed = [
        id
        for id in shown
        if id in before.characters and before.characters[id] != after.characters[id]
    ]
    return Stage(
        seq=frames[-1][0].entry.seq,
        opening=lead_line(game, campaign, opening[0][1]) if opening else None,
        trail=[lead_line(game, campaign, frame[1]) for frame in past[1:][-_TRAIL:]],
        card=card.model_copy(update=own),
        points=weightiest(points, _POINTS),
        party=party_view(game, then, shown),
        before=[character_view(game, earlier, id) for id in changed],
    )
