"""What a replay shows at one moment: the card of an entry or a scene, and the party after it."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import SerializeAsAny

from domain.campaign.state import Campaign
from projections.game import CharacterView, Game, View
from projections.sessions.replay import Frame, points_in
from projections.sessions.scenes import entry_card, is_told, lead_line, scene_card
from projections.sessions.turning_points import TurningPoint, turning_points, weightiest
from projections.table import cards
from projections.table.cards import Card, thrown
from projections.table.party import PartyView, character_view, party_view

# Of a long scene, only the last throws, the weightiest turning points and the latest lines.
_THROWS, _POINTS, _TRAIL = 6, 2, 4


class Moment(View):
    seq: int
    # How the scene began, and the last that was done in it before the card.
    opening: str | None
    trail: list[str]
    card: Card
    points: list[TurningPoint]
    party: PartyView
    # As they were, so that a page can light the numbers that have changed.
    before: list[SerializeAsAny[CharacterView]]


def _with_working(game: Game, campaign: Campaign, told: Sequence[Frame], card: Card) -> Card:
    """A scene's card, with the last of its throws and a line for each of its entries."""
    rolls = []
    for step in (step for frame in told for step in frame.steps):
        actor = step.command.actor()
        own = [each for each in thrown(campaign, [step]) if each.roll]
        if actor and len(own) == 1 and not own[0].character:
            own = [own[0].model_copy(update={"character": campaign.name_of(actor)})]
        rolls += own
    lines = [*(lead_line(game, campaign, frame) for frame in told[1:-1]), *card.lines]
    return card.model_copy(update={"dice": rolls[-_THROWS:], "lines": lines[-cards.LINES :]})


def moment(
    game: Game,
    campaign: Campaign,
    so_far: Sequence[Frame],
    frames: Sequence[Frame],
    cast: Sequence[str],
) -> Moment:
    """The card is of `frames`. `so_far` is what came before them in their scene."""
    before, after = frames[0].before, frames[-1].after
    points = [point for frame in frames for point in points_in(game, campaign, frame)]
    told = list(filter(is_told, frames))
    told = [frame for frame in told if not frame.is_void] or told or [frames[0]]
    if told[1:]:
        card = _with_working(game, campaign, told, scene_card(game, campaign, told))
        # A lead that was lost again within the scene is no news at its end.
        every = [step for frame in told for step in frame.steps]
        overall = turning_points(game, campaign, card.seq, every, (before, after), told[0].history)
        points = [p for p in points if p.kind != "lead"] + [p for p in overall if p.kind == "lead"]
    else:
        card = entry_card(game, campaign, told[0])
    past = [frame for frame in so_far if is_told(frame) and frame.corrected.status != "voided"]
    opening = [*past, *told[:-1]][:1]
    then, earlier = replace(campaign, story=after), replace(campaign, story=before)
    shown = [id for id in cast if id in after.characters]
    changed = [
        id
        for id in shown
        if id in before.characters and before.characters[id] != after.characters[id]
    ]
    return Moment(
        seq=frames[-1].seq,
        opening=lead_line(game, campaign, opening[0]) if opening else None,
        trail=[lead_line(game, campaign, frame) for frame in past[1:][-_TRAIL:]],
        card=card,
        points=weightiest(points, _POINTS),
        party=party_view(game, then, shown),
        before=[character_view(game, earlier, id) for id in changed],
    )
