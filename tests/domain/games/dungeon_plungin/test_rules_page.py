"""The rules page says all that the game does, and its example plays."""

import json
import re
from typing import get_args

from domain.games.dungeon_plungin.game import DungeonPlungin, Event
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.options import Options
from projections.game import CharacterView
from projections.games.dungeon_plungin.sheets import DungeonPlunginCharacter
from projections.games.dungeon_plungin.table import DungeonPlunginTable
from tests.support.programs import ROOT
from tests.support.table import Table

PAGE = (ROOT / "docs" / "dungeon-plungin.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`(\w+)\??`", PAGE))


def tag(model):
    return model.model_fields["type"].default


def test_the_example_plays_and_ends_as_the_page_says():
    table = Table("dungeon-plungin")
    [example] = re.findall(r"```jsonl\n(.*?)```", PAGE, re.DOTALL)
    for command in map(json.loads, example.splitlines()):
        table.do(command.pop("type"), **command)
    said = "{name} ends with {stamina} Stamina, {luck} Luck and a score of {score}."
    assert said.format(**table["Wick"]) in PAGE


def test_each_command_has_a_row_with_its_fields():
    for command in get_args(DungeonPlungin.commands):
        [row] = re.findall(rf"^\| `{tag(command)}` \|([^|]*)\| (?:GM|Player)", PAGE, re.MULTILINE)
        fields = {n + ("" if f.is_required() else "?") for n, f in command.model_fields.items()}
        written = re.findall(r"`(\w+\??)`", re.sub(r"\(.*?\)", "", row))
        assert set(written) == fields - {"type?", "note?"}


def test_the_page_names_every_event_option_and_view_field():
    fields = {*DungeonPlunginCharacter.model_fields, *DungeonPlunginTable.model_fields}
    fields |= Options.model_fields.keys() - {"dice"}
    assert set(map(tag, get_args(Event))) - NAMED == set()
    assert fields - CharacterView.model_fields.keys() - NAMED == set()


def test_the_page_has_the_damage_tables_and_the_publishers_notice():
    for weapon, row in gear.ROWS.items():
        assert f"| `{weapon}` | {' | '.join(map(str, row.stamina))} |" in PAGE
    assert (
        "Delvebook is an independent production by the Delvebook maintainers and is not "
        "affiliated with the Melsonian Arts Council."
    ) in " ".join(PAGE.split())
