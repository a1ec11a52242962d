"""The lab's routes: saved rule sets, and runs in a real child process."""

import asyncio
import json
import math
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._server.lab import queue
from spring_kingdom._util import extras
from spring_kingdom.lab import reporting
from spring_kingdom.lab.background import carry_out
from spring_kingdom.lab.experiments.folders import is_claimed
from spring_kingdom.lab.experiments.plan import PLAN, Plan
from spring_kingdom.lab.running.store import Run
from tests.game.samples import sample
from tests.server.harness import Browser, eventually, refused
from tests.serving import ServerProcess

SAMPLE = Path(__file__).parents[1] / "data" / "v1" / "lab"
SHORT = {"tile": "triangle", "round_limit": 5}
OWN = {"tiles": "X.X.X/.X", "swords": 10, "bows": 14, "round_limit": 5}


def order(games=4, bots="random", **rule_sets):
    named = [{"name": name, "rules": rules} for name, rules in rule_sets.items()]
    return {"rule_sets": named, "games": games, "bots": bots}


def start(host, body):
    return "/api" + host.call("POST", "/api/lab/runs", json=body).json()["url"]


def save(host, name, **rules):
    return host.call("POST", "/api/lab/rule-sets", json={"name": name, "rules": rules}).json()


@pytest.fixture
def no_child(monkeypatch):
    """Runs fail at once, in place of being played."""

    async def fail(*arguments):
        return "the disk is full"

    monkeypatch.setattr(queue, "play_in_child", fail)


@pytest.fixture
def in_this_process(monkeypatch):
    """Runs draw no charts either, which take most of the time. The browser's test has them."""

    async def play(folder, workers, niceness):
        try:
            await asyncio.to_thread(carry_out, folder, 1)
        except ValueError as error:
            return str(error)

    monkeypatch.setattr(queue, "play_in_child", play)

    def plain(*_, **kept):
        return SimpleNamespace(html=lambda _, notice: f'<html lang="en">{kept} {notice}')

    monkeypatch.setattr(reporting.pages, "simulation_page", plain)


def test_every_route_of_the_lab_refuses_a_guest(ada):
    routes = [
        (method.upper(), path.replace("{", "").replace("}", ""))
        for path, methods in ada.get("/api/openapi.json")["paths"].items()
        for method in methods
        if path.startswith("/api/lab")
    ]
    assert len(routes) > 8
    for method, path in [*routes, *(("GET", f"/lab{at}") for at in ("", "/runs/1/report"))]:
        with refused("forbidden", "for the host"):
            ada.call(method, path)


def test_rule_sets_are_rules_files_under_any_name(new_site):
    site = new_site()
    host, folder = site.host(), site.folder / "lab" / "rule-sets"
    names = ["../<b>con</b>\n#", "con", "CON!", "春"]
    saved = [save(host, name, overwhelm=3) for name in names]
    assert [each["name"] for each in saved] == ["../<b>con</b> #", *names[1:]]
    files = [Rules.from_toml(path.read_bytes()) for path in folder.iterdir()]
    assert files == [Rules(overwhelm=3)] * 4
    assert save(host, "con", overwhelm=3) == saved[1]
    with refused("conflict", "already a rule set called con"):
        save(host, "Con")
    with refused("invalid", "overwhelm must be 2 to 9"):
        save(host, "Odd", overwhelm=1)
    with refused("invalid", "needs a name"):
        save(host, " ")

    path = f"/api/lab/rule-sets/{saved[1]['id']}"
    host.call("PUT", path, json={"name": "Con", "rules": {"players": 3}})
    for other in (saved[0], saved[2], saved[3]):
        host.call("DELETE", f"/api/lab/rule-sets/{other['id']}")
    with refused("not-found"):
        host.call("DELETE", f"/api/lab/rule-sets/{saved[0]['id']}")
    (folder / "My own.toml").write_text("Retreat = off", encoding="utf-16")
    (folder / "typo.toml").write_text("retreet = false")
    site.restart()
    changed, own, typo = host.get("/api/lab")["rule_sets"]
    assert (changed["name"], changed["rules"]) == ("Con", {"edition": "coast", "players": 3})
    assert (own["name"], own["rules"]["retreat"]) == ("My own", False)
    assert (typo["rules"], "line 1: unknown option" in typo["error"]) == (None, True)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (order(), "Choose a rule set"),
        (order(A={}, B={"overwhelm": 4}), "A and B are the same rules"),
        (order(A={"tiles": "3 flower"}), "cannot be laid"),
        (order(bots="my_bot.py:Mine", A={}), "The bots are level:1 to"),
        (order() | {"start": sample("coast.txt")}, "that game is over"),
        (order() | {"start": "draw"}, "line 1"),
        (order(**{f"Set {n}": {"round_limit": n} for n in range(1, 10)}), "at most 8 rule sets"),
        (order(games=0, A={}), "games"),
    ],
)
def test_a_run_that_makes_no_sense_is_refused(site, body, words):
    host = site.host()
    with refused("invalid", words):
        start(host, body)
    assert host.get("/api/lab/runs") == {"runs": []}


def test_without_the_extra_it_says_what_to_install(site, monkeypatch):
    monkeypatch.setitem(extras._MODULES, "lab", ("not_installed",))
    host = site.host()
    assert ".[lab]" in host.get("/api/lab")["missing"]
    with refused("unavailable", ".[lab]"):
        start(host, order(A={}))


def test_the_estimate_grows_with_the_games(site):
    host = site.host()
    few, many = (
        host.call("POST", "/api/lab/estimate", json=order(games, A=SHORT, B=OWN)).json()["seconds"]
        for games in (10, 1_000_000)
    )
    assert 0 < few < many / 5


def test_a_failed_run_says_why_and_can_be_tried_again_or_removed(new_site, no_child):
    site = new_site()
    host = site.host()
    run = start(host, order(A={}))
    assert eventually(lambda: host.get(run)["state"] == "failed")
    assert host.get(run)["error"] == "the disk is full"
    with refused("invalid", "can only grow"):
        host.call("POST", f"{run}/resume", json={"games": 3})
    host.call("POST", f"{run}/resume", json={"games": 9})
    assert host.get(run)["games"] == 9
    with refused("not-found", "no report yet"):
        host.call("GET", f"{run.removeprefix('/api')}/report")
    host.call("DELETE", run)
    assert list((site.folder / "lab" / "runs").iterdir()) == []


def test_a_run_that_ended_early_reports_on_its_games_and_can_still_go_on(
    new_site, in_this_process, monkeypatch
):
    def with_room_for(games):
        def keep_or_fail(run, played):
            if run.length() == games:
                raise ValueError("the disk is full")
            keep(run, played)

        monkeypatch.setattr(Run, "keep", keep_or_fail)

    def after(verb):
        host.call("POST", f"{run}/{verb}", json={})
        assert eventually(lambda: host.get(run)["state"] in {"stopped", "failed", "done"})
        return host.get(run)

    host, keep = new_site().host(), Run.keep
    with_room_for(0)
    run = start(host, order(4, Brief=SHORT))
    assert eventually(lambda: host.get(run)["state"] == "failed")
    assert not host.get(run)["can_report"]
    with refused("conflict", "no games yet"):
        after("report")

    with_room_for(3)
    now = after("resume")
    assert [now[key] for key in ("state", "done", "total", "can_report")] == ["failed", 3, 4, True]
    now = after("report")
    assert [now[key] for key in ("state", "error", "so_far", "games")] == ["stopped", None, 3, 4]
    assert now["findings"]
    assert not now["can_report"]
    page = host.call("GET", now["report"]).text
    assert "'name': 'Brief'" in page
    assert "stopped after 3 of 4 games" in page

    with_room_for(9)
    now = after("resume")
    assert (now["state"], now["so_far"]) == ("done", None)
    with refused("conflict", "has its report"):
        host.call("POST", f"{run}/report")


def test_a_run_that_is_extended_and_stopped_keeps_its_findings_and_its_count(
    new_site, in_this_process, monkeypatch
):
    async def never(*_):
        await asyncio.Event().wait()

    host = new_site().host()
    run = start(host, order(2, Brief=SHORT))
    assert eventually(lambda: host.get(run)["state"] == "done")
    findings = host.get(run)["findings"]
    monkeypatch.setattr(queue, "play_in_child", never)
    for verb in ("resume", "resume", "stop", "stop"):  # each is clicked twice
        host.call("POST", f"{run}/{verb}", json={"games": 8})
        now = host.get(run)
        assert [now[key] for key in ("done", "total", "side_games", "so_far")] == [2, 8, 2, 2]
        assert (now["findings"], now["can_report"]) == (findings, False)


def test_a_report_goes_before_the_run_that_is_playing(new_site, monkeypatch):
    begun = []

    async def play(folder, *_):
        begun.append(folder.name)
        if not Plan.load(folder).so_far:
            await asyncio.Event().wait()

    monkeypatch.setattr(queue, "play_in_child", play)
    site = new_site()
    host = site.host()
    long, stopped = (start(host, order(A={})) for _ in range(2))
    records = site.folder / "lab" / "runs" / stopped.rpartition("/")[2] / "records"
    shutil.copytree(SAMPLE.parent / "run" / "records", records)
    assert eventually(lambda: begun)
    host.call("POST", f"{stopped}/stop")
    host.call("POST", f"{stopped}/report")
    assert eventually(lambda: len(begun) == 3)
    assert [f"/api/lab/runs/{name}" for name in begun] == [long, stopped, long]
    assert host.get(stopped)["state"] == "stopped"


def test_a_position_is_played_on_and_its_run_can_be_extended(new_site, in_this_process):
    site = new_site()
    host, begun = site.host(), Game.from_record(sample("components.txt"))
    run = start(host, order(2) | {"start": begun.to_record()})
    assert eventually(lambda: host.get(run)["state"] == "done")
    host.call("POST", f"{run}/resume", json={"games": 3})
    assert eventually(lambda: host.get(run)["state"] == "done")
    games = [Game.from_record(path.read_bytes()) for path in site.folder.rglob("records/*/*.txt")]
    assert [game.history[: len(begun.history)] for game in games] == [begun.history] * 3
    report = host.call("GET", host.get(run)["report"])
    assert "data-served" in report.text
    assert report.headers["content-security-policy"] == reporting.CSP


def test_the_stored_files_of_version_1_open_and_a_damaged_run_is_passed_over(new_site, tmp_path):
    lab = shutil.copytree(SAMPLE, tmp_path / "data" / "lab")
    [plan] = lab.glob(f"runs/*/{PLAN}")
    timeless = json.dumps(json.loads(plan.read_text()) | {"created": math.nan})
    for name, text in {"cut": "{", "timeless": timeless}.items():
        (lab / "runs" / name).mkdir()
        (lab / "runs" / name / PLAN).write_text(text)
    host = new_site().host()
    [saved], [run] = host.get("/api/lab")["rule_sets"], host.get("/api/lab/runs")["runs"]
    assert (saved["name"], saved["rules"]["reserve_castles"]) == ("A third castle", 3)
    assert [side["name"] for side in run["rule_sets"]] == ["Standard", "A third castle"]
    assert (run["state"], run["games"], run["bots"]) == ("done", 20, "easy")
    assert run["findings"][0]["question"]


def test_a_run_from_before_an_upgrade_keeps_its_report_and_can_be_played_anew(
    new_site, no_child, tmp_path
):
    [folder] = shutil.copytree(SAMPLE, tmp_path / "data" / "lab").glob("runs/*")
    shutil.copy(SAMPLE.parent / "run" / "experiment.json", folder)
    host, run = new_site().host(), f"/api/lab/runs/{folder.name}"
    before = host.get(run)
    assert "an earlier release" in before["outdated"]
    with refused("conflict", "No games can be added"):
        host.call("POST", f"{run}/resume", json={"games": 80})
    new = host.get("/api" + host.call("POST", f"{run}/repeat").json()["url"])
    assert (new["rule_sets"], new["games"], new["outdated"]) == (before["rule_sets"], 20, None)
    assert host.get(run) == before


def wait_for_games(host, run, games):
    """A child takes seconds of processor time to start, which a busy machine makes minutes."""
    deadline = time.monotonic() + 300
    while (now := host.get(run))["done"] < games:
        assert now["error"] is None
        assert time.monotonic() < deadline, now
        time.sleep(0.2)


def test_a_run_stops_with_a_killed_server_goes_on_with_the_next_and_can_be_stopped(tmp_path):
    server = ServerProcess(tmp_path, SPRING_KINGDOM_LAB_NICENESS="1")
    host = Browser(server.url)
    try:
        host.follow(server.host_url)
        run = start(host, order(50_000, Own=OWN))
        folder = server.data_dir / "lab" / "runs" / run.rpartition("/")[2]
        wait_for_games(host, run, 1)
        second = start(host, order(A=SHORT))
        assert (host.get(run)["state"], host.get(second)["state"]) == ("playing", "waiting")
        host.call("POST", f"{second}/stop")
        if sys.platform != "win32":
            parent = psutil.Process(server._process.pid)
            assert [child.nice() for child in parent.children()] == [min(parent.nice() + 1, 19)]
        server.stop(crash=True)
        assert eventually(lambda: not is_claimed(folder))
        kept = {path: path.stat().st_mtime_ns for path in folder.glob("records/*/*.txt")}

        server.start()
        wait_for_games(host, run, len(kept) + 1)
        host.call("POST", f"{run}/stop")
        assert not is_claimed(folder)
        assert [each["state"] for each in host.get("/api/lab/runs")["runs"]] == ["stopped"] * 2
        assert kept == {path: path.stat().st_mtime_ns for path in kept}
        assert Game.from_record(min(kept).read_text("utf-8")).rules == Rules(**OWN)
    finally:
        host.close()
        server.stop()
