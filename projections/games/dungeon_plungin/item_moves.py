"""What can be recorded of items and silver. A move about an item names it."""

from collections.abc import Iterator
from dataclasses import replace

from domain.games.dungeon_plungin.character.sheet import Character, Item
from domain.games.dungeon_plungin.dungeon import light
from domain.games.dungeon_plungin.items import gear, hands, inventory
from domain.games.dungeon_plungin.state import Party
from projections.game import Move, beside, notice
from projections.games.dungeon_plungin.asking import put_off, when


def moves(party: Party, *, free: bool, pressed: bool) -> Iterator[Move]:
    """Each sits on its item, unless play calls for it now."""
    for each in _moves(party, free=free):
        move = put_off(each) if pressed else each
        item = move.given.get("item") if move.when == "later" else None
        yield replace(move, on=str(item)) if item else move


def left_behind(party: Party, character: Character) -> Iterator[Move]:
    for move in _gifts(party, character) if character.dead else ():
        yield replace(move, on=str(move.given.get("item", "")))


def _moves(party: Party, *, free: bool) -> Iterator[Move]:
    here = party.party()
    for character in here:
        if party.is_able(character):
            yield from _own_things(party, character, free=free)
        yield from _dealings(character)
    for character in party.characters.values():
        own = {"character": character.id}
        if character.find and not character.away:
            label = f"Award {character.name}'s {character.find} treasure"
            yield Move(
                "award_treasure",
                label,
                {**own, "find": True},
                "now",
                ("silver", "name"),
                notice("treasure", character.id),
            )
        if not (character.dead or character.absent):
            yield from _gifts(party, character)
    if here:
        yield Move("award_treasure", "Award treasure")


def _own_things(party: Party, holder: Character, *, free: bool) -> Iterator[Move]:
    own, who = {"character": holder.id}, beside(holder.name)
    busy = party.fight or holder.winded or holder.escape_face or holder.battles
    dark = holder.inside and not (party.lights() or busy)
    first_alike = {item.name: item for item in reversed(holder.items) if light.can_light(item)}
    has_oil = any(item.kind == "oil" for item in holder.items)
    has_turn = bool(free and party.fight and party.fight.turn == holder.id)
    better = hands.better_weapon(party, holder)
    for item in holder.items:
        held, what = {**own, "item": item.id}, beside(f"{holder.name}'s {item.name}")
        if light.can_light(item):
            yield Move(
                "light", f"Light {what}", held, when(dark and item is first_alike[item.name]), ()
            )
        if item.lit:
            yield Move("put_out", f"Put out {what}", held, ask=())
        if has_oil and light.can_refill(party, item):
            yield Move("refill_lantern", f"Refill {what}", held, ask=())
        if hands.can_use(item) and (has_turn or not party.fight):
            ready = party.enemies() and has_turn and party.posture(holder.id).ready == item.id
            yield Move("use_item", f"Use {what}", held, when(ready), ())
        if has_turn and not hands.is_out(party, holder, item):
            yield Move(
                "retrieve",
                f"Get out {what}",
                held,
                when(item is better and party.enemies()),
                ("faces",),
            )
        if gear.is_weapon(item.kind) and item is not holder.weapon:
            due = when(item is better and _is_offered(party, holder, better))
            yield Move("wield", f"Take up {what}", held, due, ())
        if len(holder.items) > 1:
            yield Move("move_item", f"Repack {what}", held)
        yield Move("drop_item", f"Drop {what}", held, ask=())
    # After the offer of the better one, so that taking that up is the main action.
    if holder.weapon and _is_offered(party, holder, better):
        kept = {**own, "item": holder.weapon.id}
        yield Move("wield", f"{who} keeps {holder.weapon.name} in hand", kept, "now", ())
    if holder.weapon:
        yield Move("wield", f"{who} fights bare-handed", own, ask=())
    if holder.coins:
        yield Move("spend_silver", f"{who} spends silver", own)


def _is_offered(party: Party, holder: Character, better: Item | None) -> bool:
    return better is not None and (not party.fight or hands.is_out(party, holder, better))


def _dealings(holder: Character) -> Iterator[Move]:
    own, who = {"character": holder.id}, beside(holder.name)
    for item in holder.items:
        held, what = {**own, "item": item.id}, beside(f"{holder.name}'s {item.name}")
        if item.damage:
            yield Move("repair_item", f"Repair {what}", held)
        yield Move("sell_item", f"Sell {what}", held)
        yield Move("change_item", f"Change {what}", held)
    if len(holder.items) < inventory.ITEMS_EACH:
        yield Move("add_item", f"Hand {who} an item", own)
    yield Move("award_treasure", f"Award {who} treasure", own)


def _gifts(party: Party, giver: Character) -> Iterator[Move]:
    others = [c for c in party.party() if c.id != giver.id]
    for item in (*giver.items, *([None] if giver.coins else [])):
        takers = [c for c in others if _can_take(party, giver, c, item)]
        if not takers:
            continue
        given, does = {"character": giver.id}, "Hand on" if giver.dead else "Give"
        to, ask = "", ("to",) if len(takers) > 1 else ()
        if len(takers) == 1:
            given["to"], to = takers[0].id, f" to {takers[0].name}"
        if item:
            what = beside(f"{giver.name}'s {item.name}")
            yield Move("give", f"{does} {what}{to}", {**given, "item": item.id}, ask=ask)
        else:
            yield Move("give", f"{does} silver{to}", given, ask=(*ask, "silver"))


def _can_take(party: Party, giver: Character, taker: Character, item: Item | None) -> bool:
    if item and len(taker.items) >= inventory.ITEMS_EACH:
        return False
    if giver.dead:
        return inventory.can_inherit(party, giver, taker, item, coins=not item)
    return giver.inside == taker.inside
