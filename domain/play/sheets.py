"""A sheet as plain data, which is how it goes between tables, and a correction's change to one."""

from collections.abc import Callable, Mapping
from dataclasses import fields
from functools import cache
from typing import Any, get_args, get_type_hints

from pydantic import TypeAdapter

from domain import limits, names
from domain.frozen import replace
from domain.play.game import AnyRules
from domain.play.story import Character
from domain.refusal import Refusal

Sheet = dict[str, Any]

# Who plays a character, and whether they are at the table, is each table's own business.
_THE_TABLES = frozenset(each.name for each in fields(Character)) - {"name"}


@cache
def _adapter(game: AnyRules) -> TypeAdapter[Character]:
    return TypeAdapter(get_args(get_type_hints(game.story_type)["characters"])[1])


def _staying(game: AnyRules) -> set[str]:
    return {*_THE_TABLES, *game.luggage.stays}


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    if isinstance(value, int) and abs(value) > limits.SEQ:
        raise unreadable()
    return [*map(_plain, value)] if isinstance(value, list | tuple) else value


def unreadable() -> Refusal:
    return Refusal("bad_sheet", "That is not a sheet of this game.")


def write(game: AnyRules, character: Character, *, defaults: bool = False) -> Sheet:
    """Defaults are left out, so that a field which is added later changes no old entry."""
    stay = _staying(game)
    dumped = _adapter(game).dump_python(character, exclude=stay, exclude_defaults=not defaults)
    sheet: Sheet = _plain(dumped)
    return sheet


def read(game: AnyRules, sheet: Sheet, here: Character | None = None) -> Character:
    """The character who has this sheet, with all that waited `here` for them."""
    try:
        own = {field: value for field, value in sheet.items() if field not in _staying(game)}
        character = _adapter(game).validate_python({**own, "id": "", "player": ""})
    except ValueError:
        raise unreadable() from None
    waited = _staying(game) if here else ()
    return replace(character, **{field: getattr(here, field) for field in waited})


def _each_id(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, Mapping):
        return {k: v if k == "name" else _each_id(v, change) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_each_id(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def id_abroad(id: str, table: str) -> str:
    """An id names an entry of one log, so at any other table it says which log."""
    return f"{id}@{table}" if names.ID.fullmatch(id) else id


def id_at(id: str, table: str) -> str:
    home = id.removesuffix(f"@{table}")
    return home if names.ID.fullmatch(home) else id


def abroad(value: Any, table: str) -> Any:
    return _each_id(value, lambda id: id_abroad(id, table))


def at(value: Any, table: str) -> Any:
    return _each_id(value, lambda id: id_at(id, table))


def merged(held: Any, was: Any, now: Any, who: str) -> Any:
    """What is `held` today, given that what left as `was` should have left as `now`.

    Numbers move by the difference, and things come and go by their ids. Any other fact changes
    only if play has not changed it since.
    """
    if was == now:
        return held
    sides = [side for side in (held, was, now) if side is not None]
    if len(sides) == 3 and all(type(side) is int for side in sides):
        return held + now - was
    if len(sides) == 3 and all(isinstance(side, dict) for side in sides):
        return _merged_fields(held, was, now, who)
    if len(sides) == 3 and all(map(_are_things, sides)):
        return _merged_things(held, was, now, who)
    return now if held == was else held


def _merged_fields(held: Sheet, was: Sheet, now: Sheet, who: str) -> Sheet:
    found = {}
    for key in {**held, **was, **now}:
        sides = [side.get(key) for side in (held, was, now)]
        if all(type(side[key]) is int for side in (held, was, now) if key in side):
            # A count that is left out is 0.
            sides = [side or 0 for side in sides]
        value = merged(sides[0], sides[1], sides[2], who)
        if value is not None or all(key in side for side in (held, was, now)):
            found[key] = value
    return found


def _are_things(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(e, dict) and "id" in e for e in value)


def _merged_things(held: list[Sheet], was: list[Sheet], now: list[Sheet], who: str) -> list[Sheet]:
    kept, old, new = ({thing["id"]: thing for thing in side} for side in (held, was, now))
    for id, thing in old.items():
        if thing == new.get(id):
            continue
        if id in kept and id in new:
            kept[id] = merged(kept[id], thing, new[id], who)
        elif id in kept:
            del kept[id]
        elif id not in new or _counts(thing) != _counts(new[id]):
            raise Refusal("no_longer_held", f"{who} no longer has {thing['name']}.")
    return [*kept.values(), *(new[id] for id in new if id not in old and id not in kept)]


def _counts(value: Any, *path: str) -> dict[tuple[str, ...], int]:
    """Every number in it, by where it stands."""
    if isinstance(value, dict):
        inner = (_counts(each, *path, key) for key, each in value.items())
    elif _are_things(value):
        inner = (_counts(each, each["id"], f"{each['name']}'s") for each in value)
    else:
        return {path: value} if type(value) is int else {}
    return {place: count for each in inner for place, count in each.items()}


def check_not_overdrawn(game: AnyRules, before: Sheet, after: Sheet, now: Sheet) -> None:
    """Only the score, and whatever play itself took below zero, may go there."""
    had, corrected = _counts(before), _counts(now)
    for place, count in _counts(after).items():
        held = had.get(place, 0)
        if count < 0 <= min(held, corrected.get(place, 0)) and place[-1] != game.score:
            what = " ".join(place[1:] or place)
            message = f"{before['name']} has {held} {what} left, and cannot lose {held - count}."
            raise Refusal("below_zero", message)
