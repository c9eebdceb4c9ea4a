"""What a journey asks of a campaign around its story, and what must follow a traveller."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple

from domain import limits, model, texts
from domain.campaign.corrected_history import Window, revisions
from domain.campaign.state import Campaign
from domain.checks import Length
from domain.decider import History
from domain.entry import By, Entry, Step
from domain.fields import Label
from domain.frozen import replace
from domain.members import TextsErased
from domain.play import journeys
from domain.play.game import AnyRules
from domain.play.journeys import CharacterLeft, FollowCorrection, SetOut
from domain.play.sheets import Sheet
from domain.refusal import Forbidden, Refusal
from domain.senders import HOST_ONLY

# How many living characters a player may gather at one table on their own word.
BROUGHT_EACH = 5


class FollowErasure(model.Command):
    """Texts that came here on a sheet have been erased at another table."""

    type: Literal["follow_erasure"] = "follow_erasure"
    texts: Annotated[tuple[Label, ...], Length(limits.SEQ, least=1)]

    sender = HOST_ONLY


def check(campaign: Campaign, command: journeys.Command, by: By) -> None:
    if isinstance(command, FollowCorrection):
        return
    if not campaign.league:
        raise Refusal("not_in_league", f"{campaign.name} is not in a league.")
    if campaign.league.witness:
        raise another_server(campaign.name)
    if by.role != "player":
        return
    story = campaign.story
    if isinstance(command, SetOut):
        if (character := story.character(command.character)).player != by.player:
            raise Forbidden("not_yours", f"{character.name} is not your character.")
    elif command.player != by.player:
        raise Forbidden("not_yours", "You can bring a character only to your own seat.")
    elif (
        sum(c.player == by.player and c.in_play for c in story.characters.values()) >= BROUGHT_EACH
    ):
        raise Forbidden(
            "organiser_only",
            f"You have {BROUGHT_EACH} living characters at {campaign.name}. Ask the organiser.",
        )


def another_server(name: str) -> Refusal:
    return Refusal(
        "on_another_server",
        f"{name} plays on a server of its own. Characters cannot travel to or from one.",
    )


def check_alike(game: AnyRules, one: Campaign, other: Campaign) -> None:
    both = f"{one.name} and {other.name}"
    if one.game != other.game:
        raise Refusal("other_game", f"{both} play different games.", field="to")
    ours, theirs = (game.luggage.terms(each.story) for each in (one, other))
    if differ := [name for name in ours if ours[name] != theirs[name]]:
        message = f"{both} play by different options: {', '.join(differ)}."
        raise Refusal("other_options", message, field="to", options=[*differ])


def erase(campaign: Campaign, command: FollowErasure) -> TextsErased:
    left = set(command.texts) - campaign.erased
    if not left or not left <= campaign.travel.brought:
        raise Refusal("nothing_to_erase", "Those texts came with no traveller, or are erased.")
    return TextsErased(texts=tuple(sorted(left)))


def texts_on(sheet: Sheet) -> set[str]:
    return {ref for ref in texts.REFERENCE.findall(repr(sheet)) if not texts.is_player(ref)}


def evolve(campaign: Campaign, event: journeys.Event, entry: Entry) -> Campaign:
    """`entry` is the event's own, or a correction that decided that again."""
    travel, command = campaign.travel, entry.command
    if isinstance(event, CharacterLeft):
        sent = travel.sent | (texts_on(event.sheet) - travel.brought)
        travel = replace(travel, tables=travel.tables | {event.destination.campaign}, sent=sent)
    if isinstance(command, journeys.Command):
        brought = travel.brought | (texts_on(command.model_dump()) - travel.sent)
        travel = replace(travel, last=entry.seq, brought=brought)
    return replace(campaign, travel=travel)


class Resent(NamedTuple):
    """A departure that a correction or an undo has given another sheet."""

    departure: int
    was: CharacterLeft
    now: CharacterLeft


def departure_in(steps: Iterable[Step]) -> CharacterLeft | None:
    events = (event for step in steps for event in step.events)
    return next((event for event in events if isinstance(event, CharacterLeft)), None)


def resent(game: AnyRules, history: History[Campaign], entry: Entry) -> Iterator[Resent]:
    """Whose sheets the entry changed after they had left."""
    for revised in revisions(entry):
        if now := departure_in(revised.steps):
            [stood] = Window(game, history, revised.entry, revised.entry, entry.seq - 1)
            if (was := departure_in(stood.steps)) and was.sheet != now.sheet:
                yield Resent(revised.entry, was, now)
