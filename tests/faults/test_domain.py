"""`serve --domain`, with a real Caddy. Its authority is Pebble, and all of it is on loopback."""

import json
import os
import re
import signal
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from api.cli import reaching
from api.settings import Settings
from tests.api.cli.terminal import run
from tests.api.http.play import hero
from tests.faults.test_hosting import is_open, listening
from tests.support.certificates import self_signed
from tests.support.postgres import free_port
from tests.support.programs import program
from tests.support.server import Server, forked_with, until

# Only Pebble looks it up, at a name server of its own.
DOMAIN = "games.delvebook.test"
# Nothing listens there. A Caddy that should never have started can reach no real authority.
NO_AUTHORITY = "https://127.0.0.1:1/dir"


class Site(Server):
    def __init__(self, folder, database, *flags, seconds=None, **options):
        program("caddy")
        self.https_port, self.http_port, self._acme = free_port(), free_port(), free_port()
        self.address, self._seconds = f"https://{DOMAIN}:{self.https_port}", seconds
        super().__init__(
            folder,
            database,
            *("--domain", DOMAIN, "--host", "127.0.0.1", *flags),
            https_port=self.https_port,
            http_port=self.http_port,
            acme_url=f"https://127.0.0.1:{self._acme}/dir",
            **options,
        )

    @contextmanager
    def authority(self):
        certificate, key = self_signed(self.folder)
        names, admin, names_admin = free_port(), free_port(), free_port()
        pebble = {
            "listenAddress": f"127.0.0.1:{self._acme}",
            "managementListenAddress": f"127.0.0.1:{admin}",
            "certificate": str(certificate),
            "privateKey": str(key),
            "httpPort": self.http_port,
            "tlsPort": self.https_port,
            "certificateValidityPeriod": self._seconds or 86_400,
        }
        (file := self.folder / "pebble.json").write_text(json.dumps({"pebble": pebble}))
        unused = ("-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6=")
        resolver = (f"-dns01=127.0.0.1:{names}", f"-management=127.0.0.1:{names_admin}", *unused)
        steady = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
        command = (program("pebble"), "-config", file, "-dnsserver", f"127.0.0.1:{names}")
        with (
            listening(names, program("pebble-challtestsrv"), *resolver),
            listening(self._acme, *command, env=steady),
        ):
            until(lambda: is_open(admin))
            own = ssl.create_default_context(cafile=certificate)
            root = httpx.get(f"https://127.0.0.1:{admin}/roots/0", verify=own, trust_env=False)
            self.root = self.folder / "root.pem"
            self.root.write_text(root.text)
            self.trust = ssl.create_default_context(cafile=self.root)
            self.environment["SSL_CERT_FILE"] = str(certificate)
            yield

    def serial(self):
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", self.https_port)) as plain,
            self.trust.wrap_socket(plain, server_hostname=DOMAIN) as secure,
        ):
            return secure.getpeercert()["serialNumber"]

    def visitor(self, source="127.0.0.1"):
        """A client of the domain, at an address of its own, that looks up no name."""

        def to_loopback(request):
            request.url = request.url.copy_with(host="127.0.0.1")
            request.extensions["sni_hostname"] = DOMAIN

        return httpx.Client(
            base_url=self.address,
            transport=httpx.HTTPTransport(verify=self.trust, local_address=source),
            event_hooks={"request": [to_loopback]},
            timeout=60,
            trust_env=False,
        )

    def curl(self, url, shown):
        options = ("--connect-to", "::127.0.0.1:")
        command = [program("curl"), "-so", os.devnull, "--noproxy", "*", "--cacert", self.root]
        return subprocess.check_output([*command, *options, "-w", shown, url], text=True)

    @property
    def ports(self):
        return self.http_port, self.https_port

    def caddy(self):
        pid = self.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        [found] = (c for c in children if Path(f"/proc/{c}/comm").read_text() == "caddy\n")
        return int(found)


def test_a_domain_is_served_over_https_and_caddy_ends_with_the_server(tmp_path, monkeypatch):
    # Caddy is believed even where the host has named another proxy.
    settings = {"host_token": "", "rate_limit": "on", "trusted_proxies": "10.0.0.1"}
    few = forked_with(
        api__common__limits__FAILURES_PER_ADDRESS=2, api__common__limits__WINDOW_SECONDS=10**9
    )
    site = Site(tmp_path, "ledger.db", command=few, **settings)
    with site.authority(), site:
        serial, direct = until(site.serial), site.http
        assert site.curl(f"{site.address}/readyz", "%{http_code} %{http_version}") == "200 2"
        moved = site.curl(f"http://{DOMAIN}:{site.http_port}/join", "%{redirect_url}")
        assert re.fullmatch(rf"https://{DOMAIN}(:\d+)?/join", moved)

        def doctor(*addresses):
            monkeypatch.setattr(reaching, "look_up", lambda _: addresses)
            ports = {"port": site.port, "http_port": site.http_port, "https_port": site.https_port}
            files = {"database": tmp_path / "ledger.db", "key_file": tmp_path / "key"}
            said = run(
                "doctor", "--domain", DOMAIN, host="127.0.0.1", status=None, **ports, **files
            )
            return dict(re.findall(r"^FIX  (Name|Ports|Certificate): (.*)", said, re.M))

        monkeypatch.setattr(reaching, "is_own", lambda address: address == "127.0.0.1")
        assert "unable to get local issuer" in doctor("127.0.0.1")["Certificate"]
        monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
        assert doctor("127.0.0.1") == {}
        assert "add an A record" in doctor()["Name"]
        assert "to 127.0.0.3, where Delvebook does not" in doctor("127.0.0.1", "127.0.0.3")["Name"]
        monkeypatch.setattr(reaching, "time", lambda: time.time() + 80_000)
        assert "should have been renewed" in doctor("127.0.0.1")["Certificate"]

        with site.visitor() as site.http, site.visitor("127.0.0.2") as guesser:
            [token] = re.findall(rf"{site.address}/signin#(\w+)", site.log.read_text())
            signed_in = site.http.post(
                "/signin", data={"token": token}, headers={"Origin": site.address}
            )
            assert "; Secure" in signed_in.headers["set-cookie"]
            site.host.token = token
            gm = site.campaign()
            with gm.feed(after=1) as feed:
                assert [gm.post("/entries", hero("A/sh", "Ana"))] == feed.take(1)
            assert gm.character("A/sh")["name"] == "A/sh"
            assert f"{site.address}/join#" in str(gm.post("/invitations", {"role": "spectator"}))

            def guess(client, claimed):
                headers = {"Authorization": "Bearer wrong", "X-Forwarded-For": claimed}
                return client.get("/api/v1/streams", headers=headers).status_code

            assert [guess(guesser, f"10.1.1.{nth}") for nth in range(3)] == [401, 401, 429]
            assert guess(site.http, "127.0.0.2") == 401
        site.http = direct

        assert site.stop() == 0 and not any(map(is_open, site.ports))
        assert "does not answer on port" in doctor("127.0.0.1")["Ports"]
        assert until(site.start().serial) == serial
        site.kill()
        until(lambda: not any(map(is_open, site.ports)))

        os.kill(site.start().caddy(), signal.SIGKILL)
        site.process.join(60)
        assert site.process.exitcode == 1 and "Caddy died" in site.log.read_text()
    assert "A/sh" not in (logged := site.log.read_text()) and "A%2Fsh" not in logged


def test_a_certificate_is_renewed_while_it_is_served(tmp_path):
    often = forked_with(api__cli__caddy__RENEWAL_CHECK="200ms")
    site = Site(tmp_path, "ledger.db", seconds=3, command=often)
    with site.authority(), site:
        first = until(site.serial)
        until(lambda: site.serial() not in (None, first))
        until(lambda: "certificate renewed successfully" in site.log.read_text())


def test_what_stands_in_the_way_of_https_is_explained(tmp_path, monkeypatch):
    program("caddy")
    site = Site(tmp_path, "ledger.db")
    with socket.create_server(("127.0.0.1", site.http_port)):
        site.launch()
        site.process.join(60)
    assert site.process.exitcode == 1
    assert f"Another program has port {site.http_port}" in site.log.read_text()

    monkeypatch.setenv("PATH", str(tmp_path))
    database = tmp_path / "new.db"
    said = run("serve", "--domain", DOMAIN, database=database, acme_url=NO_AUTHORITY, status=1)
    assert "sudo apt install caddy" in said and not database.exists()


@pytest.mark.parametrize(
    "name", ["localhost", "a.localhost", "pi.local", "10.0.0.1", "*.a.test", "a.test:8", "a.test/b"]
)
def test_what_is_no_public_name(name):
    with pytest.raises(ValueError, match="Give a public name"):
        Settings(domain=name)


def test_a_domain_may_be_pasted_from_an_address_bar():
    assert Settings(domain="https://Games.Club.test/").public_url == "https://games.club.test"
