"""This computer's addresses, from its interfaces."""

from ipaddress import IPv4Address
from socket import AF_INET

import psutil

# How the interfaces of containers, virtual machines and tunnels begin. No phone is on those.
_VIRTUAL = ("br-", "bridge", "docker", "tail", "tap", "tun", "utun", "veth", "virbr", "vm", "wg")


def own_addresses() -> list[str]:
    """The likeliest to be on the home's network first. Loopback only if there is no other."""
    states = psutil.net_if_stats()
    found = [
        (IPv4Address(each.address), name.lower())
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == AF_INET and name in states and states[name].isup
    ]
    ranked = sorted((each for each in found if not each[0].is_loopback), key=_unlikeliness)
    return [str(address) for address, _name in ranked] or ["127.0.0.1"]


def _unlikeliness(interface: tuple[IPv4Address, str]) -> tuple[bool, ...]:
    address, name = interface
    is_virtual = name.startswith(_VIRTUAL) or "virtual" in name
    is_usual = str(address).startswith("192.168.")
    return address.is_link_local, is_virtual, not address.is_private, not is_usual
