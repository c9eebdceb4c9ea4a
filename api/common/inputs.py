"""What people send, other than commands. A page's form is held to these as the API's body is."""

import re
from collections.abc import Mapping
from datetime import date
from operator import not_
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from api.common.problems import malformed
from api.games import GAMES
from domain import limits
from domain.campaign.founding import CampaignOptions, OptionValues
from domain.fields import Label, Name, Seq, Text
from domain.model import Input
from infra.app.membership.invitations import INVITATION_HOURS, LONGEST_INVITATION_HOURS, USES
from infra.app.webhooks.managing import FormatName, Topic
from infra.zones import zone_names


def _game(id: str) -> str:
    if id not in GAMES:
        raise ValueError(f"must be one of: {', '.join(GAMES)}")
    return id


def _time_zone(name: str) -> str:
    if name not in zone_names():
        raise ValueError("must be a time zone such as Europe/Berlin")
    return name


GameId = Annotated[str, Field(json_schema_extra={"enum": [*GAMES]}), AfterValidator(_game)]
TimeZone = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_time_zone)]
Hours = Annotated[
    int, Field(ge=1, le=LONGEST_INVITATION_HOURS, description="How long the invitation lasts.")
]
Uses = Annotated[
    int,
    Field(ge=1, le=USES, description="How many it lets in.", exclude_if=lambda uses: uses == 1),
]


class NewCampaign(Input):
    name: Name
    game: GameId
    options: CampaignOptions = Field(default_factory=dict)
    time_zone: TimeZone | None = None


class NewLeague(Input):
    """Every campaign in it must have these `options`, and the game's defaults for the others.

    With no `game` it takes campaigns of any, and its only option is `dice`.
    """

    name: Name
    game: GameId | None = None
    options: OptionValues = Field(default_factory=dict)
    time_zone: TimeZone = "UTC"


class NewInvitation(Input):
    role: Literal["gm", "player", "spectator"]
    player: Label | None = None
    hours: Hours = INVITATION_HOURS
    uses: Uses = 1

    def check_fields(self) -> None:
        if self.player and self.uses > 1:
            raise ValueError("an invitation for one player has one use")
        if self.player and self.role == "spectator":
            raise ValueError("a spectator takes no player's seat")


class NewLeagueInvitation(Input):
    role: Literal["campaign", "organiser", "spectator", "person"] = "campaign"
    hours: Hours = INVITATION_HOURS
    uses: Uses = 1
    campaign: Annotated[
        Label | None,
        Field(description="An outside campaign whose GM needs a new link to its place."),
    ] = None
    person: Annotated[
        Label | None,
        Field(description="Somebody on the roster, for a link of their own.", exclude_if=not_),
    ] = None

    def check_fields(self) -> None:
        if self.person and (self.role != "person" or self.uses > 1):
            raise ValueError("an invitation for one person has the role of person, and one use")
        if self.campaign and self.role != "campaign":
            raise ValueError("an invitation for a campaign seats no person")
        if self.campaign and self.uses > 1:
            raise ValueError("an invitation for one campaign has one use")


class Code(Input):
    code: Label


class LeagueInvitation(Input):
    """Its `code`, for a league on this server, or its whole link, for a league on any."""

    code: Label | None = None
    url: Annotated[str | None, Field(max_length=4_000)] = None

    def check_fields(self) -> None:
        if (self.code is None) == (self.url is None):
            raise ValueError("give either the invitation's code or its url")


class Joining(Code):
    player: Label | None = None
    # For somebody who is not a player, such as a GM or a person of a league.
    name: Label | None = None
    character: Annotated[
        Label | None, Field(description="One of your own, to sit down with.", exclude_if=not_)
    ] = None


class ShownCard(Code):
    character: Annotated[Label | None, Field(description="One of theirs, to sit down.")] = None
    campaign: Annotated[
        Label | None, Field(description="The table to fetch them from, by their id there.")
    ] = None
    name: Annotated[Label | None, Field(description="What to call a traveller here.")] = None


class NewName(Input):
    name: Label


class NewDevice(Input):
    name: Label | None = None
    scope: Literal["full", "read"] = "full"


class Posts(Input):
    posts: Annotated[list[Topic], Field(max_length=10)]


class NewWebhook(Input):
    url: Annotated[str, Field(max_length=2_000)]
    format: FormatName
    posts: Annotated[
        list[Topic] | None, Field(max_length=10, description="For Discord. All, unless given.")
    ] = None


class NewAppeal(Input):
    entry: Seq
    reason: Text


class NewQuestion(Input):
    """The session is named as `GET L/results` gives it: by `entry`, or else by `played_on`."""

    campaign: Annotated[Label, Field(description="The id of the table that played it.")]
    entry: Seq | None = None
    played_on: date | None = None
    seat: Annotated[Label | None, Field(description="Whose row of an imported date.")] = None
    reason: Text


class NewJourney(Input):
    campaign: Annotated[Label, Field(description="The id of the table that they are at.")]
    character: Label
    to: Annotated[Label, Field(description="The id of the table that they go to.")]
    name: Annotated[Name | None, Field(description="Another name, if theirs is taken there.")] = (
        None
    )


class Recovery(Input):
    member: Seq | None = None


KEY = "Idempotency-Key"
KEY_PATTERN = re.compile(r"^[ -~]{1,255}$")


class WriteOptions(TypedDict, total=False):
    dry_run: bool
    expect: Annotated[int, Field(ge=0, le=limits.SEQ)]


_OPTIONS = TypeAdapter(WriteOptions)


def write_options(given: Mapping[str, str]) -> WriteOptions:
    """One that cannot be read is refused: to drop it would be to write what was not meant."""
    try:
        return _OPTIONS.validate_python(given)
    except ValidationError as error:
        raise malformed(error.errors(include_url=False, include_input=False)) from None


def checked_key(key: str | None) -> str | None:
    if key is None or KEY_PATTERN.fullmatch(key):
        return key
    message = "A key is 1 to 255 printable ASCII characters"
    raise malformed([{"type": "value_error", "loc": (KEY,), "msg": message}])
