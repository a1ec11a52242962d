"""Plays the plan in a folder at a low priority, for as long as its server wants it.

Its arguments are the folder, the workers and the niceness. Its last line says why it failed.
"""

import _thread
import os
import signal
import sys
import threading
import time
from pathlib import Path

from filelock import FileLock

from spring_kingdom.lab.experiments import PLAN, WANTED, Outdated, Plan, cannot_go_on, is_claimed

_POLL = 0.2  # seconds


def _stop_when_unwanted(folder: Path) -> None:
    try:
        FileLock(folder / WANTED).acquire(poll_interval=_POLL).lock.release()
    finally:
        _thread.interrupt_main()


def main(folder: Path, workers: int, niceness: int) -> None:
    if sys.platform != "win32":  # there the server has set the priority
        os.nice(niceness)  # before any thread starts, since on Linux each has its own
    signal.signal(signal.SIGINT, signal.default_int_handler)  # it may have been left ignored
    threading.Thread(target=_stop_when_unwanted, args=(folder,), daemon=True).start()
    try:
        from spring_kingdom.lab.background.work import carry_out

        while is_claimed(folder):  # by the process of a server that has just died
            time.sleep(_POLL)
        carry_out(Plan.model_validate_json((folder / PLAN).read_bytes()), folder, workers)
    except KeyboardInterrupt:
        sys.exit("It was interrupted.")
    except Outdated as error:
        sys.exit(cannot_go_on(error.reason))
    except (ValueError, OSError) as error:
        said = str(error)
        if isinstance(error, OSError) and error.filename:
            said = f"The lab cannot use {error.filename}: {error.strerror}."
        sys.exit(" ".join(said.split()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
