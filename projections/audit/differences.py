"""What differs between two states of a story, and what a correction would change."""

from collections.abc import Iterable

from pydantic import BaseModel

from domain.campaign.corrected_history import CorrectedEntry, EntryStatus
from domain.campaign.state import Campaign
from domain.entry import Step
from domain.play.story import Story
from projections.game import CharacterView, Game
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


def _held(sheet: CharacterView) -> dict[str, str]:
    """Each list of named things on a sheet, such as Treasures, as their names."""
    lists = {field: things for field, things in sheet if isinstance(things, list)}
    named = {f: [t.name for t in things if hasattr(t, "name")] for f, things in lists.items()}
    return {field: ", ".join(sorted(names)) for field, names in named.items() if names}


def differences(game: Game, campaign: Campaign, before: Story, after: Story) -> list[Difference]:

    def facts(story: Story, id: str) -> dict[str, int | str]:
        if id not in story.characters:
            return {}
        sheet = game.views.character(story, id)
        who = {"name": sheet.name, "player": sheet.player}
        return {
            **who,
            **game.rules.numbers(story, id),
            "condition": sheet.condition,
            "retired": "yes" if story.characters[id].retired else "no",
            **_held(sheet),
        }

    found = []
    for id in {**before.characters, **after.characters}:
        was, now = before.characters.get(id), after.characters.get(id)
        if was is now or was == now:
            continue
        old, new = facts(before, id), facts(after, id)
        fields = list({**old, **new})
        if not (old and new):
            # Of a character who comes or goes, only what they have to show for their play.
            worth = [field for field in game.rules.importable if (old or new)[field]]
            fields = list(dict.fromkeys(("name", game.rules.score, *worth)))
        found += [
            Difference(
                character=campaign.name_of(id),
                field=field,
                label=game.views.labels.get(field, field),
                before=old.get(field),
                after=new.get(field),
            )
            for field in fields
            if old.get(field) != new.get(field)
        ]
    return found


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
