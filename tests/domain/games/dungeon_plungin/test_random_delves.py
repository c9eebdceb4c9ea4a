"""Random play, steered by the moves that the pages would offer, and by nonsense too."""

import json
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from pydantic import TypeAdapter

from tests.domain.games.dungeon_plungin.delver import COMMANDS, GAME, Delver

STATE = TypeAdapter(GAME.story_type)


def counted_from_events(entries):
    """The dungeon stack as someone would keep it with a real bag, from the entries alone."""
    full, drawn = Counter(), Counter()
    for event in (event for entry in entries for event in entry.events):
        match event.type:
            case "dungeon_entered":
                full, drawn = Counter(turn=event.turns, rest=event.rests, end_of_round=1), Counter()
            case "token_invented":
                full[event.id] = event.count
            case "tokens_changed":
                removed = max(full[event.token] - event.count, 0)
                drawn[event.token] = max(drawn[event.token] - removed, 0)
                full[event.token] = event.count
            case "token_drawn" if event.token != "light":
                drawn[event.token] += 1
                assert drawn[event.token] <= full[event.token]
            case "stack_refilled":
                drawn = Counter()
            case "delve_ended":
                full = Counter()
    return full - drawn


class Delves(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**32))
    def sit_down(self, seed):
        self.delver = Delver(seed)

    @rule(times=st.integers(1, 12))
    def play(self, times):
        for _ in range(times):
            self.delver.offered()

    @rule(times=st.integers(1, 6))
    def flail(self, times):
        for _ in range(times):
            self.delver.anything()

    @invariant()
    def the_state_is_sound(self):
        story = self.delver.table.story
        assert STATE.validate_json(STATE.dump_json(story)) == story
        held = [item.id for c in story.characters.values() for item in c.items]
        assert len(held) == len(set(held))
        for c in story.characters.values():
            assert 0 <= c.luck <= c.max_luck and c.stamina <= c.max_stamina and c.coins >= 0
            assert c.dead or (c.stamina >= 0 and (c.stamina == 0) == (c.condition == "dying"))
            assert all(item.uses > 0 for item in c.lights)
            assert 0 <= c.fresh_coins <= c.coins
            assert story.delve or not c.inside
        assert not story.fight or min(story.fight.stack.values()) >= 0
        json.dumps(self.delver.table.party)

    def teardown(self):
        if delver := getattr(self, "delver", None):
            assert delver.table.replayed() == delver.table.campaign


TestDelves = Delves.TestCase
TestDelves.settings = settings(max_examples=20, stateful_step_count=25)


def test_no_token_is_lost_or_doubled_and_every_command_comes_on_offer():
    offered = set()
    for seed in range(20):
        delver, played = Delver(seed), []
        for _ in range(250):
            offered |= {move.type for move in delver.offered()}
            played += delver.table.history.entries(len(played) + 1, delver.table.campaign.seq)
            left = Counter(delver.table.story.stack())
            lit = [item for c in delver.table.story.party() if c.inside for item in c.lights]
            assert left.pop("light", 0) == sum(item.uses for item in lit), seed
            assert +left == counted_from_events(played), seed
    assert offered == COMMANDS.keys() - {"create_character"}
