"""Who has entered a season, and which session is its final."""

from typing import Annotated, Literal, assert_never

from pydantic import Field

from domain import model
from domain.entry import By
from domain.fields import Label, Ref, Seq
from domain.frozen import replace
from domain.league.entrants import OfCampaign, check_ranked
from domain.league.references import EntryRef
from domain.league.seasons import check_open
from domain.league.state import Final, League, Season
from domain.league.versions import Version, require
from domain.refusal import Forbidden, Refusal
from domain.senders import ORGANISER, Sender


class EnterSeason(model.Command):
    """Enter somebody in a season that is only for those who entered it, or take them out."""

    type: Literal["enter_season"] = "enter_season"
    season: Label
    person: Annotated[Label | None, Ref("person"), Field(description="yourself, unless given")] = (
        None
    )
    entered: bool = True

    sender = Sender(("organiser", "person"), ORGANISER.refusal)
    slow = True


class NameFinal(model.Command):
    """Say which session is a season's final. Its places decide the top of the people board.

    With no `campaign`, the season has no final after all.
    """

    type: Literal["name_final"] = "name_final"
    season: Label
    campaign: Label | None = None
    entry: Annotated[
        Seq | None, Field(title="The entry that began it", description="the latest, unless given")
    ] = None

    sender = ORGANISER
    slow = True


class RecordFinal(model.Command):
    """What `name_final` becomes, once the session has been found in its campaign."""

    type: Literal["record_final"] = "record_final"
    season: str
    campaign: str | None = None
    ref: EntryRef | None = None

    sender = ORGANISER


Posted = EnterSeason | NameFinal
Command = EnterSeason | RecordFinal


class SeasonEntered(model.Event):
    type: Literal["season_entered"] = "season_entered"
    season: str
    person: str
    entered: bool


class FinalNamed(OfCampaign):
    type: Literal["final_named"] = "final_named"
    season: str
    # None where the campaign's session is the final no longer.
    ref: EntryRef | None = None


Event = SeasonEntered | FinalNamed


def decide(league: League, command: Command, by: By, version: Version) -> list[Event]:
    require(version.has_people)
    check_open(season := league.season(command.season))
    match command:
        case EnterSeason(entered=entered):
            own = league.person_of(by.member)
            person = league.person(command.person or own or "")
            if own not in (None, person):
                raise Forbidden("not_yours", "Only the organiser enters somebody else.")
            if not season.terms.by_entry:
                raise Refusal(
                    "open_to_all", f"{season.name} needs no entering: it ranks everybody."
                )
            if (person in league.entered(season)) == entered:
                raise Refusal("no_change", f"They are {'' if entered else 'not '}in {season.name}.")
            return [SeasonEntered(season=season.id, person=person, entered=entered)]
        case RecordFinal():
            return [*_name(league, season, command)]
        case _:
            assert_never(command)


def _name(league: League, season: Season, command: RecordFinal) -> list[FinalNamed]:
    held = {
        id: e.finals[season.id].ref for id, e in league.campaigns.items() if season.id in e.finals
    }
    wanted = {command.campaign: command.ref} if command.campaign and command.ref else {}
    if wanted == held:
        what = "That is the final of" if held else "No session is the final of"
        raise Refusal("no_change", f"{what} {season.name}.")
    for campaign in wanted:
        check_ranked(league, campaign, season.id)
    changed = dict.fromkeys(held) | wanted
    return [FinalNamed(campaign=id, season=season.id, ref=ref) for id, ref in changed.items()]


def evolve(league: League, event: Event, seq: int) -> League:
    season = league.seasons[event.season]
    match event:
        case SeasonEntered():
            # Whoever has been merged into them goes out with them.
            others = {id for id in season.entered if league.person(id) != event.person}
            entered = season.entered | {event.person} if event.entered else frozenset(others)
            season = replace(season, entered=entered)
        case FinalNamed():
            entrant = league.campaigns[event.campaign]
            finals = {id: final for id, final in entrant.finals.items() if id != season.id}
            finals |= {season.id: Final(seq=seq, ref=event.ref)} if event.ref else {}
            league = league.with_entrant(event.campaign, replace(entrant, finals=finals))
            season = replace(season, acceptances=(*season.acceptances, seq))
        case _:
            assert_never(event)
    return replace(league, seasons={**league.seasons, season.id: season})
