"""Believable evenings of Speed Dungeon, played as a table would: by looking at the party view."""

from collections import Counter

from api.games.installed import Json, Stage
from api.games.speed_dungeon import saga

GROUPS: tuple[str, ...] = (
    "The Tuesday Delvers",
    "Lantern and Lockpick",
    "The Back Room",
    "Sunday Irregulars",
)
_PLAYERS = (
    ("Nadia", "Tom", "Priya", "Joel"),
    ("Marta", "Kenji", "Tess"),
    ("Olu", "Freya", "Wole", "Sam"),
    ("Lena", "Ravi", "Dot"),
    ("Hugo", "Mei", "Ines", "Carl"),
    ("Bea", "Anton", "Yusuf"),
)
# Each is a name, a Kind and two backgrounds.
_CASTS = (
    "Ash/Elf/Mage/Diplomat; Bram/Dwarf/Fighter/Brewer; Cora/Human/Thief/Acrobat; "
    "Dov/Halfling/Priest/Cook",
    "Isolde/Human/Knight/Poet; Pike/Goblin/Scout/Tinker; Marrow/Orc/Shaman/Midwife",
    "Tamsin/Gnome/Alchemist/Forger; Grum’shar/Orc/Berserker/Shepherd; Wren/Elf/Ranger/Mapmaker; "
    "Osric/Human/Friar/Gambler",
    "Zoë/Human/Duellist/Sailor; Fennick/Halfling/Burglar/Juggler; Hild/Dwarf/Runesmith/Miner",
    "Quill/Ravenfolk/Bard/Spy; Petra/Troll/Wrestler/Mason; Lucan/Human/Exorcist/Lawyer; "
    "Nim/Gnome/Illusionist/Clockmaker",
    "Sable/Elf/Assassin/Herbalist; Torvald/Dwarf/Paladin/Smith; Juniper/Faun/Druid/Piper",
)
# Each with its reward and its goal.
_DUNGEONS = (
    ("The Salt Crypt", 10, "Bring out the abbot's bell"),
    ("Gallows Mine", 10, "Find what the night shift dug up"),
    ("The Drowned Library", 20, "Save the last dry book"),
    ("Barrow of the Moth King", 20, "Put out his lantern"),
    ("The Clockwork Cistern", 15, "Set the water running again"),
    ("Widow's Stair", 10, "Learn who lights the beacon"),
    ("The Glass Orchard", 30, "Pick one apple, unbroken"),
    ("Ratcatcher's Warren", 10, "Lead the children home"),
)
_CHALLENGES = (
    "A dart trap",
    "Ghouls at supper",
    "The rope bridge",
    "A door that asks riddles",
    "Rising water",
    "The toll-keeper's price",
    "A nest of cave spiders",
    "The collapsing gallery",
    "A rival company",
    "The sleeping ogre",
)
_MISHAPS = ("The lantern gutters out", "Something heard that", "The map is soaked", "A lost hour")
_TREASURES = tuple(
    f"{thing} of {what}"
    for thing in ("Wand", "Boots", "Blade", "Key", "Bone", "Cloak", "Ring", "Lantern")
    for what in ("sparks", "silence", "moonlight", "small mercies", "the deep", "winter", "crows")
)
_BONDS = (
    *("Old cellmates", "Raised in one temple", "A debt never repaid", "Rivals since school"),
    *("Shipwrecked together", "Once engaged", "The same bad teacher", "Sworn on a stolen bell"),
    *("Half a map each", "Cousins, they think", "Deserters from one army", "Owners of one mule"),
    *("A duel called off", "Both loved the miller", "Snowed in one winter", "Banned from one inn"),
)
_HIDING_PLACES = ("Under the chapel step", "In the hollow oak", "Down the dry well")
_RESCUED = ("The miller's daughter", "A grateful pedlar")
_LEVEL_EXP = 10


async def begin(stage: Stage, group: int) -> None:
    """Seats the players of one of six groups, who each make a character."""
    for seat, words in zip(_PLAYERS[group], _CASTS[group].split("; "), strict=True):
        await stage.seat(seat)
        sheet = dict(zip(("name", "kind", "primary", "secondary"), words.split("/"), strict=True))
        await stage.do("create_character", sender=seat, player=seat, **sheet)


async def evening(stage: Stage, number: int, *, finish: bool = True) -> None:
    """Plays one session. Without `finish` it stops inside the dungeon, with nothing open."""
    random = stage.random
    if number == saga.NIGHT and finish and saga.THIEF in [c["name"] for c in await _heroes(stage)]:
        await saga.play(stage)
        return
    dungeon, done = await _set_out(stage, number)
    for title in random.sample(_CHALLENGES, random.randint(3, 5) if finish else 2):
        # STORIES would stay open until a recovery.
        await _challenge(stage, title, stories=finish)
    if not finish:
        return
    betrayal = await _theft(stage) if random.random() < 0.35 else None
    # The saga would otherwise open with a dungeon given up.
    if not done and (random.random() < 0.75 or number == saga.NIGHT - 1):
        await stage.do("finish_dungeon", note=f"Out of {dungeon}, and all alive")
    await stage.do("begin_recovery")
    if betrayal:
        traitor, victim = betrayal
        told = {"teller": victim["name"], "traitor": traitor["name"], "victim": victim["name"]}
        await stage.do("report_betrayal", sender=victim["player"], **told)
    await _tell_stories(stage)
    await _fetch_caches(stage)
    for hero in await _heroes(stage):
        await _shop(stage, hero["name"])
    await stage.do("end_recovery")


async def _heroes(stage: Stage) -> list[Json]:
    characters = (await stage.party())["characters"]
    return [c for c in characters if c["condition"] != "dead" and not c["absent"]]


async def _sheet(stage: Stage, name: str) -> Json:
    return next(hero for hero in await _heroes(stage) if hero["name"] == name)


async def _act(stage: Stage, hero: Json, type: str, **fields: object) -> Json:
    return await stage.do(type, sender=hero["player"], character=hero["name"], **fields)


async def _set_out(stage: Stage, number: int) -> tuple[str, bool]:
    """Starts the session inside a dungeon. Returns its name, and whether it is finished."""
    party, random = await stage.party(), stage.random
    finished = {dungeon["name"]: dungeon["finished"] for dungeon in party["dungeons"]}
    name, inside = party["dungeon"], party["place"] == "dungeon"
    if inside or (name and not finished[name] and random.random() < 0.7):
        await stage.do("start_session", title=f"{name}, once more")
        if not inside:
            await stage.do("enter_dungeon", dungeon=name)
        return name, finished[name]
    fresh = [each for each in _DUNGEONS if each[0] not in finished]
    name, reward, goal = random.choice(fresh or _DUNGEONS)
    name = name if fresh else f"{name}, level {max(number, len(finished))}"
    await stage.do("start_session", title=name)
    secret = random.random() < 0.4
    await stage.do("enter_dungeon", dungeon=name, reward=reward, goal=goal, secret=secret)
    return name, False


def _thrown(stage: Stage, dice: int) -> Json:
    """What the table says of a roll: nothing, its faces, or only its hits."""
    faces = [stage.random.randint(1, 6) for _ in range(dice)]
    reports: list[Json] = [{}, {}, {"faces": faces}, {"hits": sum(f % 2 == 0 for f in faces)}]
    return stage.random.choice(reports)


async def _challenge(
    stage: Stage, title: str, *, stories: bool = False, caches: list[str] | None = None
) -> None:
    random = stage.random
    able = [hero for hero in await _heroes(stage) if hero["condition"] == "able"]
    dice = max(1, len(able)) * (2 if caches else random.randint(3, 7))
    await stage.do(
        "open_challenge", title=title, gm={"dice": dice, **_thrown(stage, dice)}, caches=caches
    )
    for hero in able:
        dice = max(1, hero["pool"] - random.randint(0, 4))
        entry = await _act(stage, hero, "roll", dice=dice, **_thrown(stage, dice))
        if not caches and 3 * entry["events"][0]["hits"] <= dice:
            await _reroll(stage, hero, dice)
    await _resolve(stage, stories=stories, caches=caches or [])


async def _reroll(stage: Stage, hero: Json, dice: int) -> None:
    friends = [
        (friend, bond)
        for friend in await _heroes(stage)
        for bond in friend["bonds"]
        if bond["with"] == hero["name"] and bond["reroll"] and friend["condition"] == "able"
    ]
    if friends and (not hero["rerolls"] or stage.random.random() < 0.4):
        friend, bond = stage.random.choice(friends)
        await stage.do(
            "reroll",
            sender=friend["player"],
            character=hero["name"],
            bond_from=friend["name"],
            description=None if bond["description"] else stage.unused(_BONDS),
        )
        offer = [each["id"] for each in (await stage.party())["open"] if each["kind"] == "offer"]
        await _act(stage, hero, "accept_offer", offer=offer[-1], **_thrown(stage, dice))
    elif hero["rerolls"]:
        await _act(stage, hero, "reroll", **_thrown(stage, dice))


async def _resolve(stage: Stage, *, stories: bool, caches: list[str]) -> None:
    contest = (await stage.party())["challenge"]
    heroes = {hero["name"]: hero for hero in await _heroes(stage)}
    spare = Counter({pool["character"]: pool["hits"] for pool in contest["pools"]})
    success = spare.total() > contest["to_cancel"]
    # A greedy party keeps a hit or two back, and takes the consequences.
    wanted = max(contest["to_cancel"], contest["gm_hits"] - stage.random.randint(0, 2))
    cancel: Counter[str] = Counter()
    for _ in range(min(wanted, spare.total() - success)):
        [(richest, _)] = spare.most_common(1)
        cancel[richest] += 1
        spare[richest] -= 1
    champion = spare.most_common(1)[0][0] if success else None
    for name in spare:
        spare[name] -= name == champion
        if cancel[name] or name == champion:
            await _act(stage, heroes[name], "bid", cancel=cancel[name], success=name == champion)
    due = contest["gm_hits"] - cancel.total()
    rewarded = spare if success and not caches else {}
    await stage.do(
        "resolve_challenge",
        consequences=[_consequence(stage, heroes, caches) for _ in range(due)],
        rewards={name: _reward(stage, hits, stories) for name, hits in rewarded.items() if hits},
    )


def _consequence(stage: Stage, heroes: dict[str, Json], caches: list[str]) -> Json:
    """One that this kindly GM can aim, marked off on `heroes` so that the next sees it."""
    hero = heroes[stage.random.choice(caches or list(heroes))]
    sturdy = [stat for stat, left in hero["stats"].items() if left["dice"] > 1]
    if caches and hero["cached"]:
        hero["cached"] -= 1
        return {"character": hero["name"], "loot": 1}
    if sturdy and stage.random.random() < 0.75:
        stat = stage.random.choice(sturdy)
        hero["stats"][stat]["dice"] -= 1
        return {"character": hero["name"], "stat": stat}
    return {"text": stage.random.choice(_MISHAPS)}


def _reward(stage: Stage, hits: int, stories: bool) -> Json:
    treasures = [stage.unused(_TREASURES)] if hits >= 3 and stage.random.random() < 0.3 else []
    kinds = ["loot", "loot", "loot", "exp", "exp", *(["stories"] if stories else [])]
    won = Counter(stage.random.choices(kinds, k=hits - 3 * len(treasures)))
    return {**won, "treasures": treasures}


async def _theft(stage: Stage) -> tuple[Json, Json] | None:
    # One character's bonds are kept whole for the saga.
    heroes = [hero for hero in await _heroes(stage) if hero["name"] != saga.THIEF]
    victim = max(heroes, key=lambda hero: hero["loot"])
    whole = [bond["with"] for bond in victim["bonds"] if not bond["broken"]]
    thieves = [hero for hero in heroes if hero["name"] in whole]
    if not thieves or not victim["loot"]:
        return None
    thief, bond = stage.random.choice(thieves), stage.unused(_BONDS)
    await _act(stage, thief, "break_bond", victim=victim["name"], steal="loot", description=bond)
    return thief, victim


async def _tell_stories(stage: Stage) -> None:
    heroes = await _heroes(stage)
    for hero in (hero for hero in heroes if hero["stories"]):
        # Nobody speaks well of one with whom their bond is broken.
        whole = [bond["with"] for bond in hero["bonds"] if not bond["broken"]]
        friends = [c for c in heroes if c["name"] in whole and c["player"] != hero["player"]]
        if friends and stage.random.random() < 0.8:
            teller = stage.random.choice(friends)
            await stage.do(
                "tell_stories",
                sender=teller["player"],
                character=hero["name"],
                teller=teller["name"],
            )
        elif stage.random.random() < 0.5:
            npc = stage.random.choice(_RESCUED)
            await stage.do("tell_stories", character=hero["name"], npc=npc)


async def _fetch_caches(stage: Stage) -> None:
    if owners := [hero["name"] for hero in await _heroes(stage) if hero["cached"]]:
        await _challenge(stage, "Digging up the savings", caches=owners)


async def _shop(stage: Stage, name: str) -> None:
    random, hero = stage.random, await _sheet(stage, name)

    async def buy(type: str, **fields: object) -> Json:
        await _act(stage, hero, type, **fields)
        return await _sheet(stage, name)

    for stat, left in hero["stats"].items():
        if dice := min(left["max"] - left["dice"], hero["loot"] // hero["prices"]["die"]):
            hero = await buy("heal", stat=stat, dice=dice)
    while hero["exp"] >= _LEVEL_EXP:
        trains = hero["loot"] >= hero["prices"]["training"] and random.random() < 0.4
        hero = await buy("level_up", train="primary" if trains else None)
    fleeting = [treasure["id"] for treasure in hero["treasures"] if not treasure["permanent"]]
    if fleeting and hero["loot"] >= hero["prices"]["keep_treasure"] and random.random() < 0.5:
        hero = await buy("keep_treasure", treasure=fleeting[0])
    elif hero["loot"] >= hero["prices"]["treasure"] and random.random() < 0.15:
        hero = await buy("buy_treasure", treasure=stage.unused(_TREASURES))
    prices = hero["prices"]["renown"]
    within_reach = [int(renown) for renown, price in prices.items() if price <= hero["loot"]]
    # Some save up for the largest bundle.
    if within_reach and (len(within_reach) == len(prices) or random.random() < 0.6):
        hero = await buy("buy_renown", renown=max(within_reach))
    if hero["loot"] and random.random() < 0.8:
        await _act(stage, hero, "cache_loot", place=random.choice(_HIDING_PLACES))
