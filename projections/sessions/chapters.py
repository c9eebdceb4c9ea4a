"""Sessions as chapters: when each was played, who came, and what each character gained."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from itertools import filterfalse
from operator import itemgetter
from typing import NamedTuple

from domain.campaign.state import Campaign
from domain.play.story import Story
from projections.game import Game, View
from projections.sessions.strays import OWN, Numbers, Strays


class Closing(View):
    """How things stood as a session ended, or stand now in the latest."""

    number: int
    last: int
    title: str | None
    played_on: date | None
    fields: tuple[str, ...]
    # By character's id, those fields with spaces between: most of a club's are never read.
    numbers: dict[str, str]
    here: list[str]
    dead: list[str]
    # At the table in a session that was imported. They attended it only if they played on in it.
    seated: tuple[str, ...] = ()
    # When the next session began, and who was there as it did.
    next_at: datetime | None = None
    next_here: tuple[str, ...] = ()
    # Of travellers: how much of each number was gained at other tables, and who has left.
    brought: Mapping[str, Mapping[str, int]] = {}
    away: tuple[str, ...] = ()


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


class OtherDate(View):
    """A date that has imported rows, and no session."""

    played_on: date
    characters: list[Attendee]


class Chapter(View):
    number: int
    title: str | None
    # As the GM gave it, if they did.
    played_on: date | None
    began_at: datetime | None
    # The first and last entries that were recorded during it.
    first: int
    last: int
    characters: list[Attendee]
    absent: list[str]
    # Between it and the next.
    other_dates: list[OtherDate]


class Chapters(View):
    sessions: list[Chapter]
    # The cursor for the next page, if there is more: pass it as `after`, or as `before`.
    next: int | None = None


def closing(
    game: Game, story: Story, last: int, like: tuple[Story, Closing] | None = None
) -> Closing:
    """`like` is any other story with its closing, which lends the numbers of sheets in both."""
    everyone, numbers = story.characters.values(), partial(game.rules.numbers, story)
    fields = next((tuple(numbers(id)) for id in story.characters), ())
    packed, known = " ".join(["%d"] * len(fields)), {}
    if like and like[0].options == story.options:
        known = like[1].numbers | dict.fromkeys((c.id for c in story.changed_since(like[0])), "")
    return Closing(
        number=story.session.number,
        last=last,
        title=story.session.title,
        played_on=story.session.played_on,
        fields=fields,
        numbers={
            id: known.get(id) or packed % itemgetter(*fields)(numbers(id))
            for id in story.characters
        },
        here=[c.id for c in everyone if story.attends(c.id)],
        dead=[c.id for c in everyone if c.dead],
        seated=tuple(c.id for c in story.party() if not story.attends(c.id)),
        brought={c.id: c.journey.brought for c in everyone if c.journey},
        away=tuple(c.id for c in everyone if c.journey and c.away),
    )


@dataclass(frozen=True)
class Reckoning:
    """What came of one date. It leaves out those whose numbers stood still at home."""

    before: Numbers
    after: Numbers
    joined: set[str]
    came: set[str]
    # Made already by the order of the log, but not by the dates of play. They are not in `after`.
    yet_to_join: Set[str] = frozenset()


def _played(
    strays: Strays, closed: Closing | None, only: Iterable[str] | None, *, afterwards: bool
) -> tuple[Numbers, list[str]]:
    """Everybody's numbers with each stray on its own date, and who had been made by then."""
    numbers: Numbers = defaultdict(Counter)
    if closed is None:
        return numbers, []
    shift, packed = strays.shift(closed.number, afterwards=afterwards), closed.numbers
    for id in packed if only is None else filter(packed.__contains__, only):
        dict.update(numbers[id], zip(closed.fields, map(int, packed[id].split()), strict=True))
    recorded = set(numbers)
    for id, some in shift.numbers.items():
        numbers[id].update(some)
    return numbers, [id for id in numbers if (id in recorded) + shift.made.get(id, 0)]


class Settled(NamedTuple):
    """As things stood before the next session, by the dates of play."""

    number: int
    numbers: Mapping[str, Mapping[str, int]]


def settled(strays: Strays, closed: Closing, only: Collection[str] | None = None) -> Settled:
    numbers, made = _played(strays, closed, only, afterwards=True)
    return Settled(closed.number, {id: numbers[id] for id in made if only is None or id in only})


def settled_scores(strays: Strays, closed: Closing, score: str) -> dict[str, int]:
    """What `settled` gives of that one number, without unpacking all of everybody's."""
    strayed = settled(strays, closed, strays.characters).numbers
    nth = closed.fields.index(score) if closed.numbers else 0
    found = {
        id: int(packed.split()[nth])
        for id, packed in closed.numbers.items()
        if id in strayed or id not in strays.characters
    }
    return found | {id: numbers.get(score, 0) for id, numbers in strayed.items()}


def reckoning(
    game: Game,
    story: Story,
    strays: Strays,
    previous: Closing | None,
    own: Closing,
    also: Iterable[str] = (),
) -> Reckoning:
    """It `also` takes in these characters, wherever they were."""
    active = None
    if previous and previous.fields == own.fields:
        busy = {*own.here, *own.seated, *previous.next_here, *strays.characters, *also}
        busy.update(id for id, sums in own.brought.items() if sums != previous.brought.get(id))
        busy.update(id for id, _ in own.numbers.items() ^ previous.numbers.items())
        active = [*filter(busy.__contains__, own.numbers)]
    before, known = _played(strays, previous, active, afterwards=True)
    after, made = _played(strays, own, active, afterwards=False)
    for id, brought in own.brought.items():
        before[id].update(brought)
        before[id].subtract(previous.brought.get(id, {}) if previous else {})
    rows = {each.character for each in strays.standing(own.number).get(OWN, ())}
    came = {*own.here, *(previous.next_here if previous else ())}
    came.update(
        id for id in own.seated if any(after[id][f] != before[id][f] for f in _gained(game, story))
    )
    # A row may be older than its character's making.
    after = {id: now for id, now in after.items() if id in made or id in rows or now != before[id]}
    return Reckoning(
        before=before,
        after=after,
        joined=set(made).difference(known),
        came=came.intersection(after).difference(previous.dead if previous else ()) | rows,
        yet_to_join=set(own.numbers if active is None else active).difference(after),
    )


def _afterwards(strays: Strays, own: Closing) -> Iterator[tuple[date, Reckoning]]:
    before, _ = _played(strays, own, strays.characters, afterwards=False)
    for day, found in strays.standing(own.number).items():
        if day != OWN:
            after = {each.character: before[each.character].copy() for each in found}
            for each in found:
                after[each.character].update(each.changes or {})
            joined = {each.character for each in found if each.kind == "character"}
            yield day, Reckoning({id: before[id] for id in after}, after, joined, set(after))
            before.update(after)


def _gained(game: Game, story: Story) -> Iterable[str]:
    return dict.fromkeys((game.rules.score, *game.rules.importable_in(story)))


def _attendees(
    game: Game, campaign: Campaign, reckoned: Reckoning, died: Collection[str] = ()
) -> Iterator[Attendee]:
    fields = _gained(game, campaign.story)
    for id, numbers in reckoned.after.items():
        gains = [
            Gain(
                field=field,
                label=game.label_for(campaign.story, field, by),
                is_score=field == game.rules.score,
                by=by,
                now=numbers[field],
            )
            for field in fields
            if (by := numbers[field] - reckoned.before[id][field])
        ]
        if id in reckoned.came or gains:
            yield Attendee(
                id=id,
                name=campaign.name_of(id),
                present=id in reckoned.came,
                joined=id in reckoned.joined,
                died=id in died,
                gains=gains,
            )


def chapter(
    game: Game, campaign: Campaign, strays: Strays, previous: Closing | None, own: Closing
) -> Chapter:
    reckoned, dead = reckoning(game, campaign.story, strays, previous, own), set(own.dead)
    died = dead.difference(previous.dead if previous else ())
    unmissed = {*reckoned.came, *dead, *own.away, *reckoned.yet_to_join}
    absent = filterfalse(unmissed.__contains__, own.numbers | reckoned.after)
    names = campaign.story.names()
    return Chapter(
        number=own.number,
        title=own.title,
        played_on=own.played_on,
        began_at=previous.next_at if previous else None,
        first=previous.last + 1 if previous else 1,
        last=own.last,
        characters=list(_attendees(game, campaign, reckoned, died)),
        absent=[names.get(id) or campaign.name_of(id) for id in absent],
        other_dates=[
            OtherDate(played_on=day, characters=list(_attendees(game, campaign, each)))
            for day, each in _afterwards(strays, own)
        ],
    )
