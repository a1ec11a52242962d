"""Where the server listens, the names that it answers to, and which network it is on."""

import asyncio
import errno
import ipaddress
import re
import socket
import sys
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from spring_kingdom._server.settings import CannotStart
from spring_kingdom._server.system import child_process

USUAL_PORT = 8642
_PORTS_TO_TRY = 20
_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Adapters of containers, virtual machines and VPNs, which friends' phones cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|wg)|virtual|hyper-v", re.IGNORECASE
)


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


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on that port, or else on the first free one from the usual port on."""
    if not host.strip():  # to a socket, no address means every address
        raise CannotStart("--host needs an address, such as 127.0.0.1.")
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else (port,):
        try:
            return _bound(host, candidate)
        except OSError as error:
            if error.errno == errno.EACCES:
                raise CannotStart(
                    f"You are not allowed to use port {candidate}. Choose another with --port."
                ) from None
            if error.errno != errno.EADDRINUSE:
                raise CannotStart(
                    f"Cannot listen on {host!r}: it is not an address of this computer."
                ) from None
        except (TypeError, UnicodeError):
            raise CannotStart(f"{host!r} is not an address.") from None
    raise CannotStart(
        f"Port {USUAL_PORT if port is None else port} is in use by another program. "
        "Choose another with --port."
    )


def _bound(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family)
    # asyncio turns Nagle's algorithm off only for a socket that names its protocol. With it on,
    # the second of two messages in a row is 40 ms late.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def url_of(host: str, port: int) -> str:
    """Where a browser on this computer finds a server that listens there."""
    host = EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def names_of(host: str) -> frozenset[str]:
    """What may stand in the Host header of a request to a server that listens there."""
    if is_loopback(host):
        return _LOOPBACK_NAMES | {host.lower()}
    computer = socket.gethostname().lower()
    own = _own_addresses() if host in EVERYWHERE else ()
    addresses = (each.ip if isinstance(each.ip, str) else each.ip[0] for each in own)
    return _LOOPBACK_NAMES | {host.lower(), computer, f"{computer}.local", *addresses}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def on_local_network() -> str | None:
    """This computer's address as others on its network most likely know it."""
    candidates = [
        (
            bool(_VIRTUAL.search(adapter.nice_name)),
            not address.ip.startswith("192.168."),
            address.ip,
        )
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and _is_local(ipaddress.IPv4Address(address.ip))
    ]
    return min(candidates)[-1] if candidates else None


def public_origin(url: str) -> str:
    """The address that the host typed, as a browser would send it in `Origin`."""
    bad = CannotStart(
        f"--public-url must be like https://game.example.org, with no path; {url!r} is not."
    )
    try:
        parts = urlsplit(url.strip())
        name, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise bad from None
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if usual_port is None or extras or not re.fullmatch(r"[\w.:-]+", name):
        raise bad
    origin = f"{parts.scheme}://[{name}]" if ":" in name else f"{parts.scheme}://{name}"
    return origin if port in (None, usual_port) else f"{origin}:{port}"


def _is_local(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local)


def _own_addresses() -> list[ifaddr.IP]:
    return [address for adapter in ifaddr.get_adapters() for address in adapter.ips]


async def identify(address: str) -> str | None:
    """The router of the network where this computer has that address, if it can be told.

    Many networks share their addresses, but each has its own router.
    """
    try:
        async with asyncio.timeout(_PATIENCE):
            gateways = _DEFAULT_ROUTE.findall(await _output(ROUTES))
            neighbours = _NEIGHBOUR.findall(await _output(NEIGHBOURS))
    except OSError:
        return None
    subnets = [
        ip_network((address, own.network_prefix), strict=False)
        for own in _own_addresses()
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
