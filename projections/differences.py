"""What differs between two states of a story, and what a correction would change."""

from collections.abc import Iterable

from pydantic import BaseModel

from domain.campaign.retelling import Revision, Told
from domain.campaign.state import Campaign
from domain.games import GAMES
from domain.play.story import Story
from projections.games import VIEWS
from projections.narration import narrate


class Difference(BaseModel):
    """There is no `before` for a character who is new, and no `after` for one who is voided."""

    character: str
    field: str
    label: str
    before: int | str | None = None
    after: int | str | None = None


class Outcome(BaseModel):
    entry: int
    how: Revision
    before: str
    after: str | None = None


def differences(campaign: Campaign, before: Story, after: Story) -> list[Difference]:
    game, views = GAMES[campaign.game], VIEWS[campaign.game]

    def facts(story: Story, id: str) -> dict[str, int | str]:
        if id not in story.characters:
            return {}
        sheet = views.character(story, id)
        return {"name": sheet.name, **game.numbers(story, id), "condition": sheet.condition}

    found = []
    for id in {**before.characters, **after.characters}:
        if before.characters.get(id) == after.characters.get(id):
            continue
        old, new = facts(before, id), facts(after, id)
        found += [
            Difference(
                character=campaign.name_of(id),
                field=field,
                label=views.labels.get(field, field),
                before=old.get(field),
                after=new.get(field),
            )
            for field in ({**old, **new} if old and new else ("name", game.score))
            if old.get(field) != new.get(field)
        ]
    return found


def outcomes(campaign: Campaign, window: Iterable[Told], correction: int) -> list[Outcome]:
    """Each entry that one correction revised, as it stood before and after."""
    return [
        Outcome(
            entry=told.entry.seq,
            how=revised.how,
            before=narrate(campaign, before) if before else "(voided)",
            after=narrate(campaign, revised.steps) if revised.steps else None,
        )
        for told in window
        for before, (seq, revised) in zip(told.versions, told.revisions, strict=False)
        if seq == correction
    ]
