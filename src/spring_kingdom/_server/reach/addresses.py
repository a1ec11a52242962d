"""Where the server listens, and the names that it answers to."""

import errno
import ipaddress
import re
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

from spring_kingdom._server.settings import CannotStart

USUAL_PORT = 8642
_PORTS_TO_TRY = 20
_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Adapters of containers, virtual machines and VPNs, which friends' phones cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|u?tun|wg)|virtual|hyper-v", re.IGNORECASE
)


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on that port, or else on the first free one from the usual port on."""
    if not host.strip():  # to a socket, no address means every address
        raise CannotStart("--host needs an address, such as 127.0.0.1.")
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TO_TRY) if port is None else (port,):
        try:
            return _bound(host, candidate)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise CannotStart(_cannot_listen(host, candidate, error)) from None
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


def _cannot_listen(host: str, port: int, error: OSError) -> str:
    if error.errno == errno.EACCES:
        return f"You are not allowed to use port {port}. Choose another with --port."
    return f"Cannot listen on {host!r}: it is not an address of this computer."


def url_of(host: str, port: int) -> str:
    """Where a browser on this computer finds a server that listens there."""
    host = _EVERYWHERE.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def names_of(host: str) -> frozenset[str]:
    """What may stand in the Host header of a request to a server that listens there."""
    if is_loopback(host):
        return _LOOPBACK_NAMES | {host.lower()}
    computer = socket.gethostname().lower()
    addresses = _own_addresses() if host in _EVERYWHERE else ()
    return _LOOPBACK_NAMES | {host.lower(), computer, f"{computer}.local", *addresses}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def is_everywhere(host: str) -> bool:
    return host in _EVERYWHERE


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


def _own_addresses() -> Iterable[str]:
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            yield address.ip if isinstance(address.ip, str) else address.ip[0]
