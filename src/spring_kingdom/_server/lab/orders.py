"""What the page may ask the lab to play."""

import time
from contextlib import suppress
from itertools import combinations
from typing import Annotated, Any

from pydantic import AfterValidator, Field, JsonValue

from spring_kingdom._play import Invalid, Unavailable
from spring_kingdom._rules import MAX_NAME, Rules
from spring_kingdom._server.routes.bodies import Body
from spring_kingdom._util import MissingExtra, one_line, require
from spring_kingdom.bots import LEVELS, Level, Search, parse
from spring_kingdom.lab.experiments import Plan, RuleSet

_MOST_SIMULATIONS = 1_000_000


def _name(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError("a rule set needs a name")
    return line


def _built_in(bot: str) -> str:
    """A user's bot is code, which no request may name."""
    with suppress(ValueError):
        named = parse(bot)
        if isinstance(named, Level):
            return named.name
        if isinstance(named, Search) and named.simulations < _MOST_SIMULATIONS:
            return str(named)
    raise ValueError(f"the bots are {', '.join(LEVELS)} and search:N")


Games = Annotated[int, Field(ge=1, le=1_000_000, description="For each rule set.")]


class NewRules(Body):
    name: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_name)]
    rules: dict[str, JsonValue] = Field(description="Options that differ from the defaults.")

    def checked(self) -> Rules:
        options: dict[str, Any] = self.rules
        return Rules(**options)


class Order(Body):
    rule_sets: list[NewRules] = Field(default=[], max_length=8)
    games: Games = 400
    bots: Annotated[str, AfterValidator(_built_in)] = "medium"
    start: str | None = Field(
        default=None, description="In place of rule sets: a record, from whose end games go on."
    )


class More(Body):
    games: Games | None = None


def missing_extra() -> str | None:
    """Why no run can be played in this installation, if none can."""
    try:
        require("lab")
    except MissingExtra as missing:
        return str(missing)
    return None


def plan_of(order: Order) -> Plan:
    """With a `start`, it needs the engine."""
    if missing := missing_extra():
        raise Unavailable(missing)
    if order.start is not None:
        return _from_position(order, order.start)
    if not order.rule_sets:
        raise Invalid("Choose a rule set to simulate, or several to compare.")
    sides = [RuleSet(name=each.name, options=each.checked().options()) for each in order.rule_sets]
    for one, other in combinations(sides, 2):
        if one.options == other.options:
            raise Invalid(f"{one.name} and {other.name} are the same rules. Change one of them.")
        if one.name == other.name:
            raise Invalid(f"Two of these rule sets are called {one.name}. Rename one of them.")
    return Plan(created=time.time(), sides=tuple(sides), games=order.games, bots=order.bots)


def _from_position(order: Order, record: str) -> Plan:
    from spring_kingdom.lab.experiments import Experiment, Method

    if order.rule_sets:
        raise Invalid("A record has its own rules, so give either it or rule sets.")
    try:
        experiment = Experiment.starting_from(record, Method())
    except ValueError as error:
        raise Invalid(f"The lab cannot play on from that record: {error}") from None
    rules = experiment.rules
    return Plan(
        created=time.time(),
        sides=(RuleSet(name=f"A position of {rules.edition.title()}", options=rules.options()),),
        games=order.games,
        bots=order.bots,
        start=experiment.start,
    )
