"""Every kind of stream, by the name that its entries carry."""

from typing import Any

from domain.campaign.decider import CampaignDecider
from domain.decider import Decider
from domain.game_list import GAMES
from domain.league.decider import LeagueDecider

AnyDecider = Decider[Any]

_ALL: list[AnyDecider] = [*map(CampaignDecider, GAMES.values()), LeagueDecider()]
DECIDERS: dict[str, AnyDecider] = {decider.name: decider for decider in _ALL}
