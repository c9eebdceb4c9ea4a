"""What a host puts around a server: nginx, PgBouncer, Prometheus, and a role with few rights."""

import os
import re
import socket
import ssl
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from api.web import assets
from infra.errors import SetupError
from infra.spreadsheets.grid import FILE_BYTES
from infra.store.opening import open_database
from tests.api.http.play import ROLL, award, batch, hero, seqs
from tests.faults.load import Load, campaigns
from tests.support.certificates import self_signed
from tests.support.postgres import Cluster, free_port
from tests.support.programs import ROOT, program
from tests.support.server import HOST_TOKEN, Server, checked, delvebook, problem, sql, until

MANUAL = (ROOT / "docs/operations.md").read_text()


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def listening(port, *command, **options):
    process = subprocess.Popen(command, **options)

    def is_up():
        assert process.poll() is None
        return is_open(port)

    try:
        until(is_up)
        yield
    finally:
        process.terminate()
        process.wait(30)


@contextmanager
def behind_nginx(server, folder):
    """The manual's own configuration, with this test's ports and files."""
    nginx, port = program("nginx", "/usr/sbin/nginx"), free_port()
    certificate, key = self_signed(folder)
    [site] = re.findall(r"```nginx\n(.*?)```", MANUAL, re.S)
    for old, new in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/var/log/nginx/delvebook.log": folder / "access.log",
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "/etc/ssl/games.example.org.pem": certificate,
        "/etc/ssl/private/games.example.org.key": key,
    }.items():
        assert old in site
        site = site.replace(old, str(new))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {site} }}"
    )
    trust = ssl.create_default_context(cafile=certificate)
    with (
        listening(port, nginx, "-p", folder, "-c", "nginx.conf", "-e", "error.log"),
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}", verify=trust, timeout=30, trust_env=False
        ) as client,
    ):
        server.http.close()
        server.http = client
        yield str(client.base_url)


def test_the_manuals_nginx_carries_names_links_feeds_imports_and_restores(tmp_path):
    with Server(tmp_path, tmp_path / "ledger.db") as server, behind_nginx(server, tmp_path) as url:
        curl = [program("curl"), "-sw", " %{http_version}", "--noproxy", "*", "--cacert"]
        asked = subprocess.check_output([*curl, tmp_path / "certificate.pem", f"{url}/readyz"])
        assert asked == b'{"status":"ready"} 2'
        gm = server.campaign()
        with gm.feed(after=1) as feed:
            assert [gm.post("/entries", hero("A/sh", "Ana"))] == feed.take(1)
        assert gm.character("A/sh")["name"] == "A/sh"
        invitation = gm.post("/invitations", {"role": "spectator"})
        [link] = re.findall(rf"{url}/join#\w+", str(invitation))
        assert server.http.get(link).is_success

        # Both are over the 1 MiB that nginx allows unless it is told otherwise.
        rows = (f"2024-05-01,A/sh,1,{os.urandom(1900).hex()}" for _ in range(540))
        sheet = "\n".join(["Date,Character,LOOT,Note", *rows]).encode()
        assert 2**20 < len(sheet) < FILE_BYTES
        gm.post("/import", content=sheet)
        assert len(export := gm.get("/export")) > 2**20
        assert server.host.post("/restore", content=export)["entries"] == gm.seq
    logged = (tmp_path / "access.log").read_text()
    assert "/import" in logged and invitation["code"] not in logged


def test_the_manuals_postgres_url_verifies_the_databases_certificate(tmp_path):
    [url] = re.findall(r"export DELVEBOOK_DATABASE='(.*verify-full.*)'", MANUAL)
    with Cluster(fsync=False) as cluster:
        sql(cluster.url(), "CREATE ROLE delvebook LOGIN PASSWORD 'PASSWORD'")
        sql(cluster.url(), "CREATE DATABASE delvebook OWNER delvebook")
        certificate, key = self_signed(tmp_path)
        cluster.require_tls(certificate, key)
        url = url.replace("db.example.org", f"127.0.0.1:{cluster.port}")

        def trusting(authority):
            return url.replace("/etc/delvebook/postgres-ca.pem", str(authority))

        with Server(tmp_path, trusting(certificate)) as server:
            assert server.campaign().seq == 1
        stranger, _ = self_signed(tmp_path, "stranger")
        refused = delvebook(tmp_path, "rebuild", "--database", trusting(stranger))
        assert refused.returncode == 1 and "certificate verify failed" in refused.stdout


def test_behind_pgbouncer_in_transaction_mode(tmp_path, cluster):
    pgbouncer, port = program("pgbouncer", "/usr/sbin/pgbouncer"), free_port()
    url = cluster.new_database().replace(f":{cluster.port}/", f":{port}/")
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=postgres\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 6\nserver_round_robin = 1\n"
        )
        user = "nobody" if os.geteuid() == 0 else None
        with (
            listening(port, pgbouncer, "-q", settings, user=user),
            Server(tmp_path, url) as one,
            Server(tmp_path, url) as other,
        ):
            [gm] = campaigns(one, 1)
            with gm.via(other).feed() as feed, Load([gm, gm.via(other)] * 2) as load:
                load.advance(30)
                assert seqs(feed.take(60)) == list(range(1, 61))
            assert load.setbacks == []


def test_keywords_a_schema_with_a_capital_and_a_role_with_only_data_rights(tmp_path, cluster):
    url = cluster.new_database()
    where = f"host=127.0.0.1 port={cluster.port} dbname={url.rpartition('/')[2]} password=hunter2"
    where += """ options='-csearch_path="Games"'"""
    with pytest.raises(SetupError, match="a schema that exists"):
        open_database(f"{where} user=postgres")
    sql(url, 'CREATE SCHEMA "Games"; CREATE ROLE clerk LOGIN')
    with Server(tmp_path, f"{where} user=postgres") as server:
        [gm] = campaigns(server, 1)
        assert "the schema Games" in server.log.read_text()
        assert "hunter2" not in server.log.read_text()
    assert not list(tmp_path.glob("host=*"))

    [grants] = re.findall(r"```sql\n(.*?)```", MANUAL, re.S)
    grants = grants.replace("public", '"Games"').replace("delvebook", "clerk")
    *tables, sequences = grants.strip().splitlines()
    sql(url, "".join(tables))
    with pytest.raises(SetupError, match="USAGE on the ledger's sequence"):
        open_database(f"{where} user=clerk")
    sql(url, sequences)
    with Server(tmp_path, f"{where} user=clerk") as server:
        gm.via(server).post("/entries", award(1))
        assert gm.via(server).do("undo")["seq"] == 4


def test_sqlite_syncs_past_the_drives_cache(tmp_path):
    with closing(open_database(str(tmp_path / "ledger.db"))) as database:
        assert database.query("PRAGMA fullfsync") == [(1,)]


def counted(server, route):
    """How many requests to this route got a 201, by `/metrics`."""
    reply = server.http.get("/metrics", headers={"Authorization": f"Bearer {HOST_TOKEN}"})
    return sum(
        sample.value
        for family in text_string_to_metric_families(checked(reply, 200).decode())
        for sample in family.samples
        if sample.name == "delvebook_request_seconds_count"
        and sample.labels["route"].endswith(route)
        and sample.labels["status"] == "201"
    )


def test_metrics_compression_and_static_files(tmp_path):
    # As on a system whose own table calls a script plain text.
    start = "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    start += "; from api.cli.main import app; app()"
    with Server(tmp_path, tmp_path / "ledger.db", command=[sys.executable, "-c", start]) as server:
        [gm] = campaigns(server, 1)
        gm.post("/entries", ROLL)
        assert counted(server, "/entries") == 2
        problem(server.http.get("/metrics"), "bad_token", 401)
        member = {"Authorization": f"Bearer {gm.token}"}
        problem(server.http.get("/metrics", headers=member), "host_only", 403)

        checked(batch(gm, *[award(1)] * 50), 201)
        for path in (gm.path, f"/api/v1{gm.path}/entries", f"{assets.prefix()}/base.css"):
            reply = server.http.get(path, headers=member)
            assert reply.headers["content-encoding"] == "gzip"
            assert reply.num_bytes_downloaded < len(reply.content) / 2

        script = server.http.get(f"{assets.prefix()}/page.js")
        assert script.headers["content-type"].startswith("text/javascript")
        assert script.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert server.http.get("/static/page.js").headers["cache-control"] == "no-cache"
        missing = server.http.get(f"{assets.prefix()}/none.js")
        assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-store")
