"""Wording that every game shares, and saying once what would be said several times in a row."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from domain.model import Event
from domain.names import listed
from domain.play.characters import NumberAdjusted
from projections.game import Namer

_PLURAL = {"is": "are", "was": "were", "has": "each have"}
# After these, a verb in the present would have to agree too.
_SINGULAR = ("still", "now")


def adjusted(who: str, event: NumberAdjusted, labels: Mapping[str, str]) -> str:
    how = {"ruling": "By ruling, ", "import": "Imported: ", "report": ""}[event.mark]
    verb = "gained" if event.by > 0 else "lost"
    return f"{how}{who} {verb} {abs(event.by)} {event.label or labels[event.field]}."


def condensed(told: Iterable[tuple[Event, str]], name: Namer) -> list[str]:
    """Events' sentences, with any that differ only in who they begin with made into one."""
    said = [each for each in told if each[1]]
    parts = [_parted(event, sentence, name) for event, sentence in said] if said[1:] else []
    if len({rest for _, rest in parts}) == len(parts):
        return [sentence for _, sentence in said]
    counted = [(who, _repeated(rest, len(list(same)))) for (who, rest), same in groupby(parts)]
    return [
        _of_all([who for who, _ in alike], rest) if named else rest
        for (named, rest), alike in groupby(counted, lambda each: (bool(each[0]), each[1]))
    ]


def gathered(told: Sequence[tuple[Event, str]], name: Namer) -> list[str]:
    """Shorter still, for a headline: what one character did in the same way makes one list."""

    def deed(each: tuple[Event, str]) -> tuple[str, str] | None:
        who, rest = _parted(*each, name)
        verb, _, things = rest.partition(" ")
        is_plain = things and verb not in _PLURAL and not re.search(r"[,;:.] | and ", things)
        return (each[0].type, f"{who} {verb} ") if who and is_plain else None

    joined: list[tuple[Event, str]] = []
    for kind, group in groupby(told, deed):
        alike = list(group)
        start = kind[1] if kind else ""
        things = Counter(text.removeprefix(start).removesuffix(".") for _, text in alike)
        if kind and len(things) > 1:
            each = (thing if n == 1 else f"{thing} ({_often(n)})" for thing, n in things.items())
            alike = [(alike[0][0], f"{start}{listed(each)}.")]
        joined += alike
    return condensed(joined, name)


def _parted(event: Event, sentence: str, name: Namer) -> tuple[str, str]:
    """Who it begins with and the rest, if that could be said of several."""
    id = vars(event).get("character")
    if isinstance(id, str) and (who := name(id)) and sentence.startswith(f"{who} "):
        rest = sentence[len(who) + 1 :]
        verb = rest.partition(" ")[0].rstrip(".")
        if verb in _PLURAL or not (verb.endswith("s") or verb in _SINGULAR):
            return who, rest
    return "", sentence


def _of_all(everyone: list[str], rest: str) -> str:
    if len(everyone) == 1:
        return f"{everyone[0]} {rest}"
    verb, space, more = rest.partition(" ")
    return f"{listed(everyone)} {_PLURAL.get(verb, f'each {verb}')}{space}{more}"


def _often(times: int) -> str:
    return "twice" if times == 2 else f"{times} times"


def _repeated(sentence: str, times: int) -> str:
    return sentence if times == 1 else f"{sentence.removesuffix('.')}, {_often(times)}."
