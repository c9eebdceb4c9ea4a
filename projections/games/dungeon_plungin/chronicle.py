"""What a chronicle makes of Dungeon Plungin': its scenes, its deeds and its topics."""

from collections.abc import Iterable, Sequence

from domain.games.dungeon_plungin.character import characters, health, skills
from domain.games.dungeon_plungin.combat import fights, npcs, spells
from domain.games.dungeon_plungin.dungeon import escape
from domain.games.dungeon_plungin.items import item_events, treasure
from domain.games.dungeon_plungin.state import Party
from domain.model import Event
from domain.names import listed
from projections.game import Headline, Scene

TOPICS = {
    "Encounters and fights": ("encounter_began", "fight_began", "npc_gone", "fight_ended"),
    "Delves": ("dungeon_entered", "delve_ended", "escape_rolled", "score_set"),
    "The stack": ("token_drawn", "tokens_changed"),
    "Treasure": ("award_treasure", "silver_found", "sell_item"),
    "Rolls": ("ability_rolled", "luck_tested", "contest_rolled"),
    "Spells": ("spell_cast", "oops_rolled"),
    "Wounds and deaths": ("stamina_changed", "condition_changed"),
    "Exhaustion": ("exhausted", "fatigued", "energized"),
    "Skills": ("skill_set", "advancement_rolled", "lesson_taken", "learning_rolled"),
}


def scene_of(party: Party) -> Scene | None:
    if party.encounter or party.fight or any(not npc.henchman for npc in party.npcs.values()):
        return Scene("encounter", "A fight" if party.fight else "An encounter")
    return None


def outcome(events: Sequence[Event]) -> Headline:
    foes = {e.id: e.name for e in events if isinstance(e, npcs.NpcAdded) and not e.henchman}
    slain = {e.npc for e in events if isinstance(e, npcs.NpcGone) and e.dead}
    fought = any(isinstance(e, fights.FightBegan | fights.FightEnded) for e in events)
    died = any(isinstance(e, health.ConditionChanged) and e.condition == "dead" for e in events)
    won = bool(foes) and slain >= foes.keys()
    against = f" with {listed(foes.values())}" if foes else ""
    text = f"{'A fight' if fought else 'An encounter'}{against}{': won' if won else ''}."
    return Headline(text, "bad" if died else "good" if won else "")


def doers(event: Event) -> Iterable[str]:
    match event:
        case characters.CharacterCreated():
            return [event.id]
        case item_events.ItemGained() if event.worth:
            return [event.character]
        case (
            health.ConditionChanged()
            | escape.EscapeRolled()
            | spells.OopsRolled()
            | skills.AdvancementRolled(improved=True)
            | treasure.ScoreSet()
        ):
            return [event.character]
    return ()


def nouns(event: Event) -> str:
    match event:
        case health.ConditionChanged(condition="dead"):
            return "deaths"
        case escape.EscapeRolled():
            return "escapes"
        case spells.SpellCast() | spells.OopsRolled():
            return "spells"
    return ""
