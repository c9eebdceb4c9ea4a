"""How a campaign reads the rules where they are unclear, and its house rules."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated

from pydantic import Field

from domain import limits
from domain.checks import Between, as_rule
from domain.fields import Count, Label
from domain.play import story
from domain.play.story import house_rule

_BUNDLES = 8
_BUNDLE = re.compile(r"\s*([0-9]{1,9})\s*(?:renown\s*)?(?:for|[:=])\s*([0-9]{1,9})\s*(?:loot\s*)?")


def _bundles(typed: str) -> str:
    """One spelling for each list of prices, so that a league can compare them."""
    found = [_BUNDLE.fullmatch(part) for part in re.split("[,;]", typed.lower())]
    prices = {int(each[1]): int(each[2]) for each in found if each}
    if len(prices) < len(found) or len(prices) > _BUNDLES:
        raise ValueError(f"must list up to {_BUNDLES} different bundles, as in 1 for 1, 5 for 3")
    if not all(1 <= number <= limits.AMOUNT for pair in prices.items() for number in pair):
        raise ValueError(f"must have amounts and prices from 1 to {limits.AMOUNT}")
    spelt = ", ".join(f"{renown} for {price}" for renown, price in sorted(prices.items()))
    if len(spelt) > limits.NAME:
        raise ValueError("must list fewer bundles")
    return spelt


Bundles = Annotated[Label, as_rule(_bundles)]
StartingDice = Annotated[int, Between(1, 20)]


class Options(story.Options):
    rewards_on_failure: Annotated[
        bool, Field(title="Spare hits buy rewards after a failure too")
    ] = False
    bought_treasure_permanent: Annotated[bool, Field(title="A bought Treasure never lapses")] = (
        False
    )
    reviled_at_zero: Annotated[
        bool, Field(title="A Reviled character stays so at exactly 0 RENOWN")
    ] = True
    pvp: Annotated[bool, Field(title="PvP")] = True

    starting_renown: Count = house_rule(10, "Starting RENOWN")
    kind_dice: StartingDice = house_rule(2, "Starting Kind dice")
    primary_dice: StartingDice = house_rule(4, "Starting primary dice")
    secondary_dice: StartingDice = house_rule(3, "Starting secondary dice")
    gear_dice: Annotated[int, Between(0, 20)] = house_rule(2, "Starting gear dice")
    renown_bundles: Bundles = house_rule(
        "1 for 1, 5 for 3, 15 for 6, 50 for 10", "Bundles of RENOWN for LOOT"
    )
    die_price: Count = house_rule(1, "LOOT to heal a die")
    treasure_price: Count = house_rule(7, "LOOT for a Treasure")
    keeping_price: Count = house_rule(3, "LOOT to keep a Treasure")
    training_price: Count = house_rule(10, "LOOT for training")
    level_exp: Annotated[int, Between(1, limits.AMOUNT)] = house_rule(10, "EXP for a level")
    betrayal_penalty: Count = house_rule(3, "RENOWN lost for a betrayal")
    unfinished_penalty: Count = house_rule(1, "RENOWN lost for recovering early")
    giving_up_penalty: bool = house_rule(True, "Giving up a dungeon costs its reward")

    def renown_prices(self) -> Mapping[int, int]:
        return _prices(self.renown_bundles)


@lru_cache(256)
def _prices(bundles: str) -> Mapping[int, int]:
    return {int(renown): int(price) for renown, price in _BUNDLE.findall(bundles)}
