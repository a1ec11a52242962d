"""Searching the options for rules that meet some aims, and then testing the pick afresh.

The best of many trials is partly the luckiest, so its own games never vouch for it.
"""

import math
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import optuna
from optuna.distributions import BaseDistribution, CategoricalDistribution, IntDistribution

from spring_kingdom._rules import OPTIONS, Rules, Value, amended, idle_options
from spring_kingdom._util import RulesError
from spring_kingdom.lab.experiments import Description, Experiment
from spring_kingdom.lab.running.playtest import NamedRun, Playtest
from spring_kingdom.lab.running.variants import name_of, run_within, save_runs

Space = Mapping[str, Sequence[Value]]  # the values that each option may take

_FIXED = ("edition", "players", "tile", "drawing")  # another is another game, or another box
_FEW_VALUES = 8
_SINGLE_CHANGES = 8  # trials that come first, and give the sampler something to go on
_CHANGE_COST = 0.25  # so that, of two rule sets about as good, the smaller change wins
_PROPOSALS = 30  # for each trial; the sampler often names a rule set that has been tried


def usual_space(rules: Rules, kept: Collection[str] = ()) -> Space:
    """Every option that does something, has only a few values, and needs no new components."""
    return {
        option.name: option.allowed
        for option in OPTIONS
        if option.name not in (*_FIXED, *kept, *idle_options(rules))
        and len(option.allowed) <= _FEW_VALUES
    }


def changes_from(base: Rules, rules: Rules) -> dict[str, Value]:
    return {name: value for name, value in rules.options().items() if value != getattr(base, name)}


class Search:
    """Proposes rule sets. The same costs give the same proposals, which is how a search resumes."""

    def __init__(self, base: Rules, space: Space, seed: int) -> None:
        self._base, self._space = base, space
        self.costs: dict[Rules, float] = {}
        self._random = Random(f"{seed:x}")
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        # Optuna is given each value's place in its list, since a list may have gaps.
        self._places = {name: _distribution(values) for name, values in space.items()}
        firsts = self._firsts()
        sampler = optuna.samplers.TPESampler(
            n_startup_trials=len(firsts), seed=self._random.getrandbits(32)
        )
        self._study = optuna.create_study(sampler=sampler)
        for places in firsts:
            self._study.enqueue_trial(places)

    def proposals(self, trials: int) -> Iterator[Rules]:
        """New rule sets. Put each one's cost in `costs` before asking for the next."""
        size = math.prod(map(len, self._space.values()))
        refused: set[tuple[int, ...]] = set()
        repeats = 0
        while len(self.costs) < trials and len(self.costs) + len(refused) < size:
            if repeats > _PROPOSALS * 10:
                return
            if repeats >= 3:  # it has settled, so look elsewhere
                self._study.enqueue_trial(self._nearby() if repeats < _PROPOSALS else self._any())
            trial = self._study.ask(self._places)
            repeats += 1
            try:
                rules = self._rules(trial.params)
            except RulesError:  # such as tiles that cannot be laid with this contact
                refused.add(tuple(trial.params.values()))
                self._study.tell(trial, math.inf)
                continue
            if rules not in self.costs:
                repeats = 0
                yield rules
            self._study.tell(trial, self.costs[rules])

    def _rules(self, places: Mapping[str, int]) -> Rules:
        changes = {name: self._space[name][place] for name, place in places.items()}
        base = self._base.options()
        # A change that does nothing would waste a trial, and be named in the pick.
        idle = idle_options(Rules(**amended(base, changes)))
        return Rules(**amended(base, {n: v for n, v in changes.items() if n not in idle}))

    def _firsts(self) -> list[dict[str, int]]:
        """The base, or as near to it as the space allows, and then single small changes."""
        start = {n: _nearest(values, getattr(self._base, n)) for n, values in self._space.items()}
        steps = [(name, step) for name in start for step in (-1, 1)]
        self._random.shuffle(steps)
        moved = [(name, start[name] + step) for name, step in steps]
        near = [start | {name: at} for name, at in moved if 0 <= at < len(self._space[name])]
        return [start, *near[:_SINGLE_CHANGES]]

    def _nearby(self) -> dict[str, int]:
        name = self._random.choice(list(self._space))
        return self._study.best_params | {name: self._any()[name]}

    def _any(self) -> dict[str, int]:
        return {name: self._random.randrange(len(values)) for name, values in self._space.items()}


def _distribution(values: Sequence[Value]) -> BaseDistribution:
    if type(values[0]) is int:
        return IntDistribution(0, len(values) - 1)
    return CategoricalDistribution(range(len(values)))


def _nearest(values: Sequence[Value], wanted: Value) -> int:
    def distance(value: Value) -> int:
        if isinstance(value, int) and isinstance(wanted, int):
            return abs(value - wanted)
        return value != wanted

    return values.index(min(values, key=distance))


@dataclass(frozen=True)
class Tuning:
    """What to search, and how hard."""

    base: Experiment
    space: Space
    trials: int
    games: int  # in each trial
    confirming_games: int

    def __post_init__(self) -> None:
        if "edition" in self.space:
            raise ValueError("an edition only says where the options start, so tune one at a time")
        if math.prod(map(len, self.space.values())) < 2:
            raise ValueError("name two values or more to choose from, like reserve_castles=0..4")

    def idle(self) -> dict[str, str]:
        """The options to be searched that no choice of the others brings into play, and why."""
        fixed = {name: [value] for name, value in self.base.rules.options().items()}
        space = fixed | dict(self.space)
        return {
            option.name: case.why
            for option in OPTIONS
            for case in option.idle
            if option.name in self.space
            and all({*space.get(name, [""])} <= {*among} for name, among in case.when.items())
        }

    def described(self) -> Description:
        """What tells this search from every other. More trials or games are the same search."""
        space = {name: list(values) for name, values in self.space.items()}
        return self.base.described() | {"kind": "tune", "options": space}

    def run(self, playtest: Playtest, miss: Callable[[NamedRun], float]) -> list[NamedRun]:
        """The trials in order, then the base and the pick on fresh seeds.

        `miss` is how far a run falls short of the aims: 0 or less if it meets them all.
        """
        base, method = self.base.rules, self.base.method
        search, runs = Search(base, self.space, method.seed), list[NamedRun]()
        trials = min(self.trials, math.prod(map(len, self.space.values())))
        for rules in search.proposals(trials):
            run = run_within(playtest, Experiment(rules, method))
            runs.append(NamedRun(self._name(rules), run, self.games, "trial"))
            to_come = (trials - len(runs)) * self.games + 2 * self.confirming_games
            playtest.fill(runs[-1:], to_come)
            search.costs[rules] = cost(miss(runs[-1]), len(changes_from(base, rules)))
        if not runs:
            raise ValueError("none of the rule sets to be searched can be played")
        pick = min(search.costs, key=search.costs.__getitem__)
        finalists = {base: "baseline"} | {pick: "pick"}
        for rules, role in finalists.items():
            fresh = Experiment(rules, method).on_fresh_seeds("confirming")
            run = run_within(playtest, fresh, prefix="fresh-")
            runs.append(NamedRun(self._name(rules), run, self.confirming_games, role))
        playtest.fill(runs[-len(finalists) :])
        save_runs(playtest.folder, runs)
        return runs

    def _name(self, rules: Rules) -> str:
        return name_of(changes_from(self.base.rules, rules)) or "no change"


def cost(miss: float, changes: int) -> float:
    """Lower is better."""
    return miss + _CHANGE_COST * changes
