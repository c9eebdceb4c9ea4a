"""A corrected campaign is the one that would have been played without the slip."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.campaign.corrected_history import Window
from domain.names import ID
from domain.play import rules
from domain.refusal import Refusal
from tests.domain.campaign.slips import slip
from tests.support.speed_dungeon_player import next_command
from tests.support.table import Table


def play(table, random, turns):
    entries = []
    for _ in range(turns):
        command = next_command(table.party, random)
        with suppress(Refusal):
            entries.append(table.do(command.pop("type"), **command))
    return entries


def correct(table, changes):
    """Makes the correction, voiding whatever conflicts with it. Returns those conflicts."""
    try:
        table.correct(changes)
    except Refusal as refusal:
        if refusal.code == "no_change":
            return correct(table, {refusal.facts["entry"]: [{"type": "start_session"}]})
        found = {conflict["entry"]: conflict["code"] for conflict in refusal.facts["conflicts"]}
        voided = {
            c.entry.seq
            for c in Window(table.decider.game, table.history, 2, table.history.seq)
            if not c.steps
        }
        if rest := {seq: [] for seq in found.keys() - voided} | {
            s: c for s, c in changes.items() if s not in found
        }:
            table.correct(rest)
        else:
            table.do("free_roll", dice="d6")
        return found
    return {}


def repeat(table, entry, command, seqs):
    """Sends a command of the other campaign, with the server's dice loaded to fall as they did."""

    def moved(id):
        kind, _, number = id[0].partition("-")
        seq, dot, nth = number.partition(".")
        return f"{kind}-{seqs.get(int(seq), 0)}{dot}{nth}"

    servers = [die for die in entry["dice"].values() if die["source"] == "server"]
    table.faces = [face for die in servers for face in die.get("faces", ())]
    if (roll_off := entry["dice"].get("roll_off")) and (pvp := table.party["pvp"]):
        hits = Counter({pool["character"]: pool["hits"] for pool in pvp["pools"]})
        sides = [sum(hits[name] for name in side["characters"]) for side in pvp["sides"]]
        table.faces = [
            sides[: int(roll_off["token"])].count(max(sides)) % sides.count(max(sides)) + 1
        ]
    fields = json.loads(ID.sub(moved, json.dumps(command)))
    return table.do(fields.pop("type"), **fields)


def played_right(entries, changes, conflicts):
    table, seqs = Table("speed-dungeon"), {}
    for entry in entries:
        seq = entry["seq"]
        if seq in conflicts and (seq in changes or conflicts[seq] == "dice_do_not_fit"):
            continue
        for command in changes.get(seq, [entry["command"]]):
            try:
                again = repeat(table, entry, command, seqs)
            except Refusal:
                assert seq in conflicts
                continue
            assert seq not in conflicts, "the correction listed a conflict that is none"
            if command == entry["command"] or seq not in seqs:
                seqs[seq] = again["seq"]
    return table


def views(table):
    """With ids numbered as they come, since an id names the entry that made the thing."""
    ids = {}
    shown = json.dumps([{**table.party, "seq": None}, table.leaderboard])
    return json.loads(ID.sub(lambda id: str(ids.setdefault(id[0], len(ids))), shown))


def test_a_corrected_campaign_equals_one_played_right_and_the_past_stays_as_it_was():
    kinds = Counter()

    @settings(max_examples=50)
    @given(st.integers(0, 2**32))
    def check(seed):
        table, random = Table("speed-dungeon", seed), Random(seed)
        entries = play(table, random, random.randint(20, 90))
        changes = slip(entries, random) | slip(entries, random)
        entries += play(table, random, 30)
        past = {seq: table.history.state_at(seq) for seq in range(table.history.seq, 0, -9)}
        lines = [*table.history.lines]

        conflicts = correct(table, changes)

        assert views(table) == views(played_right(entries, changes, conflicts))
        assert {seq: table.history.state_at(seq) for seq in past} == past
        assert [*table.history.lines][:-1] == lines
        kinds.update(len(replace) for seq, replace in changes.items() if seq not in conflicts)
        kinds["conflict" if conflicts else "clean"] += 1

    check()
    voids, amendments, insertions = kinds[0], kinds[1], kinds[2]
    assert min(voids, amendments, insertions, kinds["conflict"], kinds["clean"]) >= 5, kinds


@settings(max_examples=8)
@given(st.integers(0, 2**32))
def test_every_way_of_reading_a_much_corrected_log_agrees(seed):
    table, random, entries = Table("speed-dungeon", seed), Random(seed), []
    for _ in range(7):
        entries += play(table, random, 12)
        before = table.story
        correct(table, slip(entries[: random.randint(1, len(entries))], random))
        if random.random() < 0.4:
            table.do("undo")
            assert table.story == before
    decider, game, log, last = table.decider, table.decider.game, table.entries(), table.history.seq

    states = [None]
    for entry in log:
        states.append(decider.fold(states[-1], [entry], table.history))
    assert states[-1] == table.campaign

    for start in (0, *random.sample(range(1, last), 5)):
        end = random.choice([last, random.randint(start + 1, last)])
        assert decider.fold(states[start], log[start:end], table.history) == states[end]
        window = Window(game, table.history, start + 1, end, last)
        rest = Window(game, table.history, end + 1, last)
        steps = (step for told in window for step in told.steps)
        assert rules.fold(game, window.story_before(), steps) == rest.story_before()
        steps = (step for told in rest for step in told.steps)
        assert rules.fold(game, rest.story_before(), steps) == table.story
