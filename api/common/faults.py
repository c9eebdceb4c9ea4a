"""What pydantic finds wrong with a request, in words for people."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from domain import names

Path = tuple[str | int, ...]

# In a path, pydantic names each alternative of a union that it tried, and a mapping's key.
_NO_FIELD = re.compile(r"[a-z-]*\[.*\]|constrained-\w+|int|str|bool|float", re.S)
# By the start of the error's type.
_KINDS = {
    "int_": "a whole number",
    "float_": "a number",
    "finite_number": "a number",
    "bool_": "true or false",
    "string_type": "text",
    "string_unicode": "text",
    "datetime_": "a date and a time",
    "timezone_": "a time with its zone",
    "date_": "a date",
    "list_": "a list",
    "tuple_": "a list",
    "dict_": "an object with named fields",
    "model_": "an object with named fields",
}
_RULES = {
    "missing": "is needed",
    "extra_forbidden": "is not a field here",
    "greater_than_equal": "must be at least {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be at most {le}",
    "less_than": "must be less than {lt}",
    "literal_error": "must be {expected}",
    "string_too_long": "must have at most {max_length} characters",
    "string_too_short": "must not be blank",
    "too_long": "must have at most {max_length} items",
    "too_short": "must list at least {min_length}",
    "json_invalid": "cannot be read as JSON",
    "union_tag_not_found": "needs a `type`",
}


class Fault(NamedTuple):
    # For programs: the way to it, such as `give.loot`.
    field: str
    # To be shown beside that field, and to be read alone.
    beside: str
    in_full: str


def in_words(errors: Sequence[Mapping[str, Any]]) -> list[Fault]:
    """One for each field, however many of a union's alternatives it has failed."""
    by_field: dict[Path, list[Mapping[str, Any]]] = {}
    for error in errors:
        parts = (part[:100] if isinstance(part, str) else part for part in error["loc"])
        path = tuple(part for part in parts if not _NO_FIELD.fullmatch(str(part)))
        by_field.setdefault(path, []).append(error)
    return [_fault(*each) for each in by_field.items()]


def _fault(path: Path, errors: Sequence[Mapping[str, Any]]) -> Fault:
    field, kinds = ".".join(map(str, path)), [_kind(error) for error in errors]
    # An alternative that got past its type is the one that was meant.
    meant = next((error for error, kind in zip(errors, kinds, strict=True) if not kind), None)
    either = dict.fromkeys(word for kind in kinds for word in kind.split(" or "))
    said = _said(meant) if meant else f"must be {names.listed(either, 'or')}"
    if said[:1].isupper():
        return Fault(field, f"{said}.", f"{said}{_where(path)}.")
    last = max((n for n, part in enumerate(path) if isinstance(part, str)), default=0)
    subject = f"`{path[last]}`" if path else "The request"
    if path[last + 1 :] and isinstance(nth := path[-1], int):
        subject = f"Item {nth + 1} of {subject}"
    return Fault(field, f"This {said}.", f"{subject} {said}{_where(path[:last])}.")


def _kind(error: Mapping[str, Any]) -> str:
    return next((kind for start, kind in _KINDS.items() if error["type"].startswith(start)), "")


def _said(error: Mapping[str, Any]) -> str:
    """What follows the field's name, or with a capital, a sentence of its own."""
    type, facts = error["type"], error.get("ctx", {})
    if type == "union_tag_invalid":
        tag, known = facts["tag"][:100], facts["expected_tags"].split(", ")
        guess = names.nearest(tag, (each.strip("'") for each in known))
        return f"There is no command {tag} here" + (f". The nearest is {guess}" if guess else "")
    if type == "value_error":
        said: str = error["msg"].removeprefix("Value error, ").removesuffix(".")
        if said.startswith("must "):
            return said
        return said[:1].upper() + said[1:] if said[:1].isalpha() else f"The field {said}"
    return _RULES.get(type, "cannot be read").format_map(facts)


def _where(path: Path) -> str:
    """What it is part of, and which of a list that is in. A lone command goes without saying."""
    owner = [path[-1].replace("_", " ")] if path[1:] and isinstance(path[-1], str) else []
    rows = (
        f"{str(path[n - 1]).removesuffix('s').replace('_', ' ')} {part + 1}"
        for n, part in enumerate(path)
        if n and isinstance(part, int)
    )
    where = ", in ".join([*owner, *[*rows][:1]])
    return f" ({where})" if where else ""
