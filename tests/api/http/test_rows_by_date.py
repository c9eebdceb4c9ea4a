"""An imported row is told under its own date, whenever it was recorded."""

import re
from collections import Counter
from random import Random

import pytest

from tests.api.http.leagues.harbour import Harbour, evening, gain, gaining, make, march
from tests.support.server import checked

HEADER = "Date,Character,Player,Renown,Note\n"


@pytest.fixture(scope="module")
def harbour(new_database, tmp_path_factory):
    with Harbour(tmp_path_factory.mktemp("dates"), new_database()) as harbour:
        yield harbour


@pytest.fixture
def gm(harbour):
    """Ivo gained 1 on the 2nd, 2 on the 9th and 4 tonight, the 16th."""
    harbour.on(1)
    gm = harbour.campaign()
    make(gm, "Ivo", "Pia")
    for day, by in ((2, 1), (9, 2), (16, 4)):
        evening(gm, day, Ivo=by)
    return gm


def bring(gm, *rows, **query):
    sheet = "".join(f"{march(day)},{','.join(map(str, rest))}\n" for day, *rest in rows)
    done = gm.post("/import", content=HEADER + sheet, repeated="add", played="add", **query)
    return [entry["seq"] for entry in done["entries"]]


def gains(dated):
    scores = ((c, g) for c in dated["characters"] for g in c["gains"] if g["is_score"])
    return {c["name"]: (g["by"], g["now"]) for c, g in scores}


def sessions(gm):
    return gm.get("/sessions")["sessions"]


def recap(gm, number):
    return gm.get(f"/sessions/{number}/recap").decode()


def replayed(gm, number, **query):
    return [step["seq"] for step in gm.get("/replay", session=number, **query)["steps"]]


def page(gm, path):
    reply = gm.server.http.get(gm.path + path, headers={"Authorization": f"Bearer {gm.token}"})
    assert reply.status_code == 200, reply.text
    return reply.text


def test_sessions_that_were_read_before_show_a_later_row_name_and_correction(gm):
    def earlier():
        return [*map(gains, sessions(gm)[1:3])]

    assert earlier() == [{"Ivo": (1, 11)}, {"Ivo": (2, 13)}]
    [row] = bring(gm, (2, "Ivo", "Pia", 30, "Forgotten"))
    assert earlier() == [{"Ivo": (31, 41)}, {"Ivo": (2, 43)}]
    gm.do("rename", character="Ivo", name="Ivor")
    assert earlier() == [{"Ivor": (31, 41)}, {"Ivor": (2, 43)}]
    checked(gm.correct({row: []}), 201)
    assert earlier() == [{"Ivor": (1, 11)}, {"Ivor": (2, 13)}]
    first = gm.entries(type="adjust")[0]["seq"]
    checked(gm.correct({first: [gaining("Ivor", 5)]}), 201)
    assert earlier() == [{"Ivor": (5, 15)}, {"Ivor": (2, 17)}]


def test_a_forgotten_row_is_part_of_its_own_session_and_not_of_tonights(gm):
    row, made, una = bring(gm, (2, "Ivo", "Pia", 30, "Forgotten"), (9, "Una", "Raf", 3, "Guest"))
    last = gain(gm, "Ivo", 5)
    _, *told = sessions(gm)
    assert list(map(gains, told)) == [
        {"Ivo": (31, 41)},
        {"Ivo": (2, 43), "Una": (13, 13)},
        {"Ivo": (9, 52)},
    ]
    assert [each["absent"] for each in told] == [[], [], ["Una"]]
    assert [(c["present"], c["joined"]) for c in told[1]["characters"]] == [
        (True, False),
        (True, True),
    ]

    first, second, tonight = (recap(gm, number) for number in (1, 2, 3))
    assert "Imported: Ivo gained 30 RENOWN." in first and "| Ivo | RENOWN | 10 | 41 |" in first
    assert "At the table: Ivo and Una." in second and "| 2 | Raf | Una | 13 |" in second
    assert "Imported" not in tonight and "| Una | RENOWN" not in tonight
    assert "| Ivo | RENOWN | 43 | 52 |" in tonight and "At the table: Ivo." in tonight

    for telling in ("recorded", "corrected"):
        steps = [replayed(gm, number, **{"as": telling}) for number in (1, 2, 3)]
        assert steps == [[3, 4, row], [5, 6, made, una], [7, 8, last]]
    assert gm.get("/replay", session=1, limit=2)["next"] == 4
    [step] = gm.get("/replay", session=1, after=4)["steps"]
    assert step["played_on"] == march(2)

    assert [(e["seq"], e["session"]) for e in gm.entries(session=1)] == [(3, 1), (4, 1), (row, 1)]
    newest = gm.get("/entries", session=3, newest_first=True, limit=2)
    assert ([e["seq"] for e in newest["entries"]], newest["next"]) == ([last, 8], 8)
    assert [e["session"] for e in gm.entries(q="forgotten", session=1)] == [1]
    assert gm.entries(q="forgotten", session=3) == []
    line = gm.statement("Ivo", "renown")["lines"][-2]
    assert (line["session"], line["played_on"], line["balance"]) == (1, march(2), 47)

    assert "Forgotten" not in page(gm, "/log")
    assert "Forgotten" in page(gm, "/log?session=1") and "Forgotten" in page(gm, f"/log?at={row}")
    assert "Step 3 of 3" in page(gm, f"/replay?step={row}")
    assert re.search(r"<span>Ivo</span><b>\d+</b><small[^>]*>\+9<", page(gm, "/replay"))


def test_a_date_with_no_session_stands_apart_until_it_has_one(harbour, gm):
    before = sessions(gm)
    harbour.on(20)
    bring(gm, (1, "Ivo", "Pia", 7, "Early"), (5, "Ivo", "Pia", 20, ""), (18, "Ivo", "Pia", 100, ""))
    after = sessions(gm)
    assert [gains(each)["Ivo"][0] for each in after] == [gains(each)["Ivo"][0] for each in before]
    assert [[(o["played_on"], gains(o)) for o in each["other_dates"]] for each in after] == [
        [(march(1), {"Ivo": (7, 17)})],
        [(march(5), {"Ivo": (20, 38)})],
        [],
        [(march(18), {"Ivo": (100, 144)})],
    ]
    own, apart = recap(gm, 1).split("## Imported for 5 Mar 2025")
    assert "gained 20" in apart and "gained 20" not in own and "| RENOWN | 17 | 18 |" in own
    assert 'id="date-2025-03-01"' in page(gm, "/log?session=0")
    assert "Step 1 of 3" in page(gm, "/replay?session=3")

    gm.do("start_session", played_on=march(18))
    *_, third, fourth = sessions(gm)
    assert (third["other_dates"], gains(fourth)) == ([], {"Ivo": (100, 144)})
    assert "Step 1 of 2" in page(gm, "/replay?session=3")
    gm.do("undo")
    assert [each["other_dates"] for each in sessions(gm)] == [each["other_dates"] for each in after]


def test_rows_that_are_undone_or_redated_take_their_gains_along(harbour, gm):
    before = list(map(gains, sessions(gm)))
    bring(gm, (2, "Una", "Raf", 3, "Mistaken"))
    gm.do("undo")
    assert list(map(gains, sessions(gm))) == before
    assert "Mistaken" in page(gm, "/log?session=1") and "Una" not in recap(gm, 1)
    bring(gm, (2, "Ivo", "Pia", 30, ""))
    bring(gm, (9, "Ivo", "Pia", 30, ""), **{"as": "update"})
    assert [gains(each)["Ivo"][0] for each in sessions(gm)] == [10, 1, 32, 4]


def test_totals_are_no_other_sessions_gain(harbour, gm):
    harbour.on(23)
    gm.post("/import", content="Character,Renown\nIvo,100\n", **{"as": "totals"})
    evening(gm, 23, Ivo=1)
    *_, third, fourth = sessions(gm)
    assert [gains(each) for each in (third, *third["other_dates"], fourth)] == [
        {"Ivo": (4, 17)},
        {"Ivo": (83, 100)},
        {"Ivo": (1, 101)},
    ]


def test_a_former_players_row_is_theirs_in_every_recap_since(gm):
    gm.do("hand_over", character="Ivo", player="Bo")
    evening(gm, 23, Ivo=1)
    bring(gm, (2, "Ivo", "Pia", 30, ""))
    assert "| 1 | Pia | Ivo | 41 |" in recap(gm, 1)
    assert "| 1 | Pia | Ivo | 47 |\n| 2 | Bo | Ivo | 0 |" in recap(gm, 3)


def test_a_long_chapter_of_old_rows_is_read_in_parts(gm, monkeypatch):
    monkeypatch.setattr("infra.app.reading.chronicle.PART", 3)
    seqs = bring(gm, *((day, "Ivo", "Pia", day, "") for day in (5, 6, 7)))
    seqs[:0] = bring(gm, (4, "Ivo", "Pia", 1, ""), **{"as": "more"})
    parts = [page(gm, "/log?session=1"), page(gm, f"/log?at={seqs[1]}")]
    assert f'log?at={seqs[1]}">Later' in parts[0] and f'log?at={seqs[0]}">Earlier' in parts[1]
    assert [int(n) for n in re.findall(r'id="entry-(\d+)"', "".join(parts))] == [4, *seqs]


@pytest.mark.parametrize("seed", [0, 3, 17])
def test_each_date_has_the_gains_of_its_rows_and_its_play(harbour, seed):
    harbour.on(28)
    gm, random, played = harbour.campaign(), Random(seed), Counter()

    def row():
        who = random.choice(["Ash", "Bram", "Cora"])
        return random.randint(1, 9), who, f"{who}'s", random.randint(1, 9), ""

    def check():
        found, told = Counter(), sessions(gm)
        for dated in (d for each in told for d in (each, *each["other_dates"])):
            for who, (by, _) in gains(dated).items():
                joined = any(c["joined"] for c in dated["characters"] if c["name"] == who)
                found[dated["played_on"], who] += by - 10 * joined
        assert +found == sum((Counter({(march(d), w): n}) for d, w, _, n, _ in rows), played)
        return told

    rows = sorted([row() for _ in range(6)] + [(1, "Ash", "Ash's", 1, "")])
    bring(gm, *rows)
    for turn in range(10):
        if seed % 2 and turn % 3 == 1:
            day = march(random.randint(1, 12))
            gm.do("start_session", played_on=day)
            gain(gm, "Ash", 1)
            played[day, "Ash"] += 1
        before, rows = rows, [*rows, row(), row()]
        if random.random() < 0.5:
            bring(gm, *rows[-2:], **{"as": "more"})
        else:
            del rows[random.randrange(1, len(rows))]
            bring(gm, *rows, **{"as": "update"})
        if random.random() < 0.25:
            gm.do("undo")
            rows = before
        told = check()
    every = [e["seq"] for each in told for e in gm.entries(session=each["number"])]
    assert sorted(every) == list(range(1, gm.seq + 1))
    for number in range(len(told)):
        assert recap(gm, number).startswith(f"# Tuesdays, session {number}")
        for path in ("/log?", "/replay?", "/replay?as=corrected&"):
            page(gm, f"{path}session={number}")
    page(gm, "/sessions"), page(gm, "/characters/Ash")
    harbour.rebuild()
    assert sessions(gm) == told
