"""Sessions, attendance and the campaign's end."""

from collections.abc import Collection
from datetime import date
from operator import not_
from typing import Annotated, Literal, TypeVar, assert_never

from pydantic import Field

from domain import limits, model
from domain.checks import Length
from domain.fields import CharacterRef, Text
from domain.frozen import replace
from domain.play.act import Act
from domain.play.game import GameRules
from domain.play.story import Session, Story
from domain.play.versions import require
from domain.refusal import Refusal
from domain.senders import GM, player_of

S = TypeVar("S", bound=Story)


Characters = Annotated[tuple[CharacterRef, ...], Length(limits.CHARACTERS)]


def _is_none(value: object) -> bool:
    return value is None


class StartSession(model.Command):
    """Start the next session, with those who are present, or else all who are not absent."""

    type: Literal["start_session"] = "start_session"
    title: Text | None = None
    played_on: Annotated[date | None, Field(title="Date played")] = None
    present: Annotated[Characters | None, Field(title="Who is here", exclude_if=_is_none)] = None
    absent: Annotated[Characters, Field(title="Who is absent")] = ()
    imported: Annotated[
        bool, Field(title="Only those with an imported row attend", exclude_if=not_)
    ] = False

    sender = GM

    def check_fields(self) -> None:
        if self.present is not None and self.absent:
            raise ValueError("give either present or absent")


class SitDown(model.Command):
    """A player comes to the table, by its invitation and in no other way."""

    type: Literal["sit_down"] = "sit_down"
    character: CharacterRef
    waits_on: Annotated[
        date | None, Field(title="Date", description="of a session that has yet to start")
    ] = None

    sender = player_of("character")


class Arrive(model.Command):
    """An absent character's player arrives late."""

    type: Literal["arrive"] = "arrive"
    character: CharacterRef

    sender = GM


class Depart(model.Command):
    """A character's player leaves early, or before the session that they sat down for."""

    type: Literal["depart"] = "depart"
    character: CharacterRef

    sender = GM


class EndCampaign(model.Command):
    """End the campaign. Only disputes and corrections follow."""

    type: Literal["end_campaign"] = "end_campaign"

    sender = GM


Command = StartSession | SitDown | Arrive | Depart | EndCampaign


class SessionStarted(model.Event):
    type: Literal["session_started"] = "session_started"
    number: int
    title: str | None = None
    played_on: date | None = None
    imported: Annotated[bool, Field(exclude_if=not_)] = False
    # Its own entry, which unlike its number no correction of another session changes.
    entry: Annotated[int, Field(exclude_if=not_)] = 0
    reported: Annotated[bool, Field(exclude_if=not_)] = False
    # A late report. The session that is being played here goes on, and `number` is that one's.
    aside: Annotated[bool, Field(exclude_if=not_)] = False
    # Where the GM named them, with all who had sat down for it.
    present: Annotated[tuple[str, ...] | None, Field(exclude_if=_is_none)] = None


class AttendanceChanged(model.Event):
    type: Literal["attendance_changed"] = "attendance_changed"
    character: str
    absent: bool


class WaitingChanged(model.Event):
    type: Literal["waiting_changed"] = "waiting_changed"
    character: str
    # None once they have left.
    waits_on: date | None = None


class CampaignEnded(model.Event):
    type: Literal["campaign_ended"] = "campaign_ended"
    winners: tuple[str, ...]


Event = SessionStarted | AttendanceChanged | WaitingChanged | CampaignEnded


def begins_session(event: model.Event) -> bool:
    """Whether it ends the session that was under way."""
    return isinstance(event, SessionStarted) and not event.aside


def decide(game: GameRules[S], act: Act[S], command: Command) -> None:
    story = act.state
    absent = {id for id, character in story.characters.items() if character.absent}
    match command:
        case StartSession():
            present = _present(act, command)
            away = {story.anyone(id).id for id in command.absent}
            if present is not None:
                away = story.characters.keys() - present
            act.emit(
                SessionStarted(
                    number=story.session.number + 1,
                    title=command.title,
                    played_on=command.played_on,
                    imported=command.imported and act.shared.rows_attend_their_date,
                    entry=act.new_id.seq if act.shared.sessions_name_their_entry else 0,
                    present=present,
                )
            )
            _attend(game, act, away)
        case SitDown():
            _check_may_sit(act, command)
            if command.waits_on:
                _wait(act, command.character, command.waits_on)
            else:
                _attend(game, act, absent - {command.character})
        case Arrive():
            character = story.character(command.character)
            character.check_not_retired()
            if not character.absent:
                raise Refusal("not_absent", f"{character.name} is already here.")
            _attend(game, act, absent - {character.id})
        case Depart() if command.character in story.waiting:
            act.emit(WaitingChanged(character=command.character))
        case Depart():
            _attend(game, act, absent | {story.living(command.character).id})
        case EndCampaign():
            act.emit(CampaignEnded(winners=game.winners(story)))
        case _:
            assert_never(command)


def _present(act: Act[S], command: StartSession) -> tuple[str, ...] | None:
    if command.present is None:
        return None
    require(act.shared.calls_the_roll)
    story = act.state
    named = [story.character(id) for id in command.present]
    for character in named:
        character.check_not_retired()
    # One whom a correction has since killed is passed over, and is no conflict.
    living = (character.id for character in named if not character.dead)
    return tuple(dict.fromkeys((*living, *story.waiting_on(command.played_on))))


def _check_may_sit(act: Act[S], command: SitDown) -> None:
    require(act.shared.calls_the_roll)
    character = act.state.character(command.character)
    character.check_not_retired()
    if character.dead:
        raise Refusal("character_dead", f"{character.name} is dead.")
    if not command.waits_on:
        for own in (c for c in act.state.party() if c.player == character.player):
            more = "" if own is character else " Ask the GM to bring another character."
            raise Refusal("not_absent", f"{own.name} is already here.{more}")


def _wait(act: Act[S], id: str, day: date) -> None:
    """In place of any other character of the same player."""
    characters = act.state.characters
    for other in act.state.waiting:
        if other != id and characters[other].player == characters[id].player:
            act.emit(WaitingChanged(character=other))
    act.emit(WaitingChanged(character=id, waits_on=day))


def _attend(game: GameRules[S], act: Act[S], absent: Collection[str]) -> None:
    everyone = act.state.characters.values()
    expected = (c for c in everyone if c.absent and c.id not in absent)
    arrived = [c.id for c in expected if not (c.retired or c.away)]
    left = [c.id for c in everyone if not c.absent and not c.dead and c.id in absent]
    for id in (*arrived, *left):
        act.emit(AttendanceChanged(character=id, absent=id in absent))
    game.attend(act, arrived, left)


def evolve(story: S, event: Event) -> S:
    match event:
        case SessionStarted():
            story = story.with_session_on(event.played_on) if event.played_on else story
            story = story.with_report(event.entry) if event.reported else story
            if event.aside:
                return story
            session = Session(event.number, event.title, event.played_on, event.entry)
            # A session that is reported or written down late leaves them waiting for tonight's.
            day = date.min if event.reported else event.played_on
            return replace(
                story,
                session=session,
                session_imported=event.imported or event.reported,
                on_the_sheet=frozenset(),
                waiting={id: sat for id, sat in story.waiting.items() if day and day < sat},
            )
        case AttendanceChanged():
            character = story.characters[event.character]
            return story.with_characters(replace(character, absent=event.absent))
        case WaitingChanged():
            waiting = {id: day for id, day in story.waiting.items() if id != event.character}
            own = {event.character: event.waits_on} if event.waits_on else {}
            return replace(story, waiting=waiting | own)
        case CampaignEnded():
            return replace(story, ended=True)
        case _:
            assert_never(event)
