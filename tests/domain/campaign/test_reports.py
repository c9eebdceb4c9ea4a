"""A session that was played on paper, in each game."""

import pytest

from tests.support.table import Table, event, types

NUMBER = {"freeform": "score", "speed-dungeon": "renown", "dungeon-plungin": "silver"}


def seated(game):
    table = Table(game)
    for name, player in (("Ash", "Ana"), ("Bree", "Ben"), ("Cole", "Cy")):
        table.do("import_character", name=name, player=player)
    return table


def scores(table):
    return {row["character"]: row["score"] for row in table.leaderboard}


def gains(table, before):
    return {name: by for name, now in scores(table).items() if (by := now - before.get(name, 0))}


@pytest.mark.parametrize("game", NUMBER)
def test_a_report_is_one_entry_that_is_undone_or_corrected_whole(game):
    table, number = seated(game), NUMBER[game]
    before, story = scores(table), table.story
    rows = [
        {"character": "Ash", "changes": {number: 5}, "place": 1, "found": ["Brass key"]},
        {"player": "Ben", "place": 4, "died": True},
        {"player": "Di", "name": "Dara", "changes": {number.upper(): 2}, "place": 1},
    ]
    entry = table.do("report_session", title="The mill", rows=rows)

    assert (entry["mark"], types(entry)[0]) == ("report", "session_started")
    assert event(entry, "session_started")["entry"] == entry["seq"]
    assert [e["place"] for e in entry["events"] if e["type"] == "result_reported"] == [1, 4, 1]
    assert "Bree came 4th." in entry["text"]
    assert gains(table, {**before, "Dara": before["Ash"]}) == {"Ash": 5, "Dara": 2}
    assert "Brass key" in str(table["Ash"]) and table["Bree"]["condition"] == "dead"
    here = [c.name for c in table.story.characters.values() if table.story.attends(c.id)]
    assert here == ["Ash", "Bree", "Dara"]
    assert table.replayed() == table.campaign

    table.correct({entry["seq"]: [{"type": "report_session", "rows": rows[:1]}]})
    assert gains(table, before) == {"Ash": 5} and table["Bree"]["condition"] != "dead"
    table.do("undo")
    table.do("undo")
    assert table.story == story


@pytest.mark.parametrize("game", NUMBER)
def test_a_late_report_leaves_the_session_under_way_alone(game):
    table = seated(game)
    table.do("start_session", title="Tonight", absent=["Cole"])
    before, session = scores(table), table.story.session
    rows = [{"character": "Cole", "changes": {NUMBER[game]: 3}}, {"player": "Di", "name": "Dara"}]
    table.do("report_session", played_on="2026-03-01", rows=rows)

    assert table.story.session == session
    assert [c.name for c in table.story.party()] == ["Ash", "Bree"]
    assert scores(table)["Cole"] == before["Cole"] + 3


def test_a_date_is_reported_once_unless_it_had_another_game():
    table, rows = seated("freeform"), [{"character": "Ash"}]
    for day in ("2026-03-07", "2025-03-07", "2026-02-28"):
        table.do("report_session", played_on=day, rows=rows)
    table.do("start_session")
    for day in ("2026-03-07", "2025-03-07", None):
        table.refused("already_reported", "report_session", played_on=day, rows=rows)
    table.do("report_session", played_on="2026-03-07", rows=rows, another=True)
    table.refused("date_in_future", "report_session", played_on="2026-03-17", rows=rows)

    table.correct({6: []})
    table.do("report_session", played_on="2025-03-07", rows=rows)


def test_bad_rows_are_refused_by_their_place():
    table = seated("speed-dungeon")
    table.do("import_character", name="Hireling", player="Cy")
    for code, row in (
        ("named_twice", {"player": "Ana"}),
        ("which_character", {"player": "Cy"}),
        ("which_character", {"player": "Nobody"}),
        ("name_taken", {"player": "Di", "name": "Bree"}),
        ("unknown_field", {"character": "Bree", "changes": {"gold": 1}}),
        ("below_zero", {"character": "Bree", "changes": {"loot": -1}}),
    ):
        refusal = table.refused(code, "report_session", rows=[{"character": "Ash"}, row])
        assert refusal.facts["row"] == 1
    twice = {"character": "Ash", "changes": {"loot": 1, "LOOT": 1}}
    table.refused("named_twice", "report_session", rows=[twice])
    table.refused("gm_only", "report_session", sender="Ana", rows=[{"character": "Ash"}])


def test_players_of_any_game_outlast_the_report_that_first_named_them():
    table = Table("freeform")
    rows = [{"player": "Ana", "changes": {"Score": 2}}, {"player": "Ben", "changes": {"Score": -1}}]
    first = table.do("report_session", played_on="2026-03-01", rows=rows)
    table.do("report_session", played_on="2026-03-02", rows=rows)
    assert scores(table) == {"Ana": 4, "Ben": -2}

    table.correct({first["seq"]: []})
    assert scores(table) == {"Ana": 2, "Ben": -1}
    table.do("rename", character="Ana", name="Ash")
    table.do("report_session", rows=rows)
    assert scores(table) == {"Ash": 4, "Ben": -2}


def test_silver_that_its_finder_died_with_does_not_score():
    table = seated("dungeon-plungin")
    before, silver = scores(table), table["Ash"]["silver"]
    table.do("report_session", rows=[{"character": "Ash", "changes": {"silver": 9}, "died": True}])
    assert (scores(table), table["Ash"]["silver"]) == (before, silver + 9)


def test_a_player_agrees_with_a_report_as_they_saw_it():
    table, rows = seated("freeform"), [{"character": "Ash", "place": 1}, {"character": "Bree"}]
    seq = table.do("report_session", rows=rows)["seq"]
    agreeing = {"entry": seq, "seen": seq}
    table.refused("not_reported", "agree_report", sender="Cy", **agreeing)
    table.refused("player_only", "agree_report", **agreeing)
    table.do("agree_report", sender="Ana", **agreeing)
    table.refused("no_change", "agree_report", sender="Ana", **agreeing)

    table.correct({seq: [{"type": "report_session", "rows": rows[::-1]}]})
    table.refused("report_changed", "agree_report", sender="Ben", **agreeing)
    table.do("agree_report", sender="Ana", entry=seq)
    assert table.replayed() == table.campaign
    table.do("undo")
    table.do("undo")
    table.refused("not_reported", "agree_report", sender="Ben", entry=seq)
