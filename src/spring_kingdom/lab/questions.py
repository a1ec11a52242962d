"""The questions that the lab answers. The commands and the lab's page ask them here too.

What needs the `lab` extra is imported late, so that a server can list runs without it.
"""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from spring_kingdom._rules import SECONDS_A_TURN, Rules, Value
from spring_kingdom._util import digest, require, usable_cores
from spring_kingdom.bots import TIME_LIMIT, names_in
from spring_kingdom.lab.changes import changed, changes_from, name_of
from spring_kingdom.lab.experiments import (
    TRIALS,
    Description,
    Experiment,
    Method,
    checked_start,
    has_edited_files,
)
from spring_kingdom.lab.workers import Cluster, Threads, connected

if TYPE_CHECKING:
    import polars as pl

    from spring_kingdom.lab.reporting import Report, Reporter
    from spring_kingdom.lab.running import Listener, NamedRun, Playtest, Variant

GAMES, MOST_GAMES = 400, 1_000_000
TRIAL_GAMES = 120
PICK = "pick.toml"


class Settings(TypedDict, total=False):
    """What every question takes. One that is left out, or None, has the commands' default."""

    bots: str | Sequence[str] | None
    seed: int | None
    rotate: bool
    quick_setup: bool
    random_tiles: int | None
    start: str | bytes | None  # a record or a position, as `--from`
    pace: float
    time_limit: float
    workers: int | None
    scheduler: str | None
    out: str | Path | None
    name: str  # the rule set's, for the report
    command: str  # for the report to quote
    listener: "Listener"


@dataclass(frozen=True)
class Result:
    """A question's games and its report, which are in `folder`."""

    folder: Path
    runs: "list[NamedRun]" = field(repr=False)
    report: "Report" = field(repr=False)

    @property
    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return self.report.summary

    @cached_property
    def games(self) -> "pl.DataFrame":
        """A row for each game, but those of side matches. Several runs are told by `rule_set`."""
        import polars as pl

        main = [run for run in self.runs if run.role != "skill"]
        frames = (
            run.rows(games).with_columns(rule_set=pl.lit(name), role=pl.lit(role))
            for name, run, games, role in main
        )
        return pl.concat(frames).drop(() if main[1:] else ("rule_set", "role")).collect()

    @property
    def page(self) -> Path:
        """The report, as one HTML file."""
        from spring_kingdom.lab.reporting import PAGE

        return self.folder / PAGE

    @property
    def pick(self) -> Rules | None:
        """The rules that `tune` found."""
        return self.runs[-1].run.experiment.rules if self.runs[-1].role == "pick" else None


def simulate(
    rules: Rules | None = None,
    *,
    games: int = GAMES,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """Play one rule set many times, and a side match that asks whether skill pays."""
    experiment = _experiment(rules, settings, games)
    from spring_kingdom.lab import running

    play = partial(
        running.simulate, main=experiment, games=games, skill_games=skill_games, rivals=skill_bots
    )
    return _answer(experiment.described(), play, settings)


def compare(
    *rule_sets: Rules | Mapping[str, Rules], games: int = GAMES, **settings: Unpack[Settings]
) -> Result:
    """Play two or more on the same seeds, each against the first. A dictionary names them."""
    named: list[tuple[str, Rules]] = []
    for each in rule_sets:
        if isinstance(each, Mapping):
            named += ((name, _checked(rules)) for name, rules in each.items())
        else:
            words = name_of(changes_from(named[0][1], _checked(each))) if named else "baseline"
            named.append((words or "the same", _checked(each)))
    if len(named) < 2:
        raise ValueError("a comparison needs two rule sets or more")
    return _compared("compare", named, games, settings)


def sweep(
    rules: Rules | None,
    grid: Mapping[str, Iterable[Value]],
    *,
    games: int = GAMES,
    **settings: Unpack[Settings],
) -> Result:
    """Play every combination of some options' values, on the same seeds."""
    base = _experiment(rules, settings, games).rules
    if texts := [name for name, values in grid.items() if isinstance(values, str)]:
        raise TypeError(f"the values of {texts[0]} must be a list, not text")
    cells = [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
    if len(cells) < 2:
        raise ValueError("name two values or more to sweep")
    return _compared("sweep", [(name_of(c), changed(base, c)) for c in cells], games, settings)


def audit(
    rules: Rules | None = None,
    *,
    games: int = GAMES,
    skill_games: int | None = None,
    skill_bots: tuple[str, str] | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """Play a rule set without each of its rules in turn, and rank them by what that changes."""
    experiment = _experiment(rules, settings, games)
    from spring_kingdom.lab import running

    variants = running.audited(experiment, games)
    play = partial(
        running.audit,
        variants=variants,
        method=experiment.method,
        skill_games=skill_games,
        rivals=skill_bots,
    )
    return _answer(running.described("audit", variants, experiment.method), play, settings)


def tune(
    rules: Rules | None = None,
    options: Mapping[str, Sequence[Value]] | None = None,
    *,
    aims: Mapping[str, Any] | None = None,
    trials: int = TRIALS,
    games: int = TRIAL_GAMES,
    confirm_games: int | None = None,
    confirm_bots: str | Sequence[str] | None = None,
    **settings: Unpack[Settings],
) -> Result:
    """Search for the fewest changes that meet some aims, and test the pick afresh."""
    base = _experiment(rules, settings, games)
    from spring_kingdom.lab import reporting, running

    wanted = reporting.Aims.stated(aims)
    tuning = running.Tuning(
        base,
        options or running.usual_space(base.rules),
        _counted("trials", trials),
        games,
        _counted("confirm_games", confirm_games or min(4 * games, MOST_GAMES)),
        None if confirm_bots is None else _lineup(confirm_bots),
    )
    play = partial(tuning.run, judge=partial(reporter_of(settings).judgement, wanted))
    return _answer(tuning.described() | {"aims": wanted.described()}, play, settings)


def compare_variants(
    kind: str, variants: "list[Variant]", method: Method, settings: Settings
) -> Result:
    """`compare` or `sweep`, where some of the rule sets may be earlier runs."""
    from spring_kingdom.lab import running

    play = partial(running.play_variants, variants=variants, method=method)
    return _answer(running.described(kind, variants, method), play, settings)


def method_of(settings: Settings, earlier: Method | None = None) -> Method:
    """What the settings say, and for the rest the usual or an earlier run's."""
    require("lab")
    if unknown := settings.keys() - Settings.__annotations__.keys():
        raise TypeError(f"the lab has no setting {min(unknown)}")
    method = earlier.today() if earlier else Method()
    bots, seed, tiles = settings.get("bots"), settings.get("seed"), settings.get("random_tiles")
    method = replace(
        method,
        bots=method.bots if bots is None else _lineup(bots),
        seed=method.seed if seed is None else seed,
        plays_setup=method.plays_setup and not settings.get("quick_setup"),
        random_tiles=method.random_tiles if tiles is None else tiles,
        rotates=method.rotates or settings.get("rotate", False),
    )
    if (start := settings.get("start")) is None:
        return method
    if settings.get("quick_setup") or tiles:
        raise ValueError("--from takes the setup from its record")
    return method.starting_from(start)


def reporter_of(settings: Settings) -> "Reporter":
    from spring_kingdom.lab.reporting import Reporter

    pace = settings.get("pace", float(SECONDS_A_TURN))
    return Reporter(pace, settings.get("command", ""), settings.get("name", ""))


def _compared(
    kind: str, named: Sequence[tuple[str, Rules]], games: int, settings: Settings
) -> Result:
    method = method_of(settings)
    from spring_kingdom.lab.running import Variant

    variants = [Variant(name, rules, _counted("games", games)) for name, rules in named]
    return compare_variants(kind, variants, method, settings)


def _experiment(rules: Rules | None, settings: Settings, games: int) -> Experiment:
    method = method_of(settings)
    _counted("games", games)
    if rules is None:
        rules = checked_start(method.start)[0] if method.start else Rules()
    return Experiment(_checked(rules), method)


def _checked(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, not {type(rules).__name__}")
    return rules


def _counted(name: str, number: int) -> int:
    if not (isinstance(number, int) and 1 <= number <= MOST_GAMES):
        raise ValueError(f"{name} must be 1 to {MOST_GAMES:,}, not {number!r}")
    return number


def _lineup(bots: str | Sequence[str]) -> tuple[str, ...]:
    return names_in(bots if isinstance(bots, str) else ",".join(bots))


def _answer(
    description: Description, play: "Callable[[Playtest], list[NamedRun]]", settings: Settings
) -> Result:
    from spring_kingdom.lab.running import Listener, open_playtest

    folder, listener = _folder_for(description, settings), settings.get("listener", Listener())
    most, time_limit = settings.get("workers"), settings.get("time_limit", TIME_LIMIT)
    with ExitStack() as stack:
        workers: Threads | Cluster = Threads(most or usable_cores(), time_limit)
        if (scheduler := settings.get("scheduler")) is not None:
            workers = stack.enter_context(connected(scheduler, most, time_limit))
        playtest = stack.enter_context(open_playtest(folder, description, workers, listener))
        runs = play(playtest)
        playtest.tell("reporting")
        result = Result(folder, runs, reporter_of(settings).of(description, runs))
        pick = {PICK: result.pick.to_toml()} if result.pick else {}
        result.report.save(folder, {**pick, **listener.reported(result.report)})
    return result


def _folder_for(description: Description, settings: Settings) -> Path:
    """`out`, or a folder named after the experiment, so that the same question finds it again."""
    if out := settings.get("out"):
        return Path(out).expanduser()
    name = f"{description['kind']}-{digest(json.dumps(description).encode())[:8]}"
    folder, version = Path("lab", name), 1
    while has_edited_files(folder):  # files that a bot reads only in play are no part of the name
        version += 1
        folder = Path("lab", f"{name}-{version}")
    return folder
