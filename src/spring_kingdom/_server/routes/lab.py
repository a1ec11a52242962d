"""The lab's routes and pages, for the host only."""

import asyncio
from functools import partial

from fastapi import APIRouter, Depends, Request
from starlette.responses import HTMLResponse, Response

from spring_kingdom._play import Unavailable
from spring_kingdom._server.lab import (
    Estimate,
    Lab,
    More,
    NewRules,
    NewRun,
    Order,
    People,
    Run,
    Runs,
    SavedRules,
    checked_thread,
    linked_games,
    missing_extra,
    on_disk,
    people_beside_bots,
)
from spring_kingdom._server.routes.context import FILE_BODY, Running, host_only
from spring_kingdom._server.routes.pages import page
from spring_kingdom._server.services import Services
from spring_kingdom.lab.experiments import Plan

router = APIRouter(prefix="/lab", dependencies=[Depends(host_only)])
pages = APIRouter(prefix="/lab", dependencies=[Depends(host_only)])


@router.get("")
async def get_lab(services: Running) -> Lab:
    """The saved rule sets, where the lab keeps its files, and any extra that it lacks."""
    rule_sets = await on_disk(services.rule_sets.listed)
    return Lab(rule_sets=rule_sets, folder=str(services.lab_folder), missing=missing_extra())


@router.get("/people")
async def get_people(services: Running) -> People:
    """The host's games and the pasted links, by rule set, with the bots' figures for each."""
    runs = services.lab_runs.by_folder()
    await services.warmup.games_ready()
    linked = await on_disk(lambda: linked_games(runs))
    return await services.database.read(people_beside_bots, linked, runs)


@router.post("/rule-sets", status_code=201)
async def save_rule_set(body: NewRules, services: Running) -> SavedRules:
    """Save a rule set under a new name."""
    return await on_disk(lambda: services.rule_sets.save(body.name, body.checked()))


@router.put("/rule-sets/{saved_id}")
async def change_rule_set(saved_id: str, body: NewRules, services: Running) -> SavedRules:
    """Change or rename a rule set. Its runs keep the rules that they were played by."""
    return await on_disk(lambda: services.rule_sets.save(body.name, body.checked(), saved_id))


@router.delete("/rule-sets/{saved_id}", status_code=204)
async def remove_rule_set(saved_id: str, services: Running) -> None:
    """Delete a rule set's file."""
    await on_disk(partial(services.rule_sets.remove, saved_id))


@router.post("/estimate")
async def estimate_run(body: Order, services: Running) -> Estimate:
    """How long a run would take, from a short trial."""
    return Estimate(seconds=await services.lab_runs.estimate(await _plan(body, services)))


async def _plan(order: Order, services: Services) -> Plan:
    if missing := missing_extra():
        raise Unavailable(missing)
    if order.start is not None:
        await services.warmup.bots_ready()
    return await asyncio.to_thread(order.plan)


@router.post("/runs", status_code=201)
async def start_run(body: Order, services: Running) -> NewRun:
    """Simulate, audit or tune one rule set, or compare several. It waits for earlier runs."""
    return await services.lab_runs.add(await _plan(body, services))


@router.post("/threads", status_code=201, openapi_extra=FILE_BODY)
async def report_on_thread(request: Request, services: Running) -> NewRun:
    """Report on the games that are linked in a text, such as a page of comments."""
    if missing := missing_extra():
        raise Unavailable(missing)
    thread = await asyncio.to_thread(checked_thread, await request.body())
    return await services.lab_runs.add_thread(thread)


@router.get("/runs")
async def list_runs(services: Running) -> Runs:
    """Every run, latest first."""
    runs = await services.lab_runs.statuses(*services.lab_runs.plans)
    return Runs(runs=sorted(runs, key=lambda run: -run.created))


@router.get("/runs/{run_id}")
async def get_run(run_id: str, services: Running) -> Run:
    """How far a run has come, and what it found."""
    [run] = await services.lab_runs.statuses(run_id)
    return run


@router.post("/runs/{run_id}/stop", status_code=204)
async def stop_run(run_id: str, services: Running) -> None:
    """Stop a run, and keep its games."""
    await services.lab_runs.stop(run_id)


@router.post("/runs/{run_id}/resume", status_code=204)
async def resume_run(run_id: str, body: More, services: Running) -> None:
    """Go on with a run that has stopped, failed or ended, perhaps to more games."""
    await services.lab_runs.resume(run_id, body.games)


@router.post("/runs/{run_id}/report", status_code=204)
async def report_so_far(run_id: str, services: Running) -> None:
    """Report on the games that a stopped run has, without playing more."""
    await services.lab_runs.report_so_far(run_id)


@router.post("/runs/{run_id}/repeat", status_code=201)
async def repeat_run(run_id: str, services: Running) -> NewRun:
    """Order the same again as a new run, as when an old one cannot go on."""
    return await services.lab_runs.repeat(run_id)


@router.delete("/runs/{run_id}", status_code=204)
async def remove_run(run_id: str, services: Running) -> None:
    """Delete a run, with its games and its report."""
    await services.lab_runs.remove(run_id)


@pages.get("")
async def lab(request: Request) -> Response:
    return page(request, "lab.html")


@pages.get("/runs/{run_id}")
@pages.get("/runs/{run_id}/")  # where a report's link back leads
async def run_page(request: Request, run_id: str, services: Running) -> Response:
    services.lab_runs.plan(run_id)
    return page(request, "lab.html")


@pages.get("/runs/{run_id}/report")
async def report(run_id: str, services: Running) -> Response:
    html, policy = await services.lab_runs.report(run_id)
    return HTMLResponse(html, headers={"content-security-policy": policy})
