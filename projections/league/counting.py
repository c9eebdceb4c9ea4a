"""Which of a campaign's gains one board counts."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from domain.league.state import Adjustment, Arrival, Entrant, League, Season, arrived_on
from domain.league.terms import Terms
from domain.model import Model
from projections.league import strikes
from projections.league.tallies import NAMED, REPORT, TOTALS, Gain

_CLOCKS_DIFFER = timedelta(days=1)


class Counting(Model):
    """All that a league has said about one campaign's place on one board."""

    league: str
    # None on the board with no season.
    terms: Terms | None
    holds_imports: bool
    # The last of the campaign's entries that the organiser has accepted.
    accepted: int
    # Entries that were accepted by themselves, and each run that was declined, first to last.
    picked: frozenset[int] = frozenset()
    declined: tuple[tuple[int, int], ...] = ()
    struck: frozenset[int]
    # Those of them whose gain is followed, each with the campaign's last entry at its strike.
    followed: tuple[tuple[int, int], ...] = ()
    adjustments: tuple[Adjustment, ...]
    # For a campaign on another server, whose own clock proves nothing.
    arrivals: tuple[Arrival, ...] = ()
    # For a record, or a campaign that has left: how many of its entries are taken in.
    size: int | None = None
    # Entries after this one are late: it left with it after the season, or a record ended there.
    finished: int | None = None
    # The entry that began the season's final, if this campaign played it.
    final: int | None = None

    def counted(self, gains: Sequence[Gain]) -> list[Gain]:
        """Of `gains`, which has every gain that its entries ever had.

        If any strike is `followed`, it must also have each entry that a strike bears on.
        """
        frozen = strikes.frozen(self.struck, gains)
        if seen := {seq: last for seq, last in self.followed if seq in self.struck}:
            frozen = strikes.following(frozen, seen, gains)
        standing = self._standing(gains, frozen)
        if seen:
            standing = strikes.less_reversals(standing, self._standing(gains, {}), frozen)
        return [
            # What a new character starts with is no gain in a season.
            gain._replace(amount=0) if self.terms and gain.source == "start" else gain
            for gain in standing
            if self._in_season(gain) and (not self._is_held(gain) or self._accepts(gain.since))
        ]

    def undecided(self, gains: Sequence[Gain]) -> list[int]:
        """The entries that wait for the organiser, whether or not they would change a score."""
        found = {
            seq
            for gain in filter(self._in_season, gains)
            for seq, day in _life(gain)
            if self._is_late(seq, day) or (seq == gain.since and self._is_held(gain))
        }
        open = (seq for seq in found if not (self._accepts(seq) or self._declines(seq)))
        return sorted(seq for seq in open if seq <= (self.size or seq))

    def _standing(self, gains: Sequence[Gain], frozen: Mapping[int, int]) -> list[Gain]:
        """What an entry gives a character is as the last change to it that counts left it."""
        last: dict[tuple[int, str], int] = {}
        for gain in gains:
            place, stop = (gain.seq, gain.character), frozen.get(gain.seq)
            for seq, day in _life(gain):
                out = (stop and seq >= stop) or (self.size and seq > self.size)
                if not out and (not self._is_late(seq, day) or self._accepts(seq)):
                    last[place] = max(seq, last.get(place, 0))
        return [
            gain
            for gain in gains
            if gain.since <= (at := last.get((gain.seq, gain.character), -1))
            and (gain.until is None or at < gain.until)
        ]

    def _in_season(self, gain: Gain) -> bool:
        if (terms := self.terms) is None:
            return True
        arrived = arrived_on(self.arrivals, gain.seq) or gain.recorded_on
        return (
            gain.league == self.league
            and gain.source not in (NAMED, TOTALS)
            and terms.starts <= gain.played_on <= terms.ends
            and min(gain.recorded_on, arrived) <= terms.deadline
        )

    def _is_held(self, gain: Gain) -> bool:
        if (terms := self.terms) is None:
            return False
        held = (
            self.holds_imports and gain.source in ("import", REPORT) and gain.since_on is not None
        )
        if arrived := arrived_on(self.arrivals, gain.seq):
            # Late only by the network's fault, or dated by a clock that is fast, it may be honest.
            began = arrived_on(self.arrivals, gain.since) or arrived
            held |= arrived > terms.deadline or gain.played_on > began + _CLOCKS_DIFFER
        return held

    def _is_late(self, seq: int, day: date | None) -> bool:
        if self.finished is not None and seq > self.finished:
            return True
        if self.terms is None:
            return False
        day = arrived_on(self.arrivals, seq) or day
        return day is not None and day > self.terms.deadline

    def _accepts(self, seq: int) -> bool:
        return seq in self.picked or (seq <= self.accepted and not self._declines(seq))

    def _declines(self, seq: int) -> bool:
        return any(first <= seq <= last for first, last in self.declined)

    def accepting(self, entry: int) -> "Counting":
        return self.model_copy(update={"picked": self.picked | {entry}})

    def reopening(self, entry: int) -> "Counting":
        """So that an entry which was declined waits again."""
        undone = {"declined": (), "accepted": 0}
        return self.model_copy(update=undone) if self._declines(entry) else self

    def accepting_all(self, size: int) -> "Counting":
        """But for what has been declined."""
        return self.model_copy(update={"accepted": size, "size": size})

    def up_to(self, size: int) -> "Counting":
        return self.model_copy(update={"size": size})

    def since_record(self, size: int) -> "Counting":
        """In a closed season, every entry after those on record waits."""
        return self.model_copy(update={"finished": min(size, self.finished or size)})


def _life(gain: Gain) -> Iterator[tuple[int, date | None]]:
    yield gain.since, gain.since_on
    if gain.until:
        yield gain.until, gain.until_on


def counting(
    league: League, campaign: str, season: Season | None, size: int | None = None
) -> Counting:
    entrant = league.campaigns[campaign]
    board = (season.id, season.terms) if season else (None, None)
    found = counting_for(league.id, league.holds_imports(), entrant, *board)
    followed = found.followed
    if season and not season.strikes_once:
        followed = tuple((each.entry, each.seen) for each in entrant.strikes if each.seen)
    return found.model_copy(update={"size": size or found.size, "followed": followed})


def counting_for(
    league: str, holds_imports: bool, entrant: Entrant, season: str | None, terms: Terms | None
) -> Counting:
    choices = [each for each in entrant.choices.values() if each.season == season]
    ends = entrant.finished_at(season, terms), *(each.after for each in choices)
    return Counting(
        league=league,
        terms=terms,
        holds_imports=holds_imports,
        accepted=entrant.accepted.get(season or "", 0),
        picked=frozenset(each.ref.seq for each in choices if each.accepted),
        declined=tuple((each.first, each.ref.seq) for each in choices if not each.accepted),
        struck=frozenset(strike.entry for strike in entrant.strikes),
        followed=tuple((strike.entry, strike.seen or 0) for strike in entrant.strikes),
        adjustments=tuple(each for each in entrant.adjustments if each.season == season),
        arrivals=entrant.outside.arrivals if entrant.outside else (),
        size=entrant.left_at(season),
        finished=min(filter(None, ends), default=None),
        final=final.ref.seq if (final := entrant.finals.get(season or "")) else None,
    )
