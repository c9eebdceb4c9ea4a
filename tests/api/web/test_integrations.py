"""Discord's page, a pasted checkpoint, and a board on another site, in a browser."""

import re
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.api.http.play import award, batch, hero
from tests.api.web.people import link_for
from tests.faults.test_hosting import listening
from tests.support.postgres import free_port
from tests.support.programs import ROOT, program
from tests.support.receiver import Receiver
from tests.support.server import Server, checked, until


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with Server(folder, folder / "ledger.db", outbound_allow="127.0.0.1") as server:
        yield server


def test_a_gm_connects_discord_and_a_player_checks_its_checkpoint(site, person):
    gm = site.campaign()
    gm.post("/entries", hero("Ash", "Ana"))
    ana, sam = person(link_for(gm.invite("player", "Ana"))), person(link_for(gm))
    with Receiver() as receiver, Receiver(host="127.0.0.2") as private:
        sam.visit("/people")
        sam.tap("Set them up")
        address = sam.page.get_by_label("The channel's webhook address")
        address.fill(private.url)
        sam.tap("Start posting")
        expect(sam.find("#add-discord")).to_contain_text("DELVEBOOK_OUTBOUND_ALLOW")
        address.fill(receiver.url)
        sam.page.get_by_label("Only turning points").check()
        sam.tap("Start posting")
        sam.tap("Send a test")
        expect(sam.find("#dialog")).to_contain_text("The test arrived")
        assert gm.get("/webhooks")["webhooks"][0]["posts"] == ["turning_points", "recaps"]
        gm.post("/entries", award(1))
        gm.do("end_campaign")
        channel = receiver.reads("signed checkpoint")
    ana.visit("/people")
    expect(ana.find("#sent-to")).to_contain_text("Posts go to Discord")
    ana.visit("/audit")
    root = gm.get("/checkpoint").decode().split("\n")[2]
    for pasted, verdict in (
        (channel, "✓ The first 5 entries are unchanged"),
        (channel.replace(root, "A" * 43 + "="), "✗ The first 5 entries have been changed"),
    ):
        ana.find("#pasted textarea").fill(pasted.replace("\n\n", "\n"))
        expect(ana.find("#pasted")).to_contain_text(verdict)


def test_another_site_frames_and_fetches_a_live_board(site, person):
    gm, league = site.campaign(), site.league()
    gm.post("/league", {"code": league.post("/invitations")["code"]})
    gm.post("/entries", hero("Ash", "Ana"))
    league.do("publish")
    visitor = person(f"{site.url}{league.path}/embed")
    with Receiver() as club:
        club.page = f'<iframe src="{visitor.origin}{league.path}/embed"></iframe>'
        page = visitor.page.context.new_page()
        page.goto(club.url)
    board = page.frame_locator("iframe").locator(".score")
    expect(board).to_be_visible()
    gm.post("/entries", award(7, field="renown"))
    row = league.get("/leaderboard")["rows"][0]
    expect(board).to_have_text(str(row["score"]))
    url = f"{visitor.origin}/api/v1{league.path}/leaderboard"
    assert page.evaluate("url => fetch(url).then((reply) => reply.json())", url)["rows"] == [row]
    league.do("publish", published=False)
    expect(page.frame_locator("iframe").locator("main")).to_contain_text("are not public just now")
    league.do("publish")
    expect(board).to_be_visible(timeout=30_000)
    gm.post("/entries", award(1, field="renown"))
    expect(board).to_have_text(str(row["score"] + 1))


@contextmanager
def behind_nginx(server, folder):
    nginx, port = program("nginx", "/usr/sbin/nginx"), free_port()
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {} http { access_log access.log;"
        + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        + f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; }} }} }}"
    )
    with listening(port, nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"):
        yield f"http://127.0.0.1:{port}"


def test_the_manuals_feeds_outlive_a_restart_behind_nginx(tmp_path, person):
    manual = (ROOT / "docs/integrations.md").read_text()
    script, code = (re.search(f"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("js", "python"))
    with Server(tmp_path, "ledger.db") as server, behind_nginx(server, tmp_path) as url:
        gm, league = server.campaign(), server.league()
        gm.post("/league", {"code": league.post("/invitations")["code"]})
        gm.post("/entries", hero("Ash", "Ana"))
        league.do("publish")
        page = person(f"{url}/signin").page.context.new_page()
        script = script.replace("https://delvebook.example", url).replace("ID", league.id)
        with Receiver() as club:
            club.page = f"<script>draw = ([top]) => document.title = top.score; {script}</script>"
            page.goto(club.url)
        command = [sys.executable, "-c", code, f"{url}/api/v1{gm.path}", gm.token]
        direct = {"NO_PROXY": "*"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=direct) as bot:
            try:
                assert bot.stdout.readline() == "Listening.\n"
                expect(page).to_have_title("10")
                server.stop()
                log = tmp_path / "access.log"
                until(lambda: len(set(re.findall(r"(\w+)/feed.* 502", log.read_text()))) == 2)
                server.start()
                checked(batch(gm, award(7, field="renown"), award(1)), 201)
                assert bot.stdout.readline() == "Ash is richer!\n"
                expect(page).to_have_title("17", timeout=30_000)
            finally:
                bot.kill()
