"""House rules: the numbers that a campaign may choose for itself."""

from typing import Annotated

from domain.checks import Between
from domain.games.dungeon_plungin.items.gear import LIGHT_TOKENS, Kind
from domain.play import story
from domain.play.story import house_rule

TOKENS_OF_A_KIND = 100

Tokens = Annotated[int, Between(0, TOKENS_OF_A_KIND)]
Burn = Annotated[int, Between(1, 24)]


class Options(story.Options):
    turn_tokens: Tokens = house_rule(6, "Dungeon Turn tokens in a new stack")
    rest_tokens: Tokens = house_rule(1, "Rest tokens in a new stack")
    candle_tokens: Burn = house_rule(LIGHT_TOKENS["candle"], "Light tokens of a candle")
    torch_tokens: Burn = house_rule(LIGHT_TOKENS["torch"], "Light tokens of a torch")
    lantern_tokens: Burn = house_rule(LIGHT_TOKENS["lantern"], "Light tokens of a lantern")

    def light_tokens(self, kind: Kind) -> int:
        """How long a new one burns, which is 0 for whatever is no light."""
        burns = {
            "candle": self.candle_tokens,
            "torch": self.torch_tokens,
            "lantern": self.lantern_tokens,
        }
        return burns.get(kind, 0)
