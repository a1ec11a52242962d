"""Plays the plan in a folder for a server, in a process of its own and at a low priority.

Its arguments are the folder, the workers, the niceness and the server's process. A polite `kill`
stops it as Ctrl+C stops a command, and so does the server's death. Its last line says what failed.
"""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import psutil

from spring_kingdom._util import lower_priority
from spring_kingdom.lab.experiments import (
    RESULT,
    SERVED,
    THREAD,
    Answer,
    Count,
    Outdated,
    Plan,
    SavedReport,
    cannot_go_on,
    is_claimed,
    parts_of,
)
from spring_kingdom.lab.workers import Threads

if TYPE_CHECKING:
    from spring_kingdom.lab.reporting import Report


def carry_out(folder: Path, workers: int) -> None:
    """Play what the folder lacks, unless only a report is wanted, and write the report."""
    from spring_kingdom.lab import reporting, running  # slow, so after the priority is lowered

    plan = Plan.load(folder)
    if plan.shared:
        notes: list[str] = []
        report = reporting.Reporter().files(folder / THREAD, notes.append)
        kinds = [report.summary, *report.summary.get("other_rule_sets", ())]
        _save(report, folder, Count(sum(kind["games"] for kind in kinds)), notes)
        return
    name = plan.sides[0].name
    is_named = plan.start is None and name.lower() != "standard"
    reporter = reporting.Reporter(name=name if is_named else "")
    variants = [running.Variant(each.name, each.rules(), plan.games) for each in plan.sides]
    description = None
    if not plan.so_far:
        first, *others = plan.experiments()
        description = (
            running.described("compare", variants, first.method) if others else first.described()
        )
    with running.open_playtest(
        folder, description, Threads(workers), running.Listener()
    ) as playtest:
        if description is None:
            report = reporter.stored(playtest, plan.games)
        else:
            if others:
                runs = running.play_variants(playtest, variants, first.method)
            else:
                runs = running.simulate(playtest, first, plan.games)
            playtest.tell("reporting")
            report = reporter.of(description, runs)
        _save(report, folder, Count.of(parts_of(folder)))


def _save(report: "Report", folder: Path, count: Count, notes: Sequence[str] = ()) -> None:
    from spring_kingdom.lab.reporting import CSP, served

    saved = SavedReport(
        findings=tuple(Answer.model_validate(f, from_attributes=True) for f in report.findings),
        games=count.games,
        side_games=count.side_games,
        notes=tuple(notes),
        policy=CSP,
    )
    report.save(folder, {SERVED: served(report.page), RESULT: saved.text()})


def _stop_with(server: int) -> None:
    with suppress(psutil.NoSuchProcess):
        psutil.Process(server).wait()
    _thread.interrupt_main(signal.SIGTERM)


def main(folder: Path, workers: int, niceness: int, server: int) -> None:
    lower_priority(niceness)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        threading.Thread(target=_stop_with, args=(server,), daemon=True).start()
        while is_claimed(folder):  # by the process of a server that has just died
            time.sleep(0.2)
        carry_out(folder, workers)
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
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
