"""What a form would record if it were sent now, and what that would cost."""

from collections.abc import Iterator, Sequence

from domain import texts
from domain.campaign.corrected_history import is_play
from domain.campaign.state import Campaign
from domain.decider import Decision, History
from domain.dice import Roll
from domain.entry import Entry
from domain.names import listed
from domain.play.free_roll import FreeRolled
from domain.play.secret_roll import SecretRolled
from domain.stream import Stream
from projections.game import Game, View
from projections.table.cards import Card, card


class Forecast(View):
    # The last entry that it takes in.
    seen: int
    # None while the outcome waits on the server's dice, which `rolls` then lists.
    card: Card | None
    rolls: list[str]
    # While there is no card: how the dice or the names that were typed have been read.
    readings: list[str]
    costs: list[str]

    def promise(self) -> list[str]:
        """What must still hold when it is recorded. A text's hash differs at every try."""
        said = (*(self.card.lines if self.card else ()), *self.rolls, *self.readings, *self.costs)
        return [texts.withhold(line) for line in said]


def forecast(
    game: Game, before: Campaign, decisions: Sequence[Decision[Stream]], history: History[Campaign]
) -> Forecast:
    """`decisions` were made with stand-ins for the server's dice."""
    last, costs, state = decisions[-1], list[str](), before
    for decision in decisions:
        assert isinstance(decision.state, Campaign)
        costs += _costs(game, state, decision, decision.state)
        state = decision.state
    entries = [decision.entry for decision in decisions]
    shown = None if last.rolled else card(game, state, entries, before.story, state.story, history)
    # Which dice follow the first may depend on what it shows, so only that one is named.
    rolls = [_roll(state, purpose, last) for purpose in last.rolled[:1]]
    readings = [] if shown else [*filter(None, dict.fromkeys(_readings(game, state, last.entry)))]
    return Forecast(seen=before.seq, card=shown, rolls=rolls, readings=readings, costs=costs)


def _readings(game: Game, campaign: Campaign, entry: Entry) -> Iterator[str]:
    for event in entry.events:
        if isinstance(event, FreeRolled | SecretRolled):
            yield f"Read as {event.read_as}."
        elif game.rules.only_reads(entry.command, event):
            yield game.views.sentence(event, campaign.name_of)


def _costs(
    game: Game, before: Campaign, decision: Decision[Stream], after: Campaign
) -> Iterator[str]:
    command, story = decision.entry.command, before.story
    if not is_play(game.rules, command):
        return
    if decision.rolled:
        if at_risk := [before.name_of(id) for id in game.views.may_die(story, command)]:
            yield f"This could kill {listed(at_risk)}."
    else:
        now = after.story.characters
        if killed := [c.name for c in story.characters.values() if now[c.id].dead and not c.dead]:
            yield f"This kills {listed(killed)}."
    yield from game.views.costs(story, command, () if decision.rolled else decision.entry.events)


def _roll(campaign: Campaign, purpose: str, decision: Decision[Stream]) -> str:
    dice, character = decision.entry.dice[purpose], purpose.partition(":")[2]
    whose = f" for {campaign.name_of(character)}" if character else ""
    if not isinstance(dice, Roll):
        return "The server draws."
    return f"The server rolls{whose}, beginning with {dice.dice}d{dice.sides}."
