"""Wording that every game shares, and saying once what would be said several times in a row."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from domain.model import Event
from domain.names import listed
from domain.play.characters import NumberAdjusted
from projections.game import Namer

_PLURAL = {"is": "are", "was": "were", "has": "each have"}
# After these, a verb in the present would have to agree too.
_SINGULAR = ("still", "now")


def adjusted(who: str, event: NumberAdjusted, labels: Mapping[str, str]) -> str:
    how = "By ruling," if event.mark == "ruling" else "Imported:"
    verb = "gained" if event.by > 0 else "lost"
    return f"{how} {who} {verb} {abs(event.by)} {labels[event.field]}."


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


def _repeated(sentence: str, times: int) -> str:
    often = "twice" if times == 2 else f"{times} times"
    return sentence if times == 1 else f"{sentence.removesuffix('.')}, {often}."
