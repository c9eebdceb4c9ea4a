"""A league, as the write path sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import not_
from typing import Annotated, Literal

from pydantic import Field

from domain import archiving, members, model, names, texts
from domain.campaign.founding import OptionValues, read_options
from domain.decider import Context, Decider, Decision, History, tagged, up_to
from domain.entry import Entry, Step
from domain.fields import Mention, Name, PersonRef, Seq, rewrite
from domain.frozen import replace
from domain.league import (
    appeals,
    cards,
    choices,
    entrants,
    housekeeping,
    outside,
    people,
    qualifying,
    seasons,
    signing_in,
)
from domain.league.state import ANY_GAME, League
from domain.league.versions import VERSIONS, Version, require
from domain.play.game import AnyRules
from domain.refusal import Forbidden, Malformed, Refusal
from domain.senders import HOST_ONLY, ORGANISER


class CreateLeague(model.Command):
    type: Literal["create_league"] = "create_league"
    name: Name
    game: str
    options: OptionValues
    time_zone: str
    key: str

    sender = HOST_ONLY


class Publish(model.Command):
    """Show the standings to anyone who has the link, or stop doing so."""

    type: Literal["publish"] = "publish"
    published: bool = True

    sender = ORGANISER


class EraseLeagueText(model.Command):
    """Erase for good an entry's texts, or every name of a person, here and at their tables."""

    type: Literal["erase_text"] = "erase_text"
    entry: Seq | None = None
    person: Annotated[PersonRef | None, Field(exclude_if=not_)] = None

    sender = people.ORGANISER_OR_THEMSELVES
    slow = True

    def check_fields(self) -> None:
        if (self.entry is None) == (self.person is None):
            raise ValueError("name either an entry or a person")


class LeagueCreated(model.Event):
    type: Literal["league_created"] = "league_created"
    name: str
    game: str
    options: dict[str, bool | int | str]
    time_zone: str
    key: str


class PublicationChanged(model.Event):
    type: Literal["publication_changed"] = "publication_changed"
    published: bool


_Own = Publish | EraseLeagueText
_Parts = entrants.Command | appeals.Command | seasons.Command | outside.Command | members.Command
_Naming = people.AddPerson | people.RenamePerson | signing_in.SignIn
_Stored = (
    CreateLeague
    | _Own
    | _Parts
    | appeals.EraseAppealReason
    | housekeeping.Command
    | choices.RecordChoice
    | people.Command
    | people.FollowSeatErasure
    | qualifying.Command
    | signing_in.SignIn
    | cards.Command
)
Event = (
    LeagueCreated
    | PublicationChanged
    | entrants.Event
    | appeals.Event
    | seasons.Event
    | choices.ChoiceMade
    | people.Event
    | qualifying.Event
    | signing_in.SignedIn
    | cards.Event
    | outside.Event
    | members.Event
    | housekeeping.Event
)
# Archiving takes nobody's rights away: to their seat, to their words, to a hearing, or to leave.
_WHILE_ARCHIVED = (
    members.Command
    | EraseLeagueText
    | people.FollowSeatErasure
    | cards.Command
    | appeals.Command
    | appeals.EraseAppealReason
    | entrants.WithdrawCampaign
    | housekeeping.RenameEntrant
    | outside.NoteArrival
    | outside.RefuseHistory
    | archiving.Command
)


class LeagueEntry(Entry):
    command: Annotated[_Stored, Field(discriminator="type")]
    events: tuple[Annotated[Event, Field(discriminator="type")], ...]


class LeagueDecider(Decider[League]):
    name = "league"
    versions = tuple(VERSIONS)
    state_type = League
    command_type = tagged(
        _Own
        | entrants.Posted
        | appeals.Posted
        | seasons.Posted
        | choices.Posted
        | people.Posted
        | qualifying.Posted
        | cards.ReplaceCard
        | outside.AcceptHistory
        | outside.DeclineHistory
        | housekeeping.Posted
    )
    entry_type = LeagueEntry

    def __init__(self, games: Mapping[str, AnyRules]) -> None:
        self._games = games

    def outcome(
        self, state: League | None, command: model.Command, context: Context[League]
    ) -> Decision[League]:
        if text_writer := context.text_writer:
            if isinstance(command, _Naming) and (no := people.name_refused(command.name or "")):
                raise no
            command = rewrite(command, partial(_bind, state, text_writer))
        if isinstance(command, CreateLeague) != (state is None):
            raise Refusal("not_first", "A league is created by its first entry and no other.")
        events = (
            _decide(state, command, context)
            if state
            else _found(self._games, command, VERSIONS[context.version])
        )
        step = Step(command=command, dice={}, events=tuple(events))
        entry = self.entry(state.seq + 1 if state else 1, step, context)
        return Decision(entry, self.fold(state, [entry], context.history))

    def fold(
        self, state: League | None, entries: Sequence[Entry], history: History[League]
    ) -> League:
        for entry in entries:
            for event in entry.events:
                state = _evolve(state, event, entry, VERSIONS[self.version_of(entry.rules)])
        assert state
        return up_to(state, entries[-1]) if entries else state


def _bind(league: League | None, text_writer: texts.TextWriter, mention: Mention) -> str:
    if mention.kind == "text":
        return text_writer.text(mention.value, sealed=False)
    assert league
    return people.find(
        league, mention.value, text_writer.words, merged=mention.kind == "merged_person"
    )


def required_options(game: AnyRules | None, chosen: OptionValues) -> OptionValues:
    """Groups' scores compare only if they play by the same rules, so a league of one fixes all."""
    if game is None and chosen not in ({}, {"dice": "any"}, {"dice": "server"}):
        message = "A league of any games has one option: dice, which is any or server."
        raise Malformed("bad_option", message)
    options = read_options(game, chosen).every() if game else chosen
    # A league that takes real dice has no quarrel with a group that keeps to the server's.
    return {name: value for name, value in options.items() if (name, value) != ("dice", "any")}


def _found(games: Mapping[str, AnyRules], command: model.Command, version: Version) -> list[Event]:
    assert isinstance(command, CreateLeague), command
    if command.game == ANY_GAME:
        require(version.mixes_games)
        required_options(None, command.options)
    else:
        game = games[names.find("game", command.game, {id: id for id in games})]
        read_options(game, command.options)
    created = LeagueCreated(**command.model_dump(exclude={"type", "note"}))
    return [created, *members.seat(1, "organiser")]


def _decide(league: League, command: model.Command, context: Context[League]) -> Sequence[Event]:
    version = VERSIONS[context.version]
    if league.archived and not _goes_on_while_archived(command):
        raise archiving.read_only(league)
    if isinstance(command, people.RenamePerson | EraseLeagueText | cards.ReplaceCard):
        people.check_own(league, command.person, context.by)
    if isinstance(command, housekeeping.Command):
        return [housekeeping.decide(league, command, version)]
    if isinstance(command, members.Command):
        return members.decide(league, command, context.by)
    if isinstance(command, entrants.Command):
        return [entrants.decide(league, command, context.now.date(), version)]
    if isinstance(command, appeals.Command):
        return [appeals.decide(league, command, version)]
    if isinstance(command, appeals.EraseAppealReason):
        require(version.referees)
        return [members.erase(league, _own_reason(league, command, context))]
    if isinstance(command, seasons.Command):
        return [seasons.decide(league, command, context.now.date(), version)]
    if isinstance(command, choices.RecordChoice):
        return [choices.decide(league, command, version)]
    if isinstance(command, people.Command):
        return [people.decide(league, command, version)]
    if isinstance(command, people.FollowSeatErasure):
        require(version.has_people)
        return [members.erase(league, people.names_of(league, command.person))]
    if isinstance(command, qualifying.Command):
        return qualifying.decide(league, command, context.by, version)
    if isinstance(command, signing_in.SignIn):
        return signing_in.decide(league, command, context.by, version)
    if isinstance(command, cards.Command):
        return [cards.decide(league, command, version)]
    if isinstance(command, outside.Command):
        return [outside.decide(league, command, context.now.date(), version)]
    if isinstance(command, Publish):
        if command.published == league.published:
            raise Refusal(
                "no_change", f"The league is {'public' if league.published else 'private'}."
            )
        return [PublicationChanged(published=command.published)]
    assert isinstance(command, EraseLeagueText), command
    if command.entry is None:
        require(version.has_people)
        # None may be left here, while a seat that was linked since still has one.
        left = people.names_of(league, command.person or "") - league.erased
        return [members.TextsErased(texts=tuple(sorted(left)))]
    entries = context.history.entries(command.entry, min(command.entry, league.seq))
    found = {ref for e in entries for ref in texts.REFERENCE.findall(e.command.model_dump_json())}
    return [members.erase(league, {ref for ref in found if not texts.is_player(ref)})]


def _goes_on_while_archived(command: model.Command) -> bool:
    if isinstance(command, seasons.RecordStandings):
        # The revision that follows a strike, which accepts nothing new.
        return command.through is None and command.choice is None
    if isinstance(command, signing_in.SignIn):
        return command.person is not None
    if isinstance(command, Publish):
        return not command.published
    return isinstance(command, _WHILE_ARCHIVED)


def _own_reason(
    league: League, command: appeals.EraseAppealReason, context: Context[League]
) -> set[str]:
    for entry in context.history.entries(command.appeal, min(command.appeal, league.seq)):
        if isinstance(made := entry.command, appeals.OpenAppeal | appeals.QuestionResult):
            by = made if isinstance(made, appeals.OpenAppeal) else made.asker
            if (by.campaign, by.seat) == (command.campaign, command.seat):
                return {made.reason} if made.reason else set()
    raise Forbidden("not_yours", "You can erase only the reason of your own appeal.")


def _evolve(league: League | None, event: model.Event, entry: Entry, version: Version) -> League:
    if isinstance(event, LeagueCreated):
        return League(
            id=entry.stream,
            seq=0,
            recorded_at=entry.recorded_at,
            rules=entry.rules,
            **event.model_dump(exclude={"type"}),
        )
    assert league
    if isinstance(event, entrants.Event):
        return entrants.evolve(league, event)
    if isinstance(event, appeals.Event):
        return appeals.evolve(league, event)
    if isinstance(event, seasons.Event):
        return seasons.evolve(league, event, entry.seq, version)
    if isinstance(event, choices.ChoiceMade):
        return choices.evolve(league, event, entry.seq)
    if isinstance(event, people.Event):
        return people.evolve(league, event, entry.seq)
    if isinstance(event, qualifying.Event):
        return qualifying.evolve(league, event, entry.seq)
    if isinstance(event, signing_in.SignedIn):
        return signing_in.evolve(league, event)
    if isinstance(event, cards.Event):
        return cards.evolve(league, event, entry.seq)
    if isinstance(event, outside.Event):
        return outside.evolve(league, event)
    if isinstance(event, members.Event):
        return members.evolve(league, event)
    if isinstance(event, housekeeping.Event):
        return housekeeping.evolve(league, event, entry.seq)
    assert isinstance(event, PublicationChanged), event
    return replace(league, published=event.published)
