"""House rules: the numbers that a campaign may choose for itself."""

from typing import Annotated, Any

from pydantic import Field

from domain.checks import Between
from domain.games.dungeon_plungin.gear import LIGHT_TOKENS, Kind
from domain.play import story

TOKENS_OF_A_KIND = 100

Tokens = Annotated[int, Between(0, TOKENS_OF_A_KIND)]
Burn = Annotated[int, Between(1, 24)]


def _by_the_book(value: int, title: str) -> Any:
    """Only a departure from the book is written down, as the first rules had no house rules."""
    return Field(default=value, title=title, exclude_if=lambda chosen: chosen == value)


class Options(story.Options):
    turn_tokens: Tokens = _by_the_book(6, "Dungeon Turn tokens in a new stack")
    rest_tokens: Tokens = _by_the_book(1, "Rest tokens in a new stack")
    candle_tokens: Burn = _by_the_book(LIGHT_TOKENS["candle"], "Light tokens of a candle")
    torch_tokens: Burn = _by_the_book(LIGHT_TOKENS["torch"], "Light tokens of a torch")
    lantern_tokens: Burn = _by_the_book(LIGHT_TOKENS["lantern"], "Light tokens of a lantern")

    def light_tokens(self, kind: Kind) -> int:
        """How long a new one burns, which is 0 for whatever is no light."""
        burns = {
            "candle": self.candle_tokens,
            "torch": self.torch_tokens,
            "lantern": self.lantern_tokens,
        }
        return burns.get(kind, 0)
