"""Between `Rules` and OpenSpiel's parameters."""

from collections.abc import Mapping
from itertools import pairwise

from spring_kingdom._rules import COMPONENTS, OPTIONS, Rules, Value

# A parameter has one default, which gives it its type. A component's is empty, 0 or false.
DEFAULTS: dict[str, Value] = {
    **{option.name: next(iter(option.defaults.values())) for option in OPTIONS},
    **{option.name: type(getattr(Rules(), option.name))() for option in COMPONENTS},
}
_BY_EDITION = {option.name for option in OPTIONS if len(set(option.defaults.values())) > 1}


def rules_of(parameters: Mapping[str, Value]) -> Rules:
    """The rules of parameters that OpenSpiel has filled in. Each edition keeps its own defaults."""
    meant = _BY_EDITION.intersection(_given(list(parameters)))
    return Rules(**{k: v for k, v in parameters.items() if k in meant or v != DEFAULTS[k]})


def parameters_of(rules: Rules) -> dict[str, Value]:
    """The parameters of these rules. A comma would end a value in the game's name."""
    return rules.options() | ({"tiles": rules.tiles.replace(", ", "+")} if rules.tiles else {})


def _given(names: list[str]) -> list[str]:
    """OpenSpiel lists the parameters that it was given in order, and then the others in order.

    Nothing else tells `must_attack=True` in Prisoners from the default that Coast has. The two runs
    always show there, since `edition` is in the first, and Coast's `advance` in the second.
    """
    ends = (end for end, (name, after) in enumerate(pairwise(names), start=1) if after < name)
    return names[: next(ends, 0)]
