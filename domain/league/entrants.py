"""The campaigns of a league: joining, leaving, exclusion, adjustments and flags."""

from collections.abc import Mapping, Sequence, Sized
from datetime import date
from operator import not_
from typing import Annotated, Literal, Protocol, assert_never

from pydantic import Field, JsonValue

from domain import model
from domain.campaign.state import Campaign
from domain.fields import Label, PersonRef, Seq, SignedAmount, Text
from domain.frozen import replace
from domain.league.references import EntryRef
from domain.league.state import ANY_GAME, Adjustment, Entrant, Finish, League, Parting, review_key
from domain.league.versions import Version, require
from domain.refusal import Refusal
from domain.senders import ORGANISER, Sender

# A closing is one entry, and must fit in one line of an export.
CAMPAIGNS = 20_000
ADJUSTMENTS_EACH = 1_000


class AdmitCampaign(model.Command):
    type: Literal["admit_campaign"] = "admit_campaign"
    campaign: str
    name: str
    game: str
    options: dict[str, bool | int | str]
    # Those of the options in which it departs from the book.
    house_rules: Annotated[tuple[str, ...], Field(exclude_if=not_)] = ()
    outside: Annotated[bool, Field(exclude_if=not_)] = False

    sender = Sender(("gm",), seatless=True)


class WithdrawCampaign(model.Command):
    type: Literal["withdraw_campaign"] = "withdraw_campaign"
    campaign: str
    # The campaign's own entry that records its leaving.
    entry: Annotated[Seq | None, Field(exclude_if=not_)] = None

    sender = Sender(("gm",), seatless=True)


class ExcludeCampaign(model.Command):
    """Put a campaign out of the league, and keep it out. Its own log says so too."""

    type: Literal["exclude_campaign"] = "exclude_campaign"
    campaign: Label
    reason: Text

    sender = ORGANISER


class LiftExclusion(model.Command):
    """Let an excluded campaign join again, with a new invitation."""

    type: Literal["lift_exclusion"] = "lift_exclusion"
    campaign: Label
    reason: Text

    sender = ORGANISER


class _Adjustment(model.Command):
    campaign: Label | None = None
    character: Label | None = None
    # Of a character who changed hands: the player whom it counts for, if not their latest.
    seat: Annotated[Label | None, Field(exclude_if=lambda seat: seat is None)] = None
    season: Label | None = None
    by: Annotated[SignedAmount, Field(title="Change (+ or −)")]
    reason: Text


class AdjustScore(_Adjustment):
    """Add to a character's or a person's score, in one season or on the board with none.

    The reason is public.
    """

    type: Literal["adjust_score"] = "adjust_score"
    person: Annotated[PersonRef | None, Field(exclude_if=not_)] = None

    sender = ORGANISER

    def check_fields(self) -> None:
        named = [self.campaign, self.character]
        if any([*named, self.seat]) if self.person else not all(named):
            raise ValueError("give a `campaign` and a `character`, or else a `person`")


class RecordAdjustment(_Adjustment):
    """What `adjust_score` becomes, once the character has been found in their campaign."""

    type: Literal["record_adjustment"] = "record_adjustment"
    campaign: Label
    character: Label
    name: str
    ref: EntryRef | None = None

    sender = ORGANISER


class ReviewFlag(model.Command):
    """Mark a flag as looked into. It is raised again if later entries add to it."""

    type: Literal["review_flag"] = "review_flag"
    campaign: Label
    flag: Label
    season: Label | None = None
    through: Annotated[Seq, Field(title="Up to its entry")]

    sender = ORGANISER


# What a campaign's members send by way of their own campaign, having no seat in the league.
FromCampaign = AdmitCampaign | WithdrawCampaign
Posted = ExcludeCampaign | LiftExclusion | AdjustScore | ReviewFlag
Command = FromCampaign | ExcludeCampaign | LiftExclusion | RecordAdjustment | ReviewFlag


class OfCampaign(model.Event):
    campaign: str


class CampaignAdmitted(OfCampaign):
    type: Literal["campaign_admitted"] = "campaign_admitted"
    name: str
    outside: Annotated[bool, Field(exclude_if=not_)] = False
    # Only in a league of any games.
    game: Annotated[str | None, Field(exclude_if=not_)] = None


class CampaignLeft(OfCampaign):
    type: Literal["campaign_left"] = "campaign_left"
    parting: Annotated[Parting | None, Field(exclude_if=not_)] = None


class CampaignExcluded(OfCampaign):
    type: Literal["campaign_excluded"] = "campaign_excluded"
    reason: str


class ExclusionLifted(OfCampaign):
    type: Literal["exclusion_lifted"] = "exclusion_lifted"
    reason: str


class ScoreAdjusted(OfCampaign):
    type: Literal["score_adjusted"] = "score_adjusted"
    name: str
    adjustment: Adjustment


class FlagReviewed(OfCampaign):
    type: Literal["flag_reviewed"] = "flag_reviewed"
    flag: str
    season: str | None = None
    through: int


Event = (
    CampaignAdmitted
    | CampaignLeft
    | CampaignExcluded
    | ExclusionLifted
    | ScoreAdjusted
    | FlagReviewed
)


def decide(league: League, command: Command, today: date, version: Version) -> Event:
    seq = league.seq + 1
    match command:
        case AdmitCampaign():
            check_fits(league, command.game, command.options, command.house_rules)
            if command.outside:
                check_status(league, command.campaign, "expected")
            else:
                check_may_enter(league, command.campaign, "left", "expected")
            said = command.model_dump(include={"campaign", "name", "outside"})
            return CampaignAdmitted(**said, game=command.game if league.takes_any_game() else None)
        case WithdrawCampaign():
            check_status(league, command.campaign, "playing")
            require(version.keeps_finished_seasons == (command.entry is not None))
            return CampaignLeft(campaign=command.campaign, parting=_parting(league, command, today))
        case ExcludeCampaign():
            # Leaving first is no way round it: the campaign may still hold an invitation.
            check_status(league, command.campaign, "playing", "left", "expected")
            return CampaignExcluded(campaign=command.campaign, reason=command.reason)
        case LiftExclusion():
            check_status(league, command.campaign, "excluded")
            return ExclusionLifted(campaign=command.campaign, reason=command.reason)
        case RecordAdjustment():
            return _adjust(league, command, seq)
        case ReviewFlag():
            require(version.referees)
            check_ranked(league, command.campaign, command.season)
            check_room(league.campaigns[command.campaign].reviews, "reviews")
            return FlagReviewed(
                campaign=command.campaign,
                flag=command.flag,
                season=league.season(command.season).id if command.season else None,
                through=command.through,
            )
        case _:
            assert_never(command)


def _parting(league: League, command: WithdrawCampaign, today: date) -> Parting | None:
    ended = tuple(s.id for s in league.calendar() if s.terms.ends < today and not s.records)
    return Parting(size=command.entry, seasons=ended) if command.entry and ended else None


def withdrawal(league: str, campaign: Campaign) -> WithdrawCampaign:
    """Of a campaign whose own log says that it has left."""
    tie = campaign.tie_to(league)
    assert tie
    return WithdrawCampaign(campaign=campaign.id, entry=tie.until)


def check_room(made: Sized, what: str) -> None:
    if len(made) >= ADJUSTMENTS_EACH:
        raise Refusal(f"too_many_{what}", f"The limit is {ADJUSTMENTS_EACH} each.")


def admission(campaign: Campaign, *, outside: bool = False) -> AdmitCampaign:
    options = campaign.story.options
    return AdmitCampaign(
        campaign=campaign.id,
        name=campaign.name,
        game=campaign.game,
        options=options.every(),
        house_rules=tuple(name for name in options.model_dump() if name in options.book()),
        outside=outside,
    )


def check_may_enter(league: League, campaign: str, *statuses: str) -> None:
    """As a newcomer, or with one of these statuses."""
    if campaign in league.campaigns:
        check_status(league, campaign, *statuses)
    elif len(league.campaigns) >= CAMPAIGNS:
        raise Refusal("too_many_campaigns", f"The limit is {CAMPAIGNS:,} in a league.")


class Requirements(Protocol):
    @property
    def game(self) -> str: ...

    @property
    def options(self) -> Mapping[str, bool | int | str]: ...


def check_campaign_fits(league: Requirements, campaign: Campaign) -> None:
    asking = admission(campaign)
    check_fits(league, asking.game, asking.options, asking.house_rules)


def check_game(league: Requirements, game: str) -> None:
    if league.game not in (game, ANY_GAME):
        raise Refusal("other_game", f"This league plays {league.game}, and the campaign {game}.")


def check_fits(
    league: Requirements,
    game: str,
    options: Mapping[str, bool | int | str],
    house_rules: Sequence[str] = (),
) -> None:
    check_game(league, game)
    differing = [name for name, value in league.options.items() if options.get(name) != value]
    if differing:
        told = [
            f"{name} must be {str(league.options[name]).lower()}, "
            f"not {str(options.get(name)).lower()}"
            for name in differing
        ]
        named: list[JsonValue] = [*differing]
        raise Refusal("other_options", f"In this league {'; '.join(told)}.", options=named)
    # A league from before there were house rules names none, and plays by the book.
    unnamed = [name for name in house_rules if name not in league.options]
    if unnamed and league.game != ANY_GAME:
        named = [*unnamed]
        message = f"In this league {', '.join(unnamed)} must be as the book has it."
        raise Refusal("other_options", message, options=named)


def check_status(league: League, campaign: str, *statuses: str) -> None:
    entrant = league.entrant(campaign)
    if entrant.status not in statuses:
        told = {
            "expected": "has yet to send its log to this league",
            "playing": "is in this league",
            "left": "has left this league",
            "excluded": f"is excluded from this league: “{entrant.excluded_for}”",
        }
        raise Refusal(f"campaign_{entrant.status}", f"{entrant.name} {told[entrant.status]}.")


def check_ranked(league: League, campaign: str, season: str | None) -> None:
    if not league.ranks(campaign, league.season(season) if season else None):
        check_status(league, campaign, "playing")


def check_adjustable(league: League, campaign: str, season: str | None) -> None:
    """A closed season's board is its record, whoever has gone since."""
    if not (season and league.season(season).records):
        check_ranked(league, campaign, season)
    league.entrant(campaign)


def _adjust(league: League, command: RecordAdjustment, seq: int) -> ScoreAdjusted:
    check_adjustable(league, command.campaign, command.season)
    if command.by == 0:
        raise Refusal("no_change", "An adjustment must change the score.")
    check_room(league.entrant(command.campaign).adjustments, "adjustments")
    adjustment = Adjustment(
        seq=seq,
        season=league.season(command.season).id if command.season else None,
        character=command.character,
        seat=command.seat,
        by=command.by,
        ref=command.ref,
        reason=command.reason,
    )
    return ScoreAdjusted(campaign=command.campaign, name=command.name, adjustment=adjustment)


def _finishes(league: League, entrant: Entrant, parting: Parting | None) -> dict[str, Finish]:
    finishes = dict(entrant.finishes)
    if parting:
        for id in parting.seasons:
            terms = league.seasons[id].terms
            finishes[id] = Finish(
                size=entrant.finished_at(id, terms) or parting.size, ends=terms.ends
            )
    return finishes


def evolve(league: League, event: Event) -> League:
    entrant = league.campaigns.get(event.campaign) or Entrant("")
    match event:
        case CampaignAdmitted():
            outside = entrant.outside if event.outside else None
            entrant = replace(entrant, name=event.name, game=event.game, outside=outside)
            entrant = replace(entrant, status="playing", parting=None)
        case CampaignLeft():
            finishes = _finishes(league, entrant, event.parting)
            entrant = replace(entrant, status="left", parting=event.parting, finishes=finishes)
        case ExclusionLifted():
            entrant = replace(entrant, status="left")
        case CampaignExcluded():
            entrant = replace(entrant, status="excluded", excluded_for=event.reason, parting=None)
        case ScoreAdjusted():
            entrant = replace(entrant, adjustments=(*entrant.adjustments, event.adjustment))
        case FlagReviewed():
            reviewed = {review_key(event.season, event.flag): event.through}
            entrant = replace(entrant, reviews={**entrant.reviews, **reviewed})
        case _:
            assert_never(event)
    return league.with_entrant(event.campaign, entrant)
