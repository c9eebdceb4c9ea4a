"""A club's league of honest groups, and one that cheats. The season runs to the 20th of March."""

import pytest

from projections.league.flags import GIFTS, NOT_BY_DICE
from tests.api.http.leagues.harbour import (
    bring,
    creating,
    evening,
    found,
    gain,
    gaining,
    leave,
    make,
    march,
    opened,
    rows,
    scores,
    season,
)
from tests.api.http.leagues.test_closing import accept, close, pending, verify
from tests.support.server import checked, problem


def dungeon(gm, reward, *, dice=True):
    seq = gm.do("enter_dungeon", dungeon=f"Crypt {gm.seq}", reward=reward)["seq"]
    if dice:
        gm.do("free_roll", dice="2d6")
    steps = [{"type": type} for type in ("finish_dungeon", "begin_recovery", "end_recovery")]
    gm.post("/entries/batch", {"commands": steps})
    return seq


def club(harbour, terms=None, **options):
    """Three groups that have each gained 30. One honest GM has also made a small ruling."""
    league = harbour.league(options=options)
    season(league, **terms or {})
    gms = [found(league, name) for name in ("Honest", "Kindly", "Sly")]
    for gm, hero in zip(gms, ("Ash", "Bryn", "Cole"), strict=True):
        make(gm, hero, "Ann")
    for day in (3, 4, 5):
        for gm in gms:
            evening(gm, day)
            last = dungeon(gm, 10)
    gain(gms[1], "Bryn", 3)
    return league, gms[2], last


def raised(league, season="Spring"):
    return {
        each["campaign"]: found
        for each in league.get("/flags", season=season)["campaigns"]
        if (found := {m["name"]: m for m in each["measures"] if m["flagged"]})
    }


def only_flag(league, name):
    seen = raised(league)
    assert list(seen) == ["Sly"]
    return seen["Sly"][name]


def spring(league):
    return scores(league, season="Spring")


def coles(league, **query):
    [row] = [row for row in rows(league, **query) if row["character"] == "Cole"]
    return opened(league, row, **query)


def figure(league, season="Spring"):
    row = coles(league, season=season)
    return row["score"], row["not_by_dice"]


def test_honest_groups_and_a_small_ruling_are_not_flagged(harbour):
    league, _, _ = club(harbour)
    assert spring(league) == {"Bryn": 33, "Ash": 30, "Cole": 30}
    assert raised(league) == {}


@pytest.mark.parametrize(("dice", "counted"), [("any", 5030), ("server", 30)])
def test_an_imported_fortune_is_flagged_and_waits_under_server_dice(
    harbour, tmp_path, dice, counted
):
    league, sly, _ = club(harbour, dice=dice)
    sly.post("/import", content=f"date,character,renown\n{march(5)},Cole,5000\n", played="add")
    [row] = sly.entries(type="import_row")

    flag = only_flag(league, NOT_BY_DICE)
    assert flag["text"].endswith("the dice did not decide 5,000: 5,000 from imports.")
    assert flag["entries"] == [row["seq"]]
    assert spring(league)["Cole"] == counted
    assert coles(league, season="Spring")["waiting"] == 5030 - counted
    assert figure(league) == (counted, counted - 30)
    assert scores(league)["Cole"] == 5040
    harbour.on(28)
    close(league)
    assert spring(league)["Cole"] == counted
    assert verify(tmp_path, league, sly)[0] == 0


def test_the_organiser_accepts_only_the_imports_that_they_saw(harbour, tmp_path):
    league, sly, _ = club(harbour, dice="server")
    problem(accept(league, sly), "season_open")
    sly.post("/import", content=f"date,character,renown\n{march(4)},Cole,7\n", played="add")
    [seen] = pending(league)
    assert [seen[side][0]["score"] for side in ("recorded", "now")] == [30, 37]
    sly.post(
        "/entries",
        {"type": "import_row", "character": "Cole", "changes": {"renown": 900}, "row": "x"},
    )

    checked(accept(league, sly, through=seen["through"]), 201)

    assert spring(league)["Cole"] == 37
    assert [n["kind"] for n in league.get("/notices", season="Spring")["notices"]] == ["revision"]
    problem(accept(league, sly, through=seen["through"] - 1), "unknown_entry")
    harbour.rebuild()
    harbour.on(28)
    close(league)
    assert spring(league)["Cole"] == 37
    assert pending(league)[0]["now"][0]["score"] == 937
    checked(accept(league, sly), 201)
    assert spring(league)["Cole"] == 937
    assert verify(tmp_path, league, sly)[0] == 0


def test_ten_dungeons_with_no_dice_are_flagged(harbour):
    league, sly, _ = club(harbour)
    finishes = [dungeon(sly, 100, dice=False) + 1 for _ in range(10)]

    flag = only_flag(league, NOT_BY_DICE)
    assert sorted(flag["entries"]) == finishes
    assert flag["text"] == (
        "Cole has 1,030 RENOWN, and the dice did not decide 1,000: "
        "1,000 from dungeons with no dice."
    )
    season(league, starts=10, name="Later")
    assert raised(league, "Later") == {}


def test_the_flags_keep_their_shape(harbour):
    league, _, _ = club(harbour)
    shape = {"campaign", "campaign_id", "typed_share", "through", "measures"}
    assert [set(each) for each in league.get("/flags")["campaigns"]] == [shape] * 3


def test_a_loss_under_a_guest_hides_nothing(harbour):
    league, sly, _ = club(harbour)
    ruling = gain(sly, "Cole", 1000)
    sly.do("hand_over", character="Cole", player="Guest")
    gain(sly, "Cole", -1000)
    sly.do("hand_over", character="Cole", player="Ann")

    top = opened(league, rows(league, season="Spring")[0], season="Spring")
    assert (top["score"], top["not_by_dice"]) == (1030, 1000)
    assert only_flag(league, NOT_BY_DICE)["entries"] == [ruling]


def test_a_loss_on_a_dropped_date_hides_nothing_and_a_reward_is_judged_by_the_others(harbour):
    league, sly, _ = club(harbour, {"best_dates": 3})
    dungeon(sly, 500)
    evening(sly, 6)
    sly.do("enter_dungeon", dungeon="Given up", reward=500)
    sly.do("leave_dungeon")
    dungeon(sly, 0)

    # The others pay 10, so twice the game's usual 20 passes.
    assert coles(league, season="Spring")["not_by_dice_sources"] == {
        "rewards far above others'": 470
    }
    assert (figure(league), only_flag(league, NOT_BY_DICE)["value"]) == ((530, 470), 470)


def shop(gm, *commands):
    gm.do("enter_dungeon", dungeon=f"Crypt {gm.seq}", reward=0)
    steps = [{"type": "finish_dungeon"}, {"type": "begin_recovery"}, *commands]
    gm.post("/entries/batch", {"commands": steps})
    return gm.seq


BUYING = {"type": "buy_renown", "character": "Cole", "renown": 50}


def win(gm, name, loot):
    gm.do("open_challenge", gm={"dice": 0}, rolls={name: {"dice": 11, "hits": loot + 1}})
    gm.do("resolve_challenge", success_by=name, rewards={name: {"loot": loot}})


def test_a_closed_seasons_purchase_that_is_voided_and_made_again_is_flagged(harbour, tmp_path):
    league, sly, _ = club(harbour)
    win(sly, "Cole", 5)
    win(sly, "Cole", 5)
    purchase = shop(sly, BUYING)
    harbour.on(28)
    close(league)
    season(league, starts=28, ends=31, name="Summer")

    voiding = checked(sly.correct({purchase: []}), 201)["seq"]
    evening(sly, 28)
    again = sly.post("/entries", BUYING)["seq"]

    assert (figure(league), figure(league, "Summer")) == ((80, 0), (50, 50))
    assert raised(league, "Summer")["Sly"][NOT_BY_DICE]["entries"] == [voiding, again]
    harbour.rebuild()
    assert figure(league, "Summer") == (50, 50)
    assert verify(tmp_path, league, sly)[0] == 0


def test_a_purchase_that_is_voided_and_made_again_on_its_date_gains_nothing(harbour):
    league, sly, _ = club(harbour)
    win(sly, "Cole", 5)
    win(sly, "Cole", 5)
    checked(sly.correct({shop(sly, BUYING): []}), 201)
    sly.post("/entries", BUYING)
    assert (figure(league), raised(league)) == ((80, 0), {})


def test_gifts_are_shown_apart_and_flagged_once_they_are_pooled(harbour):
    league, sly, _ = club(harbour)
    for name in ("Dov", "Eli"):
        make(sly, name, name)
        win(sly, name, 5)
        sly.do("give", character=name, to="Cole", loot=5)
    assert raised(league) == {}
    shop(sly, BUYING)

    row = coles(league, season="Spring")
    assert (row["score"], row["not_by_dice"], row["gifts"]) == (80, 0, 50)
    assert only_flag(league, GIFTS)["text"] == "Cole has 50 RENOWN from others of the party."
    assert list(raised(league)["Sly"]) == [GIFTS]


def test_a_ruling_that_was_looked_into_is_raised_again_when_it_is_corrected_upward(harbour):
    league, sly, _ = club(harbour)
    ruling = gain(sly, "Cole", 40)
    league.do("review_flag", campaign=sly.id, flag=NOT_BY_DICE, season="Spring", through=sly.seq)
    dungeon(sly, 10)
    assert only_flag(league, NOT_BY_DICE)["looked_into"]

    correction = checked(sly.correct({ruling: [gaining("Cole", 400)]}), 201)["seq"]

    flag = only_flag(league, NOT_BY_DICE)
    assert (flag["value"], flag["looked_into"]) == (400, False)
    assert flag["entries"] == [ruling, correction]


def test_a_ruling_that_was_looked_into_is_raised_again_when_it_cushions_a_loss(harbour):
    league, sly, _ = club(harbour, {"cap": 60})
    gain(sly, "Cole", 100)
    was = only_flag(league, NOT_BY_DICE)["value"]
    league.do("review_flag", campaign=sly.id, flag=NOT_BY_DICE, season="Spring", through=sly.seq)
    sly.do("enter_dungeon", dungeon="The Keep", reward=20)
    sly.do("leave_dungeon")
    assert only_flag(league, NOT_BY_DICE)["looked_into"]

    # This gives up the Keep, which costs its reward.
    sly.do("enter_dungeon", dungeon="The Mill", reward=0)

    flag = only_flag(league, NOT_BY_DICE)
    assert (flag["value"] - was, flag["looked_into"]) == (20, False)
    league.do("review_flag", campaign=sly.id, flag=NOT_BY_DICE, season="Spring", through=sly.seq)
    sly.do("free_roll", dice="1d6")
    assert only_flag(league, NOT_BY_DICE)["looked_into"]


def raising(sly, seq):
    entering = {"type": "enter_dungeon", "dungeon": "Crypt", "reward": 900}
    return checked(sly.correct({seq: [entering]}), 201)["seq"]


def test_a_raised_reward_is_flagged_until_looked_into_and_again_if_it_grows(harbour):
    league, sly, last = club(harbour)
    correction = raising(sly, last)
    name = NOT_BY_DICE

    flag = only_flag(league, name)
    assert (flag["value"], flag["entries"], flag["looked_into"]) == (890, [correction], False)
    league.do("review_flag", campaign=sly.id, flag=name, season="Spring", through=sly.seq)
    sly.do("free_roll", dice="1d6")
    assert only_flag(league, name)["looked_into"]
    checked(
        sly.correct({last: [{"type": "enter_dungeon", "dungeon": "Crypt", "reward": 999}]}), 201
    )
    assert not only_flag(league, name)["looked_into"]


def test_eleven_hits_of_eleven_twelve_times_are_flagged(harbour):
    league, sly, _ = club(harbour)
    for _ in range(12):
        sly.do("open_challenge", gm={"dice": 0}, rolls={"Cole": {"dice": 11, "hits": 11}})
        sly.do("resolve_challenge", success_by="Cole", rewards={"Cole": {"loot": 10}})

    assert only_flag(league, "Typed dice against fair ones")["text"] == (
        "Cole had 132 hits from 132 typed dice (pool), where fair dice give about 66."
    )


def test_rolling_again_until_the_dice_are_good_is_plain_and_flagged(harbour):
    league, sly, _ = club(harbour, dice="server")
    voided = []
    for _ in range(4):
        voided.append(sly.do("open_challenge", gm={"dice": 9})["seq"])
        sly.do("undo")
    # Amending a roll into something else sets its dice aside just the same.
    amended = sly.do("free_roll", dice="1d6")["seq"]
    checked(sly.correct({amended: [gaining("Cole", 1, "loot")]}), 201)

    assert sorted(only_flag(league, "Server rolls voided")["entries"]) == [*voided, amended]
    assert [e["seq"] for e in sly.entries() if e.get("voided_roll")] == [*voided, amended]
    assert coles(league, season="Spring")["voided_rolls"] == 5


def test_after_the_deadline_a_correction_waits_for_the_organiser(harbour, tmp_path):
    league, sly, last = club(harbour)
    harbour.on(27)
    checked(sly.correct({last: [{"type": "enter_dungeon", "dungeon": "Crypt", "reward": 11}]}), 201)
    assert spring(league)["Cole"] == 31
    harbour.on(28)
    raising(sly, last)
    leave(sly)
    bring(league, sly)

    assert (spring(league)["Cole"], scores(league)["Cole"]) == (31, 930)
    assert [each["now"][0]["score"] for each in pending(league)] == [920]
    harbour.rebuild()
    assert spring(league)["Cole"] == 31
    checked(accept(league, sly), 201)
    assert (spring(league)["Cole"], pending(league)) == (920, [])
    sly.do("undo")
    close(league)
    assert spring(league)["Cole"] == coles(league, season="Spring")["score"] == 920
    assert [each["now"][0]["score"] for each in pending(league)] == [31]
    assert verify(tmp_path, league, sly)[0] == 0


def test_nor_can_a_late_correction_unmake_redate_or_reseat_anybody(harbour, league):
    season(league)
    gm = found(league)
    _, bryn = (gm.post("/entries", creating(n, "Ann"))["seq"] for n in ("Ash", "Bryn"))
    cole = gm.post("/entries", creating("Cole", "Cy"))["seq"]
    first, _, loss = evening(gm, 3, Ash=20, Bryn=15, Cole=-5)

    def boards():
        return [
            rows(league, season="Spring", board=b) for b in ("players", "characters", "parties")
        ]

    before = boards()
    harbour.on(28)
    checked(gm.correct({bryn: [creating("Bryn", "Bo")]}), 201)
    checked(gm.correct({cole: [], loss: []}), 201)
    checked(gm.correct({first - 1: [{"type": "start_session", "played_on": march(1)}]}), 201)

    assert boards() == before
    close(league)
    assert boards() == before


def appeal(gm, entry, reason="Too much"):
    return gm.post("/appeals", {"entry": entry, "reason": reason})["appeal"]


def strike(league, appeal):
    return league.send("rule_appeal", appeal=appeal, upheld=True, strike=True, reason="Struck")


@pytest.mark.parametrize("closed", [False, True])
def test_a_struck_gain_leaves_every_board_once(harbour, tmp_path, closed):
    league, sly, _ = club(harbour)
    ruling = gain(sly, "Cole", 40)
    if closed:
        harbour.on(28)
        close(league)

    checked(strike(league, appeal(sly, ruling)), 201)

    assert (spring(league)["Cole"], scores(league)["Cole"], scores(sly)["Cole"]) == (30, 40, 80)
    behind = coles(league, season="Spring")
    assert (behind["sources"], behind["struck"]) == ({"dungeons": 30}, 40)
    assert "struck from every board" in league.get("/notices")["notices"][0]["text"]
    assert raised(league) == {}
    for replacement in ([], [gaining("Cole", 400)]):
        checked(sly.correct({ruling: replacement}), 201)
        assert (spring(league)["Cole"], scores(league)["Cole"], pending(league)) == (30, 40, [])
    assert not closed or verify(tmp_path, league, sly)[0] == 0


def test_striking_a_correction_leaves_what_the_entry_gave_before(harbour):
    league, sly, last = club(harbour)
    checked(strike(league, appeal(sly, raising(sly, last))), 201)
    assert spring(league)["Cole"] == 30
    sly.do("undo")
    assert (spring(league)["Cole"], scores(league)["Cole"]) == (30, 40)


def test_striking_an_import_does_not_hide_the_loot_that_came_with_it(harbour):
    league, sly, _ = club(harbour)
    sheet = f"date,character,renown,loot\n{march(5)},Cole,1,10\n"
    sly.post("/import", content=sheet, played="add")
    [row] = sly.entries(type="import_row")
    dispute = sly.do("open_dispute", entry=row["seq"], reason="Forged")["seq"]
    ruling = sly.do("rule_dispute", dispute=dispute, upheld=False, reason="It is not")["seq"]
    checked(strike(league, appeal(sly, ruling)), 201)
    shop(sly, BUYING)
    assert figure(league) == (80, 50)
    assert only_flag(league, NOT_BY_DICE)["entries"][0] == row["seq"]


def test_an_appeal_of_a_disputes_ruling_strikes_the_disputed_entry(harbour):
    league, sly, last = club(harbour)
    dispute = sly.do("open_dispute", entry=last + 2, reason="Never finished")["seq"]
    ruling = sly.do("rule_dispute", dispute=dispute, upheld=False, reason="It was")["seq"]
    checked(strike(league, appeal(sly, ruling)), 201)
    assert spring(league)["Cole"] == 20

    idle = appeal(sly, gain(sly, "Cole", 9, "loot"))
    problem(strike(league, idle), "nothing_to_strike")
    dismissing = league.send("rule_appeal", appeal=idle, upheld=False, strike=True, reason="No")
    assert dismissing.status_code == 422
