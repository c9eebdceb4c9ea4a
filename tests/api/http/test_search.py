"""Each case is tried among the newest entries, and again once the index has taken them in."""

import pytest

from projections.log.search import marked
from tests.api.web.people import party, win_loot
from tests.support.server import Server, checked, delvebook, ledger_bytes


def found(client, q, **filters):
    return [entry["seq"] for entry in client.get("/entries", q=q, **filters)["entries"]]


def pad(gm, count=33):
    gm.post("/entries/batch", {"commands": FILL * count})


def note(gm, text):
    return gm.post("/entries", {**FILL[0], "note": text})["seq"]


FILL = [{"type": "adjust", "character": "Bram", "field": "exp", "by": 1, "reason": "Filler"}]


@pytest.fixture(params=["fresh", "indexed"])
def settle(request):
    return pad if request.param == "indexed" else lambda gm: None


@pytest.fixture
def gm(server):
    gm = server.campaign()
    party(gm, "Ash", "Bram")
    return gm


def test_every_word_or_its_start_whatever_the_case_or_accents(gm, settle):
    gift = gm.do("grant", character="Bram", thing="Iron Crown", treasure=True, reason="Zoë's")[
        "seq"
    ]
    theft = {"steal": "treasure", "treasure": "Iron Crown", "note": "Über-sly, at 3 o'clock"}
    stolen = gm.do("break_bond", character="Ash", victim="Bram", description="Kin", **theft)["seq"]
    settle(gm)
    for q, seqs in {
        "crown ash": [stolen],
        "CROW": [gift, stolen],
        "zoe crown": [gift],
        "uber stole": [stolen],
        "rown": [],
        "crown dragon": [],
        "ash's player joined": [2],
        'crown" OR *': [],
        "crown & !:* (": [gift, stolen],
        "?!": [],
        "character": [],
    }.items():
        assert found(gm, q) == seqs, q
    assert found(gm, "crown", type="grant") == [gift]
    assert found(gm, "crown", character="Ash") == [stolen]
    assert found(gm, "crown", session=1) == []
    assert found(gm, "crown", newest_first=True, limit=1) == [stolen]
    assert found(gm, "crown", before=stolen) == [gift] == found(gm, "crown", limit=1)
    assert found(gm, "crown", after=gift) == [stolen]


def test_a_word_is_found_inside_a_sentence_that_has_no_spaces(gm, settle):
    chinese, japanese, thai = (
        gm.do("journal", text=text)["seq"]
        for text in (
            "我们在地窖里找到了治疗药水和一把银钥匙",
            "洞窟でドラゴンの卵を見つけた。Ashのカギ",
            "เราพบมังกรในถ้ำลึก",
        )
    )
    named = gm.do("rename", character="Bram", name="李小龙")["seq"]
    settle(gm)
    for q, seqs in {
        "药水": [chinese],
        "匙": [chinese],
        "地窖里找到了治疗药水和一把": [chinese],
        "钥匙 地窖": [chinese],
        "宝剑": [],
        "水药": [],
        "ドラゴン": [japanese],
        "ﾄﾞﾗｺﾞﾝ": [japanese],
        "卵": [japanese],
        "ash カギ": [japanese],
        "カキ": [],
        "มังกร": [thai],
        "ถ้ำ": [thai],
        "มงกร": [],
    }.items():
        assert found(gm, q) == seqs, q
    assert named in found(gm, "小龙")
    assert [piece for piece, hit in marked("治疗药水 Crown", "药水 cro") if hit] == [
        "药水",
        "Crown",
    ]


def test_an_entry_is_found_by_what_the_pages_call_it(gm, settle):
    win_loot(gm, "Bram", 2)
    gift = gm.do("give", character="Bram", to="Ash", loot=1)["seq"]
    stolen = gm.do("break_bond", character="Ash", victim="Bram", description="Kin", steal="loot")
    told = gm.do("report_betrayal", teller="Bram", victim="Bram", traitor="Ash")["seq"]
    settle(gm)
    assert found(gm, "theft") == found(gm, "thefts ash") == [stolen["seq"]]
    assert found(gm, "betrayal") == [stolen["seq"], told]
    assert found(gm, "gift") == [gift]


def test_a_character_is_found_by_the_name_that_the_sentence_now_has(gm, settle):
    won = win_loot(gm, "Ash", 2)["seq"]
    settle(gm)
    gm.do("rename", character="Ash", name="Cinder")
    assert found(gm, "cinder won") == [won]
    assert found(gm, "ash won") == []


def test_a_player_is_found_by_their_latest_name(gm, settle):
    renamed = gm.do("rename_player", player="Ash's player", name="Quentin")["seq"]
    settle(gm)
    assert (found(gm, "quent joined"), found(gm, "quent player ash called")) == ([2], [renamed])


def test_an_amended_entry_is_found_by_its_new_words_too(gm, settle):
    seq = note(gm, "a walrus")
    settle(gm)
    checked(gm.correct({seq: [{**FILL[0], "note": "a narwhal"}]}), 201)
    assert found(gm, "narwhal") == found(gm, "walrus") == [seq]


def test_a_sealed_goal_matches_for_players_only_while_it_is_revealed(gm, settle):
    ana = gm.invite("player", "Ana")
    entered = gm.do("enter_dungeon", dungeon="Crypt", reward=5, goal="Xylophone", secret=True)[
        "seq"
    ]
    settle(gm)
    assert (found(gm, "xylo"), found(ana, "xylo"), found(ana, "sealed")) == ([entered], [], [])
    revealed = gm.do("reveal_goal")["seq"]
    settle(gm)
    assert found(ana, "xylo") == [entered, revealed]
    voided = checked(gm.correct({revealed: []}), 201)["seq"]
    assert (found(gm, "xylo"), found(ana, "xylo")) == ([entered, revealed, voided], [])


def test_no_other_campaign_matches(server, gm):
    other = server.campaign()
    party(other, "Ash", "Bram")
    seq = note(other, "quokka")
    pad(gm), pad(other)
    assert (found(gm, "quokka"), found(other, "quokka")) == ([], [seq])


def test_a_league_is_searched_too(server):
    league = server.league()
    made = league.do("create_season", name="Lantern Cup", starts="2090-01-01", ends="2090-02-01")
    assert found(league, "lantern") == [made["seq"]]


def test_a_misspelt_type_gets_a_suggestion_and_a_long_search_a_limit(gm):
    problem = gm.request("GET", "/entries", type="buy_renwon").json()
    assert (problem["code"], problem["suggestion"]) == ("unknown_type", "buy_renown")
    assert gm.entries(type="entry_revised") == gm.entries(type="renown_bought") == []
    many = " ".join("abcdefghijklm")
    assert gm.request("GET", "/entries", q=many).json()["code"] == "too_many_words"


def test_an_erased_text_leaves_no_trace_and_a_rebuild_finds_the_same(tmp_path, database):
    def files():
        return ledger_bytes(database)

    on_sqlite = not str(database).startswith("postgres")
    with Server(tmp_path, database) as server:
        gm = server.campaign()
        party(gm, "Ash", "Bram")
        pad(gm)
        secret, kept = note(gm, "Qzxjvkwombat"), note(gm, "A kept wombat")
        pad(gm, 220)
        later = note(gm, "Vvqkzbadger")
        for _ in range(4):
            pad(gm, 220)
        assert found(gm, "qzxj") == found(gm, "qzxj", newest_first=True) == [secret]
        assert not on_sqlite or b"qzxjvkwombat" in files()
        gm.do("erase_text", entry=secret, field="note")
        assert (found(gm, "qzxj"), found(gm, "wombat")) == ([], [kept])
        assert not on_sqlite or b"zxjvkwombat" not in files()
        assert found(gm, "vvqk") == [later]
        gm.do("erase_text", entry=later, field="note")
        assert not found(gm, "vvqk") and not (on_sqlite and b"vqkzbadger" in files())
        live = found(gm, "filler bram", limit=1000, newest_first=True)
        assert len(live) == 1000
    assert delvebook(tmp_path, "rebuild", "--database", database).returncode == 0
    with Server(tmp_path, database) as server:
        gm = gm.via(server)
        assert (found(gm, "qzxj"), found(gm, "wombat")) == ([], [kept])
        assert found(gm, "filler bram", limit=1000, newest_first=True) == live
