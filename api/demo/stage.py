"""One demo campaign or league, with the people who send its commands."""

import json
from random import Random
from typing import Any, Self

from api.http.entries import commands_of
from domain.league.state import League
from infra import membership
from infra.access import Access, admit
from infra.leagues.writes import post_to_league
from infra.ledger import Ledger
from infra.posting import post
from projections.entries import entry_view
from projections.party import party_view

Json = dict[str, Any]


async def enter(ledger: Ledger, token: str) -> Access:
    grant = await ledger.tokens.grant(token)
    assert grant
    return await admit(ledger, grant, grant.stream)


class Stage:
    def __init__(self, ledger: Ledger, admitted: membership.Admitted, seed: int) -> None:
        self.ledger = ledger
        self.id = admitted.stream
        self.tokens = {"GM": admitted.token}
        # For the table's choices and its real dice. The server's dice are never seeded.
        self.random = Random(seed)

    @classmethod
    async def open(cls, ledger: Ledger, name: str, game: str, seed: int) -> Self:
        return cls(ledger, await membership.create_campaign(ledger, name, game, {}), seed)

    async def access(self, who: str = "GM") -> Access:
        return await enter(self.ledger, self.tokens[who])

    async def seat(self, player: str) -> None:
        _, invitation = await membership.invite(await self.access(), "player", player)
        self.tokens[player] = (await membership.join(self.ledger, invitation)).token

    async def do(self, type: str, /, *, sender: str = "GM", **fields: object) -> Json:
        """Records a command, and returns its entry as the API would."""
        access = await self.access(sender)
        command = commands_of(access.head.decider).validate_json(
            json.dumps({"type": type, **fields})
        )
        in_league = isinstance(access.state, League)
        posted = await (post_to_league(access, command) if in_league else post(access, [command]))
        [recorded] = posted.recorded
        view = entry_view(posted.state, recorded.entry, recorded.row)
        return view.model_dump(mode="json")

    async def party(self) -> Json:
        access = await self.access()
        view = party_view(access.campaign).model_dump_json()
        party: Json = json.loads(await self.ledger.texts.show(access.viewer, view))
        return party
