"""What only Windows does, with stand-ins for the parts of it that Python calls."""

import asyncio
import ctypes
import os
import select
import signal
import socket
import struct
import sys
import threading
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest

from spring_kingdom._server import system
from spring_kingdom._server.system import child_process
from tests.server.harness import PATIENCE, eventually

WINDOWS = SimpleNamespace(platform="win32")


class Proactor:
    """Under Python's own Proactor loop. Its first accept fails as an aborted one does."""

    def __init__(self):
        self.waiting, self.accepted, self.aborted = [], [], False

    def set_loop(self, running):
        self.loop = running

    def accept(self, listener):
        def finish():
            client, address = listener.accept()
            if self.aborted:
                return client, address
            self.aborted = True
            client.close()
            error = OSError(22, "The specified network name is no longer available")
            error.winerror = 64
            raise error

        async def also_waiting(future):
            await future

        future = self._when_readable(listener, finish)
        self.loop.create_task(also_waiting(future))
        return future

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        self.accepted.append(connection)
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def select(self, timeout):
        self.waiting = [each for each in self.waiting if not each[1].done()]
        ready, _, _ = select.select([each[0] for each in self.waiting], [], [], timeout)
        for connection, future, finish in self.waiting:
            if connection in ready:
                try:
                    future.set_result(finish())
                except OSError as error:
                    future.set_exception(error)
        return []

    def close(self, *_):
        pass

    _stop_serving = close

    def _when_readable(self, connection, finish):
        self.waiting.append((connection, self.loop.create_future(), finish))
        return self.waiting[-1][1]


def test_a_client_that_aborts_or_resets_harms_nobody_and_prints_nothing(monkeypatch, caplog):
    proactor = Proactor()
    monkeypatch.setattr(system, "sys", WINDOWS)
    monkeypatch.setattr(asyncio, "IocpProactor", lambda: proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", BaseProactorEventLoop, raising=False)

    async def serve():
        events = asyncio.Queue()

        class Listening(asyncio.Protocol):
            data_received = connection_lost = events.put_nowait

        listener = socket.create_server(("127.0.0.1", 0))
        server = await asyncio.get_running_loop().create_server(Listening, sock=listener)
        socket.create_connection(listener.getsockname()).close()
        with socket.create_connection(listener.getsockname()) as client:
            client.sendall(b"hello")
            assert await events.get() == b"hello"
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert isinstance(await events.get(), ConnectionResetError)
        server.close()

    def run():
        with asyncio.Runner(loop_factory=system.new_loop) as runner:
            runner.run(asyncio.wait_for(serve(), PATIENCE))

    with ThreadPoolExecutor() as thread:  # in the main one the loop would take over signals
        thread.submit(run).result()
    assert proactor.aborted
    assert {connection.fileno() for connection in proactor.accepted} == {-1}
    assert not caplog.records


def test_closing_a_windows_console_waits_until_the_server_has_stopped(monkeypatch):
    windows, asked = Mock(), threading.Event()
    monkeypatch.setattr(system, "sys", WINDOWS)
    monkeypatch.setattr(system, "signal", Mock())
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE, raising=False)
    with ThreadPoolExecutor() as thread:
        with system.stopping_on_signals(asked.set):
            handler, _ = windows.kernel32.SetConsoleCtrlHandler.call_args.args
            assert not handler(0)  # Ctrl+C is passed on, to come as a signal
            assert not asked.is_set()
            closing = thread.submit(handler, 2)
            assert asked.wait(PATIENCE)
            with pytest.raises(TimeoutError):
                closing.result(0.05)
        assert closing.result(PATIENCE)


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX signal")
def test_under_nohup_it_outlives_the_terminal(monkeypatch):
    taken = []
    monkeypatch.setattr(signal, "getsignal", lambda _: signal.SIG_IGN)
    monkeypatch.setattr(signal, "signal", lambda number, _: taken.append(number))
    with system.stopping_on_signals(print):
        assert taken == [signal.SIGINT, signal.SIGTERM]


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX process groups")
def test_a_child_is_out_of_reach_of_ctrl_c_and_ends_with_all_that_it_started():
    async def run():
        async with child_process("sh", "-c", "sleep 600 & echo $!; wait") as child:
            started = psutil.Process(int(await child.stdout.readline()))
            assert os.getpgid(child.pid) != os.getpgrp()
        return started

    started = asyncio.run(asyncio.wait_for(run(), PATIENCE))
    with suppress(psutil.NoSuchProcess):
        assert eventually(lambda: started.status() == psutil.STATUS_ZOMBIE)
