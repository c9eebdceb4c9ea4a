"""The table and the replay are worked out once for many readers, and never shown out of date."""

import re
from html import unescape

import pytest

from tests.api.http.leagues.harbour import creating, gain, make
from tests.api.http.leagues.laptop import sends


def page(client, path="", **params):
    headers = {"Authorization": f"Bearer {client.token}"}
    reply = client.server.http.get(client.path + path, headers=headers, params=params)
    assert reply.status_code == 200, reply.text
    return reply.text


def found(pattern, html):
    return [unescape(each).strip() for each in re.findall(pattern, html, re.S)]


def headlines(client):
    return found(r'<p class="headline text">(.*?)</p>', page(client, open="earlier"))


@pytest.fixture
def gm(harbour):
    gm = harbour.campaign()
    make(gm, "Ash", "Ana")
    make(gm, "Bram", "Ben")
    return gm


def test_every_card_has_the_names_of_today(gm):
    gain(gm, "Ash", 5, "loot")
    gm.do("give", character="Ash", to="Bram", loot=1)
    assert headlines(gm)[0] == "Ash gave 1 LOOT to Bram."
    assert "Ash gave" in page(gm, "/replay")
    gm.do("rename", character="Ash", name="Rowan")
    assert headlines(gm)[:2] == ["Ash is now called Rowan.", "Rowan gave 1 LOOT to Bram."]
    assert "Rowan gave" in (replay := page(gm, "/replay")) and "Ash gave" not in replay


def test_a_treasure_with_a_comma_is_one_treasure(gm):
    def shifts():
        return found(r'<span class="(?:up|down)">(.*?)</span>', page(gm))

    gm.do("grant", character="Ash", thing="Orb", treasure=True, reason="Found")
    gm.do("grant", character="Ash", thing="Orb, cracked", treasure=True, reason="Found")
    assert shifts() == ["+ Orb, cracked"]
    gm.do("give", character="Ash", to="Bram", treasure="Orb, cracked")
    assert shifts() == ["− Orb, cracked", "+ Orb, cracked"]
    orb = {"type": "grant", "character": "Bram", "thing": "Orb", "treasure": True, "reason": "Pair"}
    gm.post("/entries/batch", {"commands": [orb, orb]})
    assert shifts() == ["+ 2 × Orb"]


@pytest.mark.parametrize("name", ["Retire", "a", "Kind"])
def test_a_name_takes_no_word_out_of_a_button(gm, name):
    gm.post("/entries", creating(name, "Cy"))
    buttons = found(r"<button[^>]*>([^<]*)</button>", page(gm, open=gm.character(name)["id"]))
    assert {"Retire…", "Overrule a number…", "Edit Kind and backgrounds…", "Betray…"} <= {*buttons}


def test_a_player_called_gm_is_not_asked_for_the_gms_rulings(gm):
    player = gm.invite("player", "GM")
    player.do("open_dispute", entry=2, reason="Too tall")
    assert "Waiting for you" in page(gm)
    assert "Waiting for you" not in (shown := page(player)) and "Waiting for others" in shown


def test_a_scene_names_its_deeds_but_for_the_one_in_its_headline(gm):
    gm.do("enter_dungeon", dungeon="Crypt", reward=10)
    pool = {"dice": 6, "hits": 4}
    gm.do("open_challenge", gm={"dice": 4, "hits": 0}, rolls={"Ash": pool})
    gm.do("resolve_challenge", success_by="Ash", rewards={"Ash": {"treasures": ["Crown"]}})
    [deeds] = found(r'<p class="deeds">(.*?)</p>', page(gm, "/log"))
    assert "Crown" in deeds and deeds.count(".") == 1


def test_what_is_drawn_once_is_shown_only_to_those_who_may_read_it(gm):
    player = gm.invite("player", "Ana")
    sealed = gm.do("enter_dungeon", dungeon="Crypt", reward=10, goal="xylophone", secret=True)
    for _ in range(2):
        assert "xylophone" in page(gm) and "xylophone" not in page(player)
    gm.do("reveal_goal", dungeon="Crypt")
    assert "xylophone" in page(player)
    gm.do("erase_text", entry=sealed["seq"], field="goal")
    assert "xylophone" not in page(gm, open="earlier") + page(player)


def test_no_two_forms_have_one_key_and_names_stay_text(gm):
    gm.do("rename", character="Ash", name='<i x="y">')
    gm.do("enter_dungeon", dungeon="Crypt", reward=10)
    twice = page(gm) + page(gm)
    keys = found(r'name="key" value="(\w+)"', twice)
    assert len(keys) == len({*keys}) > 2
    assert '<i x="y">' not in twice and '<i x="y">' in unescape(twice)


@pytest.mark.parametrize("more", [0, 1])
def test_a_copy_shows_the_history_that_took_the_place_of_another(league, group, tmp_path, more):
    old = group.server.backup(tmp_path / "old")
    group.do("free_roll", dice="1d6", character="Ash")
    group.do("free_roll", dice="7d8")
    sends(group)
    copy = league.at(group)
    assert "7d8" in page(copy) and "7d8" in page(copy, "/replay")
    with old:
        gm = group.via(old)
        for _ in range(2 + more):
            gm.do("free_roll", dice="9d4")
        assert sends(gm)["trouble_code"] == "fork"
        [fork] = league.get("/forks")["forks"]
        league.do("accept_history", campaign=gm.id, refusal=fork["seq"], reason="Their disk died")
        sends(gm)
        assert copy.seq == gm.seq
    for shown in (page(copy, open="earlier"), page(copy, "/replay")):
        assert "9d4" in shown and "7d8" not in shown
