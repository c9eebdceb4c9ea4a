"""What was honest stays so, whatever a machine's clock and time zones later say."""

import asyncio
import zoneinfo
from datetime import UTC, datetime, timedelta, timezone

import pytest

from domain.entry import Entry
from infra import zones
from infra.app.membership import founding
from tests.api.http.leagues.harbour import evening, found, gain, make, scores, season
from tests.infra.proof.forging import Export, stranger
from tests.support.server import Client, problem

# 00:30 on 3 March where Vancouver keeps summer time all year, and 23:30 on the 2nd where not.
NEAR_MIDNIGHT = datetime(2025, 3, 3, 7, 30, tzinfo=UTC)


@pytest.fixture
def other_tzdata(monkeypatch):
    """Until `monkeypatch.undo()`, every time zone is seven hours behind UTC."""
    monkeypatch.setattr(zones, "ZoneInfo", lambda _: timezone(timedelta(hours=-7)))


@pytest.fixture
def format_1(monkeypatch):
    """Until `monkeypatch.undo()`, entries are stored as the first release stored them."""
    line = Entry.line
    older = {"format": 1, "utc_offset": None}
    monkeypatch.setattr(Entry, "line", lambda entry: line(entry.model_copy(update=older)))


@pytest.fixture(params=["format 1", "the latest format"])
def either_format(request):
    if request.param == "format 1":
        request.getfixturevalue("format_1")


def test_a_session_near_midnight_verifies_under_other_time_zone_data(
    harbour, verify, monkeypatch, other_tzdata, either_format
):
    harbour.now = NEAR_MIDNIGHT
    gm = harbour.campaign(time_zone="America/Vancouver")
    assert gm.do("start_session")["command"]["played_on"] == "2025-03-03"
    monkeypatch.undo()
    verify(gm.get("/export"))


def test_a_date_that_was_in_the_future_everywhere_still_fails(harbour, verify, either_format):
    gm = harbour.campaign(time_zone="America/Vancouver")
    gm.do("start_session")

    def postdated(entry):
        entry["command"]["played_on"] = entry["events"][0]["played_on"] = "2025-03-03"

    forged = Export(gm.get("/export")).edit(2, postdated).sign(stranger()).zipped()
    assert "3 Mar 2025 is in the future" in verify(forged, status=1)


def test_a_season_closed_near_midnight_verifies_under_other_time_zone_data(
    harbour, verify, monkeypatch, other_tzdata, either_format
):
    league = harbour.league(time_zone="America/Vancouver")
    season(league, starts=2, ends=2, deadline="2025-03-02")
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 2, Ash=5)
    harbour.now = NEAR_MIDNIGHT
    gain(gm, "Ash", 100)
    league.do("close_season", season="Spring")
    assert scores(league, season="Spring") == {"Ash": 5}
    monkeypatch.undo()
    assert "follow from its own log" in verify(league.get("/export"), gm.get("/export"))


def test_an_entry_is_never_dated_before_the_last(harbour):
    gm = harbour.campaign()
    first = gm.do("start_session")["recorded_at"]
    harbour.now -= timedelta(days=2)
    assert gm.do("start_session")["recorded_at"] == first


def closed(harbour):
    league = harbour.league()
    season(league)
    gm = found(league)
    make(gm, "Ash", "Ann")
    evening(gm, 3, Ash=5)
    harbour.on(28)
    return league, gm, league.do("close_season", season="Spring")


def test_a_clock_set_back_after_a_closing_does_not_accuse_the_host(harbour, verify):
    league, gm, closing = closed(harbour)
    harbour.now -= timedelta(minutes=15)
    roll = gm.do("free_roll", dice="2d6")
    assert roll["recorded_at"] == closing["recorded_at"]
    assert "follow from its own log" in verify(league.get("/export"), gm.get("/export"))


def test_nor_does_one_that_was_set_back_under_format_1(harbour, verify, format_1):
    league, gm, closing = closed(harbour)
    seq = gain(gm, "Ash", 1)
    early = {"recorded_at": "2025-03-28T18:45:00Z"}
    assert closing["recorded_at"] == "2025-03-28T19:00:00Z"
    export = Export(gm.get("/export")).edit(seq, lambda entry: entry.update(early))
    verify(league.get("/export"), export.sign(stranger()).zipped())


def test_a_machines_own_name_for_its_zone_is_refused(harbour):
    for path in ("/campaigns", "/leagues"):
        new = {"name": "Tuesdays", "game": "speed-dungeon", "time_zone": "localtime"}
        problem(harbour.host.request("POST", path, new), "malformed", 422)


def test_a_campaign_stored_with_such_a_name_opens_with_no_system_zones(harbour, verify):
    made = asyncio.run(
        founding.create_campaign(harbour.app, "Tuesdays", "speed-dungeon", {}, "localtime")
    )
    gm = Client(harbour, made.token, f"/campaigns/{made.stream}")
    zoneinfo.reset_tzpath([])
    zoneinfo.ZoneInfo.clear_cache()
    try:
        assert gm.do("start_session")["command"]["played_on"] == "2025-03-01"
        verify(gm.get("/export"))
    finally:
        zoneinfo.reset_tzpath()
