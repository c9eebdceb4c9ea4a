"""What a form would record if it were sent now, and what that would cost."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from domain import texts
from domain.campaign.corrected_history import is_play
from domain.campaign.state import Campaign
from domain.decider import Decision, History
from domain.names import listed
from domain.stream import Stream
from projections.game import Game, View
from projections.table.cards import Card, card, parted
from projections.table.dry_runs import Foreseen, Need, foresee


class Drop(View):
    """What somebody has filled in and not sent, and could no longer send afterwards."""

    id: str
    # None for the sender's own page.
    who: str | None
    moves: list[str]


class Ruling(View):
    seq: int
    recorded_at: datetime
    in_league: bool


class Forecast(View):
    # The last entry that it takes in.
    seen: int
    # None while the outcome waits on the server's dice, which `rolls` then lists.
    card: Card | None
    rolls: list[str]
    # While there is no card: how the dice or the names that were typed have been read.
    readings: list[str]
    costs: list[str]
    drops: Sequence[Drop] = ()
    # Whether some that it would drop could be recorded first, by themselves.
    may_wait: bool = False
    # An earlier ruling that this one only takes back, and that could be voided instead.
    takes_back: Ruling | None = None

    def must_be_confirmed(self) -> bool:
        return bool(self.costs or self.drops or self.takes_back)

    def promise(self) -> list[str]:
        """What must still hold when it is recorded. A text's hash differs at every try."""
        said = (*(self.card.lines if self.card else ()), *self.rolls, *self.readings, *self.costs)
        return [texts.withhold(line) for line in said]


def forecast(
    game: Game, before: Campaign, decisions: Sequence[Decision[Stream]], history: History[Campaign]
) -> Forecast:
    """`decisions` were made with stand-ins for the server's dice."""
    run = foresee(game, before, decisions)
    entries, last, now = [each.entry for each in run], run[-1], run[-1].after
    assert isinstance(now, Campaign)
    return Forecast(
        seen=before.seq,
        card=None if last.needs else card(game, now, entries, before.story, now.story, history),
        # Which dice follow the first may depend on what it shows, so only that one is named.
        rolls=[_roll(now, need) for need in last.needs[:1]],
        readings=[*last.readings],
        costs=[cost for each in run for cost in _costs(game, each)],
    )


def _costs(game: Game, foreseen: Foreseen) -> Iterator[str]:
    command, before, after = foreseen.entry.command, foreseen.before, foreseen.after
    assert isinstance(before, Campaign) and isinstance(after, Campaign)
    if not is_play(game.rules, command):
        return
    story, now = before.story, after.story.characters
    if foreseen.needs and (at_risk := [*map(before.name_of, game.views.may_die(story, command))]):
        yield f"This could kill {listed(at_risk)}."
    if killed := [c.name for c in story.characters.values() if now[c.id].dead and not c.dead]:
        yield f"This kills {listed(killed)}."
    yield from game.views.costs(story, command, foreseen.entry.events)


def _roll(campaign: Campaign, need: Need) -> str:
    if need.dice is None:
        return "The server draws."
    _, character = parted(need.purpose)
    whose = f" for {campaign.name_of(character)}" if character else ""
    return f"The server rolls{whose}, beginning with {need.dice}d{need.sides}."
