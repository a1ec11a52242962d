"""What every request passes first: is it meant for us, who sends it, and how large is it?"""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from spring_kingdom._play import Forbidden, Refusal, TooLarge, is_secret, new_secret
from spring_kingdom._server.limits import Throttle
from spring_kingdom._server.routes.errors import refusal_response
from spring_kingdom._server.services import Services
from spring_kingdom._util import MAX_BYTES

COOKIE = "spring_kingdom"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",  # a table's address is its invitation
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class Guard:
    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._requests = Throttle(services.limits.requests, "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        is_file = scope["path"].startswith(("/static/", "/art/"))
        try:
            self._check_addresses(connection)
            if connection.client and not is_file:
                self._requests.spend(connection.client.host)
            if scope["type"] == "http":
                receive = await _whole_body(Request(scope, receive))
        except ClientDisconnect:
            return
        except Refusal as refusal:
            await refusal_response(connection, refusal)(scope, receive, _with_headers(send, None))
            return
        secret = connection.cookies.get(COOKIE, "")
        # Home renews the cookie, so that it never runs out on someone who keeps playing.
        set_cookie = not is_secret(secret) or scope["path"] == "/"
        if not is_secret(secret):
            secret = new_secret()
        connection.state.visitor = self._services.sign_in.visitor(secret)
        # Files may be cached by a proxy, which must not hand one identity to everybody.
        cookie = _cookie(connection, secret) if set_cookie and not is_file else None
        await self._app(scope, receive, _with_headers(send, cookie))

    def _check_addresses(self, connection: HTTPConnection) -> None:
        reach, host = self._services.reach, connection.headers.get("host", "")
        # Stop a foreign site that has pointed its own name at this computer.
        if (name := _host_name(host)) is None or not reach.answers_to(name):
            raise Forbidden(
                "This server does not answer to that name. The host can allow it with --public-url."
            )
        # Stop a foreign page from acting with a visitor's cookie.
        own = (None, f"http://{host}", f"https://{host}", reach.public_url)
        if connection.headers.get("origin") not in own:
            raise Forbidden("Requests from other sites are not accepted.")


def _host_name(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None


async def _whole_body(request: Request) -> Receive:
    """Read the body here, so that no route can be made to read more than the limit."""
    too_large = TooLarge("The file is larger than the limit of 2 MB.")
    if int(request.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise too_large
    unread = [{"type": "http.request", "body": bytes(body)}]

    async def receive() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive


def _cookie(connection: HTTPConnection, secret: str) -> str:
    secure = "; Secure" if connection.scope["scheme"] in ("https", "wss") else ""
    # Lax, not Strict: a link in a message must find its reader still in their seat.
    return f"{COOKIE}={secret}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"


def _with_headers(send: Send, cookie: str | None) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] in ("http.response.start", "websocket.accept"):
            message.setdefault("headers", [])
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)  # a report of the lab brings its own policy
            headers.setdefault("cache-control", "no-store")
            if cookie is not None:
                headers.append("set-cookie", cookie)
        await send(message)

    return send_with_headers
