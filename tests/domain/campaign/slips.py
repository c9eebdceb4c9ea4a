"""Random corrections of a Speed Dungeon campaign."""


def slip(entries, random):
    """Changes that void, amend or insert at one of the last entries, each about as often."""
    recent = [entry for entry in entries if entry["correctable"]][-15:]
    kinds = [
        [{entry["seq"]: replace} for entry in recent for replace in kind(entry["command"])]
        for kind in (_voids, _amendments, _insertions)
    ]
    return random.choice(random.choice([changes for changes in kinds if changes]))


def _voids(_):
    yield []


def _amendments(command):
    if rewards := command.get("rewards"):
        mixed = {id: {**r, "loot": r["exp"], "exp": r["loot"]} for id, r in rewards.items()}
        yield [{**command, "rewards": mixed}]
    for field in ("by", "reward", "loot", "price"):
        if field in command:
            yield [{**command, field: abs(command[field]) + 5}]


def _insertions(command):
    yield [{"type": "start_session"}, command]
    if character := command.get("character"):
        ruling = {"type": "adjust", "character": character, "by": 3, "reason": "Forgotten"}
        yield [{**ruling, "field": "loot"}, command]
        yield [command, {**ruling, "field": "exp"}]
