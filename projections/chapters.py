"""Sessions as chapters: when each was played, who came, and what each character gained."""

from collections.abc import Mapping
from datetime import date, datetime

from domain.campaign.state import Campaign
from domain.play.story import Story
from projections.game import Game, View


class Closing(View):
    """How things stood as a session ended, or stand now in the latest."""

    number: int
    last: int
    title: str | None
    played_on: date | None
    # By character's id.
    numbers: dict[str, Mapping[str, int]]
    here: list[str]
    dead: list[str]
    # At the table in a session that was imported. They attended it only if they played on in it.
    seated: tuple[str, ...] = ()
    # When the next session began, and who was there as it did.
    next_at: datetime | None = None
    next_here: tuple[str, ...] = ()


class Gain(View):
    field: str
    label: str
    is_score: bool
    by: int
    now: int


class Attendee(View):
    id: str
    name: str
    # False for one whose numbers changed in their absence.
    present: bool
    joined: bool
    died: bool
    gains: list[Gain]


class Chapter(View):
    number: int
    title: str | None
    # As the GM gave it, if they did.
    played_on: date | None
    began_at: datetime | None
    # Its first and last entries.
    first: int
    last: int
    characters: list[Attendee]
    absent: list[str]


class Chapters(View):
    sessions: list[Chapter]
    # The cursor for the next page, if there is more: pass it as `after`, or as `before`.
    next: int | None = None


def closing(game: Game, story: Story, last: int) -> Closing:
    everyone = story.characters.values()
    return Closing(
        number=story.session.number,
        last=last,
        title=story.session.title,
        played_on=story.session.played_on,
        numbers={c.id: game.rules.numbers(story, c.id) for c in everyone},
        here=[c.id for c in everyone if story.attends(c.id)],
        dead=[c.id for c in everyone if c.dead],
        seated=tuple(c.id for c in story.party() if not story.attends(c.id)),
    )


def chapter(game: Game, campaign: Campaign, previous: Closing | None, own: Closing) -> Chapter:
    fields = dict.fromkeys((game.rules.score, *game.rules.importable))
    gone = previous.dead if previous else []
    came = {*own.here, *(previous.next_here if previous else ())}.difference(gone)
    characters, absent = [], []
    for id, numbers in own.numbers.items():
        had = previous.numbers.get(id, {}) if previous else {}
        gains = [
            Gain(
                field=field,
                label=game.views.label_for(field, by),
                is_score=field == game.rules.score,
                by=by,
                now=numbers[field],
            )
            for field in fields
            if (by := numbers[field] - had.get(field, 0))
        ]
        if gains and id in own.seated:
            came.add(id)
        name, died = campaign.name_of(id), id in own.dead and id not in gone
        if id in came or gains:
            characters.append(
                Attendee(
                    id=id, name=name, present=id in came, joined=not had, died=died, gains=gains
                )
            )
        if id not in came and id not in own.dead:
            absent.append(name)
    return Chapter(
        number=own.number,
        title=own.title,
        played_on=own.played_on,
        began_at=previous.next_at if previous else None,
        first=previous.last + 1 if previous else 1,
        last=own.last,
        characters=characters,
        absent=absent,
    )
