"""A campaign's first entry."""

import json
from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import ValidationError

from domain import members, model
from domain.campaign.state import Campaign
from domain.checks import Length, Reading
from domain.entry import Header
from domain.fields import Label, Name
from domain.play.game import AnyRules
from domain.play.story import Options
from domain.play.versions import require
from domain.refusal import Malformed
from domain.senders import HOST_ONLY

OptionValues = Annotated[dict[Label, bool | int | Label], Length(20)]
# A campaign's own may also list names.
CampaignOptions = Annotated[
    dict[Label, bool | int | Label | Annotated[tuple[Label, ...], Length(20)]], Length(20)
]


class CreateCampaign(model.Command):
    type: Literal["create_campaign"] = "create_campaign"
    name: Name
    game: Label
    options: CampaignOptions
    time_zone: Label | None = None
    key: Label

    sender = HOST_ONLY


class CampaignCreated(model.Event):
    type: Literal["campaign_created"] = "campaign_created"
    name: str
    game: str
    options: dict[str, bool | int | str | tuple[str, ...]]
    time_zone: str | None = None
    key: str


def read_options(
    game: AnyRules, values: Mapping[str, object], reading: Reading | None = None
) -> Options:
    try:
        return game.options_type.model_validate_json(json.dumps(values), context=reading)
    except ValidationError as error:
        fault = error.errors()[0]
        known = ", ".join(game.options_type.model_fields)
        raise Malformed(
            "bad_option", f"Option {fault['loc'][0]}: {fault['msg']}. {game.title} has: {known}."
        ) from None


def decide(game: AnyRules, version: int, command: CreateCampaign) -> list[model.Event]:
    if command.options.keys() & game.options_type.book():
        require(game.versions[version].shared.has_house_rules)
    created = CampaignCreated(
        name=command.name,
        game=game.id,
        # Every option is written out, so that a later change of default can't reach it.
        options=read_options(game, command.options).model_dump(),
        time_zone=command.time_zone,
        key=command.key,
    )
    return [created, *members.seat(1, "gm")]


def begin(game: AnyRules, entry: Header, event: CampaignCreated) -> Campaign:
    return Campaign(
        id=entry.stream,
        seq=0,
        recorded_at=entry.recorded_at,
        rules=entry.rules,
        name=event.name,
        key=event.key,
        game=game.id,
        time_zone=event.time_zone,
        story=game.story_type(
            options=read_options(game, event.options, Reading.TO_LOAD), table=entry.stream
        ),
    )
