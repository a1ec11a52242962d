"""The listening socket."""

import asyncio
import socket
from contextlib import closing

from spring_kingdom._server.reach import addresses


def test_without_a_chosen_port_one_in_use_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        with addresses.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port


def test_small_messages_are_not_held_back():
    async def accept_one():
        accepted, listener = asyncio.Queue(), addresses.listen("127.0.0.1", 0)
        async with await asyncio.start_server(lambda _, w: accepted.put_nowait(w), sock=listener):
            with (
                socket.create_connection(listener.getsockname()),
                closing(await accepted.get()) as w,
            ):
                return w.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(accept_one())
