"""What differs from game to game, as the OpenAPI document describes it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, get_args

from pydantic import Field, create_model

from api.games import GAMES
from domain import limits
from domain.campaign import schema
from domain.decider import tagged
from domain.model import Input
from projections.game import Game
from projections.table.party import PartyView

_NAMES = Counter(c.__name__ for game in GAMES.values() for c in get_args(game.rules.commands))


def _any_of(types: Iterable[Any]) -> Any:
    return reduce(or_, types)


@cache
def batch_of(command: Any, name: str = "Batch") -> Any:
    items: Any = tuple.__class_getitem__((command, ...))
    commands = Annotated[items, Field(min_length=1, max_length=limits.BATCH, fail_fast=True)]
    return create_model(name, __base__=Input, commands=commands)


def _commands(game: Game) -> Any:
    """A command that shares its name with another game's is called after its own."""
    own = get_args(game.rules.commands)
    named = (schema.named_for(game.rules, c) if _NAMES[c.__name__] > 1 else c for c in own)
    return tagged(schema.posted(game.rules, _any_of(named)))


def _party(game: Game) -> Any:
    table: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in game.views.party_type.model_fields.items()
    }
    sheets: Any = list.__class_getitem__(game.views.character_type)
    return schema.named_for(game.rules, PartyView, characters=sheets, **table)


_COMMANDS = {id.title().replace("-", ""): _commands(game) for id, game in GAMES.items()}
# Games share tags, so one body may fit several.
ANY_COMMAND = _any_of(_COMMANDS.values())
ANY_BATCH = _any_of(batch_of(command, f"{name}Batch") for name, command in _COMMANDS.items())
ANY_CHARACTER = _any_of(game.views.character_type for game in GAMES.values())
ANY_PARTY = _any_of(map(_party, GAMES.values()))
