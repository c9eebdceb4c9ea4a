"""What a league said of entries that another history lacks. It ends with them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from domain import names
from domain.campaign.state import Campaign
from domain.frozen import replace
from domain.league.nights import gm_member, is_gm_seat
from domain.league.references import EntryRef, Holds
from domain.league.state import Entrant, Finish, League
from domain.model import Model
from domain.texts import references_in, seat_id


class Lapse(Model):
    # The league's entry that no longer counts, and the campaign's that it was about.
    seq: int
    entry: int
    kind: Literal["adjustment", "strike", "appeal", "choice", "final", "link"]
    # Of an adjustment.
    name: str | None = None
    by: int | None = None
    # Of a link, whose `entry` is the first that was replaced.
    seat: str | None = None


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


def lost_seats(league: League, campaign: str, kept: Iterable[bytes]) -> list[str]:
    """The linked seats of players whom none of these entries names."""
    own = (seat for seat in league.links.get(campaign, ()) if league.whose(campaign, seat))
    linked = [seat for seat in own if not is_gm_seat(seat)]
    named = {seat_id(ref) for ref in references_in(kept if linked else ())}
    return [seat for seat in linked if seat not in named]


def lost_links(
    league: League, campaign: str, first: int, kept: Iterable[bytes], stays: Callable[[int], bool]
) -> Iterator[Lapse]:
    """A GM's chair is known by the entry that seated them, which may now seat somebody else."""
    links = league.links.get(campaign, {})
    chairs = (seat for seat in links if is_gm_seat(seat) and league.whose(campaign, seat))
    lost = (seat for seat in chairs if gm_member(seat) >= first and not stays(gm_member(seat)))
    for seat in (*lost_seats(league, campaign, kept), *lost):
        yield Lapse(seq=links[seat][-1].seq, entry=first, kind="link", seat=seat)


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
