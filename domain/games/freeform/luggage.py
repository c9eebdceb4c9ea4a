"""Each table names its own counters, so a traveller's go by their names."""

from collections.abc import Mapping

from domain import names
from domain.frozen import replace
from domain.games.freeform.state import SCORE, Character, Table
from domain.play import luggage
from domain.refusal import Refusal


class Luggage(luggage.Luggage[Table, Character]):
    def terms(self, story: Table) -> Mapping[str, object]:
        return {"counters": names.folded(story.counters()[SCORE])}

    def packed(self, story: Table, character: Character) -> Character:
        called = {id: names.folded(name) for id, name in story.counters().items()} | {SCORE: SCORE}
        return replace(character, counts={called[id]: n for id, n in character.counts.items() if n})

    def unpacked(self, story: Table, character: Character) -> Character:
        ids = {names.folded(name): id for id, name in story.counters().items()} | {SCORE: SCORE}
        counts = {name: count for name, count in character.counts.items() if count}
        if lacking := sorted(counts.keys() - ids.keys()):
            message = f"{character.name} has {names.listed(lacking)}. Add a counter for that first."
            raise Refusal("other_options", message, options=["counters"])
        return replace(character, counts={ids[name]: count for name, count in counts.items()})
