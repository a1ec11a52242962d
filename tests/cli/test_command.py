"""The command, run as a user runs it."""

import os
import re
import signal
import socket
import subprocess
import sys
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spring_kingdom import Game, Rules
from spring_kingdom._cli import app
from tests.server.harness import ME, PATIENCE, Browser, eventually
from tests.server.storage.test_migrations import install

COMMAND = [sys.executable, "-m", "spring_kingdom"]


def run(*arguments, command=COMMAND):
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=False,
    )


def assert_refused(result, words):
    assert result.returncode == 2
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1


@contextmanager
def serving(*arguments, **environment):
    with subprocess.Popen(
        [*COMMAND, "--port", "0", *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        start_new_session=True,
    ) as process:
        try:
            yield process, next(line.strip() for line in process.stdout if "/enter#" in line)
        finally:
            process.kill()


def test_help_names_the_commands_without_importing_numba():
    result = run("--help", command=[sys.executable, "-X", "importtime", *COMMAND[1:]])
    assert result.returncode == 0
    assert "serve" in result.stdout
    assert "replay" in result.stdout
    assert "typer" in result.stderr
    assert "numba" not in result.stderr


def test_version_is_the_projects():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    result = run("--version")
    assert (result.returncode, result.stdout) == (
        0,
        f"spring-kingdom {project['project']['version']}\n",
    )


def test_help_offers_no_value_for_a_switch():
    names = [c.name or c.callback.__name__.replace("_", "-") for c in app.registered_commands]
    for name in "", *names:
        result = CliRunner().invoke(app, f"{name} --help")
        assert (result.exit_code, "<bool>" in result.output) == (0, False), name


def test_the_server_can_answer_before_numba_is_imported():
    probe = "import sys, spring_kingdom._server.server; print('numba' in sys.modules)"
    assert run("-c", probe, command=[sys.executable]).stdout == "False\n"


def test_an_acknowledged_move_survives_a_killed_server(tmp_path):
    def as_host(link):
        browser = Browser(link.partition("/enter")[0])
        browser.follow(link)
        return closing(browser)

    with serving("--no-browser", "--data-dir", tmp_path) as (process, link), as_host(link) as host:
        assert_refused(run("serve", "--data-dir", tmp_path), "already running")
        before = host.start(ME, ME)
        before.play()
        process.kill()
    with serving("--no-browser", "--data-dir", tmp_path) as (_, link), as_host(link) as host:
        assert host.open(before.id).history == before.history


@pytest.mark.skipif(sys.platform == "win32", reason="uses a shell script and a POSIX signal")
def test_alone_it_opens_the_hosts_link_and_stops_quietly_on_ctrl_c(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o755)
    first_start = {"BROWSER": str(browser), "NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    with serving("--data-dir", tmp_path / "games", **first_start) as (process, link):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/enter#[\w-]{43}", link)
        assert eventually(lambda: opened.exists() and opened.read_text() == link)
        with closing(Browser(link.partition("/enter")[0])) as visitor:
            assert visitor.get("/api/status")["compiling"]
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        assert process.communicate(timeout=PATIENCE)[1] == ""
        assert process.returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="uses a POSIX terminal")
def test_closing_the_terminal_stops_it_and_leaves_every_game_in_the_one_file(tmp_path):
    terminal, inside = os.openpty()
    start = (
        "import os, signal, sys; os.login_tty(0);"
        "signal.signal(signal.SIGHUP, signal.SIG_DFL);"  # as a terminal has it, even under nohup
        "os.execv(sys.executable, sys.argv[1:])"
    )
    command = [*COMMAND, "--port", "0", "--no-browser", "--data-dir", tmp_path]
    with subprocess.Popen([sys.executable, "-c", start, *command], stdin=inside) as process:
        try:
            os.close(inside)
            with os.fdopen(terminal) as screen:
                link = next(line.strip() for line in screen if "/enter#" in line)
                with closing(Browser(link.partition("/enter")[0])) as visitor:
                    visitor.create(ME, ME, quick_setup=False)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
    assert {path.name for path in tmp_path.glob("games.*")} == {"games.sqlite3"}
    said = CliRunner().invoke(app, f"backup --data-dir {tmp_path} --out {tmp_path / 'b.zip'}")
    assert said.output == f"1 game and 0 files of the lab in {tmp_path / 'b.zip'}\n"


def test_a_port_in_use_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(run("--port", port, "--data-dir", tmp_path), f"Port {port} is in use")


def test_an_empty_host_does_not_mean_every_address(tmp_path):
    assert_refused(run("--host", "", "--data-dir", tmp_path), "needs an address")


def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").touch()
    assert_refused(run("--data-dir", tmp_path / "file"), "not a folder")


@pytest.mark.parametrize("arguments", [["--port", "99999"], ["dance"], ["replay"]])
def test_a_bad_command_line_ends_with_status_2(arguments):
    result = run(*arguments)
    assert result.returncode == 2
    assert "Traceback" not in result.stderr


def test_replay_names_the_file_and_the_line_that_are_wrong(tmp_path):
    file = tmp_path / "game.txt"
    assert_refused(run("replay", file), f"{file}: No such file")
    record = Game(Rules(), seed=1).to_record()
    file.write_text(record + "attack A1\n")
    assert_refused(run("replay", file), f"{file}: line {len(record.splitlines()) + 1}")


def test_export_says_what_it_wrote_or_why_it_could_not(tmp_path):
    data, out = tmp_path / "data", tmp_path / "out"
    assert_refused(run("export", "--data-dir", data, "--out", out), "no games")
    assert not data.exists()
    install(2, data)
    (tmp_path / "file").touch()
    assert_refused(run("export", "--data-dir", data, "--out", tmp_path / "file"), "file")
    said = run("export", "--data-dir", data, "--out", out).stdout
    assert said.splitlines() == [
        f"1 record in {out / 'records'}",
        f"3 unfinished games in {out / 'unfinished'}",
        f"1 row of feedback in {out / 'feedback.csv'}",
    ]
    (data / "games.sqlite3").write_text("not a database" * 99)
    assert_refused(run("export", "--data-dir", data, "--out", out), "damaged")


def test_share_and_public_url_exclude_each_other():
    assert_refused(run("--share", "--public-url", "https://game.example.org"), "Choose one")
