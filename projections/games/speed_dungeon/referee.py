"""What a league's referee needs to know of the game."""

from collections.abc import Mapping

from domain import model
from domain.games.speed_dungeon import belongings, challenge, dungeons, pools
from domain.games.speed_dungeon.state import Party
from projections.referee import ENTERED, THEFTS, Ratio, Referee


class SpeedDungeonReferee(Referee[Party]):
    ratios = (
        Ratio("LOOT per challenge", "loot", "challenges", suspect="high"),
        Ratio("GM dice to party dice", "gm_dice", "party_dice", suspect="low"),
    )
    usual_pay = 20

    def wealth(self, story: Party, character: str) -> int:
        """LOOT, cached or not, at the best bundle's rate, and STORIES."""
        hero, bundles = story.characters[character], story.options.renown_prices().items()
        return hero.stories + max((hero.loot + hero.cached) * n // price for n, price in bundles)

    def measures(self, story: Party, event: model.Event) -> Mapping[str, int]:
        match event:
            case dungeons.DungeonEntered() if story.place != "dungeon":
                return {ENTERED: 1}
            case belongings.LootMoved(how="theft"):
                return {THEFTS: 1}
            case challenge.ChallengeOpened():
                return {"gm_dice": event.roll.dice}
            case pools.PoolRolled() if story.challenge:
                return {"party_dice": event.roll.dice}
            case challenge.ChallengeResolved():
                return {"challenges": 1}
            case challenge.Rewarded():
                return {"loot": event.loot}
        return {}
