"""Silver that a spreadsheet spends takes nothing from the score, as in play."""

import pytest

from domain.games.dungeon_plungin.versions import VERSIONS
from tests.api.http.leagues.harbour import Harbour, bring, march, rows, season
from tests.api.http.leagues.test_closing import verify

GAME = "dungeon-plungin"
CHANGES = "Date,Character,Player,Silver\n"
IN_AND_OUT = "Date,Character,Player,Silver gained,Silver spent,Silver balance\n"
TOTALS = "Character,Player,Silver gained,Silver spent\n"


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("silver")
    with Harbour(folder, str(folder / "ledger.db")) as harbour:
        yield harbour


@pytest.fixture
def gm(harbour):
    harbour.on(4)
    return harbour.campaign(GAME)


def bring_in(gm, sheet, meaning=None, **query):
    query |= {"as": meaning} if meaning else {}
    return gm.post("/import", content=sheet.format(march(3), march(4)).encode(), **query)


def ash(gm):
    return gm.character("Ash")["silver"], gm.character("Ash")["score"]


@pytest.mark.parametrize(
    ("sheet", "meaning"),
    [
        (CHANGES + "{0},Ash,Ann,120\n{0},Bram,Bo,50\n{1},Ash,,-100", None),
        (IN_AND_OUT + "{0},Ash,Ann,120,,120\n{0},Bram,Bo,50,,50\n{1},Ash,,,100,20", None),
        (IN_AND_OUT + "{0},Ash,Ann,120,100,20\n{0},Bram,Bo,50,,50", None),
        (IN_AND_OUT + "{0},Ash,Ann,20,,20\n{0},Bram,Bo,50,,50\n{1},Ash,,100,100,20", None),
        (TOTALS + "Ash,Ann,120,100\nBram,Bo,50,", "totals"),
        (CHANGES + "{0},Ash,Ann,120\n{0},Bram,Bo,50\n{1},Ash,,20", "totals"),
    ],
    ids=["changes", "a balance", "one row", "a row that nets 0", "totals", "dated totals"],
)
def test_120_gained_and_100_spent_ranks_above_50(gm, sheet, meaning):
    previewed = bring_in(gm, sheet, meaning, dry_run=True)["totals"][0]["numbers"]
    assert [(n["field"], n["after"]) for n in previewed[::3]] == [("silver", 20), ("score", 120)]
    bring_in(gm, sheet, meaning)
    assert (ash(gm), rows(gm, "player", "score")) == ((20, 120), [("Ann", 120), ("Bo", 50)])
    assert bring_in(gm, sheet, meaning, dry_run=True)["entries"] == []
    gm.do("undo")
    assert gm.get("/party")["characters"] == []


def test_later_totals_score_only_what_was_gained_since(gm):
    for gained, spent, wanted in (
        (120, "", (120, 120)),
        (20, "", (20, 120)),
        (150, 130, (20, 150)),
        (150, 150, (0, 150)),
    ):
        bring_in(gm, f"{TOTALS}Ash,Ann,{gained},{spent}", "totals")
        assert ash(gm) == wanted


def test_starting_silver_that_totals_spend_never_scores(gm):
    gm.do("create_character", name="Ash", player="Ann", silver=10)
    gm.do("enter_dungeon", dungeon="Pit")
    bring_in(gm, CHANGES + "{0},Ash,Ann,10\n{1},Ash,,3", "totals")
    assert ash(gm) == (3, 0)


def test_an_update_moves_the_score_by_the_gains_alone(harbour, gm, tmp_path):
    league = harbour.league(GAME)
    season(league)
    bring(league, gm)
    for gained, spent in ((120, 100), (130, 110), (130, 5), (12, 5)):
        bring_in(gm, f"{IN_AND_OUT}{{0}},Ash,Ann,{gained},{spent},{gained - spent}", "update")
        assert ash(gm) == (gained - spent, gained)
        assert rows(league, "score") == [(gained,)]
    harbour.on(28)
    league.do("close_season", season="Spring")
    assert rows(league, "score", season="Spring") == [(12,)]
    failed, said = verify(tmp_path, league, gm)
    assert not failed, said


def test_rows_of_version_2_keep_their_score_and_are_not_taken_for_new(harbour, monkeypatch):
    sheet = IN_AND_OUT + "{0},Ash,Ann,120,60,60\n{0},Ash,,,40,20\n"
    with monkeypatch.context() as earlier:
        for version in [n for n in VERSIONS if n > 2]:
            earlier.delitem(VERSIONS, version)
        gm = harbour.campaign(GAME)
        bring_in(gm, sheet)
    assert ash(gm) == (20, 20)
    assert bring_in(gm, sheet + "{1},Ash,,30,45,5")["skipped"] == 2
    assert ash(gm) == (5, 50)
    there = harbour.folder / "there"
    there.mkdir()
    with Harbour(there, str(there / "ledger.db")) as elsewhere:
        restored = gm.via(elsewhere)
        restored.token = elsewhere.restore(gm.get("/export"))
        assert ash(restored) == (5, 50)
