"""The whole demo: a club, with several tables of the first game and one of each other.

The last of those several plays on a second server, as on a laptop at its table.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from api.demo.stage import Stage
from api.games import GAMES
from api.games.installed import InstalledGame
from domain.refusal import Refusal
from infra.app.access.application import Application
from infra.app.federation.group import calling, delivering, joining
from infra.app.leagues import journeys
from infra.app.membership import founding, invitations

_WEEKS = 9
# The demo opens on the last night that its first group finished.
OPENING = f"/log?session={_WEEKS - 1}"
# The first season closes, and the second begins, with this week.
_TURN = 5
# In this week a character of the third table moves to the second.
_JOURNEY = 7
_PACE, _EVENING = timedelta(seconds=100), timedelta(hours=2)


@dataclass(frozen=True)
class Demo:
    league: Stage
    groups: list[Stage]
    outside: Stage
    # A campaign of each other game, by its id.
    others: dict[str, Stage]


async def play(
    app: Application, address: str, laptop: Application, progress: Callable[[int, int | None], None]
) -> Demo:
    """Plays a night a week up to today, with the ledgers' clocks set back to each in turn.

    `address` is where `laptop` reaches `app`.
    """
    ledger, (ranked, *rest) = app.ledger, GAMES.values()
    clock, laptop.ledger.clock = ledger.clock, lambda: ledger.clock()
    now = clock()

    def evening(week: int) -> datetime:
        """At seven on this machine's clock. Tonight's began a little while ago."""
        if week == _WEEKS:
            return now - _EVENING
        night = now.astimezone() - timedelta(weeks=_WEEKS - week)
        return night.replace(hour=19, minute=0, second=0).astimezone(UTC)

    def day(week: int, days: int = 0) -> str:
        return str((evening(week) + timedelta(days=days)).date())

    def go_to(week: int) -> None:
        ledger.clock = lambda: evening(week)

    def sit_down(stage: Stage, week: int, early: timedelta = timedelta()) -> None:
        first, start = stage.recorded, evening(week) - early
        ledger.clock = lambda: min(start + _PACE * (stage.recorded - first), now)

    go_to(0)
    founded = await founding.create_league(app, "The Harbour League", None, {}, "UTC")
    league = Stage(app, founded, seed=0)
    await league.do("publish")
    first = {"starts": day(1), "ends": day(_TURN - 1), "deadline": day(_TURN - 1, 3)}
    terms = {"points": "field", "attendance_points": 10, "tie_breaks": ["countback"]}
    await league.do(
        "create_season", sender="GM", name="Opening Season", best_results=4, **first, **terms
    )
    second = {"starts": day(_TURN), "ends": day(_WEEKS + 3), "best_results": 6, "qualifiers": 4}
    await league.do("create_season", sender="GM", name="Lantern Cup", **second, **terms)
    *hosted, last = range(len(ranked.demo.GROUPS))
    groups = [await _begin(app, ranked, n, league) for n in hosted]
    outside = await _begin(laptop, ranked, last, None)
    code, _ = await invitations.invite(await league.access(), invitations.CAMPAIGN)
    await joining.join(await outside.access(), joining.InvitationLink(address, code))
    calls = await calling.subscription_of(laptop, outside.id, league.id)
    others = {game.rules.id: await _begin(app, game, 0, league) for game in rest}
    await delivering.catch_up(laptop, calls, (await outside.access()).state.seq)
    await _enrol(league, [*groups, outside, *others.values()])
    for week in range(1, _WEEKS + 1):
        go_to(week)
        if week == _TURN:
            await league.do("close_season", season="Opening Season")
        if week == _JOURNEY:
            await _travel(league, groups[2], groups[1])
        for group in (*groups, outside):
            sit_down(group, week)
            await ranked.demo.evening(group, week, finish=week < _WEEKS or group != groups[0])
        await delivering.catch_up(laptop, calls, (await outside.access()).state.seq)
        for id, stage in others.items() if week > _WEEKS - 3 else ():
            # Whoever sits at two tables does so on two evenings.
            shares = any(stage.tokens.keys() & group.tokens.keys() - {"GM"} for group in groups)
            sit_down(stage, week, timedelta(days=shares))
            await GAMES[id].demo.evening(stage, week - _WEEKS + 3, finish=week < _WEEKS)
        progress(week, _WEEKS)
    ledger.clock = clock
    await _quarrel(groups[0], ranked.rules.importable[0])
    return Demo(league, groups, outside, others)


async def _begin(app: Application, game: InstalledGame, group: int, league: Stage | None) -> Stage:
    invitation = await league.invite(invitations.CAMPAIGN) if league else None
    name = game.demo.GROUPS[group]
    founded = await founding.create_campaign(app, name, game.rules.id, {}, invitation=invitation)
    stage = Stage(app, founded, seed=group)
    await game.demo.begin(stage, group)
    return stage


async def _enrol(league: Stage, tables: list[Stage]) -> None:
    """In this club, as in few others, a name means one person."""
    seats = [(name, table) for table in tables for name in table.tokens if name != "GM"]
    for name in dict(seats):
        await league.do("add_person", name=name)
    for name, table in seats:
        await league.do("link_seat", person=name, campaign=table.id, player=name)


async def _travel(league: Stage, old: Stage, new: Stage) -> None:
    living = [c for c in (await old.party())["characters"] if c["condition"] != "dead"]
    # The dice decide who is fit to go.
    for traveller in (each for each in living if each["player"] not in new.tokens):
        with suppress(Refusal):
            await journeys.send(await league.access(), old.id, traveller["id"], new.id)
            await new.seat(traveller["player"])
            return


async def _quarrel(group: Stage, number: str) -> None:
    """One slip that was disputed and corrected, and one dispute that is still open."""
    one, other, *_ = [c for c in (await group.party())["characters"] if c["condition"] != "dead"]
    ruling = {"field": number, "by": 3, "reason": "The ferryman's purse"}
    slip = await group.do("adjust", sender="GM", character=one["name"], **ruling)
    claim = f"It was {other['name']} who picked the ferryman's pocket"
    dispute = await group.do(
        "open_dispute", sender=other["player"], entry=slip["seq"], reason=claim
    )
    amended = {"type": "adjust", "character": other["name"], **ruling}
    changes = [{"entry": slip["seq"], "replace": [amended]}]
    await group.do("correct", reason="Entered for the wrong character", changes=changes)
    await group.do("rule_dispute", dispute=dispute["seq"], upheld=True, reason="Corrected")
    doubt = "I thought that we had a hit to spare here"
    await group.do("open_dispute", sender=one["player"], entry=slip["seq"] - 1, reason=doubt)
