"""What differs between two states of a story, and what a correction would change."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pydantic import BaseModel

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.campaign.state import Campaign
from domain.entry import Step
from domain.play.story import Story
from projections.game import Game
from projections.wording.narration import narrate


class Difference(BaseModel):
    """A side is empty where the character was not in the story, or held nothing of the kind."""

    character: str
    field: str
    label: str
    before: int | str | None = None
    after: int | str | None = None


class Outcome(BaseModel):
    entry: int
    how: EntryStatus
    before: str
    after: str | None = None
    note_before: str | None = None
    note_after: str | None = None


def note_of(steps: Iterable[Step]) -> str | None:
    return "\n".join(filter(None, (step.command.note for step in steps))) or None


# A number, a word, or the names of things that are held.
Fact = int | str | tuple[str, ...]


class Changed(NamedTuple):
    """One fact of one character's sheet, by their id."""

    character: str
    field: str
    before: Fact | None
    after: Fact | None


def _facts(game: Game, story: Story, id: str) -> dict[str, Fact]:
    if id not in story.characters:
        return {}
    sheet = game.views.character(story, id)
    lists = {field: things for field, things in sheet if isinstance(things, list)}
    held = {f: [t.name for t in things if hasattr(t, "name")] for f, things in lists.items()}
    return {
        "name": sheet.name,
        "player": sheet.player,
        **game.rules.numbers(story, id),
        "condition": sheet.condition,
        "retired": "yes" if story.characters[id].retired else "no",
        **{field: tuple(sorted(names)) for field, names in held.items() if names},
    }


def changed(game: Game, before: Story, after: Story) -> Iterator[Changed]:
    for id in dict.fromkeys(
        c.id for c in before.changed_since(after) + after.changed_since(before)
    ):
        if before.characters.get(id) == after.characters.get(id):
            continue
        old, new = _facts(game, before, id), _facts(game, after, id)
        if old and new:
            # Of a counter that only one side has, the other has none.
            none = dict.fromkeys((*game.rules.counters(before), *game.rules.counters(after)), 0)
            old, new = {**none, **old}, {**none, **new}
        fields = list({**old, **new})
        if not (old and new):
            # Of a character who comes or goes, only what they have to show for their play.
            importable = game.rules.importable_in(before if old else after)
            worth = [field for field in importable if (old or new)[field]]
            fields = list(dict.fromkeys(("name", game.rules.score, *worth)))
        for field in fields:
            if old.get(field) != new.get(field):
                yield Changed(id, field, old.get(field), new.get(field))


def in_words(game: Game, campaign: Campaign, change: Changed) -> Difference:
    id, field, was, now = change
    before, after = (", ".join(side) if isinstance(side, tuple) else side for side in (was, now))
    label = game.labels(campaign.story).get(field, field)
    return Difference(
        character=campaign.name_of(id), field=field, label=label, before=before, after=after
    )


def differences(game: Game, campaign: Campaign, before: Story, after: Story) -> list[Difference]:
    return [in_words(game, campaign, change) for change in changed(game, before, after)]


def outcomes(
    game: Game, campaign: Campaign, window: Iterable[CorrectedEntry], correction: int
) -> list[Outcome]:
    """Each entry that one correction revised, as it stood before and after."""
    return [
        Outcome(
            entry=corrected.entry.seq,
            how=revised.how,
            before=narrate(game, campaign, before) if before else "(voided)",
            after=narrate(game, campaign, revised.steps) if revised.steps else None,
            note_before=note_of(before),
            note_after=note_of(revised.steps),
        )
        for corrected in window
        for before, (seq, revised) in zip(corrected.outcomes, corrected.revisions, strict=False)
        if seq == correction
    ]
