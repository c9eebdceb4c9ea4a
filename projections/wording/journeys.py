"""Sentences for a character's comings and goings between tables."""

from typing import assert_never

from domain.campaign.state import Campaign
from domain.names import listed
from domain.play import journeys
from projections.game import Game


def sentence(game: Game, campaign: Campaign, event: journeys.Event) -> str:
    name = campaign.name_of
    match event:
        case journeys.CharacterLeft():
            return f"{name(event.character)} left for {event.destination.name}."
        case journeys.CharacterArrived():
            return f"{name(event.id)} arrived from {event.origin.name}, played by {event.player}."
        case journeys.CharacterReturned():
            return f"{name(event.character)} came back from {event.origin.name}."
        case journeys.CorrectionFollowed():
            labels = game.labels(campaign.story)
            changes = [
                f"{by:+} ".replace("-", "−") + labels.get(field, field)
                for field, by in event.changes.items()
            ]
            what = f": {listed(changes)}" if changes else ""
            return f"A correction at {event.origin.name} followed {name(event.character)}{what}."
        case _:
            assert_never(event)
