"""Every command that seals something, found from the models, with a mark in each of its strings."""

import re

import pytest

from api.web.forms.schemas import schema_of
from domain.model import Command
from tests.support.games import DECIDERS

MARK = "xylo"
# A new command that seals something must be given a line here.
REVEALED_BY = {"secret_roll": "reveal_roll", "enter_dungeon": "reveal_goal"}
# A name within the fiction, which the players need in order to go there.
_PUBLIC = {"dungeon": "Crypt"}

every_secret = pytest.mark.parametrize(
    ("game", "secret"),
    [
        pytest.param(game, command, id=f"{game}-{command.tag()}")
        for game, decider in DECIDERS.items()
        for command in decider.commands()
        if command.is_secret is not Command.is_secret
    ],
)


def marks_in(*seen):
    return set(re.findall(rf"{MARK}[a-z]+", str(seen)))


def typed(command, telling):
    """The command as it is sent, and its marks. Each `telling` has marks of its own."""
    sent, marks = {"type": command.tag()}, set()
    for field, node in schema_of(command).properties.items():
        if field in _PUBLIC:
            sent[field] = _PUBLIC[field]
        elif node.kind == "string" and field != "type":
            marks.add(mark := f"{MARK}{telling}{field.replace('_', '')}")
            sent[field] = f"1d20+3 {mark}" if field == "dice" else mark
        elif field == "faces":
            sent[field] = [7]
        elif field != "type":
            sent[field] = {"boolean": True, "integer": 1}[node.kind]
    assert marks
    return sent, marks


def amendment(seq, sent):
    """A correction cannot report a secret roll's faces again."""
    kept = {field: value for field, value in sent.items() if field != "faces"}
    said = {"reason": f"{MARK}why", "note": f"{MARK}aside"}
    changes = [{"entry": seq, "replace": [kept]}]
    return {"type": "correct", "changes": changes, **said}, set(said.values())
