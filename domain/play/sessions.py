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
from domain.refusal import Refusal
from domain.senders import GM

S = TypeVar("S", bound=Story)


class StartSession(model.Command):
    """Start the next session. Everyone attends who is not named as absent."""

    type: Literal["start_session"] = "start_session"
    title: Text | None = None
    played_on: Annotated[date | None, Field(title="Date played")] = None
    absent: Annotated[
        tuple[CharacterRef, ...], Length(limits.CHARACTERS), Field(title="Who is absent")
    ] = ()
    imported: Annotated[
        bool, Field(title="Only those with an imported row attend", exclude_if=not_)
    ] = False

    sender = GM


class Arrive(model.Command):
    """An absent character's player arrives late."""

    type: Literal["arrive"] = "arrive"
    character: CharacterRef

    sender = GM


class Depart(model.Command):
    """A character's player leaves early."""

    type: Literal["depart"] = "depart"
    character: CharacterRef

    sender = GM


class EndCampaign(model.Command):
    """End the campaign. Only disputes and corrections follow."""

    type: Literal["end_campaign"] = "end_campaign"

    sender = GM


Command = StartSession | Arrive | Depart | EndCampaign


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


class AttendanceChanged(model.Event):
    type: Literal["attendance_changed"] = "attendance_changed"
    character: str
    absent: bool


class CampaignEnded(model.Event):
    type: Literal["campaign_ended"] = "campaign_ended"
    winners: tuple[str, ...]


Event = SessionStarted | AttendanceChanged | CampaignEnded


def begins_session(event: model.Event) -> bool:
    """Whether it ends the session that was under way."""
    return isinstance(event, SessionStarted) and not event.aside


def decide(game: GameRules[S], act: Act[S], command: Command) -> None:
    story = act.state
    absent = {id for id, character in story.characters.items() if character.absent}
    match command:
        case StartSession():
            away = [story.character(id).id for id in command.absent]
            act.emit(
                SessionStarted(
                    number=story.session.number + 1,
                    title=command.title,
                    played_on=command.played_on,
                    imported=command.imported and act.shared.rows_attend_their_date,
                    entry=act.new_id.seq if act.shared.sessions_name_their_entry else 0,
                )
            )
            _attend(game, act, away)
        case Arrive():
            character = story.character(command.character)
            character.check_not_retired()
            if not character.absent:
                raise Refusal("not_absent", f"{character.name} is already here.")
            _attend(game, act, absent - {character.id})
        case Depart():
            _attend(game, act, absent | {story.living(command.character).id})
        case EndCampaign():
            act.emit(CampaignEnded(winners=game.winners(story)))
        case _:
            assert_never(command)


def _attend(game: GameRules[S], act: Act[S], absent: Collection[str]) -> None:
    everyone = act.state.characters.values()
    arrived = [c.id for c in everyone if c.absent and not c.retired and c.id not in absent]
    left = [c.id for c in everyone if not c.absent and not c.dead and c.id in absent]
    for id in (*arrived, *left):
        act.emit(AttendanceChanged(character=id, absent=id in left))
    game.attend(act, arrived, left)


def evolve(story: S, event: Event) -> S:
    match event:
        case SessionStarted():
            story = story.with_session_on(event.played_on) if event.played_on else story
            if event.aside:
                return story
            session = Session(event.number, event.title, event.played_on, event.entry)
            on_paper = event.imported or event.reported
            return replace(
                story, session=session, session_imported=on_paper, on_the_sheet=frozenset()
            )
        case AttendanceChanged():
            character = story.characters[event.character]
            return story.with_characters(replace(character, absent=event.absent))
        case CampaignEnded():
            return replace(story, ended=True)
        case _:
            assert_never(event)
