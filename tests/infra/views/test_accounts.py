"""Stored statements and dice totals equal those worked out from the whole story."""

import asyncio
from random import Random

import pytest

from api.games import GAMES
from domain.campaign.corrected_history import corrected_since
from domain.play import rules
from infra.app import hosting
from infra.app.access.admission import admit
from infra.app.access.tokens import hashed
from infra.app.reading import history
from projections.audit import dice_report
from projections.audit.changes import apply_events
from tests.api.http.leagues.harbour import gain, make
from tests.domain.campaign.slips import slip
from tests.support.server import Server, checked, sql
from tests.support.speed_dungeon_player import next_command
from tests.support.statements import statement


def opening(gm):
    """One of all that is compared, as the server's dice may bring none later."""
    make(gm, "Ash", "North"), make(gm, "Bram", "East")
    gm.do("describe_bond", character="Ash", description="Rivals", **{"with": "Bram"})
    gm.do("grant", character="Ash", thing="Orb", treasure=True, permanent=True, reason="Found")
    gm.do("open_challenge", gm={"dice": 0}, rolls={"Ash": {"dice": 2, "faces": [6, 1]}})
    gm.do("resolve_challenge", success_by="Ash")
    checked(gm.correct({gain(gm, "Ash", 4, "loot"): []}), 201)
    # These also put the rest beyond the reach of the slips and undos that follow.
    for _ in range(30):
        gain(gm, "Bram", 1)


def play(gm, random):
    opening(gm)
    for turn in range(1, 161):
        if turn % 6 == 0:
            newest = gm.get("/entries", newest_first=True, limit=40)["entries"]
            gm.correct(slip(newest[::-1], random))
        elif turn % 13 == 0:
            gm.send("undo")
        else:
            gm.request("POST", "/entries", next_command(gm.get("/party"), random))


async def compare(app, gm):
    access = await admit(app, await app.tokens.grant(hashed(gm.token)), gm.id)
    game, campaign = access.game, access.campaign
    story, window = corrected_since(game.rules, access.history, 1, campaign.seq)
    applied, lines = list(apply_events(game.rules, story, window := list(window))), 0
    taken = 0
    for id in campaign.story.characters:
        for field in game.rules.numbers(campaign.story, id):
            whole = statement(game, campaign, applied, id, field)
            stored = await history.statement_page(access, id, field, 0)
            assert stored.model_copy(update={"taken_away": []}) == whole
            taken += len(stored.taken_away)
            lines += len(whole.lines)
            for newest_first, past in ((False, 0), (True, campaign.seq + 1)):
                paged, gone = [], []
                while past is not None:
                    page = await history.statement_page(
                        access, id, field, past, 2, newest_first=newest_first
                    )
                    paged, gone, past = paged + page.lines, gone + page.taken_away, page.next
                assert gone == stored.taken_away[:: -1 if newest_first else 1]
                assert paged == whole.lines[:: -1 if newest_first else 1]
    held = [a for a in applied if game.views.trace(a.event)]
    told = [
        line for each in (await history.treasures(access, None)).treasures for line in each.lines
    ]
    assert sorted(((t.seq, t.corrected_by) for t in told), key=repr) == sorted(
        ((a.corrected.entry.seq, a.corrected.corrected_by) for a in held), key=repr
    )
    pairs = [pair for a in applied if len(pair := game.views.bond(a.event)) == 2]
    assert held and len((await history.bond(access, *pairs[0])).lines) == pairs.count(pairs[0])
    counts = []
    for corrected in window:
        story = rules.fold(game.rules, story, corrected.steps)
        counts += dice_report.counts(game, corrected, story)
    stored = (await history.dice_report(access)).rows
    assert lines > 30 and taken and counts
    for column in ("rolls", "dice", "hits"):
        assert sum(getattr(r, column) for r in stored) == sum(getattr(c, column) for c in counts)


@pytest.fixture
def played(tmp_path, database):
    with Server(tmp_path, database) as server:
        play(gm := server.campaign(), Random(3))
    return gm


def test_after_corrections_and_after_a_rebuild(played, tmp_path, database):
    def stored():
        tables = ("statement_lines", "revised_steps", "dice_totals", "first_players", "entry_index")
        return [sorted(sql(database, f"SELECT * FROM {table}"), key=repr) for table in tables]

    with hosting.open_application(database, tmp_path / "key", GAMES) as app:
        asyncio.run(compare(app, played))
    assert sql(database, "SELECT count(*) FROM statement_lines WHERE until IS NOT NULL") > [(0,)]
    live = stored()
    hosting.rebuild(database, GAMES)
    assert stored() == live
