"""Commands that these tests send often."""

from contextlib import contextmanager

from tests.support.server import checked

ROLL = {"type": "free_roll", "dice": "40d1000"}


RECOVERY = (
    {"type": "enter_dungeon", "dungeon": "Cellar", "reward": 0},
    {"type": "finish_dungeon"},
    {"type": "begin_recovery"},
)


def hero(name, player):
    backgrounds = {"kind": "Dwarf", "primary": "Miner", "secondary": "Cook"}
    return {"type": "create_character", "name": name, "player": player, **backgrounds}


def award(by, character="Ash", field="loot", reason="Found"):
    return {"type": "adjust", "character": character, "field": field, "by": by, "reason": reason}


def gift(loot, character="Ash", to="Bryn"):
    return {"type": "give", "character": character, "to": to, "loot": loot}


def keyed(client, key, command, path="/entries", **params):
    return client.request("POST", path, command, headers={"Idempotency-Key": key}, **params)


def batch(client, *commands, **params):
    return client.request("POST", "/entries/batch", {"commands": commands}, **params)


def seqs(entries):
    return [entry["seq"] for entry in entries]


@contextmanager
def stall(gm):
    """A feed that is not being read, with some 15 MB due: more than its sockets can hold."""
    long = {"type": "free_roll", "dice": "1d6", "faces": [1], "label": "🐉" * 4000}
    with gm.feed() as feed:
        for _ in range(6):
            checked(batch(gm, *[long] * 55), 201)
        yield feed
