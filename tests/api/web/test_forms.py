"""Forms ask for what this person may give, in plain words."""

import json
import re
from html import unescape
from urllib.parse import unquote_plus

import pytest
from playwright.sync_api import expect

from api.games import GAMES
from projections.table.moves import play_commands
from tests.api.web.people import crawl, link_for, party, signed_in, win_loot

REAL_DICE = re.compile(
    r'name="[^"]*/(?:faces|face|die|target_faces|target_die|first|light)"'
    r'|name="[^"]*/hits" value="\d|<input name="[^"]*/hits"|real dice|real bag|From the bag',
    re.IGNORECASE,
)


def fight(site, **options):
    gm = site.campaign("dungeon-plungin", options=options)
    for name in ("Pell", "Quill"):
        gm.do("create_character", name=name, player=f"{name}'s player", ability=5, stamina=20)
    gm.do("enter_dungeon", dungeon="Mint")
    gm.do("add_enemy", name="Gremlin", ability=3, stamina=9)
    gm.do("start_fight")
    return gm


def duel(site, **options):
    gm = site.campaign(options=options)
    party(gm, "Ash", "Bryn")
    gm.do("enter_dungeon", dungeon="Crypt", reward=5)
    gm.do("open_pvp", sides=[["Ash"], ["Bryn"]], rolls={"Ash": {"dice": 3}})
    return gm


@pytest.mark.parametrize("play", [fight, duel])
@pytest.mark.parametrize("dice", ["any", "server"])
def test_real_dice_are_asked_for_only_where_the_campaign_takes_them(site, play, dice):
    pages = crawl(play(site, dice=dice))
    # The form that changes the option names real dice, but asks for none.
    pages = {url: text for url, text in pages.items() if "change_option" not in url}
    asking = [url for url, text in pages.items() if REAL_DICE.search(text)]
    if dice == "server":
        assert asking == []
    else:
        assert all(any(part in url for url in asking) for part in ("/form", "/correct"))


def on_offer(browser, path):
    """What each form and button on the table has settled, with every fold open."""
    folds, found = None, set()
    while folds != found:
        folds = set(found)
        page = browser.get(path, params={"open": sorted(folds)}).text
        found |= set(re.findall(r'<details id="([^"]+)"[^>]* data-fold', page))
    sent = re.findall(r'name="(?:c|basket/[^"/]+)" value="([^"]+)"', page)
    opened = map(unquote_plus, re.findall(r"/form\?given=([^&]+)", page))
    return [*map(json.loads, (*map(unescape, sent), *opened))]


def a_delve(gm):
    """Stops wherever a player has something new to do."""
    gm.do("roll", character="Bryn", dice=3, hits=0)
    gm.do("reroll", character="Ash", hits=3)
    gm.do("begin_pvp")
    yield
    gm.do("pvp_attack", character="Ash", target="Bryn")
    yield
    gm.do("pvp_answer", character="Bryn", answer="take", stat="gear")
    gm.do("pvp_pass", character="Ash")
    win_loot(gm, "Ash", 9)
    gm.do("open_challenge", gm={"dice": 0}, rolls={"Bryn": {"dice": 1, "hits": 0}})
    gm.do("reroll", character="Bryn", bond_from="Ash", description="Kin", offer=True)
    yield
    gm.do("resolve_challenge")
    gm.do("break_bond", character="Ash", victim="Bryn")
    gm.do("grant", character="Ash", thing="Idol", treasure=True, reason="Found")
    for field in ("exp", "stories"):
        gm.do("adjust", character="Ash", field=field, by=10, reason="Deeds")
    gm.do("begin_recovery")
    yield


def a_fight(gm):
    pell, quill = ({"character": name} for name in ("Pell", "Quill"))
    gm.do("define_spell", name="Jolt", cost=1)
    for skill in ("Jolt", "Strength"):
        gm.do("set_skill", **pell, skill=skill, rank=1)
    gm.do("add_item", **quill, name="Bow, Potion, Flask of oil")
    gm.do("draw_initiative", token="enemy")
    floor = {"grapple": "floor", "faces": [6, 5], "target_faces": [1, 2], "die": 2}
    gm.do("npc_attack", npc="Gremlin", target="Quill", **floor)
    gm.do("draw_initiative", token="Pell")
    gm.do("attack", **pell, target="Gremlin", faces=[6, 5], target_faces=[1, 2])
    yield
    gm.do("deal_damage", **pell, die=1)
    gm.do("draw_initiative", token="Pell")
    gm.do("attack", **pell, target="Gremlin", faces=[3, 3], target_faces=[4, 4])
    yield
    gm.do("draw_initiative", token="Quill")
    yield
    gm.do("end_fight")
    yield
    for who in (pell, quill):
        gm.do("roll_exhaustion", **who, faces=[6, 5])
    gm.do("force_door", **pell, faces=[1, 2])
    gm.do("light", **quill)
    gm.do("add_tokens", name="Wind")
    for token in ("light", "wind"):
        gm.do("draw_token", token=token)
    gm.do("rest", **pell)
    yield
    gm.do("face_wind", **quill, decline=True)
    gm.do("hurt", target="Pell", stamina=gm.character("Pell")["stamina"])
    yield
    gm.do("revive", **quill, patient="Pell", faces=[1, 2])
    gm.do("leave_dungeon", **pell)
    gm.do("wield", **quill, item="Bow")
    gm.do("roll_escape", **quill, face=4)
    yield
    gm.do("undo")
    gm.do("add_enemy", name="Rat", ability=1, stamina=1)
    gm.do("start_fight")
    gm.do("draw_initiative", token="Quill")
    yield


@pytest.mark.parametrize(("play", "stops"), [(duel, a_delve), (fight, a_fight)])
def test_whatever_a_player_is_offered_the_gm_is_offered_too(site, play, stops):
    gm, seen = play(site), set()
    players = [gm.invite("player", c["player"]) for c in gm.get("/party")["characters"]]
    table, *phones = (signed_in(each)[0] for each in (gm, *players))
    for _ in stops(gm):
        offered = on_offer(table, gm.path)
        for given in (given for phone in phones for given in on_offer(phone, gm.path)):
            assert given in offered
            seen.add(given["type"])
    commands = play_commands(
        GAMES["speed-dungeon" if play is duel else "dungeon-plungin"].rules
    ).items()
    # That is done at the table's QR code, and `arrive` is how the GM does it.
    assert seen | {"sit_down"} == {tag for tag, each in commands if each.sender.acts_as}


def test_a_player_attacks_with_their_own_dice_but_not_with_the_foes(site, person):
    gm = fight(site)
    gm.do("draw_initiative", token="Pell")
    for client, is_gm in ((gm, True), (gm.invite("player", "Pell's player"), False)):
        phone = person(link_for(client))
        phone.tap("Pell attacks Gremlin, with real dice or options")
        expect(phone.find('dialog [name="c/faces"]')).to_be_visible()
        expect(phone.find('dialog [name="c/target_faces"]')).to_have_count(int(is_gm))
        expect(phone.find('dialog [name="c/energized"]')).to_have_count(0)


def test_a_player_rolls_only_as_their_own_character_and_gives_only_to_another(site, person):
    gm = site.campaign()
    party(gm, "Ash", "Bryn")
    gm.do("adjust", character="Ash", field="loot", by=1, reason="Found")
    phone = person(link_for(gm.invite("player", "Ash's player")))
    phone.tap("Roll any dice")
    expect(phone.find('dialog [name="c/character"] option')).to_have_text(["–", "Ash"])
    phone.page.keyboard.press("Escape")
    phone.sheet("Ash")
    phone.tap("Ash: Give LOOT")
    expect(phone.find('dialog [name="c/to"] option')).to_have_text(["Choose…", "Bryn"])


def test_a_cache_is_fetched_from_the_table_and_the_keyboard_keeps_its_place(site, person):
    gm = site.campaign()
    party(gm, "Ash")
    gm.do("enter_dungeon", dungeon="Crypt", reward=5)
    win_loot(gm, "Ash", 4)
    gm.do("begin_recovery")
    gm.do("end_recovery")
    gm.do("enter_dungeon", dungeon="Crypt")
    win_loot(gm, "Ash", 1)
    gm.do("begin_recovery")
    phone = person(link_for(gm))
    phone.unfold("#fetch")
    phone.tap(phone.page.get_by_label("Ash: 2 hits"))
    phone.record("Roll for all")
    expect(phone.find("#live:focus-within")).to_have_count(1)
    phone.record("Resolve")
    phone.sees_number("Ash", "LOOT", 5)


def test_a_leagues_invitation_states_its_rules_in_words(site, person):
    league = site.league(options={"dice": "server", "rewards_on_failure": True})
    code = league.post("/invitations", {"role": "campaign"})["code"]
    phone = person(f"{site.url}/join#{code}")
    phone.sees("The server's only")
    phone.sees("Spare hits buy rewards after a failure too")


def test_a_preview_leaves_out_later_entries_that_read_the_same(site, person):
    gm = site.campaign("dungeon-plungin")
    gm.do("create_character", name="Pell", player="North", ability=5, stamina=20, luck=9)
    gm.do("enter_dungeon", dungeon="Mint")
    seq = gm.do("record_fight")["seq"]
    gm.do("roll_exhaustion", character="Pell", faces=[1, 1])
    phone = person(link_for(gm))
    phone.visit(f"/correct?entry={seq}")
    phone.page.get_by_label("Void").check()
    phone.page.get_by_label("Reason, for everyone").fill("Never fought")
    phone.tap("Preview")
    expect(phone.find("ins")).to_have_text(["Voided."])
