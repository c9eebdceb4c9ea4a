"""Says once what would otherwise be said several times in a row."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from domain.model import Event
from domain.names import listed
from projections.game import Namer

_PLURAL = {"is": "are", "was": "were", "has": "each have"}
# After these, a verb in the present would have to agree too.
_SINGULAR = ("still", "now")


def condensed(told: Iterable[tuple[Event, str]], name: Namer) -> Iterator[str]:
    """Events' sentences, with any that differ only in who they begin with made into one."""

    def parted(event: Event, sentence: str) -> tuple[str, str]:
        id = getattr(event, "character", None)
        who = name(id) if isinstance(id, str) else ""
        verb = sentence.removeprefix(f"{who} ").partition(" ")[0].rstrip(".")
        agrees = verb in _PLURAL or not (verb.endswith("s") or verb in _SINGULAR)
        if who and sentence.startswith(f"{who} ") and agrees:
            return who, sentence.removeprefix(f"{who} ")
        return "", sentence

    repeats = groupby(parted(event, sentence) for event, sentence in told if sentence)
    counted = ((who, _repeated(rest, len(list(same)))) for (who, rest), same in repeats)
    for (named, rest), alike in groupby(counted, lambda each: (bool(each[0]), each[1])):
        everyone = [who for who, _ in alike]
        if not named:
            yield rest
        elif len(everyone) == 1:
            yield f"{everyone[0]} {rest}"
        else:
            verb, space, more = rest.partition(" ")
            yield f"{listed(everyone)} {_PLURAL.get(verb, f'each {verb}')}{space}{more}"


def _repeated(sentence: str, times: int) -> str:
    often = "twice" if times == 2 else f"{times} times"
    return sentence if times == 1 else f"{sentence.removesuffix('.')}, {often}."
