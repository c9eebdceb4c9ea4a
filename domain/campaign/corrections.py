"""Corrections work like a rebase: swap some commands, then decide every later one again."""

import json
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, JsonValue, SerializeAsAny

from domain import limits, model
from domain.book import Context
from domain.campaign import binding
from domain.campaign.disputes import check_entry
from domain.campaign.retelling import EntryRevised, Revision, Told, retell
from domain.campaign.state import Campaign
from domain.dice import Kept, no_new_dice
from domain.entry import Step
from domain.fields import Seq, Text
from domain.names import counted
from domain.play import rules
from domain.play.act import Mint
from domain.play.game import AnyGame
from domain.play.story import Story
from domain.refusal import Malformed, Refusal


class Replacement(model.Input):
    """No command voids the entry, one amends it, and more insert."""

    entry: Seq
    replace: tuple[SerializeAsAny[model.Command], ...]


class Correct(model.Command):
    """Void, amend or insert among earlier entries, in one act."""

    type: Literal["correct"] = "correct"
    reason: Text
    changes: Annotated[tuple[Replacement, ...], Field(min_length=1, max_length=limits.CHANGES)]

    slow = True


def decide(
    game: AnyGame, campaign: Campaign, changes: Sequence[Replacement], context: Context[Campaign]
) -> tuple[tuple[Replacement, ...], list[EntryRevised], Story]:
    """The changes as they are stored, each outcome that they change, and the corrected story."""
    wanted = {change.entry: change.replace for change in changes}
    if len(wanted) < len(changes):
        raise Malformed("named_twice", "A correction may name each entry once.")
    check_entry(campaign, max(wanted))
    first = min(wanted)
    story, window = retell(game, context.history, first, campaign.seq)
    if fixed := wanted.keys() - {told.entry.seq for told in window if told.is_play}:
        raise Refusal(
            "not_correctable",
            f"Entry {min(fixed)} is not play. Membership, disputes, league ties and corrections "
            "cannot be corrected; to change a correction, correct the same entry again.",
            entry=min(fixed),
        )

    stored: list[Replacement] = []
    revised: list[EntryRevised] = []
    conflicts: list[JsonValue] = []
    for told in window:
        seq = told.entry.seq
        if seq < first or not (told.steps or seq in wanted):
            story = rules.fold(game, story, told.steps)
            continue
        try:
            if seq in wanted:
                steps, story = _decide_again(game, campaign, story, told, wanted[seq], context)
            else:
                commands = [step.command for step in told.steps]
                steps, story = _decide_again(game, campaign, story, told, commands, None)
        except Refusal as refusal:
            # Go on without it, so that one reply lists every conflict.
            conflicts.append({"entry": seq, "code": refusal.code, "detail": refusal.message})
            if len(conflicts) == limits.CONFLICTS:
                break
            continue
        if seq in wanted:
            stored.append(Replacement(entry=seq, replace=tuple(step.command for step in steps)))
        if seq in wanted or _outcome(steps) != _outcome(told.steps):
            how: Revision = "redecided" if seq not in wanted else "amended" if steps else "voided"
            revised.append(EntryRevised(entry=seq, how=how, steps=steps))
    if conflicts:
        raise Refusal(
            "correction_conflicts",
            f"{counted(len(conflicts), 'entry', 'entries')} would no longer stand. "
            "Void or amend each in the same correction.",
            conflicts=conflicts,
        )
    return tuple(stored), revised, story


def _decide_again(
    game: AnyGame,
    campaign: Campaign,
    story: Story,
    told: Told,
    commands: Sequence[model.Command],
    amending: Context[Campaign] | None,
) -> tuple[tuple[Step, ...], Story]:
    earlier = [step for version in told.versions for step in version]
    made = {e.id: e.name for step in earlier for e in step.events if isinstance(e, model.Made)}
    dumped = json.dumps([command.model_dump(mode="json") for command in commands]) if made else ""
    mint = Mint(told.entry.seq, made, {n for n in made.values() if json.dumps(n) in dumped})
    steps: list[Step] = []
    for command in commands:
        if amending and amending.scribe:
            command = binding.bind(game, story, command, amending.scribe, campaign.story.names())
            command = binding.dated(campaign, command, told.entry.recorded_at)
        if amending:
            binding.check_date(campaign, command, amending.now)
        kept = _dice_left(told, command, steps)
        step, act = rules.decide(game, story, command, mint, no_new_dice, kept)
        steps.append(step)
        story = act.state
    return tuple(steps), story


def _dice_left(told: Told, command: model.Command, decided: Sequence[Step]) -> Kept:
    """The dice that `command` may inherit from any version of the entry, best claim first.

    Its own come first, then the server's, then the latest reported. No throw is used twice.
    """
    kept: Kept = []
    for version in reversed(told.versions):
        new = [die for step in version for die in step.dice.items()]
        kept += [die for die in new if die not in kept]
    for die in (die for step in decided for die in step.dice.items()):
        if die in kept:
            kept.remove(die)
    same = [step for version in told.versions for step in version if step.command == command]
    own = list(same[-1].dice.items()) if same else []
    return sorted(kept, key=lambda die: (die not in own, die[1].source != "server"))


def _outcome(steps: Sequence[Step]) -> list[object]:
    return [(step.dice, step.events) for step in steps]
