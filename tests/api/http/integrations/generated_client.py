"""Plays a challenge, imports and exports, with nothing but a client made from the OpenAPI document.

It runs in the generator's own environment, and prints what it saw.
"""

import json
import sys
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

from generated import AuthenticatedClient, models
from generated.types import File

url, token, id = sys.argv[1:]
client = AuthenticatedClient(url, token, httpx_args={"trust_env": False})


def call(tag, name, path, **arguments):
    operation = import_module(f"generated.api.{tag}.{name}_api_v1_campaigns_id_{path}")
    reply = operation.sync_detailed(id, client=client, **arguments)
    assert reply.status_code < 300, reply.content
    return reply.parsed


def append(command):
    return call("entries", "append_entry", "entries_post", body=command)


def command(model, type, **fields):
    return model.from_dict({"type": type, **fields})


append(models.SpeedDungeonEnterDungeon(type_="enter_dungeon", dungeon="Crypt", reward=5))
rolls = {"gm": {"dice": 1, "faces": [1]}, "rolls": {"Ash": {"dice": 3, "faces": [6, 6, 1]}}}
opened = append(command(models.OpenChallenge, "open_challenge", **rolls))
party = call("views", "get_party", "party_get")
resolved = append(models.ResolveChallenge(type_="resolve_challenge"))
sheet = File(BytesIO(b"date,character,loot\n2024-01-31,Ash,9\n"))
call("spreadsheets", "import_file", "import_post", body=sheet)
export = call("proof", "get_export", "export_get")
seen = {
    "events": [type(event).__name__ for event in (*opened.events, resolved.events[0])],
    "hits": party.challenge.pools[0].hits,
    "exported": ZipFile(export.payload).testzip() is None,
}
print(json.dumps(seen))
