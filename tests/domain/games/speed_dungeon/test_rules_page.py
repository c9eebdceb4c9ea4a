"""The rules page says all that the game does, and its example plays."""

import json
import re
from typing import get_args

from domain.games.speed_dungeon.game import Event, SpeedDungeon
from domain.games.speed_dungeon.rulings import numbers
from domain.games.speed_dungeon.state import Options
from projections.games.speed_dungeon.sheets import SpeedDungeonCharacter, SpeedDungeonTable
from tests.support.programs import ROOT
from tests.support.table import Table

PAGE = (ROOT / "docs" / "speed-dungeon.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`(\w+)\??`", PAGE))


def tag(model):
    return model.model_fields["type"].default


def row(first):
    [found] = re.findall(rf"^\| `{first}` \|([^|]*)\|[^|]*\|[^|]*\|$", PAGE, re.MULTILINE)
    return found


def test_the_example_plays_and_ends_as_the_page_says():
    table = Table("speed-dungeon")
    [example] = re.findall(r"```jsonl\n(.*?)```", PAGE, re.DOTALL)
    for command in map(json.loads, example.splitlines()):
        table.do(command.pop("type"), **command)
    said = re.findall(r"(\w+)(?: ends)? with (\d+) RENOWN and (\d+) LOOT cached", PAGE)
    assert said == [
        (c["name"], str(c["renown"]), str(c["cached"])) for c in table.party["characters"]
    ]


def test_each_command_has_a_row_with_exactly_its_fields():
    for command in get_args(SpeedDungeon.commands):
        fields = {
            (field.alias or name) + ("" if field.is_required() else "?")
            for name, field in command.model_fields.items()
        }
        assert set(re.findall(r"`(\w+\??)`", row(tag(command)))) == fields - {"type?", "note?"}


def test_the_page_names_every_event_option_number_and_view_field(town):
    assert set(map(tag, get_args(Event))) - NAMED == set()
    assert numbers(town.story.party()[0]).keys() - NAMED == set()
    for model in (Options, SpeedDungeonCharacter, SpeedDungeonTable):
        assert model.model_fields.keys() - NAMED == set()
