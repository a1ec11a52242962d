"""Where the server listens, and the names that it answers to."""

import errno
import ipaddress
import socket
from collections.abc import Iterable

import ifaddr

from spring_kingdom._server.refusals import CannotStart

USUAL_PORT = 8642
_PORTS_TO_TRY = 20
_LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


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


def _own_addresses() -> Iterable[str]:
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            yield address.ip if isinstance(address.ip, str) else address.ip[0]
