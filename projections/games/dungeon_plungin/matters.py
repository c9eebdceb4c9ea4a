"""What waits for a decision, and whose it is."""

from collections.abc import Iterator

from domain.games.dungeon_plungin.character.sheet import Character
from domain.games.dungeon_plungin.dungeon import encounters
from domain.games.dungeon_plungin.state import Fight, Party
from domain.names import listed
from projections.game import Open
from projections.games.dungeon_plungin.fight_moves import is_won
from projections.games.dungeon_plungin.of_characters import brings
from projections.games.dungeon_plungin.words import ESCAPES, SURPRISES, escape_stakes


def open_matters(party: Party) -> Iterator[Open]:
    blows = party.open_blows()
    for blow in blows:
        striker = party.characters[blow.striker.id]
        doing = "may test Luck to win the tie" if blow.tied else "has hit, and must deal damage"
        yield _theirs("tie" if blow.tied else "damage", striker, doing)
    if party.fight and not blows:
        yield _turn(party, party.fight)
    elif party.encounter and not party.fight:
        text = f"There is an encounter. {SURPRISES[party.encounter.surprise]}"
        yield Open(kind="encounter", text=text, who=["GM"])
    if party.clubbed_box:
        text = f"Did {party.characters[party.clubbed_box].name} smash what the box held?"
        yield Open(kind="box", text=text, who=["GM"])
    for character in party.characters.values():
        if character.find and not character.away:
            text = f"{character.name} found {character.find} treasure, to be awarded."
            yield Open(kind="treasure", id=character.id, text=text, who=["GM"])
    for character in party.party():
        yield from _personal(party, character)


def helpers(party: Party, patient: Character) -> list[Character]:
    """Those who could try to revive them now, the best healer first."""
    near = (c for c in party.party() if party.is_able(c) and c.inside == patient.inside)
    free = (c for c in near if not party.fight or party.fight.turn == c.id)
    return sorted(free, key=lambda friend: -friend.total("Healing"))


def _theirs(kind: str, character: Character, doing: str) -> Open:
    text = f"{character.name} {doing}."
    return Open(kind=kind, id=character.id, text=text, who=[character.player])


def _turn(party: Party, fight: Fight) -> Open:
    if is_won(party):
        return Open(kind="fight", text="No enemy is left: end the fight.", who=["GM"])
    if (character := party.characters.get(fight.turn or "")) and party.actors(character.id):
        return _theirs("fight", character, "has the turn")
    actors = [actor.name for actor in party.actors(fight.turn)]
    doing = f"{listed(actors, 'or')} has the turn" if actors else "draw the next token"
    return Open(kind="fight", text=f"Round {fight.round}: {doing}.", who=["GM"])


def _personal(party: Party, character: Character) -> Iterator[Open]:
    if character.proposed:
        text = f"{character.name}'s background, {character.proposed.name}, awaits approval."
        text += brings(character.proposed, character.proposed.items)
        yield Open(kind="background", id=character.id, text=text, who=["GM"])
    if character.condition == "dying":
        friends = dict.fromkeys(friend.player for friend in helpers(party, character))
        text = f"{character.name} is dying, and is dead at the next End of Round unless revived."
        yield Open(kind="dying", id=character.id, text=text, who=[*friends, "GM"])
        return
    if not party.is_able(character):
        return
    if character.in_the_wind:
        yield _theirs("wind", character, "must test Luck against the wind, or decline")
    if character.winded and not party.fight:
        yield _theirs("exhaustion", character, "must roll for Exhaustion")
    if party.fight:
        return
    # Only the GM lets anyone escape from an encounter.
    who = ["GM" if encounters.is_open(party) else character.player]
    if face := character.escape_face:
        lucky, unlucky, declined = escape_stakes(character, face)
        stakes = f"Lucky: {lucky}. Unlucky: {unlucky}. Declining: {declined}"
        if declined == unlucky:
            stakes = f"Lucky: {lucky}. Unlucky or declining: {unlucky}"
        text = f"{character.name} must test Luck or decline: {ESCAPES[face]}. {stakes}."
        yield Open(kind="escape", id=character.id, text=text, who=who)
    elif character.battles:
        text = f"{character.name} must roll on the escape table again."
        yield Open(kind="escape", id=character.id, text=text, who=who)
