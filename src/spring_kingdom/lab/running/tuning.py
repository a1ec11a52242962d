"""Searching the options for the fewest changes that meet some aims, and testing the pick afresh.

The best of many trials is partly the luckiest, so its own games never vouch for it.
"""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, product
from typing import NamedTuple

from spring_kingdom._rules import OPTIONS, Rules, Value, idle_options
from spring_kingdom._util import digest
from spring_kingdom.lab.changes import Changes, changed, changes_from, name_of
from spring_kingdom.lab.experiments import Description, Experiment, skill
from spring_kingdom.lab.games import Lineup
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.variants import run_within, save_runs

Space = Mapping[str, Sequence[Value]]  # the values that each option may take

_FIXED = ("edition", "players", "tile", "drawing")  # another is another game, or another box
_FEW_VALUES = 8
_SINGLE = 0.7  # of the trials may go to single changes
_CHANGE_COST = 0.25  # so that, of two rule sets about as good, the smaller change wins
_FEWEST_TO_DROP = 30  # games


class Judgement(NamedTuple):
    """How far a trial is from the aims: 0 or less if it meets them all."""

    miss: float
    least_miss: float  # if its games were unlucky
    hints: Sequence[Changes] = ()  # what its report would call worth trying


def usual_space(rules: Rules, kept: Collection[str] = ()) -> Space:
    """Every option that does something, has only a few values, and needs no new components."""
    return {
        option.name: option.allowed
        for option in OPTIONS
        if option.name not in (*_FIXED, *kept, *idle_options(rules))
        and len(option.allowed) <= _FEW_VALUES
    }


def cost(miss: float, changes: int) -> float:
    """Lower is better. Of those that meet the aims, the fewest changes win, whatever the margin."""
    return max(miss, _CHANGE_COST * miss / (1 + abs(miss))) + _CHANGE_COST * changes


class Search:
    """Proposes single changes, and then builds on the best.

    The same costs give the same proposals, which is how a search resumes.
    """

    def __init__(
        self, base: Rules, space: Space, can_play: Callable[[Rules], object] = bool
    ) -> None:
        self._base, self._space, self._can_play = base, space, can_play
        self.costs: dict[Rules, float] = {}
        self.hints: Sequence[Changes] = ()

    def proposals(self, trials: int) -> Iterator[Rules]:
        """New rule sets. Put each one's cost in `costs` before asking for the next."""
        start = {n: _nearest(values, getattr(self._base, n)) for n, values in self._space.items()}
        while len(self.costs) < trials:
            is_early = len(self.costs) < _SINGLE * trials
            singles = self._singles(start) if is_early else ()
            everything = (dict(zip(start, v, strict=True)) for v in product(*self._space.values()))
            candidates = chain([start], singles, self._built_on(start), everything)
            new = (r for r in map(self._rules, candidates) if r and r not in self.costs)
            if (rules := next(new, None)) is None:
                return
            yield rules

    def _singles(self, start: Changes) -> Iterator[Changes]:
        hinted = (h for h in self.hints if all(v in self._space.get(n, ()) for n, v in h.items()))
        yield from (start | hint for hint in hinted)
        yield from self._steps(start)

    def _built_on(self, start: Changes) -> Iterator[Changes]:
        """The best with each change that helped, then a step further, and then the next best."""
        ranked = [
            {name: getattr(rules, name) for name in start}
            for rules in sorted(self.costs, key=self.costs.__getitem__)
        ]
        changes = [{n: v for n, v in each.items() if v != start[n]} for each in ranked]
        helpful = changes[: changes.index({}) if {} in changes else None]
        for best in ranked:
            yield from (best | other for other in helpful)
            yield from sorted(self._steps(best), key=lambda step: _differing(step, start))

    def _steps(self, values: Changes) -> Iterator[Changes]:
        """A number goes one up or down, and any other option to any other value."""
        for name, allowed in self._space.items():
            near = allowed
            if type(allowed[0]) is int and values[name] in allowed:
                place = allowed.index(values[name])
                near = allowed[max(place - 1, 0) : place + 2]
            yield from (values | {name: value} for value in near)

    def _rules(self, values: Changes) -> Rules | None:
        with suppress(ValueError):  # such as tiles that cannot be laid with this contact
            # A change that does nothing would waste a trial, and be named in the pick.
            idle = idle_options(changed(self._base, values))
            rules = changed(self._base, {n: v for n, v in values.items() if n not in idle})
            return rules if self._can_play(rules) else None
        return None


def _differing(one: Changes, other: Changes) -> int:
    return sum(value != other[name] for name, value in one.items())


def _nearest(values: Sequence[Value], wanted: Value) -> Value:
    def distance(value: Value) -> int:
        if isinstance(value, int) and isinstance(wanted, int):
            return abs(value - wanted)
        return value != wanted

    return min(values, key=distance)


@dataclass(frozen=True)
class Tuning:
    """What to search, and how hard."""

    base: Experiment
    space: Space
    trials: int
    games: int  # in each trial that is not dropped
    confirming_games: int
    confirming_bots: Lineup | None = None  # or else stronger ones than the trials'

    def __post_init__(self) -> None:
        if "edition" in self.space:
            raise ValueError("an edition only says where the options start, so tune one at a time")
        if math.prod(map(len, self.space.values())) < 2:
            raise ValueError("name two values or more to choose from, like reserve_castles=0..4")
        self._fresh(self.base.rules)  # so that bots which do not fit are refused before any game

    def described(self) -> Description:
        """What tells this search from every other. More trials or games are the same search."""
        space = {name: list(values) for name, values in self.space.items()}
        return self.base.described() | {"kind": "tune", "options": space}

    def run(self, playtest: Playtest, judge: Callable[[NamedRun], Judgement]) -> list[NamedRun]:
        """The trials in order, then the base and the pick on fresh seeds."""
        base, method = self.base.rules, self.base.method
        search = Search(base, self.space, lambda rules: Experiment(rules, method))
        trials = min(self.trials, math.prod(map(len, self.space.values())))
        runs, standing = list[NamedRun](), dict[Rules, float]()
        stages = [n for n in (self.games // 4, self.games // 2) if n >= _FEWEST_TO_DROP]
        for rules in search.proposals(trials):
            run = run_within(playtest, Experiment(rules, method))
            changes, done = len(changes_from(base, rules)), playtest.done
            for games in (*stages, self.games):
                trial = NamedRun(self._name(rules), run, games, "trial")
                to_come = (trials - len(runs)) * self.games - games + 2 * self.confirming_games
                playtest.done = done
                playtest.fill([trial], to_come)
                judged = judge(trial)
                if cost(judged.least_miss, changes) > min(standing.values(), default=math.inf):
                    break
            runs.append(trial)
            search.costs[rules] = cost(judged.miss, changes)
            search.hints = search.hints or judged.hints
            if trial.games == self.games:
                standing[rules] = search.costs[rules]
        if not runs:
            raise ValueError("none of the rule sets to be searched can be played")
        finalists = {base: "baseline"} | {min(standing, key=standing.__getitem__): "pick"}
        for rules, role in finalists.items():
            fresh = self._fresh(rules)
            run = run_within(playtest, fresh, f"fresh-{digest(fresh.method.bots)[:4]}-")
            runs.append(NamedRun(self._name(rules), run, self.confirming_games, role))
        playtest.fill(runs[-len(finalists) :])
        save_runs(playtest.folder, runs)
        return runs

    def _fresh(self, rules: Rules) -> Experiment:
        bots = self.confirming_bots or tuple(map(skill.stronger, self.base.method.bots))
        return Experiment(rules, replace(self.base.method, bots=bots)).on_fresh_seeds("confirming")

    def _name(self, rules: Rules) -> str:
        return name_of(changes_from(self.base.rules, rules)) or "no change"


def never_in_play(rules: Rules, space: Space) -> dict[str, str]:
    """The options to be searched that no choice of the others brings into play, and why."""
    values = {name: [value] for name, value in rules.options().items()} | dict(space)
    return {
        option.name: case.why
        for option in OPTIONS
        for case in option.idle
        if option.name in space
        and case.when.keys() <= values.keys()
        and all(
            case.holds(dict(zip(case.when, each, strict=True)))
            for each in product(*(values[name] for name in case.when))
        )
    }
