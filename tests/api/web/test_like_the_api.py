"""The pages and the API call the same use cases, and so agree."""

import json
import re

import pytest

from domain.games.speed_dungeon.options import Options
from tests.api.web.people import signed_in
from tests.support.server import Client, problem

ROLL = {"c": '{"type": "free_roll"}', "c/dice": "d6"}


@pytest.mark.parametrize(
    ("form", "chosen"), [({}, {}), ({"speed-dungeon/pvp": "no"}, {"pvp": False})]
)
def test_a_league_fixes_all_of_its_options(site, form, chosen):
    browser, _ = signed_in(site.host)
    made = browser.post("/host/leagues", data={"name": "A", "game": "speed-dungeon", **form})
    by_page = browser.get(f"/api/v1{made.headers['location']}").json()["options"]
    league = site.league(options=chosen)
    usual = {name: field.default for name, field in Options.model_fields.items() if name != "dice"}
    assert by_page == league.get("")["options"] == usual | chosen

    invited = Client(site, league.post("/invitations")["code"])
    new = {"name": "B", "game": "speed-dungeon", "options": {"rewards_on_failure": True}}
    problem(invited.request("POST", "/campaigns", new), "other_options")
    invited.post("/campaigns", {**new, "options": {"dice": "server"}})


@pytest.mark.parametrize(
    "bad", [{"key": "k" * 256}, {"key": "é"}, {"expect": "soon"}, {"expect": "-1"}]
)
def test_a_bad_key_or_expect_is_refused_and_not_dropped(site, bad):
    gm = site.campaign()
    browser, _ = signed_in(gm)
    assert browser.post(f"{gm.path}/do", data=ROLL | bad).status_code == 422
    assert gm.seq == 1


def test_any_key_that_the_api_takes_works_in_a_form(site):
    gm = site.campaign()
    browser, _ = signed_in(gm)
    for _ in range(2):
        assert browser.post(f"{gm.path}/do", data=ROLL | {"key": "evening-1"}).status_code == 303
    assert gm.seq == 2


def test_a_form_that_holds_only_its_key_is_done_once(site):
    gm = site.campaign()
    browser, _ = signed_in(gm)
    member = gm.invite("spectator").at(Client(site, "")).get("/me")["member"]
    for path in ("/devices", f"/members/{member}/recover", f"/members/{member}/remove"):
        before = gm.seq
        first, again = (browser.post(gm.path + path, data={"key": path}) for _ in range(2))
        assert again.status_code == first.status_code < 400
        assert re.findall(r"/join#\w+", again.text) == re.findall(r"/join#\w+", first.text)
        assert gm.seq == before + 1


def test_emptying_a_planned_seasons_cap_removes_it(site):
    league = site.league()
    terms = {"starts": "2099-01-01", "ends": "2099-03-01", "cap": 60}
    league.do("create_season", name="Later", **terms)
    form = {"c": json.dumps({"type": "amend_season", "season": "Later", **terms}), "c/cap": ""}
    assert signed_in(league)[0].post(f"{league.path}/do", data=form).status_code == 303
    amended = league.entries()[-1]["command"]
    assert (amended["ends"], amended.get("cap")) == ("2099-03-01", None)


@pytest.mark.parametrize(
    "form",
    [
        {"c": '{"type": "open_pvp", "sides": []}'},
        {"c": '{"type": "adjust"}', "c/by": "many"},
        {**ROLL, "expect": "0"},
    ],
)
def test_a_page_refuses_in_a_players_words(site, form):
    gm = site.campaign()
    reply = signed_in(gm)[0].post(f"{gm.path}/do", data=form, headers={"HX-Request": "true"})
    [said] = re.findall(r"<p>(.+?)</p>", reply.text)
    assert reply.is_client_error and not re.search("Tuple|Input|valid|last entry|_", said), said
