"""What shared code gives to a game that has next to no rules, and to a report of any game."""

from tests.support.server import checked, delvebook, problem


def paper_table(server):
    return server.campaign("freeform", options={"counters": ["XP", "Gold"]})


def report(client, day, **xp):
    rows = [{"player": player, "changes": {"XP": by}} for player, by in xp.items()]
    return client.do("report_session", played_on=day, rows=rows)


def scores(gm):
    return {row["player"]: row["score"] for row in gm.get("/leaderboard")["rows"]}


def came(told):
    return {c["name"]: [g["by"] for g in c["gains"]] for c in told["characters"]}


def test_statements_disputes_corrections_replay_search_import_and_proof(server, tmp_path):
    gm = paper_table(server)
    sheet = "Date,Character,Player,XP,Gold spent,Gold gained\n2024-01-31,Ana,Ana,10,2,7\n"
    gm.post("/import", content=sheet)
    rows = [{"player": "Ana", "changes": {"xp": 3, "Gold": 4}, "found": ["Xylophone"]}]
    night = gm.do("report_session", played_on="2024-02-07", rows=[*rows, {"player": "Ben"}])
    assert '"Gold"' in gm.request("GET", "/sessions?limit=1&after=0").text
    gm.do("add_counter", name="Fame")
    gm.do("rename_counter", counter="Gold", name="Crowns")
    assert '"Crowns"' in gm.request("GET", "/sessions?limit=1&after=0").text
    gm.do("give", character="Ana", item="Xylophone", to="Ben")
    gm.do("adjust", character="Ana", field="fame", by=2, reason="A song")
    gm.do("free_roll", dice="2d6", character="Ana")

    ben = gm.invite("player", "Ben")
    dispute = ben.do("open_dispute", entry=night["seq"], reason="I won 20 XP")
    rows.append({"player": "Ben", "changes": {"XP": 20}})
    amended = {"type": "report_session", "played_on": "2024-02-07", "rows": rows}
    checked(gm.correct({night["seq"]: [amended]}), 201)
    gm.do("rule_dispute", dispute=dispute["seq"], upheld=True, reason="So you did")

    assert (gm.get("/leaderboard")["of"], scores(gm)) == ("XP", {"Ben": 20, "Ana": 13})
    crowns = gm.get("/characters/Ana/statement", of="crowns")
    assert (crowns["label"], crowns["balance"]) == ("Crowns", 9)
    assert [(x["mark"], x["change"]) for x in crowns["lines"]] == [("import", 5), ("report", 4)]
    [held] = gm.get("/treasures")["treasures"]
    assert [line["holder"] for line in held["lines"]] == ["Ana", "Ben"]
    assert night["seq"] in [e["seq"] for e in gm.get("/entries", q="xylophone")["entries"]]
    assert [came(each) for each in gm.get("/sessions")["sessions"][1:]] == [
        {"Ana": [10, 5]},
        {"Ana": [3, 4, 2], "Ben": [20]},
    ]
    assert "Ana gained 4 Gold" in str(gm.get("/replay", session=2))
    assert "Crowns" in str(gm.get("/sessions/2/recap"))

    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    verified = delvebook(tmp_path, "verify", "export.zip")
    assert verified.returncode == 0, verified.stdout


def test_a_late_report_is_told_under_its_own_date(server):
    gm = paper_table(server)
    report(gm, "2024-03-08", Ana=1)
    report(gm, "2024-03-01", Ana=2, Ben=2)
    gm.do("start_session", played_on="2024-03-22")
    gm.do("award", characters=["Ana"], by=10)
    late = report(gm, "2024-03-15", Ben=4, Cy=5)
    gm.do("award", characters=["Ana"], by=10)

    assert gm.get("/party")["session"]["played_on"] == "2024-03-22"
    _, first, second, tonight = gm.get("/sessions")["sessions"]
    assert (came(first), came(second)) == ({"Ana": [1]}, {"Ana": [2], "Ben": [2]})
    assert came(tonight) == {"Ana": [20], "Ben": []}
    [other] = first["other_dates"]
    assert (other["played_on"], came(other)) == ("2024-03-15", {"Ben": [4], "Cy": [5]})

    checked(gm.correct({late["seq"]: []}), 201)
    assert not any(each["other_dates"] for each in gm.get("/sessions")["sessions"])
    assert scores(gm) == {"Ana": 23, "Ben": 2}


def test_the_organiser_enters_a_slip_and_nothing_else(server, tmp_path):
    gm, league, rival = paper_table(server), server.league("freeform"), server.league("freeform")
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    organiser = league.at(gm)
    slip = {"type": "report_session", "rows": [{"player": "Ana", "changes": {"XP": 3}}]}
    once = {"Idempotency-Key": "a slip from table four"}
    entry, again = (organiser.post("/entries", slip, headers=once) for _ in range(2))

    assert (entry["by"]["role"], again["seq"]) == ("organiser", entry["seq"])
    assert scores(gm) == {"Ana": 3}
    problem(organiser.send("award", characters=["Ana"], by=1), "read_only")
    mixed = {"commands": [{**slip, "another": True}, {"type": "undo"}]}
    problem(organiser.request("POST", "/entries/batch", mixed), "read_only")
    reader = type(league)(server, league.post("/devices", {"scope": "read"})["token"], gm.path)
    problem(reader.request("POST", "/entries", slip), "read_only")
    assert rival.at(gm).request("POST", "/entries", slip).status_code == 404

    award = {"type": "award", "characters": ["Ana"], "by": 1}
    own = gm.post("/entries", award)["seq"]
    for changes in ({own: []}, {entry["seq"]: [slip, award]}, {entry["seq"]: [], own + 9: []}):
        problem(organiser.correct(changes), "read_only")
    slip["rows"][0]["changes"] = {"XP": 30}
    checked(organiser.correct({entry["seq"]: [slip]}), 201)
    assert scores(gm) == {"Ana": 31}

    (tmp_path / "export.zip").write_bytes(gm.get("/export"))
    assert delvebook(tmp_path, "verify", "export.zip").returncode == 0
    gm.do("undo")
    assert scores(gm) == {"Ana": 4}


def test_a_spreadsheet_is_read_in_the_tables_own_words(server):
    gm = server.campaign("freeform", options={"counters": ["XP", "Gold", "💰"]})
    report(gm, "2024-01-31", Ana=10)

    def fault(sheet, **answers):
        return gm.request("POST", "/import", content=sheet, **answers).json()

    balances = "Date,Character,Gold,Gold balance\n2024-02-01,Ana,1,1\n2024-02-02,Ana,1,5\n"
    assert "Ana's Gold adds up to 2" in str(fault(balances))
    assert "already_played" in str(fault("Date,Character,XP\n2024-01-31,Ana,10\n"))
    gm.post("/import", content="Date,Character,Amount\n2024-02-03,Ana,7 gold\n", of="gold")
    assert gm.get("/characters/Ana")["counters"] == {"XP": 10, "Gold": 7, "💰": 0}
