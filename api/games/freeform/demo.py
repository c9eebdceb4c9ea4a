"""A table that plays on paper, and reports each night."""

from api.games.installed import Stage

GROUPS: tuple[str, ...] = ("The Paper Table",)
_CAST = {"Imre": "Sorrel", "Noor": "Captain Vey", "Tess": "Old Marrow", "Wole": "Finch"}
_NIGHTS = ("The salt road", "A wedding at Harrowgate", "The drowned bell", "What the miller knew")
_FINDS = ("Brass key", "Smuggler's map", "Bell clapper", "Miller's ledger")


async def begin(stage: Stage, group: int) -> None:
    await stage.do("rename_counter", counter="Score", name="XP")
    await stage.do("add_counter", name="Gold")
    for player, name in _CAST.items():
        await stage.seat(player)
        await stage.do("create_character", sender=player, name=name, player=player)


async def evening(stage: Stage, number: int, *, finish: bool = True) -> None:
    random, nth = stage.random, (number - 1) % len(_NIGHTS)
    rows: list[dict[str, object]] = [
        {"character": name, "changes": {"XP": random.randint(2, 9), "Gold": random.randint(0, 30)}}
        for name in random.sample(sorted(_CAST.values()), random.randint(3, 4))
    ]
    rows[0]["found"] = [_FINDS[nth]]
    await stage.do("report_session", title=_NIGHTS[nth], rows=rows, another=True)
