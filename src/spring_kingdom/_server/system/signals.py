"""The ways in which a system asks a program to stop."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CONSOLE_CLOSED = 2  # Windows' events below this are Ctrl+C and Ctrl+Break, which come as signals
_handlers: list[object] = []  # Windows may call one at any time, so none may be collected


@contextmanager
def stopping_on_signals(stop: Callable[[], None]) -> Iterator[None]:
    """Have Ctrl+C, `kill` and closing the terminal call `stop`, and wait for the block's end."""
    stopped = threading.Event()

    def on_console_event(event: int) -> bool:
        if event < _CONSOLE_CLOSED:
            return False
        stop()
        return stopped.wait()  # Windows ends the process as soon as this returns

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        numbers.append(signal.SIGBREAK)
        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # `nohup` asks to outlive the terminal
        numbers.append(signal.SIGHUP)
    for number in numbers:
        signal.signal(number, lambda *_: stop())
    try:
        yield
    finally:
        stopped.set()
