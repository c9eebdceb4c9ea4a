"""Appealing to the organiser of a league on another server. It needs the network."""

import asyncio
from contextlib import suppress

from domain.entry import By
from infra.app.access import retries
from infra.app.access.admission import Access
from infra.app.federation.group import calling, delivering
from infra.errors import Unavailable
from projections.league.between_servers import Appealed, Appellant, OutsideAppeal


async def _post(access: Access, league: str, path: str, body: Appellant, seq: int = 0) -> bytes:
    app = access.app
    subscription = await calling.subscription_of(app, access.state.id, league)
    await delivering.catch_up(app, subscription, seq)
    path, said = f"/leagues/{league}{path}", body.model_dump_json().encode()
    answer = await calling.call(app, subscription, "POST", path, said, key=retries.key_for_others())
    # So that the entry's page shows it, and its evidence is kept from now on.
    with suppress(Unavailable):
        await delivering.catch_up(app, subscription)
    return answer


def _appellant(by: By) -> Appellant:
    return Appellant(role="gm" if by.role == "gm" else "player", seat=by.seat)


async def appeal(access: Access, league: str, by: By, entry: int, reason: str) -> int:
    new = OutsideAppeal(**dict(_appellant(by)), entry=entry, reason=reason)
    return calling.read(Appealed, await _post(access, league, "/appeals", new, entry)).appeal


async def erase_reason(access: Access, league: str, by: By, appeal: int) -> None:
    await _post(access, league, f"/appeals/{appeal}/erasure", _appellant(by))
    # The news that was kept before had the reason in it.
    await asyncio.to_thread(access.ledger.database.scrub)
