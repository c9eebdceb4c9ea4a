"""Which seats, and which people, may be one person. It only ever suggests."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from domain import names
from domain.league.people import name_refused
from projections.game import View
from projections.league.roster import SeatView

# Whatever stands for each session that somebody sat in.
Sessions = Set[object]


class Somebody(NamedTuple):
    name: str
    sessions: Sessions


class Suggestion(View):
    name: str
    # None for somebody who is not yet on the roster.
    person: str | None
    seats: list[SeatView]


def _words(name: str) -> list[str]:
    return [word for each in re.split(r"[\s.]+", name) if (word := names.letters(each))]


def _is_short_for(short: str, full: str) -> bool:
    """As Ann and Ann L. are for Ann Lee."""
    few, many = _words(short), _words(full)
    if not few or len(few) > len(many) or few == many or few[0] != many[0]:
        return False
    pairs = zip(few, many, strict=False)
    return all(a == b or (len(a) == 1 and a.isalpha() and b.startswith(a)) for a, b in pairs)


def _is_like(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    few, many = _words(short), _words(long)
    # As Annie is to Ann.
    pet = len(few) == len(many) == 1 and len(few[0]) > 2 and many[0].startswith(few[0])
    pet = pet and many[0][len(few[0]) :].isalpha()
    return pet or names.near_miss(short, long) or _is_short_for(short, long)


def _key(name: str) -> str:
    return names.letters(name) or names.folded(name)


def _is_shown(name: str) -> bool:
    return not name_refused(name)


def suggestions(
    seats: Sequence[tuple[SeatView, Sessions]], people: Mapping[str, Somebody]
) -> list[Suggestion]:
    """Seats of one name go together. Where that name is known to be two people's, none does."""
    groups = defaultdict[str, list[tuple[SeatView, Sessions]]](list)
    for seat, sessions in seats:
        if _is_shown(seat.player):
            groups[_key(seat.player)].append((seat, sessions))
    called, by_first_name = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for id, each in people.items():
        if _is_shown(each.name):
            called[_key(each.name)].append(id)
            by_first_name["".join(_words(each.name)[:1])].append(id)
    taken, found = {id: set(each.sessions) for id, each in people.items()}, []
    # Those with a namesake on the roster have the first claim to them.
    for key, group in sorted(groups.items(), key=lambda each: each[0] not in called):
        name, sat = group[0][0].player, set[object]().union(*(own for _, own in group))
        same = called.get(key) or [
            id
            for id in by_first_name.get("".join(_words(name)[:1]), ())
            if _is_short_for(name, people[id].name) and taken[id].isdisjoint(sat)
        ]
        if len(sat) < sum(len(own) for _, own in group) or same[1:]:
            continue
        if person := next(iter(same), None):
            if not taken[person].isdisjoint(sat):
                continue
            taken[person] |= sat
            name = people[person].name
        found.append(Suggestion(name=name, person=person, seats=[seat for seat, _ in group]))
    return sorted(found, key=lambda each: names.folded(each.name))


def doubles(people: Mapping[str, Somebody]) -> Iterator[tuple[str, str]]:
    """Each is somebody, and the one with more sessions whom they may be."""
    filed = defaultdict[str, list[str]](list)
    for id, each in people.items():
        if _is_shown(each.name):
            filed[f"={_key(each.name)}"].append(id)
            filed[f"^{''.join(_words(each.name)[:1])}"].append(id)
            for slip in _less_a_letter(_key(each.name)):
                filed[slip].append(id)
    seen = set[frozenset[str]]()
    for id, each in sorted(people.items(), key=lambda each: names.folded(each[1].name)):
        key, words = _key(each.name), _words(each.name)
        places = [*_less_a_letter(key), *(f"={key[:n]}" for n in range(3, len(key)))]
        places += [f"^{words[0]}"] if words and all(len(w) == 1 for w in words[1:]) else []
        for other in dict.fromkeys(o for place in places for o in filed.get(place, ())):
            if other == id or not _is_shown(each.name) or frozenset((id, other)) in seen:
                continue
            seen.add(frozenset((id, other)))
            them = people[other]
            if _is_like(each.name, them.name) and each.sessions.isdisjoint(them.sessions):
                lesser = (len(each.sessions), len(each.name)) < (len(them.sessions), len(them.name))
                yield (id, other) if lesser else (other, id)


def _less_a_letter(key: str) -> list[str]:
    """Two names that are one slip apart have one of these in common."""
    return [*dict.fromkeys([key, *(key[:n] + key[n + 1 :] for n in range(len(key)))])]
