"""What Delvebook is measured against: an empty endpoint, and the library's documented design."""

from hashlib import sha256
from typing import Annotated
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from eventsourcing.persistence import IntegrityError
from fastapi import FastAPI, Header, HTTPException
from pydantic import BaseModel

empty = FastAPI()


@empty.get("/healthz")
@empty.post("/{anything:path}", status_code=201)
async def nothing():
    return {}


class Campaign(Aggregate):
    def __init__(self, token_hash, names):
        self.token_hash = token_hash
        self.characters = {
            name: {"loot": 500_000, "renown": 10, "stats": {"kind": 2, "primary": 4, "gear": 2}}
            for name in names
        }

    def give(self, character, to, loot):
        if self.characters[character]["loot"] < loot:
            raise HTTPException(409)
        self._given(character, to, loot)

    @event("LootGiven")
    def _given(self, character, to, loot):
        self.characters[character]["loot"] -= loot
        self.characters[to]["loot"] += loot


class Campaigns(Application[UUID]):
    env = {"AGGREGATE_CACHE_MAXSIZE": "1000"}  # noqa: RUF012
    snapshotting_intervals = {Campaign: 100}  # noqa: RUF012


class Give(BaseModel):
    character: str
    to: str
    loot: int


def documented():
    """The database comes from the library's own environment variables."""
    campaigns, app = Campaigns(), FastAPI()
    app.get("/healthz")(nothing)

    @app.post("/campaigns", status_code=201)
    def create(names: list[str], authorization: Annotated[str, Header()]):
        campaign = Campaign(sha256(authorization.encode()).hexdigest(), names)
        campaigns.save(campaign)
        return {"id": campaign.id}

    @app.post("/api/v1/campaigns/{id}/entries", status_code=201)
    def give(id: UUID, command: Give, authorization: Annotated[str, Header()]):
        campaign = campaigns.repository.get(id)
        if sha256(authorization.encode()).hexdigest() != campaign.token_hash:
            raise HTTPException(401)
        campaign.give(command.character, command.to, command.loot)
        try:
            campaigns.save(campaign)
        except IntegrityError:
            raise HTTPException(409) from None
        return {"seq": campaign.version}

    return app
