"""Stands in for cloudflared: forwards a loopback address to the server, and prints it likewise.

Like the real one it prefers the user's settings to `--url`, prints its address before it has
connected, and by itself chooses UDP, which is blocked here.
"""

import asyncio
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit


async def pour(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


def flag(name, default=None):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else default


def say(line):
    print("2026-01-01T10:00:00Z", line, file=sys.stderr)


async def main():
    config = Path(flag("--config", Path.home() / ".cloudflared/config.yml"))
    if "TUNNEL_HELLO_WORLD" in os.environ or (config.exists() and "ingress" in config.read_text()):
        sys.exit("publishing another service")
    target, address = urlsplit(flag("--url")), os.environ["STAND_IN_ADDRESS"]
    say("INF Read the terms at https://www.cloudflare.com/website-terms/")
    if not address:
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')

    async def forward(reader, writer):
        inward_reader, inward_writer = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(pour(reader, inward_writer), pour(inward_reader, writer))

    server = await asyncio.start_server(forward, address, start_serving=False)
    say(f"INF |  http://{address}:{server.sockets[0].getsockname()[1]}    |")
    if flag("--protocol") != "http2" or "STAND_IN_BLOCKED" in os.environ:
        say("ERR Unable to establish connection with Cloudflare edge")
        say("INF Retrying connection in up to 2s")
        if os.environ.get("STAND_IN_BLOCKED") != "retrying":
            sys.exit(1)
        Path(__file__).with_name("pid").write_text(str(os.getpid()))
        await asyncio.Event().wait()
    await asyncio.sleep(0.1)
    await server.start_serving()
    say("INF Registered tunnel connection connIndex=0 protocol=http2")
    await server.serve_forever()


asyncio.run(main())
