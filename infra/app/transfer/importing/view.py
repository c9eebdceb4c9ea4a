"""What an import did, or would do."""

from collections.abc import Iterator

from domain.play.story import Story
from infra.app.access.admission import Access
from infra.spreadsheets.reading import Reading
from projections.audit.differences import Difference
from projections.game import View
from projections.log.entries import Entries
from projections.viewer import Viewer


class Total(View):
    field: str
    label: str
    # Empty for a new character.
    before: int | None
    after: int


class Totals(View):
    character: str
    player: str
    numbers: list[Total]


class ImportView(Entries):
    # Rows that an earlier import has already brought in.
    skipped: int
    changes: list[Difference]
    # Of each character whom the file names or the import changes.
    totals: list[Totals]
    reading: Reading
    # Pass it as `previewed`, and the import is made only if it would still do just this.
    preview: str
    # Set where the file is not Unicode. If its accents look wrong, state another as `encoding`.
    assumed_encoding: str | None = None


Outcome = tuple[ImportView, Viewer]


def totals(access: Access, before: Story, after: Story, named: set[str]) -> Iterator[Totals]:
    game = access.game
    for id, character in after.characters.items():
        if id in named or before.characters.get(id) != character:
            old = game.rules.numbers(before, id) if id in before.characters else {}
            new = game.rules.numbers(after, id)
            numbers = [
                Total(field=n, label=game.labels(after)[n], before=old.get(n), after=new[n])
                for n in dict.fromkeys((*game.rules.importable_in(after), game.rules.score))
            ]
            yield Totals(character=character.name, player=character.player, numbers=numbers)
