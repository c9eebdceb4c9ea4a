"""What waits for the organiser in one campaign and season, and what each thing would change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pydantic import Field

from domain.league.finals import scores_differ
from domain.league.references import EntryRef
from domain.league.seasons import Result
from projections.game import View
from projections.league import scoring, strikes
from projections.league.counting import Counting
from projections.league.tallies import Gain, Roster

# The rest are listed as these are decided.
LISTED = 20


class Effect(View):
    """A score is None where the character has no row."""

    character: str
    name: str
    was: int | None
    now: int | None


class Item(View):
    # None for the organiser's own adjustments, which any revision takes in.
    entry: int | None
    effects: list[Effect]
    text: str = ""
    reason: str | None = None


class PendingRevision(View):
    """A campaign whose log or adjustments now give other results than those on the board."""

    campaign: str
    campaign_id: str
    recorded: list[Result]
    now: list[Result]
    # The last of the campaign's entries that `now` takes in.
    through: int
    effects: list[Effect]
    items: list[Item]
    # Whether more wait than are listed.
    more: bool


class PendingRevisions(View):
    revisions: list[PendingRevision]


class Word(View):
    """What a group is told at its table."""

    struck: list[EntryRef] = Field(default_factory=list)
    # By the season's name.
    waiting: dict[str, list[EntryRef]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Docket:
    roster: Roster
    gains: Sequence[Gain]
    counting: Counting
    # How many of the campaign's entries the league may read.
    size: int
    # Once the season has closed.
    record: Sequence[Result] | None = None

    def results(self, counting: Counting) -> list[Result]:
        return scoring.results_of(self.roster, self.gains, counting)

    @cached_property
    def as_it_stands(self) -> list[Result]:
        return self.results(self.counting)

    @cached_property
    def undecided(self) -> list[int]:
        return self.counting.undecided(self.gains)

    def items(self) -> Iterator[Item]:
        """Each that would change something by itself."""
        counting, base = self.counting, self.as_it_stands
        if self.record is not None and (own := effects(self.record, base)):
            yield Item(entry=None, effects=own, text="The organiser's adjustments.")
        sums = scoring.add({}, counting.counted(self.gains))
        gains_of: dict[int, list[Gain]] = defaultdict(list)
        moved_by: dict[int | None, set[int]] = defaultdict(set)
        for gain in self.gains:
            gains_of[gain.seq].append(gain)
            moved_by[gain.since].add(gain.seq)
            moved_by[gain.until].add(gain.seq)
        # Each entry counts by itself, but for those that a strike can tie together.
        tied = {g.seq for g in self.gains if strikes.bears(g) or g.seq in counting.struck}
        for entry in self.undecided:
            seqs = moved_by[entry]
            if counting.followed and not tied.isdisjoint(seqs):
                seqs = seqs | tied
            gains = [gain for seq in sorted(seqs) for gain in gains_of[seq]]
            was, now = counting.counted(gains), counting.accepting(entry).counted(gains)
            results = scoring.results(self.roster, _swap(sums, was, now), counting)
            _swap(sums, now, was)
            if changed := effects(base, results):
                yield Item(entry=entry, effects=changed)

    def pending(self, campaign: str, name: str) -> PendingRevision | None:
        if self.record is None and not self.undecided:
            return None
        shown = self.as_it_stands if self.record is None else self.record
        now = self.results(self.counting.accepting_all(self.size))
        if not scores_differ(shown, now):
            return None
        items = list(islice(self.items(), LISTED + 1))
        return PendingRevision(
            campaign=name,
            campaign_id=campaign,
            recorded=list(shown),
            now=now,
            through=self.size,
            effects=effects(shown, now),
            items=items[:LISTED],
            more=len(items) > LISTED,
        )


def _swap(sums: scoring.Sums, old: Sequence[Gain], new: Sequence[Gain]) -> scoring.Sums:
    return scoring.add(scoring.add(sums, new), old, -1)


def effects(before: Sequence[Result], after: Sequence[Result]) -> list[Effect]:
    was, now = ({each.character: each for each in side} for side in (before, after))
    return [
        Effect(
            character=id,
            name=each.name,
            was=was[id].score if id in was else None,
            now=now[id].score if id in now else None,
        )
        for id, each in {**was, **now}.items()
        if id not in was or id not in now or scores_differ([was[id]], [now[id]])
    ]
