"""An organiser's commands, completed with whatever they need from the campaigns' logs."""

from collections.abc import Mapping, Sequence

from domain.campaign.league_ties import FollowTimeZone, LeaveLeague
from domain.decider import Decision
from domain.entry import By
from domain.league import appeals, choices, entrants, finals, people
from domain.league.decider import EraseLeagueText
from domain.league.housekeeping import ChangeTimeZone
from domain.league.qualifying import NameFinal
from domain.league.references import origin_of
from domain.league.seasons import CloseSeason
from domain.league.state import League
from domain.model import Command
from domain.refusal import Malformed, Refusal
from domain.stream import Stream
from infra.app.access import characters
from infra.app.access.admission import Access
from infra.app.access.application import Application
from infra.app.leagues import linking, revising, seasons, views
from infra.app.writing import naming, recording
from infra.ledger.draft import Draft
from infra.log.repository import StoredHistory
from infra.views import references, tallies
from infra.zones import zone_names
from projections.league.regrouping import LeaguePreview, ScoreMove
from projections.league.tallies import REPORT
from projections.viewer import Viewer

_REGROUPS = (
    people.LinkSeat | people.UnlinkSeat | people.MergePeople | people.UnmergePerson | linking.Gather
)
_READS_VIEWS = (
    CloseSeason | choices.Posted | entrants.AdjustScore | appeals.Posted | NameFinal | _REGROUPS
)
_OF_A_PERSON = {"person", "season", "by", "reason", "note"}


class ScoresWouldMove(Refusal):
    """Nothing is recorded until the organiser has seen these."""

    def __init__(self, moves: Sequence[ScoreMove], viewer: Viewer) -> None:
        super().__init__("unconfirmed", "Look at what this would do, and then confirm it.")
        self.moves, self.viewer = moves, viewer


async def record(
    access: Access,
    commands: Sequence[Command],
    *,
    expect: int | None = None,
    dry_run: bool = False,
    confirmed: bool = True,
) -> recording.Recorded:
    """Unless it is `confirmed`, it moves no open season's score by a link or a merge."""
    app, stream = access.app, access.league.id
    told = {id: each for command in commands for id, each in _told(access.league, command).items()}
    # An outside campaign's log is its own server's to write.
    others = [id for id in told if not access.league.outside(id) and await app.ledger.holds(id)]
    moves: list[ScoreMove] = []

    def prepare(draft: Draft) -> Sequence[Command]:
        if any(isinstance(each, _READS_VIEWS) for each in commands):
            views.catch_up(app, draft.league(stream))
        return commands

    def review(draft: Draft) -> None:
        before, after = draft.extensions[stream].before, draft.league(stream)
        assert isinstance(before, League)
        linking.check_apart(app, before, after)
        moves[:] = linking.score_moves(app, before, after) if dry_run or not confirmed else ()
        if moves and not dry_run:
            raise ScoresWouldMove(moves, Viewer(after, access.by, draft.texts(stream).unsaved()))

    def decide(draft: Draft, command: Command, by: By) -> Decision[Stream]:
        if isinstance(command, people.RenamePerson):
            return naming.rename(app, draft, stream, command, by)
        if isinstance(command, EraseLeagueText) and command.person:
            return naming.erase(app, draft, stream, command, by)
        if isinstance(command, linking.Gather):
            return linking.gather(app, draft, stream, command, by)
        league = draft.league(stream)
        decision = draft.decide(stream, completed := _completed(app, draft, league, command), by)
        if isinstance(completed, appeals.Posted):
            # Open boards follow a strike by themselves. A closed season's record is revised.
            [event] = decision.entry.events
            assert isinstance(event, entrants.OfCampaign) and isinstance(command, appeals.Posted)
            after = draft.league(stream)
            if after.campaigns[event.campaign].strikes != league.campaigns[event.campaign].strikes:
                for each in seasons.restruck(app, league, after, event.campaign, command.reason):
                    draft.decide(stream, each, by)
        for other in others:
            if (tie := draft.campaign(other).league) and tie.league == stream:
                draft.decide(other, told[other], By(role="organiser"))
        return decision

    done = await recording.record(
        access,
        commands,
        expect=expect,
        dry_run=dry_run,
        prepare=prepare,
        across=(others, decide),
        review=review if any(isinstance(each, _REGROUPS) for each in commands) else None,
    )
    if not (dry_run and moves):
        return done
    return done._replace(entries=[LeaguePreview(**dict(e), scores=moves) for e in done.entries])


def _told(league: League, command: Command) -> Mapping[str, Command]:
    """The campaigns whose own logs record it too, and as what."""
    if isinstance(command, entrants.ExcludeCampaign) and command.campaign in league.campaigns:
        return {command.campaign: LeaveLeague(reason=command.reason)}
    if isinstance(command, ChangeTimeZone):
        following = FollowTimeZone(time_zone=command.time_zone)
        return dict.fromkeys(filter(league.playing, league.campaigns), following)
    return {}


def _completed(app: Application, draft: Draft, league: League, command: Command) -> Command:
    match command:
        case CloseSeason():
            return seasons.closing(app, league, command)
        case choices.AcceptRevision() | choices.DeclineRevision():
            return revising.revision(app, league, command)
        case people.LinkSeat() | people.UnlinkSeat():
            return linking.link(app, league, command)
        case NameFinal():
            return linking.final(app, league, command)
        case entrants.AdjustScore() if command.person:
            return people.AdjustPerson(**command.model_dump(include=_OF_A_PERSON))
        case entrants.AdjustScore():
            return _adjustment(app, draft, league, command)
        case appeals.RuleAppeal():
            return _verdict(app, league, command)
        case ChangeTimeZone() if command.time_zone not in zone_names():
            message = "That is no time zone. One looks like Europe/Berlin."
            raise Malformed("malformed", message, field="time_zone")
    return command


def _adjustment(
    app: Application, draft: Draft, league: League, command: entrants.AdjustScore
) -> entrants.RecordAdjustment:
    streams, stream = app.ledger.streams, command.campaign or ""
    season = league.season(command.season) if command.season else None
    campaign = seasons.ranked_campaign(app, league, season, stream)
    if campaign:
        id = characters.spelt_out(app.ledger, campaign).story.called(command.character or "")
        command = command.model_copy(update={"character": id or command.character})
    found = finals.adjustment(league, draft.history(league.id), campaign, command)
    history = StoredHistory(streams, stream, streams.decider(league.game_of(stream)))
    if (seq := origin_of(history, found.character, streams.last_seq(stream))) is None:
        raise finals.elsewhere(league, stream)
    return found.model_copy(update={"ref": references.to_entry(app.ledger.database, stream, seq)})


def _verdict(
    app: Application, league: League, command: appeals.RuleAppeal
) -> appeals.RecordedVerdict:
    appeal, database = appeals.find_open(league, command.appeal), app.ledger.database
    if not command.strike:
        return appeals.RecordedVerdict(**dict(command))
    moved = tallies.moved(database, appeal.campaign, appeal.about, appeal.about)
    is_lost = references.broken(database, appeal.campaign, filter(None, [appeal.ref]))
    if is_lost or not any(gain.amount or gain.source == REPORT for gain in moved):
        raise Refusal(
            "nothing_to_strike",
            "What was appealed changed no score by itself. "
            "Uphold the appeal without striking, and adjust the score that it led to.",
            field="strike",
        )
    ref = references.to_entry(database, appeal.campaign, appeal.about)
    seen = app.ledger.streams.last_seq(appeal.campaign)
    return appeals.RecordedVerdict(**dict(command), ref=ref, seen=seen)
