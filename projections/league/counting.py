"""Which of a campaign's gains one board counts."""

from collections.abc import Sequence
from datetime import date, timedelta

from domain.league.state import Adjustment, Arrival, Entrant, League, Season, Terms, arrived_on
from domain.model import Model
from projections.league.tallies import NAMED, TOTALS, Gain

_CLOCKS_DIFFER = timedelta(days=1)


class Counting(Model):
    """All that a league has said about one campaign's place on one board."""

    league: str
    # None on the board with no season.
    terms: Terms | None
    holds_imports: bool
    # The last of the campaign's entries that the organiser has accepted.
    accepted: int
    struck: frozenset[int]
    adjustments: tuple[Adjustment, ...]
    # For a campaign on another server, whose own clock proves nothing.
    arrivals: tuple[Arrival, ...] = ()
    # For a record, or a campaign that has left: how many of its entries are taken in.
    size: int | None = None
    # The entry by which it left after the season's last day. Should it return, later ones are late.
    finished: int | None = None

    def counted(self, gains: Sequence[Gain]) -> list[Gain]:
        """Of `gains`, which has every gain that its entries ever had."""
        frozen = self._frozen(gains)
        return [
            # What a new character starts with is no gain in a season.
            gain._replace(amount=0) if self.terms and gain.source == "start" else gain
            for gain in gains
            if self._in_season(gain) and self._stands(gain, frozen.get(gain.seq))
        ]

    def _frozen(self, gains: Sequence[Gain]) -> dict[int, int]:
        """Each entry that a struck one moved stays as it was just before, whatever comes later."""
        frozen = {seq: seq for seq in self.struck}
        for gain in gains if self.struck else ():
            for seq in self.struck.intersection((gain.since, gain.until)):
                frozen[gain.seq] = min(seq, frozen.get(gain.seq, seq))
        return frozen

    def _in_season(self, gain: Gain) -> bool:
        if (terms := self.terms) is None:
            return True
        waits = self.holds_imports and gain.source == "import" and gain.since_on is not None
        in_time = gain.recorded_on <= terms.deadline
        if arrived := arrived_on(self.arrivals, gain.seq):
            # Late only by the network's fault, or dated by a clock that is fast, it may be honest.
            began = arrived_on(self.arrivals, gain.since) or arrived
            waits |= arrived > terms.deadline or gain.played_on > began + _CLOCKS_DIFFER
            in_time |= arrived <= terms.deadline
        return (
            gain.league == self.league
            and gain.source not in (NAMED, TOTALS)
            and terms.starts <= gain.played_on <= terms.ends
            and in_time
            and not (waits and gain.since > self.accepted)
        )

    def _stands(self, gain: Gain, frozen: int | None) -> bool:
        def reaches(seq: int, day: date | None) -> bool:
            if (frozen and seq >= frozen) or (self.size and seq > self.size):
                return False
            day = arrived_on(self.arrivals, seq) or day
            late = self.terms is not None and day is not None and day > self.terms.deadline
            late |= self.finished is not None and seq > self.finished
            return not late or seq <= self.accepted

        ended = gain.until is not None and reaches(gain.until, gain.until_on)
        return reaches(gain.since, gain.since_on) and not ended

    def accepting_all(self, size: int) -> "Counting":
        return self.model_copy(update={"accepted": size, "size": size})


def counting(
    league: League, campaign: str, season: Season | None, size: int | None = None
) -> Counting:
    board = (season.id, season.terms) if season else (None, None)
    found = counting_for(league.id, league.holds_imports(), league.campaigns[campaign], *board)
    return found.model_copy(update={"size": size or found.size})


def counting_for(
    league: str, holds_imports: bool, entrant: Entrant, season: str | None, terms: Terms | None
) -> Counting:
    return Counting(
        league=league,
        terms=terms,
        holds_imports=holds_imports,
        accepted=entrant.accepted.get(season or "", 0),
        struck=frozenset(strike.entry for strike in entrant.strikes),
        adjustments=tuple(each for each in entrant.adjustments if each.season == season),
        arrivals=entrant.outside.arrivals if entrant.outside else (),
        size=entrant.left_at(season),
        finished=entrant.finished_at(season, terms),
    )
