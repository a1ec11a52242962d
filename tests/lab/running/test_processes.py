"""Runs in real processes, which get interrupted and killed."""

import json
import logging
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from logging.handlers import BufferingHandler

import pytest

from spring_kingdom.lab.experiments.folders import read_progress
from spring_kingdom.lab.running.store import Run
from spring_kingdom.lab.workers import cluster
from tests.lab.running.tools import Counting, assert_same_games, fill, records
from tests.server.harness import PATIENCE, eventually

LOOPBACK = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"


@contextmanager
def started(*arguments, hash_seed=0):
    with subprocess.Popen(
        [sys.executable, "-m", *map(str, arguments)],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_run_survives_kill_9_and_ctrl_c_and_shuts_out_a_second_process(tmp_path):
    folder = tmp_path / "run"
    command = "spring_kingdom", "simulate", "--bots", "random", "--set", "round_limit=3"
    flags = "--seed", 1, "--games", 100_000, "--out", folder

    with started(*command, *flags, "--workers", 2, hash_seed=1) as process:
        assert eventually(lambda: len(records(folder)) >= 5)
        process.send_signal(signal.SIGSTOP)  # it keeps the folder, and spares the processor
        assert read_progress(folder).is_at_work
        with pytest.raises(ValueError, match="in use by another run"):
            fill(folder, 5)
    assert read_progress(folder).state == "stopped"

    before = len(records(folder))
    with started(*command, *flags, "--workers", 1, hash_seed=2) as process:
        assert eventually(lambda: len(records(folder)) >= before + 5)
        process.send_signal(signal.SIGINT)
        said = process.communicate(timeout=PATIENCE)[1]
    kept, workers = len(records(folder)), Counting()
    assert process.returncode == 130
    assert said.startswith(f"Stopped after {kept} of 100,000 games")

    fill(folder, kept + 5, workers=workers)
    assert len(workers.asked) == 5
    fill(tmp_path / "whole", kept + 5)
    assert_same_games(folder, tmp_path / "whole")


def test_a_cluster_gives_the_same_games_though_a_worker_is_killed(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_LARGEST_CHUNK", 3)
    file, games, keep = tmp_path / "scheduler.json", 60, Run.keep
    with ExitStack() as stack:
        flags = "--scheduler-file", file, *LOOPBACK
        scheduler = stack.enter_context(
            started("distributed.cli.dask_scheduler", *flags, "--port", 0)
        )
        assert eventually(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        worker = "distributed.cli.dask_worker", *flags, "--no-nanny", "--nthreads", 1
        for n in (0, 1):
            stack.enter_context(started(*worker, "--local-directory", tmp_path, hash_seed=n + 1))
        workers = stack.enter_context(cluster.connected(json.loads(file.read_text())["address"]))
        assert eventually(lambda: workers.threads() == 2)
        client, killed = workers._client, []
        pids = client.run(os.getpid)

        def keep_and_kill(run, played):
            keep(run, played)
            if not killed and len(records(run.folder)) >= 10:
                for address in [a for a, tasks in client.processing().items() if tasks][:1]:
                    os.kill(pids[address], getattr(signal, "SIGKILL", signal.SIGTERM))
                    killed.append(address)

        with monkeypatch.context() as patch:
            patch.setattr(Run, "keep", keep_and_kill)
            fill(tmp_path / "cluster", games, workers=workers)
        assert killed, "no worker was caught with games to play"
        assert eventually(lambda: workers.threads() == 1)

        logged = BufferingHandler(1000)
        monkeypatch.setattr(logging.getLogger("distributed"), "handlers", [logged])
        scheduler.kill()
        with pytest.raises(OSError, match="the cluster failed"):
            fill(tmp_path / "orphan", 500, workers=workers)
    assert logged.buffer == []
    fill(tmp_path / "threads", games)
    assert_same_games(tmp_path / "cluster", tmp_path / "threads")


def test_a_silent_scheduler_is_a_plain_error(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECTING", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(OSError, match="no Dask scheduler answers"), cluster.connected(address):
            pass
