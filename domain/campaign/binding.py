"""Turns a command as people send it into one fit to store: ids for names, references for prose."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import TypeVar

from domain import names
from domain.campaign import namesakes
from domain.campaign.state import Campaign
from domain.dates import written
from domain.entry import OFFSETS, fixed_zone
from domain.fields import Mention, rewrite
from domain.model import Command
from domain.play.characters import ImportRow
from domain.play.game import AnyRules
from domain.play.reports import ReportSession
from domain.play.sessions import StartSession
from domain.play.story import Story
from domain.refusal import Refusal
from domain.texts import ERASED, WITHHELD, TextWriter, is_sealed

C = TypeVar("C", bound=Command)
# The references of texts that may be sent again: by field, words, and whether they are sealed.
Unchanged = dict[tuple[str, str, bool], list[str]]


def bind(
    game: AnyRules,
    story: Story,
    command: C,
    text_writer: TextWriter,
    later_names: Mapping[str, str] | None = None,
    unchanged: Unchanged | None = None,
    *,
    sealed: bool = False,
) -> C:
    """`later_names` lets a correction call a character by a name that they were given since."""
    command, sealed = command.with_prose_apart(), sealed or command.is_secret()

    later, spelt = later_names or {}, list[tuple[Story, Mapping[str, str]]]()

    def character(wanted: str) -> str:
        if id := story.called(wanted):
            return id
        # Once for all that the command names, and only if one is not found without it.
        if not spelt:
            words = {id: namesakes.in_words(name, text_writer)[0] for id, name in later.items()}
            spelt.append((namesakes.spelt_out(story, text_writer), words))
        return character_id(spelt[0][0], wanted, spelt[0][1])

    def swap(mention: Mention) -> str:
        match mention.kind:
            case "text":
                refs = (unchanged or {}).get((mention.field, mention.value, sealed))
                return refs.pop(0) if refs else text_writer.text(mention.value, sealed=sealed)
            case "player" | "known_player":
                return text_writer.player(mention.value, create=mention.kind == "player")
            case "number":
                return game.number_called(story, mention.value)
            case "character":
                return character(mention.value)
            case _:
                return game.resolve(story, mention)

    command = rewrite(command, swap)
    if game.players_play_themselves:
        return namesakes.by_reference(story, command, text_writer, later.values())
    return command


def character_id(story: Story, wanted: str, later_names: Mapping[str, str] | None = None) -> str:
    id = story.called(wanted) or names.lookup(wanted, later_names or {})
    id = id or story.once_called(wanted)
    if id is None or id not in story.characters:
        raise names.unknown("character", wanted, story.names().values())
    return id


def as_shown(campaign: Campaign, stored: Iterable[Command], text_writer: TextWriter) -> Unchanged:
    """The texts of these commands as the GM reads them, so that an amendment copies none."""
    fields: dict[str, str] = {}

    def note(mention: Mention) -> str:
        if mention.kind == "text":
            fields.setdefault(mention.value, mention.field)
        return mention.value

    for command in stored:
        rewrite(command, note)
    words, found = text_writer.words(fields) if fields else {}, Unchanged()
    for ref, field in fields.items():
        shown = ERASED if ref in campaign.erased else words.get(ref, WITHHELD)
        found.setdefault((field, shown, is_sealed(ref)), []).append(ref)
    return found


def dated(command: Command, recorded_on: date) -> Command:
    """Writes the default date into a session, so that deciding it again gives the same one."""
    if isinstance(command, StartSession | ReportSession) and command.played_on is None:
        return command.model_copy(update={"played_on": recorded_on})
    return command


def check_date(campaign: Campaign, command: Command, now: datetime) -> None:
    if (
        not isinstance(command, StartSession | ImportRow | ReportSession)
        or command.played_on is None
    ):
        return
    # With no time zone on record, a date is in the future only if it is so everywhere.
    latest = now if campaign.zone() else now.astimezone(fixed_zone(OFFSETS[-1]))
    if command.played_on > latest.date():
        message = f"{written(command.played_on)} is in the future."
        raise Refusal("date_in_future", message, field="played_on")
