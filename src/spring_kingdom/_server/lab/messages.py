"""What the lab page may ask, and what it is told."""

import time
from contextlib import suppress
from dataclasses import field
from itertools import combinations
from typing import Annotated, Any, Literal

from annotated_types import Interval, Len, MaxLen
from pydantic import BaseModel

from spring_kingdom._game import has_record, links_in
from spring_kingdom._play import Body, Invalid, RuleOptions
from spring_kingdom._rules import MAX_NAME, Rules, Value, changes_of
from spring_kingdom._util import RecordError, one_line, read_text
from spring_kingdom.bots import LEVELS, Search, parse, spelt
from spring_kingdom.lab import GAMES, MOST_GAMES, TRIAL_GAMES
from spring_kingdom.lab.experiments import Answer, Plan, RuleSet, checked_start

_MOST_SIMULATIONS = 1_000_000


def _name(text: str) -> str:
    if not (line := one_line(text)):
        raise Invalid("A rule set needs a name.")
    return line


def _built_in(bot: str) -> str:
    """A user's bot is code, which no request may name."""
    with suppress(ValueError):
        named = parse(bot)
        if bot in LEVELS or (isinstance(named, Search) and named.simulations < _MOST_SIMULATIONS):
            return str(named)
    raise Invalid(f"The bots are {spelt(LEVELS)} and search:N.")


Games = Annotated[int, Interval(ge=1, le=MOST_GAMES)]


class NewRules(Body):
    name: Annotated[str, MaxLen(MAX_NAME), _name]
    rules: dict[str, Any]
    """Options that differ from the defaults."""

    def checked(self) -> Rules:
        return Rules(**self.rules)


Share = Annotated[float, Interval(gt=0, lt=1)]


class Aims(Body):
    """As `tune`'s flags, but with shares from 0 to 1."""

    seats: Share | None = None
    draws: Share | None = None
    early: Share | None = None
    minutes: Annotated[list[Annotated[float, Interval(ge=0, le=10_000)]], Len(2, 2)] | None = None

    def stated(self) -> dict[str, float | list[float]]:
        if self.minutes and self.minutes[0] >= self.minutes[1]:
            raise Invalid("The shortest length must be less than the longest.")
        if not (aims := {name: aim for name, aim in vars(self).items() if aim is not None}):
            raise Invalid("Give at least one aim.")
        return aims


class Order(Body):
    rule_sets: Annotated[list[NewRules], MaxLen(8)] = field(default_factory=list)
    games: Games | None = None
    """For each rule set. By default, as many as the command plays."""
    bots: Annotated[str, _built_in] = "medium"
    start: str | None = None
    """A record, from whose end games go on. Without rule sets, they are by its own rules."""
    task: Literal["play", "audit", "tune"] = "play"
    aims: Aims | None = None
    """Of `tune`."""

    def plan(self) -> Plan:
        """With a `start`, it needs the engine."""
        sides, start = (self._compared(), None) if self.start is None else self._from(self.start)
        if self.task != "play" and sides[1:]:
            raise Invalid("Choose just one rule set to audit or to fix.")
        plan = Plan(
            created=time.time(),
            sides=sides,
            games=self.games or (TRIAL_GAMES if self.task == "tune" else GAMES),
            bots=self.bots,
            task=self.task,
            aims=self.aims.stated() if self.aims and self.task == "tune" else None,
            start=start,
        )
        try:
            plan.experiments()
        except ValueError as error:
            raise Invalid(f"The lab cannot play on from that record: {error}") from None
        return plan

    def _compared(self) -> tuple[RuleSet, ...]:
        if not self.rule_sets:
            raise Invalid("Choose a rule set to simulate, or several to compare.")
        chosen = [RuleSet(name=new.name, options=new.checked().options()) for new in self.rule_sets]
        for one, other in combinations(chosen, 2):
            if one.options == other.options:
                both = f"{one.name} and {other.name}"
                raise Invalid(f"{both} are the same rules. Change one of them.")
            if one.name == other.name:
                raise Invalid(f"Two of these rule sets are called {one.name}. Rename one of them.")
        return tuple(chosen)

    def _from(self, record: str) -> tuple[tuple[RuleSet, ...], str]:
        try:
            rules, start = checked_start(record)
        except ValueError as error:
            raise Invalid(f"The lab cannot play on from that record: {error}") from None
        own = RuleSet(name=f"A position of {rules.edition.title()}", options=rules.options())
        return self._compared() if self.rule_sets else (own,), start


def checked_thread(file: bytes) -> str:
    """Its text. One with nothing to report on is refused here, where it can still be mended."""
    try:
        links = list(links_in(text := read_text(file, RecordError)))
    except RecordError as error:
        raise Invalid(f"This cannot be read: {error}.") from None
    if any(link.record for link in links) or has_record(text):
        return text
    if links:
        raise Invalid(f"None of these links is whole. At {links[0].name}: {links[0].fault}.")
    raise Invalid("There is no link to a game in this. One has “#z=” in it.")


class More(Body):
    games: Games | None = None


class SavedRules(BaseModel):
    id: str
    name: str
    rules: RuleOptions | None  # as `in_brief` gives them
    error: str | None  # why a file that was edited by hand cannot be read


class Lab(BaseModel):
    rule_sets: list[SavedRules]
    folder: str
    missing: str | None


class NamedRules(BaseModel):
    name: str
    rules: RuleOptions


class Run(BaseModel):
    id: str
    url: str
    created: float
    rule_sets: list[NamedRules]
    games: int
    bots: str
    task: Literal["play", "audit", "tune"]
    pick: NamedRules | None  # what `tune` found
    from_position: bool
    shared: bool  # people's games, from a thread of links
    state: str
    done: int
    total: int
    side_games: int
    seconds_left: float | None
    error: str | None
    findings: list[Answer]
    notes: list[str]
    report: str | None
    so_far: int | None
    can_report: bool
    outdated: str | None


class Runs(BaseModel):
    runs: list[Run]


class NewRun(BaseModel):
    id: str
    url: str


class Estimate(BaseModel):
    seconds: float


def in_brief(rules: Rules) -> dict[str, Value]:
    """The edition, the players, and what is not standard."""
    return {"edition": rules.edition, "players": rules.players, **changes_of(rules)}
