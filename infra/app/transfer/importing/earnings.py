"""Where a game scores all that was gained, a sheet's spending must not be netted against it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from domain.play.game import AnyRules
from domain.play.story import Story
from infra.app.access.admission import Access
from infra.app.transfer.importing.cast import Cast
from infra.app.transfer.importing.imported import Imported
from infra.app.transfer.importing.update import Line


def _earned(game: AnyRules) -> str:
    return game.earned(max(game.versions)) or ""


def apart(access: Access, imported: Imported, cast: Cast, lines: Iterable[Line]) -> Iterator[Line]:
    """A row that both gains and spends becomes two: the gain, and then the spending."""
    game, version_of = access.game.rules, access.head.decider.version_of
    older = {e.entry.seq for e in imported.entries if not game.earned(version_of(e.entry.rules))}
    # Rows that earlier rules took whole stay so, or they would seem to have been edited.
    whole, number = {row.key for row in imported.rows if row.entry in older}, _earned(game)
    for line in lines:
        row, spent = line.row, line.row.spent.get(number, 0)
        gained = row.numbers.get(number, 0) + spent
        if spent and gained and line.key not in whole:
            spending = replace(row, numbers={number: -spent}, note="", words={})
            yield Line(row, cast.key(replace(row, numbers={**row.numbers, number: gained})))
            yield Line(spending, cast.key(spending))
        else:
            yield line


def by_way_of_gains(
    game: AnyRules, story: Story, totals: Iterable[Line], dated: Iterable[Line], *, played: bool
) -> Iterator[Line]:
    """Before a total, the higher one that scores what the sheet shows to have been spent."""
    number, courses = _earned(game), defaultdict[str, list[int]](list)
    for line in dated:
        if (figure := line.row.figures.get(number)) is not None:
            courses[line.key.character].append(figure)
    for line in totals:
        id, spent = line.key.character, line.row.spent.get(number, 0)
        known = story.characters.get(id)
        # In play, a purse also holds what never scored, so its falls prove no gain.
        if not (known and played):
            spent = max(spent, sum(max(a - b, 0) for a, b in pairwise(courses[id])))
        if spent and not (known and known.dead):
            held = game.numbers(story, id) if known else {}
            has, total = held.get(number, 0), line.row.numbers[number]
            unscored = total + spent - held.get(game.score, 0)
            if unscored > max(total - has, 0):
                yield Line(replace(line.row, numbers={number: has + unscored}, note=""), line.key)
        yield line
