"""What a league's referee needs to know of the game."""

from collections.abc import Mapping

from domain import model
from domain.games.speed_dungeon import challenge, pools
from domain.games.speed_dungeon.state import Party
from projections.referee import Ratio, Referee


class SpeedDungeonReferee(Referee[Party]):
    ratios = (
        Ratio("LOOT per challenge", "loot", "challenges", suspect="high"),
        Ratio("GM dice to party dice", "gm_dice", "party_dice", suspect="low"),
    )

    def measures(self, story: Party, event: model.Event) -> Mapping[str, int]:
        match event:
            case challenge.ChallengeOpened():
                return {"gm_dice": event.roll.dice}
            case pools.PoolRolled() if story.challenge:
                return {"party_dice": event.roll.dice}
            case challenge.ChallengeResolved():
                return {"challenges": 1}
            case challenge.Rewarded():
                return {"loot": event.loot}
        return {}
