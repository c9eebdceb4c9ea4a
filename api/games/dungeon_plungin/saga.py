"""The demo's first night, which has a script and the table's own dice.

Odile's spell goes wrong and all but kills her. Pell dies holding a stair, Yarrow gets home with
1 Stamina, and Odile, who has found nothing, stakes her life on the way out and takes the lead.
"""

from api.games.installed import Json, Stage

# Each founder's player, and the dice that they rolled up with.
FOUNDERS = {
    "Pell": ("Greta", [3, 5, 4, 2, 3, 3]),
    "Yarrow": ("Idris", [2, 1, 2, 4, 2, 5]),
    "Rook": ("Paulo", [2, 2, 4, 3, 1, 4]),
    "Odile": ("June", [1, 1, 3, 2, 4, 2]),
}
_SEAL = "Mintmaster's seal"


async def play(stage: Stage) -> None:
    """From just inside the dungeon until the last of them is out."""
    await stage.do("journal", text="The presses stopped a century ago. Something still oils them.")
    await _act(stage, "Pell", "force_door", faces=[2, 4])
    await stage.do("award_treasure", character="Pell", name=_SEAL, silver=60)
    await stage.do("draw_token", token="turn")
    await _act(stage, "Rook", "open_box", faces=[1, 3])
    await stage.do("award_treasure", character="Rook", name="Tray of blank coins", silver=35)
    await stage.do("award_treasure", character="Yarrow", silver=22, note="Under the floorboards")
    await _oops(stage)
    await _write(stage, "Odile", "No eyebrows, no silver, and I owe my life to a barber.")
    await _act(stage, "Odile", "eat", face=4)
    await stage.do("draw_token", token="light")
    await _last_stand(stage)
    await _write(stage, "Rook", "Pell threw me the seal and said he would be right behind us.")
    await _run_for_home(stage)
    await _write(stage, "Odile", "I took a wrong turn in the dark, and it was the vault. For Pell.")


async def _act(stage: Stage, name: str, type: str, **fields: object) -> None:
    await stage.do(type, sender=FOUNDERS[name][0], character=name, **fields)


async def _write(stage: Stage, name: str, text: str) -> None:
    await stage.do("journal", sender=FOUNDERS[name][0], text=text)


async def _turn(stage: Stage, name: str, type: str, **fields: object) -> None:
    """The GM records it, as it has the dice of both sides."""
    await stage.do("draw_initiative", token=name)
    await stage.do(type, sender="GM", character=name, **fields)


async def _meet(stage: Stage, surprise: list[int], **enemy: object) -> None:
    await stage.do("draw_token", token="end_of_round")
    await stage.do("check_surprise", faces=surprise)
    await stage.do("add_enemy", sender="GM", **enemy)
    await stage.do("start_fight")


async def _catch_breath(stage: Stage, **faces: list[int]) -> None:
    for name, thrown in faces.items():
        await _act(stage, name, "roll_exhaustion", faces=thrown)


def _versus(target: str, ours: list[int], theirs: list[int], **more: object) -> Json:
    return {"target": target, "faces": ours, "target_faces": theirs, **more}


async def _oops(stage: Stage) -> None:
    await _meet(stage, [4, 5], name="Slag hound", ability=5, stamina=8, count=2)
    await _turn(stage, "Rook", "attack", **_versus("Slag hound 1", [4, 5], [2, 4], die=4))
    fumble = _versus("Slag hound 2", [1, 1], [3, 4], oops=[3, 5])
    await _turn(stage, "Odile", "cast", spell="Spark", **fumble)
    await stage.do("hurt", target="Odile", stamina=15, note="The spark finds the old furnace")
    await _turn(stage, "Yarrow", "revive", patient="Odile", faces=[3, 4])
    await _turn(stage, "Pell", "attack", **_versus("Slag hound 2", [3, 5], [4, 3], die=6))
    await stage.do("end_fight")
    await _catch_breath(stage, Pell=[2, 3], Yarrow=[1, 3], Rook=[1, 2], Odile=[4, 5])


async def _last_stand(stage: Stage) -> None:
    giant: Json = {"ability": 10, "stamina": 30, "initiative": 3, "weapon": "large_beast"}
    await _meet(stage, [5, 4], name="The Assayer", **giant)
    await stage.do("draw_initiative", token="enemy")
    await stage.do("npc_attack", npc="The Assayer", **_versus("Yarrow", [3, 4], [2, 5], die=3))
    stand = _versus("The Assayer", [5, 6], [2, 3], die=5, note="Pell takes the stair alone")
    await _turn(stage, "Pell", "attack", **stand)
    await stage.do("give", character="Pell", to="Rook", item=_SEAL)
    await stage.do("draw_initiative", token="enemy")
    await stage.do("npc_attack", npc="The Assayer", **_versus("Pell", [6, 6], [4, 5], die=5))
    await stage.do("end_fight", note="It is too broad for the stair")
    await _catch_breath(stage, Yarrow=[2, 2], Rook=[2, 3], Odile=[1, 2])


async def _run_for_home(stage: Stage) -> None:
    async def escape(name: str, face: int, luck: list[int], **more: object) -> None:
        await _act(stage, name, "roll_escape", face=face)
        await _act(stage, name, "resolve_escape", faces=luck, **more)

    await escape("Rook", 4, [2, 4])
    await escape("Yarrow", 5, [5, 6], die=3)
    await escape("Yarrow", 6, [4, 6], die=3)
    await escape("Yarrow", 4, [3, 5])
    await _write(stage, "Yarrow", "Out through the coal chute, with one Stamina and one boot.")
    await escape("Odile", 1, [3, 5], note="Riches or death, and she need not have rolled")
    await stage.do("award_treasure", character="Odile", name="First king's coin", silver=120)
