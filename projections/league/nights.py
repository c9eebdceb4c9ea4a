"""From a campaign's gains to its nights: who sat at each, and in what place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from domain.league.nights import Night, Part, gm_seat
from projections.league.tallies import NAMED, REPORT, TOTALS, Gain

# Whoever first appears this long after a night began, and gains nothing, has come for the next.
_OVER = 12 * 3600 * 10**6
# A session with no report and no gain may be a false start, or have been begun only to seat those
# whose report follows. It is put off by this, so that it uses up nobody's result of that date.
_PUT_OFF = 10**15
# Its date, and the entry that started it.
NightKey = tuple[date, int]


def nights(counted: Iterable[Gain], final: int | None = None) -> tuple[Night, ...]:
    """It goes by seats alone, so no link between a seat and a person can move anybody's place."""
    grouped: dict[NightKey, list[Gain]] = defaultdict(list)
    for gain in counted:
        grouped[gain.played_on, gain.session].append(gain)
    return tuple(
        Night(
            played_on=day,
            session=session,
            parts=_parts(gains, started=session > 0),
            final=session == final,
        )
        for (day, session), gains in sorted(grouped.items())
    )


def moved_nights(before: Iterable[Gain], after: Iterable[Gain]) -> set[NightKey]:
    """The nights in which what counts is no longer the same."""
    was, now = Counter(before), Counter(after)
    return {(gain.played_on, gain.session) for gain in (was - now) + (now - was)}


def _parts(gains: Sequence[Gain], *, started: bool) -> tuple[Part, ...]:
    gains = sorted(gains, key=lambda gain: gain.seq)
    played = [gain for gain in gains if gain.source not in ("start", NAMED, TOTALS)]
    # Making characters before any session, and setting them up by rulings, is no night's play.
    is_night = started or any(
        gain.gm or gain.place or (gain.amount and gain.source != "ruling") for gain in played
    )
    scored = {gain.seat for gain in played if gain.amount or gain.place}
    gained: dict[str, int] = defaultdict(int)
    at: dict[str, int] = {}
    reported: dict[str, int | None] = {}
    for gain in gains:
        gained[gain.seat] += gain.amount
        at.setdefault(gain.seat, gain.at)
        in_time = gain.seat in scored or gain.at - gains[0].at < _OVER
        if is_night and gain.present and in_time and gain.source not in (NAMED, TOTALS):
            # Of a player's two characters, the better placed stands for them.
            given = filter(None, (reported.get(gain.seat), gain.place))
            reported[gain.seat] = min(given, default=None)
    places = _places(reported, gained)
    delay = 0 if any(gain.amount or gain.source == REPORT for gain in played) else _PUT_OFF
    parts = [
        Part(seat, gained[seat], at[seat] + delay, places.get(seat)) for seat in sorted(gained)
    ]
    ran = [Part(gm_seat(gain.gm), 0, gain.at + delay, None) for gain in gains if gain.gm and places]
    return (*parts, *ran[:1])


def _places(reported: dict[str, int | None], gained: dict[str, int]) -> dict[str, int]:
    """Those with a reported place come first, and the rest follow by what they gained.

    Nobody is placed higher than those ahead of them allow, so 1, 1, 2 is read as 1, 1, 3.
    """
    order = {seat: (0, place) if place else (1, -gained[seat]) for seat, place in reported.items()}
    places: dict[str, int] = {}
    free, last, place = 1, None, 0
    for seat in sorted(order, key=order.__getitem__):
        if order[seat] != last:
            last, place = order[seat], max(free, reported[seat] or 0)
            free = place
        places[seat], free = place, free + 1
    return places
