"""An entry as people and programs read it."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, GetPydanticSchema, WithJsonSchema

from domain.campaign.corrected_history import EntryStatus, is_correctable
from domain.campaign.state import Campaign
from domain.decider import History
from domain.dice import Draw, Roll
from domain.entry import By, Entry
from domain.league.state import League
from domain.model import Command, Event, Mark
from domain.stream import Stream
from projections.game import Game
from projections.log.index import IndexRow, characters_in
from projections.wording import league
from projections.wording.retelling import told

_TYPED = WithJsonSchema(
    {"type": "object", "required": ["type"], "properties": {"type": {"type": "string"}}}
)
# Each is written out as what it is. It was checked when it was sent, and is not checked again.
_AS_IT_IS = GetPydanticSchema(lambda _, handler: handler(Any))
AnyCommand = Annotated[Command, _AS_IT_IS, _TYPED]
AnyEvent = Annotated[Event, _AS_IT_IS, _TYPED]


class EntryView(BaseModel):
    """Fields with nothing to say are left out."""

    seq: int
    recorded_at: datetime
    by: By
    rules: str
    command: AnyCommand
    dice: dict[str, Roll | Draw]
    events: tuple[AnyEvent, ...]
    text: str
    session: int
    # The present name of each character that it holds the id of.
    names: dict[str, str] | None = None
    # The character whose player could have sent what the GM recorded.
    recorded_for: str | None = None
    mark: Mark | None = None
    correctable: bool = False
    status: EntryStatus | None = None
    corrected_by: int | None = None
    open_disputes: list[int] | None = None
    # The server rolled for it, and a correction has since set that aside.
    voided_roll: bool | None = None


class Entries(BaseModel):
    entries: list[EntryView]


def entry_view(
    game: Game | None,
    stream: Stream,
    entry: Entry,
    row: IndexRow,
    history: History[Any],
    line: bytes | None = None,
) -> EntryView:
    """`line` is the entry's own, where that is at hand."""
    return EntryView(
        seq=entry.seq,
        recorded_at=entry.recorded_at,
        by=entry.by,
        rules=entry.rules,
        command=entry.command,
        dice=entry.dice,
        events=entry.events,
        session=row.session,
        mark=entry.command.mark,
        status=row.status,
        corrected_by=row.corrected_by,
        voided_roll=bool(row.voided_roll) or None,
        **_in_context(game, stream, entry, line, history),
    )


def _in_context(
    game: Game | None, stream: Stream, entry: Entry, line: bytes | None, history: History[Any]
) -> dict[str, Any]:
    if isinstance(stream, League):
        sentences = (league.sentence(game, stream, event) for event in entry.events)
        return {"text": " ".join(filter(None, sentences))}
    assert game and isinstance(stream, Campaign)
    play = is_correctable(game.rules, entry.command)
    actor = entry.command.actor() if entry.by.role == "gm" else None
    ids = characters_in(line or entry.line())
    return {
        "text": told(game, stream, [entry], history),
        "names": {id: stream.name_of(id) for id in ids if id in stream.cast} or None,
        "recorded_for": stream.name_of(actor) if actor else None,
        "correctable": play,
        "open_disputes": [d.seq for d in stream.disputes.values() if d.entry == entry.seq] or None,
    }
