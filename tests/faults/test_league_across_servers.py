"""One league on three real servers, through outages, kills, repeats, a forgery and a rewrite."""

import json
from contextlib import ExitStack
from datetime import UTC, datetime
from random import Random

from infra.proof.signing import load_signer
from tests.api.http.leagues.harbour import found, gain, make, rows
from tests.api.http.leagues.laptop import carrier, deliver, forged
from tests.infra.proof.forging import Export
from tests.support.server import Server, checked, delvebook, problem, until

CAST = {"Hosted": ("Ash", "Ann"), "Cellar": ("Bryn", "Bo"), "Attic": ("Cora", "Cy")}


def delve(gm, name, reward):
    """With real dice, so that it comes out the same on every server."""
    gm.do("enter_dungeon", dungeon=f"Cave {gm.character(name)['renown']}", reward=reward)
    gm.do("open_challenge", gm={"dice": 0}, rolls={name: {"dice": 11, "hits": 3}})
    gm.do("resolve_challenge", success_by=name, rewards={name: {"loot": 2}})
    for type in ("finish_dungeon", "begin_recovery", "end_recovery"):
        gm.do(type)
    return gain(gm, name, 1)


def is_witnessed(gm):
    link = gm.get("/league")
    return link["witnessed"] == link["entries"]


def test_its_final_standings_equal_those_of_the_same_play_on_one_server(
    new_database, server, tmp_path
):
    random, now = Random(1), datetime.now(UTC)
    with ExitStack() as running:

        def start(name):
            (tmp_path / name).mkdir()
            own = Server(tmp_path / name, new_database(), outbound_allow="127.0.0.1")
            return running.enter_context(own)

        club, cellar, attic = map(start, ("club", "cellar", "attic"))
        # Far from midnight there, so that its one day lasts the test out.
        zone, today = f"Etc/GMT{now.hour - 12:+}", str(now.date())
        league, twin = club.league(time_zone=zone), server.league(time_zone=zone)
        twins = {name: found(twin, name) for name in CAST}
        groups = {"Hosted": found(league, "Hosted")}
        for name, laptop in (("Cellar", cellar), ("Attic", attic)):
            groups[name] = laptop.campaign(name=name)
            groups[name].post("/league", {"url": league.post("/invitations")["url"]})
        for each in (league, twin):
            each.do("create_season", name="Cup", starts=today, ends=today, deadline=today, cap=70)
        for name, (character, player) in CAST.items():
            for gm in (groups[name], twins[name]):
                make(gm, character, player)

        def play(*names):
            for name in names:
                reward = random.randint(5, 20)
                delve(twins[name], CAST[name][0], reward)
                seq = delve(groups[name], CAST[name][0], reward)
            return seq

        play(*CAST)
        club.kill()
        play("Cellar", "Attic", "Cellar")
        until(lambda: groups["Cellar"].get("/league")["trouble_code"] == "league_unreachable")
        cellar.kill()
        club.start(), cellar.start()
        play(*CAST)
        attic.kill(), club.kill()
        attic.start(), club.start()
        seq, gm = play(*CAST), groups["Attic"]
        until(lambda: is_witnessed(groups["Cellar"]) and is_witnessed(gm))

        own, standings = carrier(league, gm), rows(league)
        for _ in range(2):
            assert checked(deliver(own, gm.get("/export")), 200)["size"] == seq
        richer = lambda entry: [part.update(by=50) for part in (entry["command"], *entry["events"])]  # noqa: E731
        problem(deliver(own, forged(gm, seq, richer)), "fork")
        forgery = Export(gm.get("/export"))
        entry = {**forgery.entry(seq), "seq": seq + 1}
        entry["events"][0]["by"] = 50
        forgery.lines.append(json.dumps(entry).encode())
        signed = forgery.sign(load_signer(attic.folder / "key")).zipped()
        problem(deliver(own, signed), "export_fails_proof")
        assert rows(league) == standings
        flags = league.get("/flags")["campaigns"]
        assert [
            each["campaign"]
            for each in flags
            if any(m["flagged"] and "history" in m["name"] for m in each["measures"])
        ] == ["Attic"]

        play(*CAST)
        until(lambda: is_witnessed(groups["Cellar"]) and is_witnessed(gm))
        for each in (league, twin):
            each.do("close_season", season="Cup")
        fields = ("rank", "player", "character", "campaign", "score", "raw")
        for query in ({}, {"season": "Cup"}, {"season": "Cup", "board": "parties"}):
            wanted = sorted(rows(twin, *fields, **query))
            assert sorted(rows(league, *fields, **query)) == wanted
            assert sorted(rows(gm.at(league), *fields, **query)) == wanted
            assert len(wanted) == 3

        for name, each in {"league": league, **groups}.items():
            (tmp_path / f"{name}.zip").write_bytes(each.get("/export"))
        exports = (f"--campaign={name}.zip" for name in groups)
        done = delvebook(tmp_path, "verify", "league.zip", *exports)
        assert (done.returncode, done.stdout.count("follow from its own log")) == (0, 3), (
            done.stdout
        )
        key = league.get("/witness-key").decode()
        done = delvebook(tmp_path, "verify", "Attic.zip", "--witness-key", key)
        assert f"The first {gm.seq} are those that the league saw" in done.stdout

        league.do("exclude_campaign", campaign=gm.id, reason="Forgery")
        gain(gm, "Cora", 1)
        until(lambda: not gm.get("/league")["is_member"])
    for each in (club, cellar, attic):
        assert '"error"' not in each.log.read_text()
