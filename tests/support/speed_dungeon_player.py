"""A random Speed Dungeon table. It reads the party view, and mostly says something legal."""

from collections import Counter

PLAYERS = ("North", "East", "South", "West")
DUNGEONS = ("Salt Crypt", "Gallows Mine", "Glass Orchard", "Widow's Stair")
TREASURES = ("wand", "ring", "boots")
PLACES = ("well", "oak")
STATS = ("kind", "primary", "secondary", "gear")
NUMBERS = ("renown", "loot", "cached", "exp", "stories", "rerolls", "max_rerolls", "level")


def next_command(party, random):
    """A plausible command for the GM to send. Some are refused, as at a real table."""
    command = _Player(party, random).choose()
    return {field: value for field, value in command.items() if value is not None}


class _Player:
    def __init__(self, party, random):
        self.party, self.random = party, random
        self.everyone = party["characters"]
        self.by_name = {c["name"]: c for c in self.everyone}
        self.living = [c for c in self.everyone if c["condition"] != "dead"]
        self.here = [c for c in self.living if not c["absent"]]
        self.able = [c for c in self.here if c["condition"] == "able"]
        self.contest = party["challenge"] or party["pvp"]
        self.pools = {p["character"]: p for p in (self.contest or {}).get("pools", ())}

    def choose(self):
        if len(self.living) < 3 or (not self.able and len(self.living) < 6):
            return self.create_character()
        if len(self.here) < 2:
            return {"type": "start_session"}
        weights = self.situation() if self.chance(0.8) else self.any_time()
        if self.open("offer") and self.chance(0.4):
            return self.answer_offer()
        [move] = self.random.choices(list(weights), list(weights.values()))
        return {"type": move} if isinstance(move, str) else move()

    def situation(self):
        pvp, place = self.party["pvp"], self.party["place"]
        if pvp and any(side["on_turn"] for side in pvp["sides"]):
            return {self.pvp_move: 1}
        if self.contest:
            waiting = any(c["name"] not in self.pools for c in self.able)
            rolling = {self.roll: 4 if waiting else 0.2, self.reroll: 2 * (place == "dungeon")}
            return {**rolling, "begin_pvp": 5} if pvp else {**rolling, self.bid: 1, self.resolve: 6}
        if place == "dungeon":
            onward = {"finish_dungeon": 1.5, "begin_recovery": 3, "leave_dungeon": 0.6}
            return {self.open_challenge: 7, self.open_pvp: 0.7, **onward}
        if place == "town":
            return {self.enter: 10, "begin_recovery": 2, self.open_challenge: 1, self.open_pvp: 0.5}
        return {
            self.shop: 8,
            self.tell_stories: 4 if self.open("stories") else 0.2,
            self.report_betrayal: 3 if self.open("betrayal") else 0,
            self.level_up: 6 if any(c["exp"] >= 10 for c in self.here) else 0.2,
            self.fetch: 6 if self.ready_caches() else 0,
            "end_recovery": 3,
        }

    def any_time(self):
        return {
            self.describe: 1.5,
            self.break_bond: 2,
            self.report_betrayal: 0.5,
            self.give: 2,
            self.swap: 2,
            self.attendance: 2,
            self.adjust: 2.5,
            self.grant: 1,
            self.create_character: 0.3,
            "reveal_goal": 0.5,
        }

    def chance(self, odds):
        return self.random.random() < odds

    def pick(self, likely, otherwise=None):
        return self.random.choice(list(likely) or otherwise or self.everyone)

    def someone(self, likely=None, besides=None):
        """Usually one for whom the move makes sense, and now and then anybody at all."""
        if self.chance(0.05):
            return self.pick(self.everyone)
        return self.pick((c for c in likely or self.here if c is not besides), self.here)

    def open(self, kind):
        return [each for each in self.party["open"] if each["kind"] == kind]

    def by(self, character, type, **fields):
        return {"type": type, "character": character["name"], **fields}

    def thrown(self, dice):
        if self.party["options"]["dice"] == "server" or self.chance(0.4):
            return {}
        faces = [self.random.randint(1, 6) for _ in range(dice)]
        return self.pick([{"faces": faces}, {"hits": self.random.randint(dice // 2, dice)}])

    def dice(self, count):
        return {"dice": count, **self.thrown(count)}

    def pool(self, character):
        return self.dice(max(0, character["pool"] - self.random.randint(0, 3)))

    def treasure(self, character):
        return self.pick((t["name"] for t in character["treasures"]), TREASURES)

    def goods(self, character, prefix=""):
        if character["treasures"] and self.chance(0.5):
            return {f"{prefix}treasure": self.treasure(character)}
        return {f"{prefix}loot": self.random.randint(1, character["loot"] + 1)}

    def carriers(self, among):
        return [c for c in among if c["loot"] or c["treasures"]]

    def create_character(self):
        return {
            "type": "create_character",
            "name": f"Hero {len(self.everyone) + 1}",
            "player": PLAYERS[len(self.everyone) % len(PLAYERS)],
            "kind": "Elf",
            "primary": "Mage",
            "secondary": "Cook",
        }

    def enter(self):
        command = {"type": "enter_dungeon", "dungeon": self.pick(DUNGEONS)}
        if any(known["name"] == command["dungeon"] for known in self.party["dungeons"]):
            return command
        goal = f"Loot {command['dungeon']}"
        return {
            **command,
            "reward": self.pick([0, 10, 20]),
            "goal": goal,
            "secret": self.chance(0.5),
        }

    def rolls(self, among):
        return {c["name"]: self.pool(c) for c in among if c in self.able and self.chance(0.85)}

    def open_challenge(self):
        gm = self.dice(self.pick([0, 2, 4, 6, 8, 12, 24]))
        return {
            "type": "open_challenge",
            "title": "A trap",
            "gm": gm,
            "rolls": self.rolls(self.able),
        }

    def ready_caches(self):
        return [c for c in self.everyone if any(k["status"] == "ready" for k in c["caches"])]

    def fetch(self):
        owner = self.pick(self.ready_caches())
        place = self.pick(owner["caches"])["place"] if self.chance(0.3) else None
        return {**self.open_challenge(), "caches": [owner["name"]], "place": place}

    def roll(self):
        character = self.someone([c for c in self.able if c["name"] not in self.pools])
        return self.by(character, "roll", **self.pool(character))

    def roller(self):
        character = self.someone([c for c in self.here if c["name"] in self.pools])
        return character, self.pools.get(character["name"], {"hits": 0, "roll": {"dice": 0}})

    def reroll(self):
        character, pool = self.roller()
        command = self.by(character, "reroll", **self.thrown(pool["roll"]["dice"]))
        if self.chance(0.5):
            return command
        giver = self.someone(self.able, besides=character)["name"]
        return {**command, "bond_from": giver, "description": "Cousins", "offer": self.chance(0.6)}

    def bid(self):
        character, pool = self.roller()
        cancel = self.random.randint(0, min(pool["hits"], self.contest["gm_hits"]))
        return self.by(character, "bid", cancel=cancel, success=self.chance(0.5))

    def resolve(self):
        gm_hits, needed = self.contest["gm_hits"], self.contest["to_cancel"]
        hits = [name for name, pool in self.pools.items() for _ in range(pool["hits"])]
        self.random.shuffle(hits)
        wanted = self.pick([gm_hits, gm_hits, needed, needed, needed // 2])
        cancel, spare = hits[:wanted], hits[wanted:]
        hero = spare.pop() if spare and len(cancel) >= needed else None
        consequences, doomed = self.consequences(gm_hits - len(cancel))
        rewarding = hero or self.party["options"]["rewards_on_failure"]
        rewarded = Counter(spare if rewarding and self.party["place"] != "recovery" else ())
        return {
            "type": "resolve_challenge",
            "cancel": dict(Counter(cancel)),
            "success_by": hero,
            "consequences": consequences,
            "rewards": {name: self.reward(n) for name, n in rewarded.items() if name != doomed},
        }

    def consequences(self, count):
        """They pile on one victim, so that characters do die. Also returns who would."""
        frailest = min(self.here, key=lambda c: c["pool"])
        victim = frailest if self.chance(0.7) else self.pick(self.here)
        name, stats = victim["name"], victim["stats"]
        vital = [stat for stat in STATS[:3] for _ in range(stats[stat]["dice"])]
        losses = [{"character": name, "stat": "gear"}] * min(1, stats["gear"]["dice"])
        losses += [{"character": name, "treasure": t["id"]} for t in victim["treasures"][:1]]
        losses += [
            {"character": owner["name"], "loot": self.random.randint(1, cache["loot"])}
            for owner in self.everyone
            for cache in owner["caches"]
            if cache["status"] == "sought"
        ]
        losses = [loss for loss in reversed(losses) if self.chance(0.6)]
        losses += [{"character": name, "stat": stat} for stat in vital]
        narrated = [{"text": "The torch goes out"}] * count
        return (losses + narrated)[:count], name if count >= len(losses) else None

    def reward(self, hits):
        treasures = [self.pick(TREASURES)] if hits >= 3 and self.chance(0.3) else []
        kinds = self.random.choices(
            ["loot", "exp", "stories"], [4, 4, 1], k=hits - 3 * len(treasures)
        )
        return {**Counter(kinds), "treasures": treasures}

    def open_pvp(self):
        fighters = self.random.sample(self.here, len(self.here))
        count = self.pick([2, 2, min(3, len(fighters))])
        sides = [[c["name"] for c in fighters[n::count]] for n in range(count)]
        rolls = {c["name"]: self.dice(min(c["pool"], 4)) for c in self.able}
        return {"type": "open_pvp", "sides": sides, "rolls": rolls}

    def pvp_move(self):
        sides, target = self.contest["sides"], self.contest["target"]
        [side] = [s for s in sides if (target in s["characters"] if target else s["on_turn"])]
        actor = self.pick(c for c in self.here if c["name"] in side["characters"])
        if target:
            answer = self.pick(
                ["cancel", "cancel", "succeed", "take"] if side["hits"] else ["take"]
            )
            stat = self.pick(s for s, left in self.by_name[target]["stats"].items() if left["dice"])
            return self.by(actor, "pvp_answer", answer=answer, stat=stat)
        if self.chance(0.6) and not any(s["hits"] for s in sides if s is not side):
            return self.by(actor, "pvp_succeed")
        if self.chance(0.2):
            return self.by(actor, "pvp_pass")
        foe = self.pick(c for c in self.here if c["name"] not in side["characters"])
        return self.by(actor, "pvp_attack", target=foe["name"])

    def shop(self):
        buyer = self.someone([c for c in self.here if c["loot"]])
        wounds = [(c, s) for c in self.here for s, n in c["stats"].items() if n["dice"] < n["max"]]
        if wounds and self.chance(0.4):
            patient, stat = self.pick(wounds)
            return self.by(patient, "heal", stat=stat, dice=1, payer=buyer["name"])
        prices = buyer["prices"]["renown"].items()
        bundle = self.pick((int(n) for n, price in prices if price <= buyer["loot"]), [1])
        return self.pick(
            [
                self.by(buyer, "buy_renown", renown=bundle),
                self.by(buyer, "buy_treasure", treasure=self.pick(TREASURES)),
                self.by(buyer, "keep_treasure", treasure=self.treasure(buyer)),
                self.by(buyer, "cache_loot", place=self.pick(PLACES), loot=self.pick([None, 1, 3])),
            ]
        )

    def level_up(self):
        character = self.someone([c for c in self.here if c["exp"] >= 10])
        broken = [bond["with"] for bond in character["bonds"] if bond["broken"]]
        train = self.pick(STATS) if character["loot"] >= 10 else None
        reforge = self.pick(broken, [None])
        return self.by(character, "level_up", train=train, reforge=reforge, offer=self.chance(0.5))

    def tell_stories(self):
        hero = self.someone([c for c in self.everyone if c["stories"]])
        if self.chance(0.3):
            return self.by(hero, "tell_stories", npc="A pedlar")
        return self.by(hero, "tell_stories", teller=self.someone(besides=hero)["name"])

    def describe(self):
        character = self.someone()
        if self.chance(0.3):
            return self.by(character, "describe_character", gear="A rope")
        other = {"with": self.someone(besides=character)["name"]}
        return self.by(character, "describe_bond", description="Cellmates", **other)

    def break_bond(self):
        victim = self.someone(self.carriers(self.here))
        thefts = [{"steal": "loot"}, {"steal": "loot"}, {}]
        if victim["treasures"]:
            thefts.append({"steal": "treasure", "treasure": self.treasure(victim)})
        fields = {"victim": victim["name"], "description": "Rivals", **self.pick(thefts)}
        return self.by(self.someone(besides=victim), "break_bond", **fields)

    def report_betrayal(self):
        broken = [(c["name"], b["with"]) for c in self.everyone for b in c["bonds"] if b["broken"]]
        traitor, victim = self.pick(broken, [(self.someone()["name"], self.someone()["name"])])
        teller = self.someone()["name"]
        return {"type": "report_betrayal", "teller": teller, "traitor": traitor, "victim": victim}

    def give(self):
        giver = self.someone(self.carriers(self.everyone))
        return self.by(giver, "give", to=self.someone(besides=giver)["name"], **self.goods(giver))

    def swap(self):
        one = self.someone(self.carriers(self.here))
        other = self.someone(self.carriers(self.here), besides=one)
        terms = {"with": other["name"], **self.goods(one), **self.goods(other, "for_")}
        return self.by(one, "swap", offer=self.chance(0.7), **terms)

    def answer_offer(self):
        offer = self.pick(self.open("offer"))
        character = self.pick(c for c in self.here if c["player"] in offer["who"])
        answer = "accept_offer" if self.chance(0.7) else "decline_offer"
        return self.by(character, answer, offer=offer["id"])

    def attendance(self):
        if away := [c for c in self.living if c["absent"]]:
            return self.by(self.pick(away), "arrive")
        if self.chance(0.4):
            return self.by(self.someone(), "depart")
        if self.chance(0.5):
            present = [c["name"] for c in self.living if self.chance(0.8)]
            return {"type": "start_session", "present": present}
        return {"type": "start_session", "absent": [self.someone()["name"]] * self.chance(0.5)}

    def adjust(self):
        field, by = self.pick(NUMBERS + STATS), self.pick([-2, -1, 1, 4])
        if self.chance(0.5):
            field, by = self.pick([("renown", -12), ("exp", 10), ("loot", 10)])
        return self.by(self.pick(self.everyone), "adjust", field=field, by=by, reason="A ruling")

    def grant(self):
        terms = {"price": self.pick([0, 2]), "treasure": self.chance(0.5), "reason": "A favour"}
        return self.by(self.someone(), "grant", thing=self.pick(TREASURES), **terms)
