import json
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from pydantic import ValidationError

from domain.checks import Reading
from tests.support.games import DECIDERS
from tests.support.table import Table

EXPORTS = sorted(Path(__file__).parents[1].glob("formats/*/*.zip"))


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_loading_gives_the_entry_that_checking_does_and_calls_no_check(export):
    lines = ZipFile(export).read("entries.jsonl").splitlines()
    decider = DECIDERS[json.loads(lines[0])["rules"].partition("/")[0]]
    checked = [decider.parse(line, Reading.TO_VERIFY) for line in lines]
    decider.parse(lines[0])
    called = set()
    sys.setprofile(lambda frame, *_: called.add(Path(frame.f_code.co_filename).name))
    try:
        loaded = list(map(decider.parse, lines))
    finally:
        sys.setprofile(None)
    assert loaded == checked
    assert "decider.py" in called and not called & {"checks.py", "model.py"}


def test_an_entry_beyond_a_limit_loads_even_within_a_correction():
    table = Table("speed-dungeon")
    sheet = {"player": "Ana", "kind": "Elf", "primary": "Mage", "secondary": "Thief"}
    made = table.do("create_character", name="Ash", **sheet)
    table.correct({made["seq"]: [{"type": "create_character", "name": "Elm", **sheet}]})
    line = [*table.history.lines][-1].replace(b"Elm", b"E" * 5000)
    assert table.decider.parse(line).events[0].steps[0].command.name == "E" * 5000
    with pytest.raises(ValidationError, match="at most"):
        table.decider.parse(line, Reading.TO_ADMIT)
