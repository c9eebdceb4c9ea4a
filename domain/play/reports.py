"""A session that was played away from the ledger, reported afterwards in one entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from operator import not_
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from domain import limits, model, names
from domain.checks import Between, Length
from domain.dates import written
from domain.fields import CharacterName, CharacterRef, Label, Name, Player, Ref, SignedAmount, Text
from domain.frozen import replace
from domain.play.act import Act
from domain.play.characters import admit, row_date
from domain.play.game import GameRules
from domain.play.sessions import SessionStarted
from domain.play.story import Character, Story
from domain.play.versions import require
from domain.refusal import Malformed, Refusal
from domain.senders import GM, Sender

S = TypeVar("S", bound=Story)

LAST_PLACE = 1_000


class ReportRow(model.Input):
    character: CharacterRef | None = None
    player: Annotated[Player | None, Field(description="in place of their character")] = None
    name: Annotated[
        CharacterName | None,
        Field(title="New character", description="the player's, made if there is none so called"),
    ] = None
    changes: Annotated[dict[Annotated[Label, Ref("number")], SignedAmount], Length(20)] | None = (
        None
    )
    place: Annotated[int, Between(1, LAST_PLACE)] | None = None
    found: Annotated[tuple[Name, ...], Length(20), Field(exclude_if=not_)] = ()
    died: Annotated[bool, Field(exclude_if=not_)] = False

    def check_fields(self) -> None:
        if (self.character is None) == (self.player is None):
            raise ValueError("must have either a character or a player")
        if self.name and not self.player:
            raise ValueError("must have a player for its new character")


class ReportSession(model.Command):
    """Report a session that was played on paper: who played, and how each of them did."""

    type: Literal["report_session"] = "report_session"
    played_on: Annotated[date | None, Field(title="Date played")] = None
    title: Text | None = None
    rows: Annotated[
        tuple[ReportRow, ...], Length(limits.REPORT_ROWS, least=1), Field(title="Who played")
    ]
    another: Annotated[
        bool, Field(title="It is another game of a date that has one", exclude_if=not_)
    ] = False

    # A league's organiser enters a table's paper slip.
    sender = Sender(("gm", "organiser"), GM.refusal, seatless=True)
    mark = "report"
    slow = True


class ResultReported(model.Event):
    """The character played. These come in the order of the rows, before what those did."""

    type: Literal["result_reported"] = "result_reported"
    character: str
    player: str
    place: int | None = None
    # Of a session that is reported aside, and so leaves the one under way as it is.
    aside: Annotated[bool, Field(exclude_if=not_)] = False
    # Such a report made them, and they are not at the session that is under way.
    absent: Annotated[bool, Field(exclude_if=not_)] = False


def own_date(command: model.Command) -> date | None:
    """Of what is recorded on one day and was played on another."""
    return command.played_on if isinstance(command, ReportSession) else row_date(command)


def decide(game: GameRules[S], act: Act[S], command: ReportSession) -> None:
    require(act.shared.takes_reports)
    story, day = act.state, command.played_on
    if day is None:
        raise Malformed("malformed", "A stored report has its date.", field="played_on")
    if story.has_session_on(day) and not command.another:
        raise Refusal(
            "already_reported",
            f"There is a session of {written(day)} already. Is this another game of that date?",
            field="another",
        )
    current = story.session
    # A late report must not end the session that is being played here.
    here = None if story.session_imported else current.played_on
    aside = here is not None and day <= here
    act.emit(
        SessionStarted(
            number=current.number if aside else current.number + 1,
            title=command.title,
            played_on=day,
            entry=act.new_id.seq,
            reported=True,
            aside=aside,
        )
    )
    living, played = playing(story), dict[str, ReportRow]()
    for nth, row in enumerate(command.rows):
        with in_row(nth):
            id = _character(game, act, nth, row, living)
            if id in played:
                raise Malformed("named_twice", f"{act.state.characters[id].name} has two rows.")
            played[id] = row
    for id, row in played.items():
        player = act.state.characters[id].player
        absent = aside and id not in story.characters
        act.emit(
            ResultReported(character=id, player=player, place=row.place, aside=aside, absent=absent)
        )
    for nth, (id, row) in enumerate(played.items()):
        with in_row(nth):
            _apply(game, act, id, row)


@contextmanager
def in_row(nth: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.facts["row"] = nth
        raise


def playing(story: Story) -> dict[str, list[Character]]:
    found: dict[str, list[Character]] = {}
    for character in story.characters.values():
        if character.in_play:
            found.setdefault(character.player, []).append(character)
    return found


def _character(
    game: GameRules[S],
    act: Act[S],
    nth: int,
    row: ReportRow,
    living: dict[str, list[Character]],
) -> str:
    if not row.player:
        return act.state.character(row.character or "").id
    own = living.get(row.player, [])
    if name := row.name or (row.player if game.players_play_themselves and not own else None):
        id = act.state.called(name)
        if id and act.state.characters[id].player == row.player:
            return act.state.character(id).id
        id = admit(act, name)
        game.create_imported(act, id, name, row.player)
        return id
    if own[1:]:
        whom = names.listed(c.name for c in own)
        raise Refusal("which_character", f"{whom} have one player. Name the one who played.")
    if not own:
        raise Refusal(
            "which_character", f"The player in row {nth + 1} has no living character. Name one."
        )
    return own[0].id


def _apply(game: GameRules[S], act: Act[S], id: str, row: ReportRow) -> None:
    changes = dict(row.changes or {})
    # What scores only once it is brought home comes after a death.
    carried = changes.pop(game.earned(act.version) or "", 0) if row.died else 0
    for field, by in changes.items():
        if by:
            game.adjust(act, id, field, by, "report")
    for thing in row.found:
        game.find(act, id, thing)
    if row.died and not act.state.characters[id].dead:
        game.kill(act, id)
    if carried:
        game.adjust(act, id, game.earned(act.version) or "", carried, "report")


def evolve(story: S, event: ResultReported) -> S:
    story = story.with_report(max(story.reports), event.player)
    if event.absent:
        story = story.with_characters(replace(story.characters[event.character], absent=True))
    if event.aside:
        return story
    waiting, day = dict(story.waiting), story.session.played_on
    # This is the night that they sat down for, unless it is an earlier one that is reported late.
    if day and waiting.get(event.character, date.max) <= day:
        del waiting[event.character]
    return replace(story, on_the_sheet=story.on_the_sheet | {event.character}, waiting=waiting)
