"""Random campaigns, with their slips and corrections, and what must hold whatever is played."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import get_args

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from pydantic import TypeAdapter

from api.games import GAMES
from domain.campaign.corrected_history import corrected_since
from domain.games.speed_dungeon.game import Event
from domain.refusal import Refusal
from projections.audit.changes import apply_events
from tests.domain.campaign.slips import slip
from tests.domain.games.speed_dungeon.delve import Delve
from tests.support.games import DECIDERS
from tests.support.speed_dungeon_player import NUMBERS, PLAYERS, next_command
from tests.support.statements import statement

STATE = TypeAdapter(DECIDERS["speed-dungeon"].state_type)
OPTIONS = st.fixed_dictionaries(
    {
        "dice": st.sampled_from(["any", "any", "server"]),
        "rewards_on_failure": st.booleans(),
        "bought_treasure_permanent": st.booleans(),
        "reviled_at_zero": st.booleans(),
    }
)
SEEDS = st.integers(0, 2**32)


class Campaigns(RuleBasedStateMachine):
    """A refusal after the server's dice is an AssertionError, which nothing here catches."""

    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.table = None

    @initialize(seed=SEEDS, options=OPTIONS)
    def sit_down(self, seed, options):
        self.table, self.entries = Delve(seed=seed, **options), []
        self.send({"type": "start_session"})

    def send(self, command):
        table = self.table
        before = (table.campaign, [*table.history.lines], table.random.getstate())
        try:
            entry = table.do(command.pop("type"), **command)
        except Refusal:
            assert (table.campaign, [*table.history.lines], table.random.getstate()) == before
            self.reached["refusal"] += 1
            return
        self.entries.append(entry)
        for event in entry["events"]:
            self.reached.update([event["type"], event.get("how"), event.get("condition")])

    def play(self, seed, senders):
        """A stretch of play, then a correction and perhaps an undo."""
        # Hypothesis favours small seeds, which would play the same evening again and again.
        random = Random(f"{seed} {self.table.campaign.seq}")
        earlier = self.table.campaign
        untouched = deepcopy(earlier)
        for _ in range(30):
            self.send({**next_command(self.table.party, random), "sender": random.choice(senders)})
        with suppress(Refusal):
            self.table.correct(slip(self.entries, random))
            self.reached["correction"] += 1
        if random.random() < 0.3:
            self.send({"type": "undo"})
        assert earlier == untouched

    @rule(seed=SEEDS)
    def the_gm_records(self, seed):
        self.play(seed, [None])

    @rule(seed=SEEDS)
    def the_players_join_in(self, seed):
        self.play(seed, [*PLAYERS, *[None] * 8])

    @invariant()
    def the_state_survives_json(self):
        assert STATE.validate_json(STATE.dump_json(self.table.campaign)) == self.table.campaign

    @invariant()
    def no_sheet_is_impossible(self):
        for sheet in self.table.party["characters"]:
            assert min(sheet[number] for number in NUMBERS if number != "renown") >= 0
            assert all(0 <= stat["dice"] <= stat["max"] for stat in sheet["stats"].values())
            assert sheet["renown"] == 0 or sheet["reviled"] == (sheet["renown"] < 0)

    def teardown(self):
        """These read the whole log, so they are checked once, on all that was played."""
        if table := self.table:
            assert table.replayed() == table.campaign
            game = table.decider.game
            applied_events = list(
                apply_events(game, *corrected_since(game, table.history, 1, table.campaign.seq))
            )
            loot_is_conserved(applied_events)
            routine_events_are_no_deeds(applied_events)
            statements_end_at_the_view(table, applied_events)


def routine_events_are_no_deeds(applied_events):
    views = GAMES["speed-dungeon"].views
    for event in (each.event for each in applied_events if type(each.event) in views.routine):
        assert not any(ask(event) for ask in (views.doers, views.nouns, views.trace, views.bond))


def loot_is_conserved(applied_events):
    awarded = spent = lost = 0
    for applied in applied_events:
        event = applied.event
        spent += getattr(event, "price", 0)
        if event.type == "rewarded":
            awarded += event.loot
        elif event.type == "number_adjusted" and event.field in ("loot", "cached"):
            awarded += event.by
        elif event.type == "cached_loot_lost":
            lost += event.loot
        held = sum(character.loot for character in applied.after.characters.values())
        cached = sum(character.cached for character in applied.after.characters.values())
        assert awarded == held + cached + spent + lost, event


def statements_end_at_the_view(table, applied_events):
    for sheet in table.party["characters"]:
        id = sheet["id"]
        own = [
            b
            for b in applied_events
            if b.before.characters.get(id) is not b.after.characters.get(id)
        ]
        shown = {number: sheet[number] for number in NUMBERS}
        shown |= {stat: left["dice"] for stat, left in sheet["stats"].items()}
        for number, value in shown.items():
            found = statement(table.game, table.campaign, own, id, number)
            assert found.balance == sum(line.change for line in found.lines) == value


def test_random_campaigns_keep_the_books_straight_and_reach_every_event():
    reached = Counter()
    # Each step is a seeded stretch of play, which shrinking could only replace with another.
    once = settings(max_examples=20, stateful_step_count=12, phases=[Phase.generate])
    run_state_machine_as_test(lambda: Campaigns(reached), settings=once)
    events = {event.model_fields["type"].default for event in get_args(Event)}
    assert events - set(reached) == set()
    deep = ["recovery_ended", "theft", "cache_fetched", "dead", "pvp_ended", "correction", "undone"]
    assert min(reached[each] for each in [*deep, "refusal"]) >= 10, reached
