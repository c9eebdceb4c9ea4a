"""What a form offers for each kind of thing that a command can name."""

from domain.games.dungeon_plungin import lore, mentions
from domain.games.dungeon_plungin.combat import npcs
from domain.games.dungeon_plungin.state import Party
from projections.game import Choice
from projections.games.dungeon_plungin import table


def choices(party: Party, kind: str) -> list[Choice]:
    match kind:
        case "npc":
            return [Choice(id, npc.name) for id, npc in party.npcs.items()]
        case "fighter":
            return [Choice(id, name) for id, name in npcs.fighter_names(party).items()]
        case "kind" | "weapon" | "row":
            return [Choice(id, name) for id, name in mentions.kinds(party, kind).items()]
        case "background":
            return [Choice(each.name, each.name) for each in party.backgrounds.values()]
        case "skill":
            known = {skill for character in party.party() for skill in character.skills}
            return [Choice(skill, skill) for skill in sorted(known)]
        case "token":
            return [Choice(token.id, token.name) for token in table.tokens(party)]
        case "light":
            return [Choice(item.id, item.name, bearer.id) for bearer, item in party.lights()]
        case "initiative":
            stack = party.fight.stack if party.fight else {}
            return [Choice(token, table.token_name(party, token)) for token in stack]
        case "lore":
            return [Choice(id, label) for id, label in lore.labels(party).items()]
    everyone = party.characters.values()
    return [Choice(item.id, item.name, holder.id) for holder in everyone for item in holder.items]
