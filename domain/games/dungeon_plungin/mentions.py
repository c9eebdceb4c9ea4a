"""Finds the items, kinds, tokens and fighters that commands name."""

from domain import names
from domain.fields import Mention
from domain.games.dungeon_plungin import lore
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.dungeon import light, stack
from domain.games.dungeon_plungin.items import gear
from domain.games.dungeon_plungin.state import END_OF_ROUND, ENEMY, Party


def kinds(party: Party, sort: str) -> dict[str, str]:
    """By id: every `kind` of item, only each `weapon`, or each `row` of damage, a spell's too."""
    ids = [*(gear.KINDS if sort == "kind" else gear.ROWS), *party.weapons]
    if sort == "row":
        ids += [id for id, spell in party.spells.items() if spell.row]
    return {id: party.kind_name(id) for id in ids}


def resolve(party: Party, mention: Mention) -> str:
    wanted = mention.value
    match mention.kind:
        case "item" | "lit_item" | "unlit_item":
            holder = party.character(mention.owner or "")
            items = list(holder.items)
            # Of two torches, the one meant is the one that the command can act on.
            if mention.kind == "lit_item":
                items.sort(key=lambda item: not item.lit)
            elif mention.kind == "unlit_item":
                items.sort(key=lambda item: not light.can_light(item))
            return names.find("item", wanted, {item.id: item.name for item in items}, holder.name)
        case "light":
            lit = party.lights()
            borne = names.lookup(wanted, {item.id: bearer.name for bearer, item in lit})
            return borne or names.find("light", wanted, {item.id: item.name for _, item in lit})
        case "kind" | "weapon" | "row":
            return names.find(mention.kind, wanted, kinds(party, mention.kind))
        case "lore":
            return lore.resolve(party, wanted)
        case "token":
            return stack.token_id(party, wanted)
        case "npc":
            return names.find("fighter", wanted, {id: npc.name for id, npc in party.npcs.items()})
        case "fighter":
            return names.find("fighter", wanted, npcs.fighter_names(party))
        case "initiative":
            if stack.key(wanted) in (ENEMY, END_OF_ROUND):
                return stack.key(wanted)
            gone = party.fight.gone if party.fight else {}
            id = names.lookup(wanted, {**npcs.fighter_names(party), **gone}) or wanted
            return party.npcs[id].token if id in party.npcs else id
    raise AssertionError(mention)
