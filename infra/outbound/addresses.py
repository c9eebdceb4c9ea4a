"""Which addresses may be called. Anybody who runs a table can name one, and the host's own
network must stay out of their reach."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network

Address = IPv4Address | IPv6Address
Network = IPv4Network | IPv6Network

_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
# Some versions of Python take these for public. The third is Azure's way in to its hosts.
_RESERVED = (
    IPv4Network("192.0.0.0/24"),
    IPv4Network("192.88.99.0/24"),
    IPv4Network("168.63.129.16/32"),
    IPv6Network("2002::/16"),
    IPv6Network("3fff::/20"),
)


def _unwrapped(address: Address) -> Address:
    """An IPv6 address that stands for an IPv4 one is judged as that."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in _NAT64):
        return IPv4Address(address.packed[-4:])
    return address


def may_call(address: Address, allowed: Iterable[Network] = ()) -> bool:
    address = _unwrapped(address)
    if any(address in network for network in allowed):
        return True
    unicast = address in _UNICAST if address.version == 6 else not address.is_multicast
    return unicast and address.is_global and not any(address in each for each in _RESERVED)
