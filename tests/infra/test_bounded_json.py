import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from api.games import GAMES
from domain.checks import Reading
from domain.refusal import Refusal, TooLarge
from infra import bounded_json
from infra.bounded_json import bounded, entry_in_parts
from infra.proof import outcomes
from infra.proof.archive import Archive
from projections.game import deciders_of
from tests.support.programs import ROOT

WORDS = st.text('[]{},"\\ é')
VALUES = st.recursive(
    WORDS | st.integers(),
    lambda inner: st.lists(inner, min_size=1) | st.dictionaries(WORDS, inner, min_size=1),
    max_leaves=10,
)


def inside(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return sum(1 + inside(part) for part in parts)


@given(VALUES)
def test_values_are_counted_whatever_the_strings_hold(value):
    text, count = json.dumps([value]).encode(), 1 + inside(value)
    assert bounded(text, count) == text
    with pytest.raises(TooLarge):
        bounded(text, count - 1)


def test_a_long_entry_reads_in_parts_as_it_does_whole(monkeypatch):
    monkeypatch.setattr(bounded_json, "PART_VALUES", 200)
    decider, taken_apart = deciders_of(GAMES)["speed-dungeon"], 0
    with Archive(ROOT / "tests/formats/2/speed-dungeon.zip") as archive:
        for line in archive.lines():
            taken_apart += len(entry_in_parts(line)[1]) > 1
            assert outcomes._parsed(decider, line, Reading.TO_VERIFY) == decider.parse(line)
    assert taken_apart > 10


def test_only_the_last_field_is_taken_apart(monkeypatch):
    monkeypatch.setattr(bounded_json, "PART_VALUES", 5)
    assert entry_in_parts(b'{"a":1,"events":[[1,2],3,4,5]}') == (
        b'{"a":1,"events":[]}',
        [b"[1,2]", b"3", b"4", b"5"],
    )
    for line in (b'{"events":[1,2,3,4,5],"events":[]}', b'{"events":[[1,2,3,4,5,6]]}'):
        with pytest.raises(Refusal):
            entry_in_parts(line)
