"""Corrections work like a rebase: swap some commands, then decide every later one again."""

import json
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC
from typing import Annotated, Literal

from pydantic import JsonValue, SerializeAsAny

from domain import limits, model, names
from domain.campaign import binding
from domain.campaign.corrected_history import (
    CorrectedEntry,
    EntryRevised,
    EntryStatus,
    Window,
)
from domain.campaign.disputes import check_entry
from domain.campaign.state import Campaign
from domain.checks import Length
from domain.decider import Context, History
from domain.dice import Kept, no_new_dice
from domain.entry import Step
from domain.fields import Seq, Text
from domain.play import journeys, rules
from domain.play.act import IdAllocator
from domain.play.game import AnyRules
from domain.play.story import Story
from domain.refusal import Malformed, Refusal
from domain.senders import Sender, only

CORRECTOR = only("gm", "Only the GM corrects the record. Open a dispute instead.")


class Replacement(model.Input):
    """No command voids the entry, one amends it, and more insert."""

    entry: Seq
    replace: tuple[SerializeAsAny[model.Command], ...]


class Correct(model.Command):
    """Void, amend or insert among earlier entries, in one act."""

    type: Literal["correct"] = "correct"
    reason: Text
    changes: Annotated[tuple[Replacement, ...], Length(limits.CHANGES, least=1)]

    # An organiser corrects only their own slips: see `slips.py`.
    sender = Sender(("gm", "organiser"), CORRECTOR.refusal, seatless=True)
    slow = True


class RecordedCorrection(Correct):
    """As it is stored. A spreadsheet's update may name more entries than a person can."""

    changes: Annotated[tuple[Replacement, ...], Length(limits.SEQ, least=1)]
    # Whether a spreadsheet made it, to bring the imported rows up to date.
    by_import: Literal[True] | None = None


def decide(
    game: AnyRules,
    version_of: Callable[[str], int],
    campaign: Campaign,
    changes: Sequence[Replacement],
    context: Context[Campaign],
    *,
    void_again: bool,
    by_import: bool = False,
) -> tuple[tuple[Replacement, ...], list[EntryRevised], Story]:
    """The changes as they are stored, each outcome that they change, and the corrected story."""
    wanted = {change.entry: change.replace for change in changes}
    if len(wanted) < len(changes):
        raise Malformed("named_twice", "A correction may name each entry once.")
    check_entry(campaign, max(wanted))
    first = min(wanted)
    if first == 1:
        raise _not_play(first)
    window = Window(game, context.history, first, campaign.seq)
    story = window.story_before()

    stored: list[Replacement] = []
    revised: list[EntryRevised] = []
    conflicts: list[JsonValue] = []
    called = campaign.every_name()
    for corrected in window:
        seq = corrected.entry.seq
        if seq in wanted:
            called = {thing.id: thing.name for _, thing in _made(corrected.steps)} | called
        if seq in wanted and not corrected.is_play:
            raise _not_play(seq)
        if seq in wanted and isinstance(corrected.entry.command, journeys.Command):
            raise journey_stands(seq)
        if seq in wanted and not (wanted[seq] or corrected.steps or void_again):
            raise Refusal("no_change", "What you would void is void already.", entry=seq)
        if not (corrected.steps or seq in wanted):
            story = rules.fold(game, story, corrected.steps)
            continue
        try:
            version = version_of(corrected.entry.rules)
            commands = wanted.get(seq, [step.command for step in corrected.steps])
            amending = context if seq in wanted else None
            steps, story = _decide_again(
                game, version, campaign, story, corrected, commands, amending, by_import
            )
        except Refusal as refusal:
            # Go on without it, so that one reply lists every conflict.
            conflicts.append(_conflict(called, corrected, refusal))
            called = {thing.id: thing.name for _, thing in _made(corrected.steps)} | called
            if len(conflicts) == limits.CONFLICTS:
                break
            continue
        if seq in wanted:
            stored.append(Replacement(entry=seq, replace=tuple(step.command for step in steps)))
        if seq in wanted or _outcome(steps) != _outcome(corrected.steps):
            how: EntryStatus = (
                "redecided" if seq not in wanted else "amended" if steps else "voided"
            )
            revised.append(EntryRevised(entry=seq, how=how, steps=steps))
    if conflicts:
        raise conflicting(conflicts)
    return tuple(stored), revised, story


def journeys_again(
    game: AnyRules,
    version_of: Callable[[str], int],
    campaign: Campaign,
    history: History[Campaign],
    first: int,
) -> tuple[list[EntryRevised], Story]:
    """For an undo from entry `first` on: the journeys since then are all that still stands."""
    story, revised = history.state_at(first - 1).story, []
    for corrected in Window(game, history, first, campaign.travel.last, campaign.seq):
        entry = corrected.entry
        if isinstance(entry.command, journeys.Command):
            version, commands = version_of(entry.rules), [entry.command]
            try:
                steps, story = _decide_again(
                    game, version, campaign, story, corrected, commands, None, False
                )
            except Refusal as refusal:
                raise conflicting([_conflict(campaign.every_name(), corrected, refusal)]) from None
            if _outcome(steps) != _outcome(corrected.steps):
                revised.append(EntryRevised(entry=entry.seq, how="redecided", steps=steps))
    return revised, story


def _conflict(called: Mapping[str, str], corrected: CorrectedEntry, refusal: Refusal) -> JsonValue:
    detail = names.without_ids(refusal.message, called)
    found: dict[str, JsonValue] = {"entry": corrected.entry.seq, "code": refusal.code}
    if isinstance(corrected.entry.command, journeys.Command):
        found["journey"] = True
    return {**found, "detail": detail}


def conflicting(conflicts: list[JsonValue]) -> Refusal:
    count = names.counted(len(conflicts), "entry", "entries")
    message = f"{count} would no longer stand. Void or amend each in the same correction."
    if isinstance(first := conflicts[0], dict) and first.get("journey"):
        message = f"That cannot follow a journey that was made since. {first['detail']}"
    return Refusal("correction_conflicts", message, conflicts=conflicts)


def journey_stands(seq: int) -> Refusal:
    return Refusal(
        "not_correctable",
        "That is part of a journey, which is never corrected. The character travels back.",
        entry=seq,
    )


def _not_play(seq: int) -> Refusal:
    return Refusal(
        "not_correctable",
        "That is not play. Membership, disputes, league ties and corrections "
        "cannot be corrected; to change a correction, correct the same entry again.",
        entry=seq,
    )


def _decide_again(
    game: AnyRules,
    version: int,
    campaign: Campaign,
    story: Story,
    corrected: CorrectedEntry,
    commands: Sequence[model.Command],
    amending: Context[Campaign] | None,
    by_import: bool,
) -> tuple[tuple[Step, ...], Story]:
    """Under the `version` of the rules that the entry names, whatever now stands in its place."""
    standing = {step.command.model_dump_json() for step in corrected.steps} if amending else ()
    has_dice = any(step.dice for outcome in corrected.outcomes for step in outcome)
    unchanged = None
    # An import has said which notes are the same, as its rows move between entries.
    if amending and amending.text_writer and commands and not by_import:
        stood = (step.command for outcome in reversed(corrected.outcomes) for step in outcome)
        unchanged = binding.as_shown(campaign, stood, amending.text_writer)

    def decided(
        commands: Sequence[model.Command], ids: IdAllocator, amending: Context[Campaign] | None
    ) -> tuple[tuple[Step, ...], Story]:
        steps: list[Step] = []
        after = story
        for command in commands:
            # A command that is kept as it stood holds ids and references already.
            if amending and amending.text_writer and command.model_dump_json() not in standing:
                later_names, text_writer = campaign.story.names(), amending.text_writer
                command = binding.bind(game, after, command, text_writer, later_names, unchanged)
                command = binding.dated(
                    command, corrected.entry.recorded_on(amending.now.tzinfo or UTC)
                )
                if len(corrected.steps) == 1:
                    command = game.amended(corrected.steps[0].command, command)
            if amending:
                binding.check_date(campaign, command, amending.now)
            kept = _dice_left(corrected, command, steps) if has_dice else []
            step, act = rules.decide(game, version, after, command, ids, no_new_dice, kept)
            steps.append(step)
            after = act.state
        return tuple(steps), after

    steps, after = decided(commands, _inherited_ids(corrected, commands), amending)
    if amending and len(steps) == 1 and (ids := _respelt(corrected.steps, steps)):
        return decided([steps[0].command], IdAllocator(corrected.entry.seq, ids), None)
    return steps, after


def _respelt(before: Sequence[Step], after: Sequence[Step]) -> dict[str, str] | None:
    """The ids to use where one name alone has changed, and a namesake has confused the ids."""
    old, new = ([thing for _, thing in _made(steps)] for steps in (before, after))
    if len(old) != len(new) or [thing.id for thing in old] == [thing.id for thing in new]:
        return None
    pairs = list(zip(old, new, strict=True))
    alike = all(
        was == now.model_copy(update={"id": was.id, "name": was.name}) for was, now in pairs
    )
    respelt = sum(was.name != now.name for was, now in pairs) == 1
    return {was.id: now.name for was, now in pairs} if alike and respelt else None


def _inherited_ids(corrected: CorrectedEntry, commands: Sequence[model.Command]) -> IdAllocator:
    """Hands the ids that the entry made on to its replacement."""
    outcomes = [outcome for outcome in corrected.outcomes if outcome]
    # Commands that stood here before get the very ids that they had then.
    same = [outcome for outcome in outcomes if [s.command for s in outcome] == list(commands)]
    outcomes += same[-1:]
    made = {thing.id: thing.name for outcome in outcomes for _, thing in _made(outcome)}
    if not made:
        return IdAllocator(corrected.entry.seq)
    # Only a thing of the latest outcome can have been renamed. The others' ids stay theirs.
    renamed = {
        thing.id
        for old, thing in _made(outcomes[-1])
        if not any(_fields_naming(thing, old) <= _fields_naming(thing, new) for new in commands)
    }
    return IdAllocator(
        corrected.entry.seq, made, {name for id, name in made.items() if id not in renamed}
    )


def _made(steps: Sequence[Step]) -> list[tuple[model.Command, model.Made]]:
    return [(step.command, e) for step in steps for e in step.events if isinstance(e, model.Made)]


def _fields_naming(thing: model.Made, command: model.Command) -> set[str]:
    """Where the name stands matters: a character may share it with their player or their Kind."""
    fields = command.model_dump(mode="json").items()
    return {field for field, value in fields if json.dumps(thing.name) in json.dumps(value)}


def _dice_left(corrected: CorrectedEntry, command: model.Command, decided: Sequence[Step]) -> Kept:
    """The dice that `command` may inherit from any outcome of the entry, best claim first.

    Its own come first, then the server's, then the latest reported. No throw is used twice.
    """
    kept: Kept = []
    own: Kept = []
    for outcome in reversed(corrected.outcomes):
        new = [die for step in outcome for die in step.dice.items()]
        kept += [die for die in new if die not in kept]
        own = own or [die for s in outcome if s.command == command for die in s.dice.items()]
    for die in (die for step in decided for die in step.dice.items()):
        if die in kept:
            kept.remove(die)
    return sorted(
        kept,
        key=lambda die: (own.index(die) if die in own else len(own), die[1].source != "server"),
    )


def _outcome(steps: Sequence[Step]) -> list[object]:
    return [(step.dice, step.events) for step in steps]
