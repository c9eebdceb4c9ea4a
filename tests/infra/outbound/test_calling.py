"""The check of addresses, which connects to nothing, and calls to a receiver on loopback."""

import asyncio
from ipaddress import ip_address, ip_network

import pytest

from domain.refusal import Malformed
from infra.outbound import caller
from infra.outbound.addresses import may_call
from infra.outbound.caller import Caller, NoReply, parsed
from tests.support.receiver import HANG, Receiver

LOOPBACK = Caller([ip_network("127.0.0.1")])
NOT_PUBLIC = """0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.169.254 168.63.129.16 172.16.0.1
192.0.0.192 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1
::ffff:10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 2001::1 2001:db8::1 2002:7f00:1:: fc00::1 fe80::1
fec0::1 ff0e::1"""


def test_only_public_addresses_may_be_called():
    assert [each for each in NOT_PUBLIC.split() if may_call(ip_address(each))] == []
    for each in ("93.184.215.14", "2606:4700::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"):
        assert may_call(ip_address(each))


def test_the_host_allows_just_the_networks_that_it_names():
    allowed = [ip_network("10.1.0.0/16"), ip_network("fd00::/8")]
    tried = ("10.1.2.3", "::ffff:10.1.2.3", "fd00::1", "10.2.0.1", "127.0.0.1")
    assert [may_call(ip_address(each), allowed) for each in tried] == [True] * 3 + [False] * 2


@pytest.mark.parametrize(
    "url",
    [
        "",
        "a.test/x",
        "ftp://a.test",
        "http://",
        "http://a:b@a.test",
        "http://a.test:99999",
        "http://a.test/\nX: y",
        "http://xn--/",
    ],
)
def test_what_is_no_web_address_is_refused(url):
    with pytest.raises(Malformed, match="not a web address"):
        parsed(url)


def test_the_address_is_checked_at_each_call():
    with Receiver() as receiver, pytest.raises(NoReply, match="DELVEBOOK_OUTBOUND_ALLOW"):
        asyncio.run(Caller().post(receiver.url, b"{}", {}))
    assert receiver.calls == []


def test_a_redirect_is_not_followed_and_a_long_reply_is_cut():
    with Receiver((307, {"Location": "/other"}, b"x" * 1_000_000)) as receiver:
        reply = asyncio.run(LOOPBACK.post(receiver.url, b"{}", {}))
    assert (reply.status, len(reply.body), len(receiver.calls)) == (307, caller.REPLY_BYTES, 1)


def test_a_hang_is_given_up(monkeypatch):
    monkeypatch.setattr(caller, "CALL_SECONDS", 0.3)
    with Receiver(HANG) as receiver, pytest.raises(NoReply, match="did not answer"):
        asyncio.run(LOOPBACK.post(receiver.url, b"{}", {}))
