"""Believable evenings of Dungeon Plungin', played as a table would: from the party view."""

from api.games.dungeon_plungin import saga
from api.games.installed import Json, Stage

GROUPS: tuple[str, ...] = ("The Sunken Mint",)
_SEATS = tuple(seat for seat, _ in saga.FOUNDERS.values())
_HEIRS = ("Tansy", "Corvin", "Maud", "Esk", "Bellamy", "Sorrel", "Linnet", "Garrick")
# A background, its skills, and its possessions, the weapon first.
_CALLINGS = (
    ("Bailiff", {"Sword Fighting": 2, "Strength": 2}, ["Sword"]),
    ("Barber", {"Mace Fighting": 2, "Healing": 2}, ["Mace"]),
    ("Poacher", {"Archery": 3, "Awareness": 2}, ["Longbow", "20 Arrows"]),
    ("Lamp wizard", {"Spark": 3, "Staff Fighting": 1}, ["Staff"]),
)
_DUNGEONS = ("The Sunken Mint", "The Tallow Cellars", "The Owl Barge", "The Bishop's Drains")
# Each is its names, its Ability, Stamina and Initiative, its weapon, and how many come.
_CREATURES = (
    (("Coin beetle", "Wick moth", "Bilge rat", "Ink crab"), 4, 4, 1, "small_beast", 2),
    (("Wax monk", "Drowned verger", "Clockwork usher", "Salt hermit"), 5, 8, 2, "staff", 1),
    (("Drain eel", "Cellar owl", "Lard toad", "Rope snake"), 5, 6, 2, "small_beast", 1),
    (("Rival plunger", "Candle thief", "Deserter", "Tax farmer"), 5, 7, 2, "knife", 1),
)
_TREASURES = tuple(
    f"{what} {thing}"
    for what in ("Jade", "Bishop's", "Singing", "Pearl", "Gilt", "Amber")
    for thing in ("toad", "thimble", "ingot", "die", "owl mask", "snuffbox")
)
_WORTH = {"good": (40, 90), "minor": (8, 25)}
_DRAWS_A_FIGHT = 30


async def begin(stage: Stage, group: int) -> None:
    """Seats four players, who each roll up a character."""
    for seat in _SEATS:
        await stage.seat(seat)
    await stage.do(
        "define_spell", name="Spark", cost=1, damage=[2, 3, 4, 5, 6, 8, 10], ignores="all"
    )
    for name, (seat, faces) in saga.FOUNDERS.items():
        await _roll_up(stage, seat, name, faces)


async def evening(stage: Stage, number: int, *, finish: bool = True) -> None:
    """Plays one session. Without `finish` it stops inside the dungeon, with nothing open."""
    dungeon = (await stage.party())["dungeon"] or _DUNGEONS[(number - 1) % len(_DUNGEONS)]
    await stage.do("start_session", title=dungeon)
    await _go_in(stage, dungeon)
    if number == 1:
        await saga.play(stage)
        await _go_home(stage)
        return
    for _ in range(stage.random.randint(5, 8) if finish else 3):
        await _explore(stage)
        await _settle(stage)
        if not (await stage.party())["dungeon"]:
            break
        await _relight(stage)
        await stage.do("draw_on")
        await _settle(stage)
    if not finish:
        await _go_in(stage, dungeon)
        return
    while inside := [hero for hero in await _heroes(stage) if hero["inside"]]:
        await _act(stage, inside[0], "roll_escape")
        await _settle(stage)
    await _go_home(stage)


async def _heroes(stage: Stage) -> list[Json]:
    characters = (await stage.party())["characters"]
    return [c for c in characters if c["condition"] == "able" and not c["absent"]]


async def _act(stage: Stage, hero: Json, type: str, **fields: object) -> Json:
    return await stage.do(type, sender=hero["player"], character=hero["id"], **fields)


def _succeeded(entry: Json) -> bool:
    return any(event.get("success") for event in entry["events"])


async def _fill_seats(stage: Stage) -> None:
    characters = (await stage.party())["characters"]
    for seat in _SEATS:
        if not any(c["player"] == seat and c["condition"] != "dead" for c in characters):
            await _roll_up(stage, seat, stage.unused(_HEIRS))


async def _roll_up(stage: Stage, seat: str, name: str, faces: list[int] | None = None) -> None:
    calling, skills, items = _CALLINGS[_SEATS.index(seat)]
    await stage.do("create_character", sender=seat, name=name, player=seat, faces=faces)
    background: Json = {"name": calling, "skills": skills, "items": items}
    await stage.do("enter_background", sender=seat, character=name, **background)
    await stage.do("rule_on_background", character=name, approved=True)
    await stage.do("wield", sender=seat, character=name, item=items[0])


async def _go_in(stage: Stage, dungeon: str) -> None:
    await _fill_seats(stage)
    if not (await stage.party())["dungeon"]:
        await stage.do("enter_dungeon", dungeon=dungeon)
        await stage.do("add_tokens", name="Wind")
        await stage.do("add_tokens", name="Clue")
    await _relight(stage)


def _fuel(hero: Json) -> list[Json]:
    return [i for i in hero["items"] if i["kind"] in ("lantern", "torch") and i["uses"]]


async def _relight(stage: Stage) -> None:
    if not (await stage.party())["lights"]:
        bearers = [hero for hero in await _heroes(stage) if hero["inside"] and _fuel(hero)]
        if bearers:
            await _act(stage, bearers[0], "light")


async def _explore(stage: Stage) -> None:
    random, heroes = stage.random, [hero for hero in await _heroes(stage) if hero["inside"]]
    if not heroes:
        return
    for hero in heroes:
        if hero["max_stamina"] - hero["stamina"] > 4 and hero["provisions"] and hero["meals_left"]:
            await _act(stage, hero, "eat")
    if any(hero["exhaustion"] and not hero["resting"] for hero in heroes):
        await stage.do("rest")
    hero = random.choice([hero for hero in heroes if not hero["exhaustion"]] or heroes)
    match random.choice(("door", "door", "box", "box", "listen", "search")):
        case "door":
            # This table throws its own dice at doors.
            faces = [random.randint(1, 6), random.randint(1, 6)]
            if _succeeded(await _act(stage, hero, "force_door", faces=faces)):
                await stage.do("award_treasure", character=hero["id"], silver=random.randint(3, 18))
        case "box":
            if _succeeded(await _act(stage, hero, "open_box", item=hero["weapon"])):
                await _award(stage, hero["id"], random.randint(15, 60))
        case "listen":
            await _act(stage, hero, "listen")
        case _:
            await stage.do("award_treasure", character=hero["id"], silver=random.randint(2, 12))


async def _award(stage: Stage, id: str, silver: int) -> None:
    name = stage.unused(_TREASURES)
    await stage.do("award_treasure", character=id, name=name, silver=silver)


async def _settle(stage: Stage) -> None:
    """Answers whatever waits for a decision, the dying first."""
    while True:
        party = await stage.party()
        matters = [matter for matter in party["open"] if matter["kind"] != "dispute"]
        if not matters:
            return
        matter = min(matters, key=lambda matter: matter["kind"] != "dying")
        hero: Json = next((c for c in party["characters"] if c["id"] == matter["id"]), {})
        match matter["kind"]:
            case "dying":
                await _tend(stage, hero)
            case "wind":
                await _act(stage, hero, "face_wind", decline=hero["luck"] < 8)
            case "exhaustion":
                await _act(stage, hero, "roll_exhaustion")
            case "box":
                await stage.do("rule_on_box", smashed=stage.random.random() < 0.5)
            case "treasure":
                await _award(stage, hero["id"], stage.random.randint(*_WORTH[hero["find"]]))
            case "escape" if hero["escape"]:
                wary = hero["escape"]["face"] == 1 and hero["luck"] < 9
                await _act(stage, hero, "resolve_escape", decline=wary)
            case "escape":
                await _act(stage, hero, "roll_escape")
            case _:
                await _encounter(stage)


async def _tend(stage: Stage, patient: Json) -> None:
    if friends := [hero for hero in await _heroes(stage) if hero["inside"]]:
        healer = max(friends, key=lambda hero: ("Healing" in hero["skills"], hero["ability"]))
        await _act(stage, healer, "revive", patient=patient["id"])
    else:
        await stage.do("declare_dead", character=patient["id"], reason="Nobody was left to help")


async def _encounter(stage: Stage) -> None:
    random = stage.random
    names, ability, stamina, initiative, weapon, count = random.choice(_CREATURES)
    await stage.do("check_surprise", sneaky=random.random() < 0.3)
    numbers: Json = {"ability": ability, "stamina": stamina, "initiative": initiative}
    await stage.do("add_enemy", name=stage.unused(names), weapon=weapon, count=count, **numbers)
    if (await stage.party())["encounter"]["surprise"] == "drop" and random.random() < 0.4:
        await stage.do("end_encounter", note="They held their breath and crept by")
        return
    await stage.do("start_fight")
    for _ in range(_DRAWS_A_FIGHT):
        await stage.do("draw_initiative")
        await _take_turn(stage)
        party = await stage.party()
        if not party["fight"]:
            return
        if not party["enemies"]:
            break
    await stage.do("end_fight")


async def _take_turn(stage: Stage) -> None:
    party = await stage.party()
    heroes = {hero["name"]: hero for hero in await _heroes(stage) if hero["inside"]}
    turn = party["fight"] and party["fight"]["turn"]
    if not turn or not heroes:
        return
    enemy = stage.random.choice(party["enemies"])["id"]
    dying = [c for c in party["characters"] if c["condition"] == "dying"]
    if turn == "enemy":
        await stage.do("npc_attack", npc=enemy, target=stage.random.choice(list(heroes)))
    elif dying:
        await _act(stage, heroes[turn], "revive", patient=dying[0]["id"])
    elif heroes[turn]["spells"] and heroes[turn]["stamina"] > 6:
        await _act(stage, heroes[turn], "cast", spell="Spark", target=enemy)
    elif heroes[turn]["attack"]["ammunition"] == 0:
        await stage.do("wield", character=turn, item=heroes[turn]["defence"]["item"])
        await _act(stage, heroes[turn], "attack", target=enemy)
    elif (
        heroes[turn]["attack"]["ranged"]
        and not heroes[turn]["aiming"]
        and party["fight"]["round"] == 1
    ):
        await _act(stage, heroes[turn], "aim")
    else:
        await _act(stage, heroes[turn], "attack", target=enemy)
    party = await stage.party()
    for matter in (matter for matter in party["open"] if matter["kind"] == "damage"):
        hero = next(c for c in party["characters"] if c["id"] == matter["id"])
        await _act(stage, hero, "deal_damage", test_luck=hero["luck"] > 10)


async def _go_home(stage: Stage) -> None:
    for hero in await _heroes(stage):
        coins = hero["silver"]
        for item in hero["items"]:
            if item["worth"]:
                await stage.do("sell_item", character=hero["id"], item=item["id"])
            elif item["damage"]:
                await stage.do("repair_item", character=hero["id"], item=item["id"])
        if hero["fatigue"] and coins >= 30:
            await stage.do("therapy", character=hero["id"], price=20, note="A week at the baths")
            coins -= 20
        for name, lacking in (("Torch", not _fuel(hero)), ("Provisions", not hero["provisions"])):
            if lacking and coins >= 3:
                await stage.do("add_item", character=hero["id"], name=name, price=3)
                coins -= 3
        if ticked := [name for name, skill in hero["skills"].items() if skill["ticked"]]:
            await _act(stage, hero, "advance", skills=ticked[:3])
    if await _heroes(stage):
        await stage.do("sleep")
