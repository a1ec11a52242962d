"""What the lab page has ordered, and what it needs of the report. Both are in the run's folder."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from spring_kingdom._rules import Rules, Value
from spring_kingdom._util import write_text
from spring_kingdom.lab.experiments.experiment import Experiment, Method

PLAN, RESULT, SERVED = "plan.json", "result.json", "served.html"
THREAD = "thread.txt"
TRIALS = 40  # of `tune`, unless a command says


def cannot_go_on(reason: str) -> str:
    """What the page says of a run that today's bots did not play."""
    return f"No games can be added to those of this run, because {reason}."


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    def save(self, path: Path) -> None:
        write_text(path, self.text())

    def text(self) -> str:
        return self.model_dump_json(indent=2) + "\n"


class RuleSet(_Stored):
    """A rule set as it was when the run was ordered."""

    name: str
    options: dict[str, Value]

    def rules(self) -> Rules:
        return Rules(**self.options)


class Plan(_Stored):
    """To `play` one rule set is to simulate it, and several are compared with the first."""

    version: Literal[1] = 1
    created: float
    sides: tuple[RuleSet, ...]
    games: int  # of each
    bots: str
    task: Literal["play", "audit", "tune"] = "play"
    aims: dict[str, float | list[float]] | None = None  # of `tune`
    start: str | None = None  # a record, from whose end every game begins
    state: Literal["waiting", "stopped", "failed", "done"] = "waiting"
    error: str | None = None
    so_far: bool = False  # report on the games that there are, and stay stopped
    shared: bool = False  # play nothing, and report on the games that are linked in THREAD

    @property
    def only_reports(self) -> bool:
        return self.so_far or self.shared

    @staticmethod
    def load(folder: Path) -> "Plan":
        """It raises if the file is damaged, or names rules that this release does not have."""
        plan = Plan.model_validate_json((folder / PLAN).read_bytes())
        for rule_set in plan.sides:
            rule_set.rules()
        return plan

    def experiments(self) -> list[Experiment]:
        method = Method((self.bots,))
        method = method if self.start is None else method.starting_from(self.start)
        return [Experiment(rule_set.rules(), method) for rule_set in self.sides]


class Suggested(_Stored):
    """A change that is worth trying."""

    changes: dict[str, Value]
    words: str
    why: str


class Answer(_Stored):
    """One of the report's findings."""

    question: str
    answer: str
    detail: str
    tone: str
    evidence: tuple[str, ...] = ()
    worth_trying: tuple[Suggested, ...] = ()


class Figures(_Stored):
    """The few figures of a rule set that people's games can stand beside."""

    rules: dict[str, Value]
    players: list[str]
    finished: int
    wins: list[int]
    draws: int
    median_turns: float | None


class SavedReport(_Stored):
    """What a server needs of a report."""

    version: Literal[1] = 1
    findings: tuple[Answer, ...]
    games: int | None = None  # that it is on, if it says
    side_games: int = 0
    notes: tuple[str, ...] = ()  # on what was found in a thread, and what was left out
    figures: tuple[Figures, ...] = ()  # of the bots' whole games
    pick: RuleSet | None = None  # of `tune`
    policy: str  # the page's content security policy, which a later release's would not fit
