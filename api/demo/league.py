"""The whole demo: a league with a closed season and a running one, and a campaign of each game."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from api.demo import dungeon_plungin, speed_dungeon
from api.demo.stage import Stage
from infra import membership
from infra.leagues import writes
from infra.ledger import Ledger

_GROUPS = ("The Tuesday Delvers", "Lantern and Lockpick", "The Back Room", "Sunday Irregulars")
_WEEKS = 9
# The first season closes, and the second begins, with this week.
_TURN = 5


@dataclass(frozen=True)
class Demo:
    league: Stage
    groups: list[Stage]
    plungin: Stage


async def play(ledger: Ledger, progress: Callable[[int, int | None], None]) -> Demo:
    """Plays a night a week up to today, with the ledger's clock set back to each in turn."""
    clock = ledger.clock

    def day(week: int, days: int = 0) -> str:
        return str((clock() - timedelta(weeks=_WEEKS - week, days=-days)).date())

    def go_to(week: int) -> None:
        ledger.clock = lambda: clock() - timedelta(weeks=_WEEKS - week)

    go_to(0)
    founded = await writes.create_league(ledger, "The Harbour League", "speed-dungeon", {}, "UTC")
    league = Stage(ledger, founded, seed=0)
    await league.do("publish")
    first = {"starts": day(1), "ends": day(_TURN - 1), "deadline": day(_TURN - 1, 3)}
    await league.do("create_season", sender="GM", name="Opening Season", **first)
    second = {"starts": day(_TURN), "ends": day(_WEEKS + 3), "cap": 60, "best_dates": 6}
    await league.do("create_season", sender="GM", name="Lantern Cup", **second)
    groups = [await _enrol(league, name, number) for number, name in enumerate(_GROUPS)]
    plungin = await Stage.open(ledger, "The Sunken Mint", "dungeon-plungin", seed=7)
    await dungeon_plungin.begin(plungin)
    for week in range(1, _WEEKS + 1):
        go_to(week)
        if week == _TURN:
            await league.do("close_season", season="Opening Season")
        for group in groups:
            await speed_dungeon.evening(group, week, finish=week < _WEEKS or group != groups[0])
        if week > _WEEKS - 3:
            await dungeon_plungin.evening(plungin, week - _WEEKS + 3, finish=week < _WEEKS)
        progress(week, _WEEKS)
    ledger.clock = clock
    await _quarrel(groups[0])
    return Demo(league, groups, plungin)


async def _enrol(league: Stage, name: str, number: int) -> Stage:
    _, invitation = await membership.invite(await league.access(), writes.CAMPAIGN)
    founded = await writes.found_in_league(league.ledger, invitation, name, "speed-dungeon", {})
    group = Stage(league.ledger, founded, seed=number)
    await speed_dungeon.begin(group, number)
    return group


async def _quarrel(group: Stage) -> None:
    """One slip that was disputed and corrected, and one dispute that is still open."""
    one, other, *_ = [c for c in (await group.party())["characters"] if c["condition"] != "dead"]
    ruling = {"field": "loot", "by": 3, "reason": "The ferryman's purse"}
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
