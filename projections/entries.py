"""An entry as people and programs read it."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, SerializeAsAny, WithJsonSchema

from domain import members
from domain.campaign.retelling import Revision, is_play
from domain.campaign.state import Campaign
from domain.dice import Draw, Roll
from domain.entry import By, Entry
from domain.games import GAMES
from domain.model import Command, Event, Mark
from domain.play import rules
from projections.index import Filing
from projections.narration import narrate

_TYPED = WithJsonSchema(
    {"type": "object", "required": ["type"], "properties": {"type": {"type": "string"}}}
)
AnyCommand = Annotated[SerializeAsAny[Command], _TYPED]
AnyEvent = Annotated[SerializeAsAny[Event], _TYPED]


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
    # The character whose player could have sent what the GM recorded.
    recorded_for: str | None = None
    mark: Mark | None = None
    correctable: bool = False
    status: Revision | None = None
    corrected_by: int | None = None
    open_disputes: list[int] | None = None


def entry_view(stream: members.Stream, entry: Entry, filing: Filing) -> EntryView:
    assert isinstance(stream, Campaign)
    game = GAMES[stream.game]
    play = is_play(game, entry.command)
    actor = rules.actor(game, entry.command) if play and entry.by.role == "gm" else None
    return EntryView(
        seq=entry.seq,
        recorded_at=entry.recorded_at,
        by=entry.by,
        rules=entry.rules,
        command=entry.command,
        dice=entry.dice,
        events=entry.events,
        text=narrate(stream, [entry]),
        session=filing.session,
        recorded_for=stream.name_of(actor) if actor else None,
        mark=entry.command.mark,
        correctable=play,
        status=filing.status,
        corrected_by=filing.corrected_by,
        open_disputes=[d.seq for d in stream.disputes.values() if d.entry == entry.seq] or None,
    )
