"""What waits for the organiser in one campaign and season, and what each thing would change."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pydantic import Field

from domain.dates import written
from domain.league.finals import scores_differ
from domain.league.nights import Night, outcomes
from domain.league.references import EntryRef
from domain.league.results import Finals, Result
from projections.game import View
from projections.league import scoring, strikes
from projections.league.cast import Roster
from projections.league.counting import Counting
from projections.league.nights import moved_nights, nights
from projections.league.tallies import Gain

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
    headline: str = ""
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
    record: Finals | None = None
    # Whether a change of place or of date matters, where no character's score changes with it.
    by_nights: bool = False

    def results(self, counting: Counting) -> list[Result]:
        return scoring.results_of(self.roster, self.gains, counting)

    @cached_property
    def as_it_stands(self) -> list[Result]:
        return self.results(self.counting)

    @cached_property
    def undecided(self) -> list[int]:
        return self.counting.undecided(self.gains)

    def shown(self) -> Sequence[Result]:
        return self.as_it_stands if self.record is None else self.record.results

    def effects_of(self, counting: Counting) -> list[Effect]:
        """What would change on the boards if the season counted so."""
        found = effects(self.shown(), self.results(counting))
        if found or not self.by_nights:
            return found
        was = self.record.nights if self.record else nights(self.counting.counted(self.gains))
        return self._in_nights(was or (), nights(counting.counted(self.gains)))

    def _in_nights(self, before: Sequence[Night], after: Sequence[Night]) -> list[Effect]:
        was, now, found = outcomes(before), outcomes(after), []
        called = {r.seat: (r.character, r.name) for r in self.roster.characters}
        for key in sorted(was.keys() | now.keys()):
            (had, stood), (has, stands) = was.get(key, (0, None)), now.get(key, (0, None))
            what, old, new = ("place", stood, stands) if stood != stands else ("gain", had, has)
            if old != new:
                id, name = called.get(key[2], ("", "A player"))
                told = f"{name}'s {what} on {written(key[0])}"
                found.append(Effect(character=id, name=told, was=old, now=new))
        return found

    def items(self) -> Iterator[Item]:
        """Each that would change something by itself."""
        counting, base = self.counting, self.as_it_stands
        if self.record is not None and (own := effects(self.record.results, base)):
            yield Item(entry=None, effects=own, text="The organiser's adjustments.")
        sums = scoring.add({}, counted := counting.counted(self.gains))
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
            if not (changed := effects(base, results)) and self.by_nights:
                touched = moved_nights(was, now)
                old = Counter(g for g in counted if (g.played_on, g.session) in touched)
                new = old + Counter(now) - Counter(was)
                changed = self._in_nights(nights(old.elements()), nights(new.elements()))
            if changed:
                yield Item(entry=entry, effects=changed)

    def pending(self, campaign: str, name: str) -> PendingRevision | None:
        if self.record is None and not self.undecided:
            return None
        if not (changed := self.effects_of(counting := self.counting.accepting_all(self.size))):
            return None
        items = list(islice(self.items(), LISTED + 1))
        return PendingRevision(
            campaign=name,
            campaign_id=campaign,
            recorded=list(self.shown()),
            now=self.results(counting),
            through=self.size,
            effects=changed,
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
