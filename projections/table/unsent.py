"""Forms that are filled in and not sent, known by their moves. An act drops those that it ends."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence

from domain.campaign.state import Campaign
from projections.game import Game
from projections.table.moves import folded_moves, table_moves

Fields = Mapping[str, object]


def _offered(game: Game, campaign: Campaign, about: Iterable[Fields]) -> dict[str, str]:
    """Each move's label, by its mark. That holds only what the move settles, and nothing typed."""
    sheets = {value for fields in about for value in fields.values() if isinstance(value, str)}
    return {
        json.dumps([{"type": move.type, **move.given}, move.on], sort_keys=True): move.label
        for _, move in table_moves(game, campaign) + folded_moves(game, campaign, sorted(sheets))
    }


def _settled(mark: str) -> Fields:
    fields: Fields = json.loads(mark)[0]
    return fields


def marks(game: Game, campaign: Campaign, forms: Sequence[Sequence[Fields]]) -> list[set[str]]:
    """For each form, given as the fields of its commands: the moves that it has begun."""
    if not (every := [fields for form in forms for fields in form]):
        return [set() for _ in forms]
    offered = {mark: _settled(mark).items() for mark in _offered(game, campaign, every)}

    def closest(fields: Fields) -> set[str]:
        """An attack on the Ghoul is not also an attack on anybody."""
        fits = {mark: given for mark, given in offered.items() if given <= fields.items()}
        return {mark for mark, given in fits.items() if not any(given < g for g in fits.values())}

    return [set[str]().union(*map(closest, form)) for form in forms]


def ended(game: Game, before: Campaign, after: Campaign, begun: Collection[str]) -> dict[str, str]:
    """Those of the moves that could be made before and cannot be after, with their labels."""
    if not begun:
        return {}
    about = [*map(_settled, begun)]
    was, now = _offered(game, before, about), _offered(game, after, about)
    return {mark: label for mark, label in was.items() if mark in begun and mark not in now}
