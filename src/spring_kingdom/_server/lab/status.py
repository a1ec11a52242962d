"""A run as the page is told of it."""

from functools import cache
from pathlib import Path

from spring_kingdom._server.lab.messages import NamedRules, Run, in_brief
from spring_kingdom.lab import omissions
from spring_kingdom.lab.experiments import (
    DESCRIPTION,
    RESULT,
    Count,
    Method,
    Plan,
    Progress,
    RuleSet,
    SavedReport,
    cannot_go_on,
    description_of,
    parts_of,
    read_progress,
    what_changed,
)


def result_in(folder: Path) -> SavedReport | None:
    try:
        return SavedReport.model_validate_json((folder / RESULT).read_bytes())
    except (OSError, ValueError):
        return None


def count_in(folder: Path) -> Count:
    try:
        return Count.of(parts_of(folder))
    except ValueError:  # going on writes the damaged list of its runs again
        return Count()


def why_outdated(folder: Path, plan: Plan) -> str | None:
    """Why the run can never go on, as after an upgrade."""
    return _why_outdated(folder, plan.bots) if (folder / DESCRIPTION).is_file() else None


@cache  # neither a run's description nor the running code changes
def _why_outdated(folder: Path, bots: str) -> str | None:
    try:
        stored = description_of(folder)
    except ValueError as error:
        return cannot_go_on(str(error))
    reason = stored and what_changed(stored["fingerprints"], Method((bots,)).fingerprints)
    return cannot_go_on(reason) if reason else None


def _named(rule_set: RuleSet) -> NamedRules:
    return NamedRules(name=rule_set.name, rules=in_brief(rule_set.rules()))


def status_of(folder: Path, plan: Plan, is_playing: bool) -> Run:
    """It reads the folder."""
    progress, result = read_progress(folder) or Progress(), result_in(folder)
    state: str = plan.state
    sides = 1 + len(omissions(plan.sides[0].rules())) if plan.task == "audit" else len(plan.sides)
    total, reported = plan.games * sides, result and (result.games, result.side_games)
    if result and (plan.shared or (plan.task != "play" and state == "done")):
        total = result.games or 0
    # An ended run is as its report has it, which saves reading every folder for the list.
    count = (
        Count(total, side_games=result.side_games)
        if result and state == "done"
        else count_in(folder)
    )
    has_news = count.games > 0 and (count.games, count.side_games) != reported
    if plan.task == "tune" and state != "done":  # it lists its runs only at its end
        count, total, has_news = Count(progress.done), progress.total or total, False
    if is_playing and state == "waiting":
        # Until the child has the folder, the progress there is that of an earlier attempt.
        state = progress.state if progress.is_at_work else "starting"
        if plan.only_reports or (progress.state == "done" and count.games >= total):
            state = "reporting"
    url = f"/lab/runs/{folder.name}"
    return Run(
        id=folder.name,
        url=url,
        created=plan.created,
        rule_sets=list(map(_named, plan.sides)),
        games=plan.games,
        bots=plan.bots,
        task=plan.task,
        pick=_named(result.pick) if result and result.pick else None,
        from_position=plan.start is not None,
        shared=plan.shared,
        state=state,
        done=count.games,
        total=total,
        side_games=count.side_games,
        seconds_left=progress.seconds_left if state == "playing" else None,
        error=plan.error,
        findings=list(result.findings) if result else [],
        notes=list(result.notes) if result else [],
        report=f"{url}/report" if result else None,
        so_far=result.games if result and state != "done" else None,
        can_report=has_news and state in ("stopped", "failed"),
        outdated=why_outdated(folder, plan),
    )
