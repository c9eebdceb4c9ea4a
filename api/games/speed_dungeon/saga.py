"""The demo's one night with a script: a crown, a betrayal, a dispute, a death and a comeback.

Whoever is last of Ash's companions is robbed and ends in the lead. Whoever is first holds the door.
"""

from api.games.installed import Json, Stage

THIEF, NIGHT = "Ash", 8
_DICE = 7
_CROWN, _DUNGEON = "Crown of embers", "The Hall of the Last Queen"
_VAULTS = ("The queen's counting room", "A lake of old coins", "The dowry chests", "The tithe barn")
_HEIR = {"name": "Ember", "kind": "Human", "primary": "Squire", "secondary": "Gravedigger"}


async def play(stage: Stage) -> None:
    await _rest(stage)
    await stage.do("start_session", title="The Crown of Embers")
    goal = "Bring out the crown, whoever wears it"
    await stage.do("enter_dungeon", dungeon=_DUNGEON, reward=20, goal=goal, secret=True)
    sheets = await _sheets(stage)
    companions = sorted((c for c in sheets.values() if c["name"] != THIEF), key=_renown)
    last, witness, first = (companions[n]["name"] for n in (0, 1, -1))

    async def write(name: str, text: str) -> None:
        await stage.do("journal", sender=sheets[name]["player"], text=text)

    opening = "Ninety steps down, the torches burn without smoke. Somebody has swept the floor."
    await stage.do("journal", text=opening)
    await _win(stage, "The bronze doorkeepers", witness, {"stories": 2})
    await _win(stage, "The queen on her throne", last, {"treasures": [_CROWN]})
    await write(last, "Eight weeks of carrying the lantern, and now a crown. It even fits.")
    await _betray(stage, sheets[THIEF], sheets[last])
    await _last_stand(stage, first)
    await write(witness, f"{first} told us to run and not to look back. I looked back.")
    for nth in range(12):
        if await _could_lead(stage, last):
            break
        await _win(stage, _VAULTS[nth % len(_VAULTS)], last)
    await stage.do("finish_dungeon", note=f"Out into the rain, carrying {first}")
    await stage.do("begin_recovery")
    told = {"teller": last, "traitor": THIEF, "victim": last}
    await stage.do("report_betrayal", sender=sheets[last]["player"], **told)
    await stage.do("tell_stories", sender=sheets[last]["player"], character=witness, teller=last)
    while (hero := (await _sheets(stage))[last])["loot"] >= _bundle(hero)[1]:
        bought = {"character": last, "renown": _bundle(hero)[0]}
        await stage.do("buy_renown", sender=hero["player"], **bought)
    await stage.do("end_recovery")
    await write(last, f"Keep the crown, {THIEF}. They are singing about me.")
    seat = sheets[first]["player"]
    note = f"Came to bury {first}, and stayed"
    await stage.do("create_character", sender=seat, player=seat, note=note, **_HEIR)


async def _rest(stage: Stage) -> None:
    """The script counts on dice that earlier nights may have taken."""
    for name, hero in (await _sheets(stage)).items():
        for stat, left in hero["stats"].items() if hero["pool"] < _DICE else ():
            if lost := left["max"] - left["dice"]:
                reason = "A week with the nuns"
                await stage.do("adjust", character=name, field=stat, by=lost, reason=reason)


def _renown(hero: Json) -> int:
    return int(hero["renown"])


def _bundle(hero: Json) -> tuple[int, int]:
    """The most RENOWN that one purchase brings, and its price."""
    return max((int(renown), price) for renown, price in hero["prices"]["renown"].items())


async def _sheets(stage: Stage) -> dict[str, Json]:
    return {hero["name"]: hero for hero in (await stage.party())["characters"]}


async def _could_lead(stage: Stage, name: str) -> bool:
    sheets = await _sheets(stage)
    hero = sheets.pop(name)
    renown, price = _bundle(hero)
    purchases: int = hero["loot"] // price
    # The witness's STORIES are still to be told.
    rivals = max(_renown(each) + int(each["stories"]) for each in sheets.values())
    return purchases > 0 and _renown(hero) + purchases * renown > rivals


def _faces(stage: Stage, dice: int, hits: int) -> Json:
    faces = [stage.random.choice((2, 4, 6) if n < hits else (1, 3, 5)) for n in range(dice)]
    stage.random.shuffle(faces)
    return {"dice": dice, "faces": faces}


async def _roll(stage: Stage, title: str, gm_hits: int, lucky: str | None) -> dict[str, int]:
    """Opens a challenge, and has everyone roll. Returns their hits."""
    await stage.do("open_challenge", title=title, gm=_faces(stage, gm_hits + 4, gm_hits))
    hits = {}
    for name, hero in (await _sheets(stage)).items():
        if hero["condition"] == "able":
            pool = hero["pool"]
            hits[name] = pool - 1 if name == lucky else stage.random.randint(2, 4) if lucky else 1
            faces = _faces(stage, pool, hits[name])
            await stage.do("roll", sender=hero["player"], character=name, **faces)
    return hits


async def _win(stage: Stage, title: str, hero: str, reward: Json | None = None) -> None:
    """The others cancel all of the GM's hits. Without a `reward`, the hero's go on LOOT."""
    hits = await _roll(stage, title, 4, hero)
    cancel = dict.fromkeys([name for name in hits if name != hero][:2], 2)
    rewards = {hero: reward or {"loot": hits[hero] - 1}}
    await stage.do("resolve_challenge", cancel=cancel, success_by=hero, rewards=rewards)


async def _betray(stage: Stage, thief: Json, victim: Json) -> None:
    theft = await stage.do(
        "break_bond",
        sender=thief["player"],
        character=THIEF,
        victim=victim["name"],
        steal="treasure",
        treasure=_CROWN,
        description="Shared one blanket all winter",
        note="“Let me hold that while you climb”",
    )
    claim = "It was on my head. Surely I get a roll to notice?"
    opened = await stage.do(
        "open_dispute", sender=victim["player"], entry=theft["seq"], reason=claim
    )
    dispute = {"dispute": opened["seq"]}
    await stage.do("add_statement", sender=thief["player"], text="You handed it to me.", **dispute)
    why = "A broken bond needs no roll. Take your revenge in town."
    await stage.do("rule_dispute", upheld=False, reason=why, **dispute)


async def _last_stand(stage: Stage, name: str) -> None:
    stats = (await _sheets(stage))[name]["stats"]
    wounds = [
        {"character": name, "stat": stat}
        for stat, left in stats.items()
        if stat != "gear"
        for _ in range(left["dice"])
    ]
    await _roll(stage, "The queen wants it back", len(wounds), None)
    note = f"{name} holds the door alone"
    await stage.do("resolve_challenge", consequences=wounds, no_success=True, note=note)
