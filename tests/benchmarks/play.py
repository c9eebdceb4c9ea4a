"""Campaigns of any length, played through the API."""

from itertools import count, islice

NAMES = ("Ash", "Bram", "Cora", "Dov")
GIVE = {"type": "give", "character": "Ash", "to": "Bram", "loot": 1}


def party():
    words = {"kind": "Elf", "primary": "Mage", "secondary": "Cook"}
    return [{"type": "create_character", "name": n, "player": f"{n}'s", **words} for n in NAMES]


def purse(loot=500_000):
    return {"type": "adjust", "character": "Ash", "field": "loot", "by": loot, "reason": "To give"}


def evening(number):
    """Fifty entries: a session in a new dungeon, twenty challenges, and a recovery."""
    yield {"type": "start_session", "title": f"Evening {number}"}
    yield {"type": "enter_dungeon", "dungeon": f"Crypt {number}", "reward": 10, "goal": "The bell"}
    for nth in range(20):
        pool = {"dice": 6, "faces": [2, 4, 6, 1, 3, 5]}
        rolls = dict.fromkeys(NAMES, pool)
        gm = {"dice": 12, "hits": 6}
        yield {"type": "open_challenge", "title": f"Room {nth}", "gm": gm, "rolls": rolls}
        yield {
            "type": "resolve_challenge",
            "cancel": {"Ash": 3, "Bram": 3},
            "success_by": "Cora",
            "rewards": {"Dov": {"loot": 2, "exp": 1}},
        }
    yield {"type": "finish_dungeon"}
    yield {"type": "begin_recovery"}
    yield from [{"type": "buy_renown", "character": "Dov", "renown": 50}] * 4
    yield {"type": "level_up", "character": "Dov"}
    yield {"type": "end_recovery"}


def campaign_of(server, size):
    gm = server.campaign(name=f"Of {size}")
    evenings = (command for number in count(1) for command in evening(number))
    commands = [*party(), *islice(evenings, max(size - len(NAMES) - 2, 0)), purse()]
    for start in range(0, len(commands), 500):
        gm.post("/entries/batch", {"commands": commands[start : start + 500]})
    return gm
