"""Long random delves that were recorded under the first rules. That file may never change."""

import json
import lzma
from pathlib import Path

import pytest

from api.games import GAMES
from domain.checks import Reading
from domain.pending_history import PendingHistory
from infra.proof.outcomes import decided_again
from projections.wording.narration import narrate
from tests.support.games import DECIDERS

GAME, DECIDER = GAMES["dungeon-plungin"], DECIDERS["dungeon-plungin"]
RECORD = Path(__file__).with_name("version_1.json.xz")
DELVES = json.loads(lzma.decompress(RECORD.read_bytes()))


def sheets(story):
    return {
        id: {
            **GAME.rules.numbers(story, id),
            "inside": c.inside,
            "armour": c.armour,
            "find": c.find,
            "weapon": c.weapon and c.weapon.id,
            "winded": bool(c.winded),
        }
        for id, c in story.characters.items()
    }


@pytest.mark.parametrize("nth", range(len(DELVES)))
def test_each_entry_is_decided_again_to_its_stored_events_and_folds_as_it_did(nth):
    history, then = PendingHistory(DECIDER), dict(DELVES[nth]["sheets"])
    for line in map(str.encode, DELVES[nth]["entries"]):
        entry = DECIDER.parse(line, Reading.TO_VERIFY)
        after = decided_again(history, entry, 1)
        assert not isinstance(after, str), (after, line)
        assert history.add(entry, line) == after
        assert narrate(GAME, after, [entry])
        if entry.seq in then:
            assert sheets(after.story) == then.pop(entry.seq)
    assert not then
