"""A slow line and a slow processor, for a whole browser.

Chromium's own throttles are set page by page, and that of the processor does not reach a worker.
So the line is slowed at the host, and the processor by pausing the browser's processes.
"""

import gzip
import mimetypes
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil

BYTES_PER_SECOND = 20e6 / 8
ROUND_TRIP = 0.04
FOLDER = "/some/path/"
_PACKET = 16_384
_RUNNING = 0.002  # seconds between pauses


class SlowHost(ThreadingHTTPServer):
    """Serves a folder over one line, which all connections share. As most do, it gzips text."""

    request_queue_size = 64

    def __init__(self, folder: Path, compressing: bool = True) -> None:
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        self.sent: list[tuple[str, int]] = []
        self.files = {
            FOLDER + file.relative_to(folder).as_posix(): _answer(file, compressing)
            for file in folder.rglob("*")
            if file.is_file()
        }
        self._line, self._free_at = threading.Lock(), 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def wait_for_line(self, size: int) -> None:
        with self._line:
            now = time.perf_counter()
            # A sleep overruns a little, which must not make the line slower.
            self._free_at = max(self._free_at, now - 0.002) + size / BYTES_PER_SECOND
            wait = self._free_at - now
        time.sleep(max(wait, 0))


def _answer(file: Path, compressing: bool) -> bytes:
    kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
    # As GitHub Pages has it.
    body, head = file.read_bytes(), [f"Content-Type: {kind}", "Cache-Control: max-age=600"]
    if compressing and file.suffix not in (".bin", ".png"):
        body, head = gzip.compress(body, 6), [*head, "Content-Encoding: gzip"]
    lines = ["HTTP/1.1 200 OK", *head, f"Content-Length: {len(body)}", "", ""]
    return "\r\n".join(lines).encode() + body


class _Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SlowHost

    def handle(self) -> None:
        time.sleep(ROUND_TRIP)  # to connect
        with suppress(ConnectionError):  # the page was left
            super().handle()

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        answer = self.server.files.get(path, b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
        time.sleep(ROUND_TRIP)
        for start in range(0, len(answer), _PACKET):
            packet = answer[start : start + _PACKET]
            self.server.wait_for_line(len(packet))
            self.server.sent.append((path.removeprefix(FOLDER), len(packet)))
            self.wfile.write(packet)


@contextmanager
def slowed(group: int, times: float) -> Iterator[None]:
    """Let a group of processes run for only one part in so many of the time. Not on Windows."""
    if times == 1:
        yield
        return
    if group not in {child.pid for child in psutil.Process().children(recursive=True)}:
        raise RuntimeError("The browser has no process group of its own")
    # A process of its own keeps better time than a thread could. It ends when its input does.
    with subprocess.Popen(
        [sys.executable, __file__, str(group), str(times)], stdin=subprocess.PIPE
    ):
        yield


def _keep_pausing(group: int, times: float) -> None:
    os.set_blocking(0, False)
    running = paused = 0.0
    try:
        while sys.stdin.buffer.read() is None:
            began = time.perf_counter()
            time.sleep(_RUNNING)
            os.killpg(group, signal.SIGSTOP)
            stopped = time.perf_counter()
            running += stopped - began
            time.sleep(max(0, (times - 1) * running - paused))
            paused += time.perf_counter() - stopped
            os.killpg(group, signal.SIGCONT)
    finally:
        os.killpg(group, signal.SIGCONT)


if __name__ == "__main__":
    _keep_pausing(int(sys.argv[1]), float(sys.argv[2]))
