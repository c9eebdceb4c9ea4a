"""Play in any game: the shared commands, and the game's own behind them."""

from collections.abc import Iterable
from functools import partial
from typing import Any, TypeVar

from domain import model
from domain.cases import Cases
from domain.dice import Chance, Kept, Tray, lowest_dice
from domain.entry import By, Step
from domain.play import (
    characters,
    free_roll,
    house_rules,
    journeys,
    reports,
    retirement,
    secret_roll,
    sessions,
)
from domain.play.act import Act, IdAllocator
from domain.play.game import GameRules
from domain.play.story import Story
from domain.refusal import Forbidden, Refusal
from domain.senders import GM
from domain.texts import TextWriter

S = TypeVar("S", bound=Story)

Command = (
    characters.Command
    | sessions.Command
    | retirement.Command
    | free_roll.FreeRoll
    | secret_roll.Command
    | house_rules.ChangeOption
    | reports.ReportSession
)
Event = (
    characters.Event
    | sessions.Event
    | retirement.Event
    | free_roll.FreeRolled
    | secret_roll.Event
    | house_rules.OptionChanged
    | reports.ResultReported
)
_evolve: Cases[Any, Event, Any] = (
    Cases(characters.evolve)
    | sessions.evolve
    | retirement.evolve
    | free_roll.evolve
    | secret_roll.evolve
    | house_rules.evolve
    | reports.evolve
)


def decide(
    game: GameRules[S],
    version: int,
    story: S,
    command: model.Command,
    ids: IdAllocator,
    chance: Chance,
    kept: Kept,
    text_writer: TextWriter | None = None,
) -> tuple[Step, Act[S]]:
    """Only new play has a `text_writer`, which is what seals a secret roll."""
    if story.ended and not isinstance(command, journeys.FollowCorrection):
        raise Refusal("campaign_ended", "The campaign has ended.")
    tray = Tray(chance, kept, server_only=story.options.dice == "server")
    act = Act(story, version, game.versions[version].shared, partial(evolve, game), tray, ids)
    try:
        if isinstance(command, characters.NewAtTable) and command.absent:
            characters.make_absent(game, act, command)
        elif game.owns(type(command)):
            game.decide(act, command)
        elif isinstance(command, characters.Command):
            characters.decide(game, act, command)
        elif isinstance(command, sessions.Command):
            sessions.decide(game, act, command)
        elif isinstance(command, retirement.Command):
            retirement.decide(game, act, command)
        elif isinstance(command, reports.ReportSession):
            reports.decide(game, act, command)
        elif isinstance(command, free_roll.FreeRoll):
            free_roll.decide(act, command)
        elif isinstance(command, secret_roll.SecretRoll):
            command = secret_roll.roll(act, command, text_writer)
        elif isinstance(command, secret_roll.RevealRoll):
            command = secret_roll.reveal(act, command)
        elif isinstance(command, journeys.Command):
            journeys.decide(game, act, command)
        else:
            assert isinstance(command, house_rules.ChangeOption), command
            house_rules.decide(act, command)
    except Refusal as refusal:
        if tray.rolled:
            raise AssertionError(f"{refusal.code} came after the server's dice") from refusal
        raise
    return Step(command=command, dice=tray.used, events=tuple(act.events)), act


def allows(game: GameRules[S], story: S, command: model.Command) -> bool:
    """Whether it could be played now. Any dice will do, as every refusal comes before them."""
    try:
        decide(game, max(game.versions), story, command, IdAllocator(0), lowest_dice, [])
    except Refusal:
        return False
    return True


def evolve(game: GameRules[S], story: S, event: model.Event) -> S:
    if game.owns(type(event)):
        return game.evolve(story, event)
    if isinstance(event, journeys.Event):
        return journeys.evolve(game, story, event)
    evolved: S = _evolve(story, event)
    return evolved


def fold(game: GameRules[S], story: S, steps: Iterable[Step]) -> S:
    for step in steps:
        for event in step.events:
            story = evolve(game, story, event)
    return story


def plays(story: Story, by: By, character: str | None) -> bool:
    found = story.characters.get(character or "")
    return found is not None and found.player == by.player


def needs_consent(story: Story, command: model.Command, by: By) -> bool:
    other = command.counterpart() if isinstance(command, characters.TwoPlayers) else None
    return by.role == "player" and other is not None and not plays(story, by, other)


def authorise(story: Story, command: model.Command, by: By) -> None:
    """Holds a player to their own characters. `Command.sender` has let their role through."""
    if by.role != "player":
        return
    if isinstance(command, characters.NewCharacter):
        _authorise_new_character(story, command, by)
    elif (character := command.actor()) is None:
        if not command.sender.optional:
            GM.check(by.role)
    elif not plays(story, by, character):
        raise Forbidden("not_yours", f"{story.character(character).name} is not your character.")
    elif story.characters[character].dead:
        raise Refusal("character_dead", f"{story.characters[character].name} is dead.")
    elif needs_consent(story, command, by) and not getattr(command, "offer", False):
        raise Forbidden("consent_needed", "That takes two players, so it must be an offer.")
    else:
        story.character(character).check_not_retired()


def _authorise_new_character(story: Story, command: characters.NewCharacter, by: By) -> None:
    if command.player != by.player:
        raise Forbidden("not_yours", "You can make a character only for yourself.")
    if any(c.player == by.player and c.in_play for c in story.characters.values()):
        raise Forbidden("gm_only", "You have a living character. Ask the GM for another.")
    if command.needs_gm(vars(command)):
        raise Forbidden("gm_only", "Only the GM makes a character who is not a standard one.")
