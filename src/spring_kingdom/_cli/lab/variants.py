"""Which rule sets `compare` and `sweep` were asked about."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path

from spring_kingdom._cli.lab.values import changes_in, rejoined, space_in
from spring_kingdom._cli.options import changed_rules, changes_set
from spring_kingdom._rules import NAMES, Rules, Value, name_in
from spring_kingdom._util import excerpt
from spring_kingdom.lab import GAMES, name_of
from spring_kingdom.lab.experiments import Description, Experiment, Method
from spring_kingdom.lab.reporting import varied
from spring_kingdom.lab.running import Run, Variant

_STANDARD = "standard"
_LARGEST_GRID = 200

_Base = Run | Path | Rules | None  # an earlier run, a file or preset, a record's, or the standard
_Named = tuple[str, Rules | Run]


def earlier_runs(words: Sequence[str]) -> dict[str, Run]:
    paths = {word: Path(word).expanduser() for word in words if word and len(word) < 250}
    return {word: Run.open(path) for word, path in paths.items() if path.is_dir()}


def earlier_method(words: Sequence[str]) -> Method | None:
    """How the first earlier run was played. New games must be played alike to compare with it."""
    return next((run.experiment.method for run in earlier_runs(words).values()), None)


def compared(
    words: Sequence[str],
    settings: list[str] | None,
    games: int | None,
    recorded: Rules | None = None,
) -> list[Variant]:
    """Files, folders and changes. Changes are made to the first side, unless that is one too.

    The rules that are `recorded` in `--from` take the place of the standard ones.
    """
    if not words:
        raise ValueError(
            "name what to compare: changes such as reserve_castles=3, rules files, or runs' folders"
        )
    words = rejoined(words)
    for word, following in pairwise(words):
        if "=" in word and "=" in following and (word.endswith(",") or following.startswith(",")):
            raise ValueError(
                f"are {excerpt(word)} and {excerpt(following)} one rule set or two? "
                "For one, leave out the space between them; for two, the comma"
            )
    runs, shared = earlier_runs(words), changes_set(settings)
    if shared and len(runs) == len(words):
        raise ValueError("--set cannot change the rules of runs that have been played")
    base: _Base = None
    sources: list[_Named] = []
    for word in words:
        if word in runs:
            own: _Base = runs[word]
            sources.append((runs[word].folder.resolve().name, runs[word]))
        elif "=" in word and not word.lower().endswith(".toml"):
            own, changes = None, changes_in(word)
            sources.append((name_of(changes), _varied(base or recorded, shared | changes)))
        else:
            own = _file(word)
            sources.append((name_in(own) if own else word, _varied(own, shared)))
        base = own if len(sources) == 1 else base
    if len(sources) == 1:
        alone = sources[0][1]
        rules = alone.experiment.rules if isinstance(alone, Run) else alone
        table: dict[str, Value] = {"edition": rules.edition, "players": rules.players}
        usual = _varied(recorded, table | shared if base and not recorded else shared)
        sources.insert(0, (_baseline_name(usual, recorded), usual))
    return _sized(sources, games)


def swept(
    words: Sequence[str],
    file: Path | Rules | None,
    settings: list[str] | None,
    games: int | None,
    method: Method,
) -> list[Variant]:
    """Every cell of a grid. An earlier run stands in for its cell; with no grid, each is a cell."""
    runs = earlier_runs(words)
    space = space_in(word for word in words if word not in runs)
    size = math.prod(map(len, space.values())) if space else len(runs)
    if size < 2:
        raise ValueError("name two values or more to sweep, like reserve_castles=0..4")
    if size > _LARGEST_GRID:
        raise ValueError(f"that grid has {size} rule sets, and the most is {_LARGEST_GRID}")
    if not space:
        if file or settings:
            raise ValueError("--rules and --set cannot change runs that have been played")
        return _sized(_named_by_differences(list(runs.values())), games)
    base, shared = file or next(iter(runs.values()), None), changes_set(settings)
    sources: list[_Named] = []
    for values in product(*space.values()):
        cell = dict(zip(space, values, strict=True))
        rules = _varied(base, shared | cell)
        wanted = _settings(Experiment(rules, method))
        earlier = (run for run in runs.values() if _settings(run.experiment) == wanted)
        sources.append((name_of(cell), next(earlier, rules)))
    for word, run in runs.items():
        if not any(source is run for _, source in sources):
            raise ValueError(f"{word} is no cell of this grid: its rules, bots or seed differ")
    return _sized(sources, games)


def _baseline_name(rules: Rules, recorded: Rules | None) -> str:
    """`--set` changes the baseline too, which must then not be judged under the old name."""
    if rules != (recorded or Rules(edition=rules.edition, players=rules.players)):
        return "baseline"
    return "as recorded" if recorded else _STANDARD


def _settings(experiment: Experiment) -> Description:
    return replace(experiment, method=replace(experiment.method, stored={})).described()


def _file(word: str) -> Path | None:
    path = Path(word).expanduser()
    if path.exists() or (word.lower() in NAMES and word.lower() != _STANDARD):
        return path
    if word.lower() != _STANDARD:
        raise ValueError(f"{excerpt(word)} is no file or folder, nor a change like overwhelm=3")
    return None


def _varied(base: _Base, changes: dict[str, Value]) -> Rules:
    return changed_rules(base.experiment.rules if isinstance(base, Run) else base, changes)


def _named_by_differences(runs: Sequence[Run]) -> list[_Named]:
    names = varied([run.experiment.rules for run in runs])
    named: list[_Named] = []
    for run in runs:
        differing = {k: v for k, v in run.experiment.rules.options().items() if k in names}
        named.append((name_of(differing) or run.folder.resolve().name, run))
    return named


def _sized(sources: Sequence[_Named], games: int | None) -> list[Variant]:
    lengths = {source: source.length() for _, source in sources if isinstance(source, Run)}
    usual = next(iter(lengths.values()), 0) or GAMES
    variants, seen = [], Counter[str]()
    for name, source in sources:
        seen[name] += 1
        size = games or (lengths[source] if isinstance(source, Run) else usual)
        if not size:
            raise ValueError(f"{name} has no games yet; say how many to play with --games")
        variants.append(Variant(f"{name} ({seen[name]})" if seen[name] > 1 else name, source, size))
    if any(not isinstance(source, Run) or size > lengths[source] for _, source, size in variants):
        for run in lengths:
            rules = run.folder / "rules.toml"
            run.require_current(f"to play its rules again, name {rules} in its place")
    return variants
