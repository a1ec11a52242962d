"""Telling one network from another. Many share their addresses, but each has its own router."""

import asyncio
import re
import sys
from ipaddress import ip_address, ip_network

import ifaddr

from spring_kingdom._server.system.children import child_process

# Both only print what the system already knows, and send nothing.
ROUTES, NEIGHBOURS = {
    "linux": (("ip", "-4", "route"), ("ip", "-4", "neighbour")),
    "win32": (("route", "print", "-4"), ("arp", "-a")),
}.get(sys.platform, (("netstat", "-rn", "-f", "inet"), ("arp", "-an")))
_PATIENCE = 5.0  # seconds

# Their words depend on the system's language, so only the numbers are read.
_IP = r"\d+(?:\.\d+){3}"
_DEFAULT_ROUTE = re.compile(
    rf"^ *(?:default(?: via)?|0\.0\.0\.0 +0\.0\.0\.0) +({_IP})", re.MULTILINE
)
_NEIGHBOUR = re.compile(
    rf"({_IP})\b.*? ((?:[0-9a-f]{{1,2}}[:-]){{5}}[0-9a-f]{{1,2}})\b", re.IGNORECASE
)


async def identify(address: str) -> str | None:
    """The router of the network where this computer has that address, if it can be told."""
    try:
        async with asyncio.timeout(_PATIENCE):
            gateways = _DEFAULT_ROUTE.findall(await _output(ROUTES))
            neighbours = _NEIGHBOUR.findall(await _output(NEIGHBOURS))
    except OSError:
        return None
    subnets = [
        ip_network((address, own.network_prefix), strict=False)
        for adapter in ifaddr.get_adapters()
        for own in adapter.ips
        if own.ip == address
    ]
    routers = {
        f"{ip} {hardware}"
        for ip, hardware in neighbours
        if ip in gateways and any(ip_address(ip) in subnet for subnet in subnets)
    }
    return ", ".join(sorted(routers)) or None


async def _output(command: tuple[str, ...]) -> str:
    async with child_process(*command) as child:
        output, _ = await child.communicate()
    return output.decode(errors="replace")
