"""What can be recorded now."""

from collections.abc import Iterator

from domain.games.speed_dungeon.consent import AcceptOffer
from domain.games.speed_dungeon.game import SpeedDungeon
from domain.games.speed_dungeon.options import Options
from domain.games.speed_dungeon.pvp import PvpSucceed, is_half_cancelled
from domain.games.speed_dungeon.state import Character, Party, Pvp
from domain.model import Command
from domain.play import rules
from projections.game import PANEL, Move, beside, notice
from projections.games.speed_dungeon.sheets import betrayal_id, is_sealed, untold_betrayals


def moves(party: Party) -> Iterator[Move]:
    if party.ended:
        return
    yield from _offers(party)
    if party.pvp and party.pvp.turn is not None:
        yield from _pvp_turn(party, party.pvp, party.pvp.turn)
    elif party.challenge or party.pvp:
        yield from _rolling(party)
    else:
        yield from _travel(party)
    if party.place == "recovery":
        yield from _recovery(party)
    yield from _any_time(party)


def _allowed(party: Party, command: Command) -> bool:
    """Asks the rules, where their conditions are too many to repeat here."""
    return rules.allows(SpeedDungeon(), party, command)


def _offers(party: Party) -> Iterator[Move]:
    for offer in party.offers.values():
        answer = {"character": offer.to, "offer": offer.id}
        ask = ("hits",) if offer.kind == "reroll" else ()
        on = notice("offer", offer.id)
        if _allowed(party, AcceptOffer(character=offer.to, offer=offer.id)):
            yield Move("accept_offer", "Accept", answer, "now", ask, on)
        yield Move("decline_offer", "Decline", answer, "now", (), on)
        withdrawn = {**answer, "character": offer.character}
        yield Move("decline_offer", "Withdraw", withdrawn, "later", (), on)


def _is_delving(party: Party) -> bool:
    return party.place == "dungeon" and party.dungeon is not None and not party.dungeon.finished


def _travel(party: Party) -> Iterator[Move]:
    yield Move("open_challenge", "Open a challenge")
    if any(c.condition == "able" for c in party.party()) and _is_delving(party):
        yield Move("open_challenge", "The next challenge", on=PANEL)
    caches = (cache for c in party.characters.values() if not c.left_out for cache in c.caches)
    if party.place == "recovery" and any(cache.status == "ready" for cache in caches):
        yield Move("open_challenge", "Fetch a cache", on="fetch")
    if party.place == "town":
        ask = ("dungeon", "reward", "goal", "secret")
        yield Move("enter_dungeon", "Enter a dungeon", {}, "now" if party.party() else "later", ask)
    if _is_delving(party):
        yield Move("finish_dungeon", "Finish the dungeon", {}, "now", ())
    if party.may_recover:
        yield Move("begin_recovery", "Begin a recovery", {}, "now", ())
    if party.place == "dungeon":
        yield Move("leave_dungeon", "Leave the dungeon", {}, "now", ())
    if party.place == "recovery":
        yield Move("end_recovery", "End the recovery", {}, "now", ())
    if party.options.pvp and len(party.party()) > 1:
        yield Move("open_pvp", "Open PvP")


def _rolling(party: Party) -> Iterator[Move]:
    able = [character for character in party.party() if character.condition == "able"]
    for character in party.party():
        own = {"character": character.id}
        if party.challenge and character.id in party.pools:
            yield Move("bid", f"Bid for {character.name}", own, on=PANEL)
        if character not in able:
            continue
        if character.id not in party.pools:
            if not party.pvp or party.pvp.side_of(character.id) is not None:
                yield Move("roll", f"Roll for {character.name}", own, on=PANEL)
            continue
        if party.place != "dungeon":
            continue
        if character.rerolls:
            yield Move(
                "reroll", f"Re-roll for {character.name}", own, ask=("hits", "faces"), on=PANEL
            )
        for giver in able:
            bond = giver.bond(character.id)
            if giver != character and giver.bonds_charged and not (bond.broken or bond.given):
                label = f"{giver.name} gives {character.name} a re-roll"
                ask = ("hits", "faces") if bond.description else None
                yield Move("reroll", label, {**own, "bond_from": giver.id}, ask=ask, on=PANEL)
    if party.challenge:
        yield Move("resolve_challenge", "Resolve the challenge", on=PANEL)
    else:
        yield Move("begin_pvp", "Begin the turns", {}, "now", ("first",))


def _pvp_turn(party: Party, pvp: Pvp, turn: int) -> Iterator[Move]:
    """The first is the main action, so a success comes before what could only tie."""
    side = pvp.sides[(pvp.side_of(pvp.target) if pvp.target else turn) or 0]
    foes = [each for each in pvp.sides if each is not side]
    is_level = side.successes == max(foe.successes for foe in foes)
    is_decider = is_level and side.hits == 1 and not any(foe.hits for foe in foes)
    for id in (id for id in side.characters if not party.characters[id].dead):
        own, who = {"character": id}, party.characters[id].name
        if pvp.target:
            answers = [("cancel", "cancels")] if side.hits else []
            answers.append(("take", "lets it land"))
            if side.hits and is_half_cancelled(pvp.sides[turn]):
                answers.insert(0 if is_decider else len(answers), ("succeed", "buys a success"))
            for answer, does in answers:
                ask = () if answer == "cancel" else ("stat",)
                yield Move("pvp_answer", f"{who} {does}", {**own, "answer": answer}, "now", ask)
            continue
        if _allowed(party, PvpSucceed(character=id)):
            yield Move("pvp_succeed", f"{who} buys a success", own, "now", ())
        for foe in party.party():
            if pvp.side_of(foe.id) not in (turn, None):
                aimed = {**own, "target": foe.id}
                yield Move("pvp_attack", f"{who} attacks {foe.name}", aimed, "now", ())
        yield Move("pvp_pass", f"{who} passes", own, "now", ())


def _recovery(party: Party) -> Iterator[Move]:
    here = party.party()
    for hero in party.characters.values():
        if hero.stories and not hero.left_out:
            of = {"character": hero.id}
            for teller in (c for c in here if c.player != hero.player):
                label = f"{teller.name} tells {hero.name}'s STORIES"
                yield Move("tell_stories", label, {**of, "teller": teller.id}, ask=(), on=PANEL)
            yield Move(
                "tell_stories", f"An NPC tells {hero.name}'s STORIES", of, ask=("npc",), on=PANEL
            )
    for buyer in here:
        yield from _purchases(party.options, buyer, here)


def _purchases(options: Options, buyer: Character, here: list[Character]) -> Iterator[Move]:
    own = {"character": buyer.id}

    # A basket lists what is too dear as well, and says so when it is chosen.
    if buyer.loot or not all((options.die_price, options.treasure_price, options.keeping_price)):
        for patient in here:
            if any(stat.dice < stat.max for stat in patient.stats.values()):
                paid = {"character": patient.id, "payer": buyer.id}
                yield Move("heal", f"{buyer.name} pays to heal {patient.name}", paid, on=PANEL)
        yield Move("buy_renown", f"Buy RENOWN for {buyer.name}", own, on=PANEL)
        yield Move("buy_treasure", f"Buy a Treasure for {buyer.name}", own, on=PANEL)
        if not all(t.permanent for t in buyer.treasures):
            yield Move("keep_treasure", f"Keep {buyer.name}'s Treasure", own, on=PANEL)
    if buyer.exp >= options.level_exp:
        estranged = any(buyer.bond(other.id).broken for other in here if other != buyer)
        ask = None if estranged else ("train",)
        yield Move("level_up", f"Level up {buyer.name}", own, "now", ask)
    if buyer.loot:
        whose = beside(f"{buyer.name}'s")
        yield Move("cache_loot", f"Cache {whose} LOOT", own, ask=("place", "loot"))


def _belongings(character: Character) -> Iterator[Move]:
    own, give = {"character": character.id}, "Hand on" if character.dead else "Give"
    if character.loot:
        yield Move("give", f"{give} LOOT", own, ask=("to", "loot"))
    for treasure in character.treasures:
        yield Move("give", give, {**own, "treasure": treasure.id}, ask=("to",), on=treasure.id)
    if not character.dead and (character.loot or character.treasures):
        yield Move("swap", "Swap", own)


def _bond(holder: Character, other: Character) -> Iterator[Move]:
    bond, on = holder.bond(other.id), f"bond:{other.name}"
    if bond.broken:
        return
    pair = {"character": holder.id, "with": other.id}
    yield Move("describe_bond", "Reword" if bond.description else "Describe", pair, on=on)
    breaking = {"character": holder.id, "victim": other.id}
    # It always asks, if only for a note, so that no bond is broken by a stray tap.
    ask = ("note",) if bond.description else ("description",)
    if other.loot:
        stolen = {**breaking, "steal": "loot"}
        yield Move("break_bond", f"Steal {other.name}'s LOOT", stolen, ask=ask, on=on)
    for treasure in other.treasures:
        stolen = {**breaking, "steal": "treasure", "treasure": treasure.id}
        yield Move("break_bond", f"Steal {other.name}'s {treasure.name}", stolen, ask=ask, on=on)
    yield Move("break_bond", f"Betray {beside(other.name)}", breaking, ask=ask, on=on)


def on_sheet(party: Party, character: Character) -> Iterator[Move]:
    own, others = {"character": character.id}, [c for c in party.party() if c is not character]
    is_here = not (character.dead or character.absent)
    if others and not character.left_out:
        yield from _belongings(character)
    for other in others if is_here else ():
        yield from _bond(character, other)
    yield Move("describe_character", "Edit Kind and backgrounds", own)
    if is_here and character.condition == "dying" and not (party.challenge or party.pvp):
        yield Move("declare_dead", f"Declare {beside(character.name)} dead", own)


def _any_time(party: Party) -> Iterator[Move]:
    here = party.party()
    for traitor, victim, witnesses in untold_betrayals(party):
        if party.place == "dungeon" or party.characters[traitor].left_out:
            continue
        for teller in (c for c in here if c.id in witnesses):
            told = {"teller": teller.id, "traitor": traitor, "victim": victim}
            label, on = f"{teller.name} tells", notice("betrayal", betrayal_id(traitor, victim))
            yield Move("report_betrayal", label, told, ask=(), on=on)
    for dungeon in party.dungeons.values():
        if is_sealed(party, dungeon.goal) or dungeon.notes:
            label = f"Reveal the goal of {dungeon.name}"
            yield Move("reveal_goal", label, {"dungeon": dungeon.id}, ask=())
    if here:
        yield Move("grant", "Grant or sell something")
