"""The addresses at which the room can reach this computer."""

from __future__ import annotations

from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTERS = ("br-", "docker", "tun", "utun", "vbox", "veth", "virbr", "virtualbox", "vm")


def room_addresses() -> list[str]:
    """This computer's IPv4 addresses on its networks, the likeliest to work first.

    They are read off the adapters, since the room may have no internet.
    """
    found = [
        (entry.nice_name, IPv4Address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if entry.is_IPv4
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return [str(address) for _adapter, address in found if not address.is_loopback]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    virtual = adapter.lower().startswith(_VIRTUAL_ADAPTERS)
    return virtual, address.is_link_local, not address.is_private
