"""Bounds on JSON from outside, checked before it is parsed.

A few bytes of JSON make an object, or an error, of hundreds. So a limit on bytes is not enough.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from domain.refusal import Malformed, TooLarge

DEPTH = 32
# Of an entry apart from its events, and of each of those. A correction may have very many.
PART_VALUES = 300_000
ENTRY_VALUES = 3_000_000

_STRING = rb'"(?:[^"\\]++|\\.)*+"'
# Up to the next bracket or comma that is outside a string, or else to where the JSON ends.
_TO_MARK = re.compile(rb'(?:[^"\[\]{},]++|%s)*+([\[\]{},]?)' % _STRING, re.DOTALL)


def _nested(depth: int) -> bytes:
    inner = rb"|[\[{]%s[\]}]" % _nested(depth - 1) if depth else b""
    return rb'(?:[^"\[\]{}]++|%s%s)*+' % (_STRING, inner)


# It passes an ordinary entry in a sixth of the time that going from mark to mark takes.
_SHALLOW = re.compile(_nested(DEPTH), re.DOTALL)


def _too_many(most: int) -> TooLarge:
    return TooLarge("too_many_values", f"The limit is {most:,} values in one body.", limit=most)


def _marks(text: bytes, most_values: int) -> Iterator[tuple[re.Match[bytes], int, int]]:
    """Each bracket and comma, with the depth after it and how many values have begun."""
    depth = values = 0
    for found in _TO_MARK.finditer(text):
        if not (mark := found[1]):
            return
        if mark in b"]}":
            depth -= 1
        else:
            depth += mark != b","
            if (values := values + 1) > most_values:
                raise _too_many(most_values)
            if depth > DEPTH:
                raise Malformed("malformed", f"Values may be nested {DEPTH} deep.", limit=DEPTH)
        yield found, depth, values
        # A parser reads no further either.
        if depth <= 0:
            return


def bounded(text: bytes, most_values: int) -> bytes:
    """The same text, if it has no more values than that and is not nested too deep."""
    if len(text) > most_values or not _SHALLOW.fullmatch(text):
        for _ in _marks(text, most_values):
            pass
    return text


def entry_in_parts(line: bytes) -> tuple[bytes, list[bytes]]:
    """An entry, and any events that were taken out of it so that each part is within bounds."""
    if len(line) <= PART_VALUES:
        return bounded(line, PART_VALUES), []
    # Where each event begins, and where the last ends.
    cuts: list[int] = []
    before = 0
    for found, depth, values in _marks(line, ENTRY_VALUES):
        if values - before > PART_VALUES:
            raise _too_many(PART_VALUES)
        if not cuts:
            cuts_here = depth == 2 and found[0] == b'"events":['
        else:
            cuts_here = depth == 1 or (depth == 2 and found[1] == b",")
        if cuts_here:
            cuts.append(found.end())
            before = values
        # Only as the last field, where no other of that name can be read in its place.
        if cuts and depth == 1:
            if line[found.end() - 1 :] != b"]}":
                break
            events = [line[start : end - 1] for start, end in pairwise(cuts)]
            return line[: cuts[0]] + b"]}", events if events != [b""] else []
    return bounded(line, PART_VALUES), []
