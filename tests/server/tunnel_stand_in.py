"""Stands in for cloudflared: forwards a loopback address to the server, and prints it likewise."""

import asyncio
import os
import sys
from urllib.parse import urlsplit


async def pour(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def main():
    target, address = urlsplit(sys.argv[sys.argv.index("--url") + 1]), os.environ["TUNNEL_ADDRESS"]
    print("INF Read the terms at https://www.cloudflare.com/website-terms/", file=sys.stderr)
    if not address:
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')

    async def forward(reader, writer):
        inward_reader, inward_writer = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(pour(reader, inward_writer), pour(inward_reader, writer))

    server = await asyncio.start_server(forward, address)
    print(f"INF |  http://{address}:{server.sockets[0].getsockname()[1]}    |", file=sys.stderr)
    await server.serve_forever()


asyncio.run(main())
