"""What a league said of entries that another history lacks. It ends with them."""

from collections.abc import Iterator, Sequence
from typing import Literal

from domain import names
from domain.campaign.state import Campaign
from domain.frozen import replace
from domain.league.references import EntryRef, Holds
from domain.league.state import Entrant, Finish, League
from domain.model import Model


class Lapse(Model):
    # The league's entry that no longer counts, and the campaign's that it was about.
    seq: int
    entry: int
    kind: Literal["adjustment", "strike", "appeal", "choice", "final"]
    # Of an adjustment.
    name: str | None = None
    by: int | None = None


def lapses(league: League, campaign: Campaign, first: int, holds: Holds) -> Iterator[Lapse]:
    """If the campaign's entries from `first` on are replaced. A closed season keeps its record."""

    def goes(entry: int, ref: EntryRef | None) -> bool:
        return ref.seq >= first and not holds(ref) if ref else entry >= first

    entrant = league.campaigns[campaign.id]
    for made in entrant.adjustments:
        entry, name = names.made_by(made.character), campaign.name_of(made.character)
        records = league.seasons[made.season].records if made.season else ()
        if goes(entry, made.ref) and made.seq > max(records, default=0):
            yield Lapse(seq=made.seq, entry=entry, kind="adjustment", name=name, by=made.by)
    for strike in entrant.strikes:
        if goes(strike.entry, strike.ref):
            yield Lapse(seq=strike.seq, entry=strike.entry, kind="strike")
    for seq, choice in entrant.choices.items():
        if goes(choice.ref.seq, choice.ref):
            yield Lapse(seq=seq, entry=choice.ref.seq, kind="choice")
    for season, final in entrant.finals.items():
        if goes(final.ref.seq, final.ref) and not league.seasons[season].records:
            yield Lapse(seq=final.seq, entry=final.ref.seq, kind="final")


def cut_back(entrant: Entrant, size: int, lapsed: Sequence[Lapse] | None) -> Entrant:
    """Older rules recorded none as `lapsed`, and ended only the strikes."""
    struck = [each.seq for each in entrant.strikes if each.entry > size]
    return replace(
        entrant.without(struck if lapsed is None else {each.seq for each in lapsed}),
        parting=entrant.parting if entrant.parting and entrant.parting.size <= size else None,
        finishes={
            season: Finish(size=min(finish.size, size), ends=finish.ends)
            for season, finish in entrant.finishes.items()
        },
        accepted={season: min(seq, size) for season, seq in entrant.accepted.items()},
        reviews={flag: min(seq, size) for flag, seq in entrant.reviews.items()},
    )
