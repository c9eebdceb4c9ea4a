"""The organiser's desk on a phone, while a group acts on another."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.api.http.leagues.harbour import found, gain, gaining, make, scores
from tests.api.http.leagues.test_waiting import correct
from tests.api.web.people import link_for
from tests.api.web.test_every_page import check
from tests.support.server import HOST_TOKEN


def midday_zone():
    """One in which the date does not change during a test."""
    zones = ("America/Denver", "Europe/Berlin", "Asia/Tokyo")
    return min(zones, key=lambda zone: abs(datetime.now(ZoneInfo(zone)).hour - 12))


def test_a_league_chooses_its_time_zone_on_its_form(site, person):
    host = person(f"{site.url}/signin#{HOST_TOKEN}")
    host.find("#new-league [name=name]").fill("Harbour")
    host.find("#new-league [name=game]").select_option("speed-dungeon")
    host.find("#new-league [name=time_zone]").select_option(label="Asia/Tokyo")
    host.tap("Create the league")
    host.sees("Dates are in Asia/Tokyo")


def test_the_desk_is_live_and_decides_one_thing_at_a_time(site, person):
    league, zone = site.league(), midday_zone()
    make(api := found(league), "Ash", "Ann")
    make(api, "Bryn", "Bo")
    organiser = person(link_for(league))
    organiser.visit("/desk")
    organiser.command("Change the time zone", time_zone=zone, reason="We play there")
    organiser.sees(f"go by the time zone {zone}")
    dates = dict.fromkeys(("starts", "ends", "deadline"), str(datetime.now(ZoneInfo(zone)).date()))
    league.do("create_season", name="Final", **dates)
    ash, bryn, gift = gain(api, "Ash", 30), gain(api, "Bryn", 20), gain(api, "Bryn", 500)

    ann = person(link_for(api.invite("player", "Ann")))
    ann.visit(f"/entries/{gift}")
    ann.page.get_by_text("Appeal this").click()
    ann.page.get_by_label("Why?").fill("Five hundred?")
    ann.tap("Appeal")
    ann.sees("The organiser has yet to rule")
    organiser.sees("Five hundred?")
    organiser.tap("Close Final")
    organiser.sees("Rulings +520", "#top-rows")
    organiser.sees("An appeal from Tuesdays", "#still-open")
    organiser.record("Close Final", "dialog")
    organiser.command("Rule on it", upheld="Yes", strike=True, reason="Far too much")
    ann.sees("who struck the gain from every board Far too much")

    # These move no board, and write nothing in the league's log.
    correct(api, bryn, gaining("Bryn", 200), reason="Trust me")
    correct(api, ash, gaining("Ash", 31))
    organiser.sees("Ash: 30 → 31")
    check(organiser)
    what = "\u2018{}By ruling, {} RENOWN\u2019 at Tuesdays".format
    organiser.command(f"Accept {what('Corrected: ', 'Ash gained 31')} in Final", reason="A slip")
    organiser.command(f"Decline {what('Corrected: ', 'Bryn gained 200')} in Final", reason="No")
    expect(organiser.find(".dispute")).to_have_count(0)
    assert scores(league, season="Final") == {"Ash": 31, "Bryn": 20}

    organiser.command(f"Lift the strike of {what('', 'Bryn gained 500')}", reason="It was fair")
    assert scores(league, season="Final") == {"Bryn": 520, "Ash": 31}
