"""What travels with a character. Caches lie where they were hidden, and a bond takes two."""

from domain.frozen import replace
from domain.games.speed_dungeon.characters import condition_of, is_reviled
from domain.games.speed_dungeon.state import Character, Party, StatDice
from domain.play import luggage
from domain.refusal import Refusal


class Luggage(luggage.Luggage[Party, Character]):
    stays = ("caches", "former_places", "bonds")

    def check_may_leave(self, story: Party, character: Character, *, playing: bool) -> None:
        if playing:
            story.check_nothing_open()
        if character.condition == "dying":
            raise Refusal("character_not_able", f"{character.name} is dying, and cannot travel.")

    def settled(self, story: Party, character: Character) -> Character:
        stats = {stat: StatDice(min(d.dice, d.max), d.max) for stat, d in character.stats.items()}
        if story.pvp and stats != story.characters[character.id].stats:
            raise Refusal("pvp_open", "Play out the open PvP first.")
        rerolls = max(min(character.rerolls, character.max_rerolls), 0)
        character = replace(character, stats=stats, rerolls=rerolls)
        if (condition := condition_of(character)) == "dead" and not character.dead:
            raise Refusal("would_die", f"That would kill {character.name}.")
        return replace(character, condition=condition, reviled=is_reviled(story, character))
