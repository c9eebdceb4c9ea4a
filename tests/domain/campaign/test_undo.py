from tests.support.table import event


def undo(table):
    return event(table.do("undo"), "undone")["entry"]


def test_undo_walks_back_one_action_at_a_time_until_there_is_none(table):
    table.set("Ash", loot=2)
    table.do("give", character="Ash", to="Bram", loot=1)
    assert (undo(table), table.each("loot")) == (6, [2, 0, 0])
    assert (undo(table), table.each("loot")) == (5, [0, 0, 0])
    assert [undo(table) for _ in range(3)] == [4, 3, 2]
    assert table.party["characters"] == []
    table.refused("nothing_to_undo", "undo")


def test_undo_takes_new_play_first_and_then_goes_on_where_it_was(table):
    table.set("Ash", loot=2)
    undo(table)
    newer = table.set("Bram", loot=1)["seq"]
    assert [undo(table), undo(table)] == [newer, 4]


def test_undo_passes_over_disputes_however_long(table):
    table.set("Ash", loot=2)
    dispute = table.do("open_dispute", entry=5, reason="That was Bram's")["seq"]
    for _ in range(45):
        table.do("add_statement", dispute=dispute, text="And another thing")
    assert undo(table) == 5
    assert len(table.party["disputes"]) == 1


def test_undoing_corrections_brings_back_each_earlier_telling(table):
    award = table.set("Ash", loot=2)
    table.betray("Cora", "Ash", steal="loot")
    tellings = []
    for replace in ([{**award["command"], "by": 5}], [], [award["command"]] * 2):
        tellings.append(table.story)
        table.correct({award["seq"]: replace})
    assert table["Cora"]["loot"] == 4
    for telling in reversed(tellings):
        undo(table)
        assert table.story == telling
    assert undo(table) == award["seq"] + 1
    assert table.replayed() == table.campaign


def test_undoing_a_correction_brings_back_the_servers_own_dice(table):
    opened = table.do("open_challenge", gm={"dice": 9})
    before = table.story
    table.correct({opened["seq"]: [{**opened["command"], "gm": {"dice": 9, "hits": 0}}]})
    undo(table)
    assert table.story == before and table.story.challenge.gm.roll.source == "server"


def test_undoing_a_correction_gives_each_character_back_their_own_id(table):
    undo(table)
    cora = table.create("Cora", "South")
    seq, made = cora["seq"], cora["command"]
    table.correct({seq: [{**made, "name": "Dov"}, made]})
    table.set("Cora", loot=1)
    before = table.story
    table.correct({seq: [{**made, "name": "Eve"}, {**made, "name": "Fay"}]})
    undo(table)
    assert table.story == before


def test_the_end_of_the_campaign_can_be_undone_but_only_by_the_gm(table):
    table.do("end_campaign")
    table.refused("gm_only", "undo", sender="North")
    assert "Reason: “One more evening”." in table.do("undo", reason="One more evening")["text"]
    assert not table.party["ended"]


def test_an_undo_reads_no_more_of_the_log_after_many_undos(table, monkeypatch):
    for loot in range(1, 121):
        table.set("Ash", loot=loot)
    parse, read = table.decider.parse, []
    monkeypatch.setattr(table.decider, "parse", lambda line: read.append(line) or parse(line))
    counts = []
    for _ in range(101):
        read.clear()
        undo(table)
        counts.append(len(read))
    assert table["Ash"]["loot"] == 19
    # These two lie as far from a snapshot as each other. Only the first has no undo to pass.
    assert counts[100] <= counts[0] + 10
    assert table.replayed() == table.campaign


def test_an_entry_is_voided_only_once_and_can_still_be_brought_back(table):
    award = table.set("Ash", loot=2)
    table.correct({award["seq"]: []})
    changes = [{"entry": award["seq"], "replace": []}]
    refusal = table.refused("no_change", "correct", reason="Again", changes=changes)
    assert refusal.message == "What you would void is void already."
    table.correct({award["seq"]: [award["command"]]})
    assert table["Ash"]["loot"] == 2
