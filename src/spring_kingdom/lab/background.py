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
    Figures,
    Outdated,
    Plan,
    RuleSet,
    SavedReport,
    cannot_go_on,
    is_claimed,
    parts_of,
)
from spring_kingdom.lab.questions import Settings, audit, compare, reporter_of, simulate, tune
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
        report.save(folder, _for_server(report, plan, Count(sum(k["games"] for k in kinds)), notes))
        return

    class ForServer(running.Listener):
        def reported(self, report: "Report") -> dict[str, str]:
            return _for_server(report, plan, Count.of(parts_of(folder)))

    first, *others = plan.sides
    is_named = plan.start is None and first.name.lower() != "standard"
    settings = Settings(bots=plan.bots, start=plan.start, workers=workers, out=folder)
    settings |= Settings(name=first.name if is_named else "", listener=ForServer())
    if plan.so_far:
        with running.open_playtest(folder, None, Threads(workers), ForServer()) as playtest:
            report = reporter_of(settings).stored(playtest, plan.games)
            report.save(folder, ForServer().reported(report))
    elif plan.task == "tune":
        aims = plan.aims or reporting.FLAWLESS.described()
        tune(first.rules(), aims=aims, games=plan.games, **settings)
    elif others:
        compare({side.name: side.rules() for side in plan.sides}, games=plan.games, **settings)
    else:
        (audit if plan.task == "audit" else simulate)(first.rules(), games=plan.games, **settings)


def _for_server(
    report: "Report", plan: Plan, count: Count, notes: Sequence[str] = ()
) -> dict[str, str]:
    from spring_kingdom.lab.reporting import CSP, served, titled

    summary, pick = report.summary, report.summary.get("pick")
    summaries = summary.get("summaries") or [summary.get("confirmation", summary)]
    are_whole_games = not (plan.shared or plan.start)
    saved = SavedReport(
        findings=tuple(map(Answer.model_validate, summary["findings"])),
        games=count.games,
        side_games=count.side_games,
        notes=tuple(notes),
        figures=tuple(map(Figures.model_validate, summaries)) if are_whole_games else (),
        pick=pick and RuleSet(name=titled(pick["name"]), options=pick["rules"]),
        policy=CSP,
    )
    return {SERVED: served(report.page), RESULT: saved.text()}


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
