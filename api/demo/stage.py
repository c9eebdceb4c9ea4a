"""One demo campaign or league, with the people who send its commands."""

import json
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Self

from api.games.installed import Json
from infra.app.access.admission import Access, admit
from infra.app.access.application import Application
from infra.app.access.tokens import hashed
from infra.app.commands import record
from infra.app.membership import founding, invitations, members
from infra.app.reading import play


class Stage:
    def __init__(self, app: Application, admitted: members.Admitted, seed: int) -> None:
        self.app = app
        self.id = admitted.stream
        self.tokens = {"GM": admitted.token}
        self.random = Random(seed)
        self.recorded = 0
        self._used: set[str] = set()

    def unused(self, names: Sequence[str]) -> str:
        rounds = ([f"{name} {n}" if n > 1 else name for name in names] for n in count(1))
        left = next(filter(None, ([n for n in each if n not in self._used] for each in rounds)))
        self._used.add(name := self.random.choice(left))
        return name

    @classmethod
    async def open(cls, app: Application, name: str, game: str, seed: int) -> Self:
        return cls(app, await founding.create_campaign(app, name, game, {}), seed)

    async def access(self, who: str = "GM") -> Access:
        grant = await self.app.tokens.grant(hashed(self.tokens[who]))
        assert grant
        return await admit(self.app, grant, grant.stream)

    async def invite(self, role: str, player: str | None = None) -> invitations.Invitation:
        code, _ = await invitations.invite(await self.access(), role, player)
        return await invitations.find(self.app, code)

    async def seat(self, player: str) -> None:
        seated = await members.take_seat(self.app, await self.invite("player", player))
        self.tokens[player] = seated.token

    async def do(self, type: str, /, *, sender: str = "GM", **fields: object) -> Json:
        access = await self.access(sender)
        command = access.head.decider.posted.validate_json(json.dumps({"type": type, **fields}))
        done = await record(access, command)
        self.recorded += 1
        return done.entries[0].model_dump(mode="json")

    async def party(self) -> Json:
        access = await self.access()
        view = (await play.party_view(access)).model_dump_json()
        party: Json = json.loads(await self.app.show(access.viewer, view))
        return party
