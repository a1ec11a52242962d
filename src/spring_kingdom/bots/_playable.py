"""Which rules a user's bot can play. It may say so, in its class's `playable_rules`."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from spring_kingdom._rules import ALL_OPTIONS, Rules, Value, idle_options, look_up, spell
from spring_kingdom._util import listed

# Other options say all that the first two do, and agents often learn with shorter limits.
_FREE = ("edition", "cards_per_suit", "quiet_limit", "round_limit")
_MOST_NAMED = 3


class UnplayableRules(ValueError):
    """A bot was seated under rules that it says it cannot play."""


class Playable(NamedTuple):
    """Rules are playable if they have all the values of one of these cases."""

    cases: tuple[Mapping[str, Value], ...] = ({},)

    @staticmethod
    def of(declared: object) -> "Playable":
        """From a list of `Rules`, or of dictionaries with the options that matter."""
        if isinstance(declared, Mapping | str) or not isinstance(declared, Iterable):
            declared = [declared]
        if not (cases := tuple(map(_case, declared))):
            raise ValueError("playable_rules is empty, so the bot could play nothing")
        return Playable(cases)

    def allows(self, rules: Rules) -> bool:
        return not self._needs(rules)

    def require(self, rules: Rules, bot: str) -> None:
        if needs := self._needs(rules):
            editions = (Rules(edition=e, players=rules.players) for e in Rules.edition.allowed)
            if len(needs) > _MOST_NAMED and (usual := next(filter(self.allows, editions), None)):
                needs = [f"standard {usual.edition.title()}"]
            elif len(needs) > _MOST_NAMED:
                needs[_MOST_NAMED - 1 :] = [f"{len(needs) - _MOST_NAMED + 1} other changes"]
            raise UnplayableRules(f"{bot} cannot play these rules: it needs {listed(needs, 'and')}")

    def _needs(self, rules: Rules) -> list[str]:
        """The fewest changes that would make these rules playable."""
        changes = (
            [f"{name} = {spell(v)}" for name, v in case.items() if getattr(rules, name) != v]
            for case in self.cases
        )
        return min(changes, key=len)


def playable_by(bot: object) -> Playable:
    return Playable.of(getattr(bot, "playable_rules", {}))


def _case(rules: object) -> dict[str, Value]:
    if isinstance(rules, Rules):
        free = {*_FREE, *idle_options(rules)}
        return {o.name: getattr(rules, o.name) for o in ALL_OPTIONS if o.name not in free}
    if isinstance(rules, Mapping):
        return {name: look_up(str(name), ALL_OPTIONS).check(v) for name, v in rules.items()}
    raise ValueError(f"playable_rules lists Rules or dictionaries, not {type(rules).__name__}")
