"""Changes to a rule set: their names, leaving a rule out, and those that may cure a flaw."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from spring_kingdom._rules import OPTIONS, Rules, Value, amended, idle_options, spell
from spring_kingdom._util import RulesError

Changes = dict[str, Value]


class Remedy(NamedTuple):
    """A change that is worth trying, and why it might help. Only a comparison can tell."""

    changes: Changes
    why: str


class _Steps(int):
    """So many places along an option's values, from the one that it has."""


_UP, _DOWN = _Steps(1), _Steps(-1)
# For each flaw, the likeliest first. Each changes one option.
_REMEDIES: dict[str, list[tuple[str, Value, str]]] = {
    "first turn": [
        ("slow_start", True, "The first turn could not yet gain a castle."),
        ("castles_to_win", _UP, "One turn’s start counts for less in a longer race."),
        ("overwhelm", _DOWN, "A seat that is behind could break a route sooner."),
        ("castle_spacing", True, "Castles would take longer to join."),
        ("max_draw", _DOWN, "An early lead would bring fewer cards."),
    ],
    "setup": [
        ("founding_order", "snake", "The last seat would found two castles in a row."),
        ("first_turn", "last", "The last seat would have the first turn."),
        ("guest_garrison", True, "Nobody would place all their own castles."),
        ("castle_spacing", True, "Nobody could found castles side by side."),
        ("tile_contact", 1, "A tile could be laid further from the others."),
    ],
    "draws": [
        ("overwhelm", _DOWN, "Large groups could no longer stand off."),
        ("reserve_castles", _UP, "New castles would open new ways to win."),
        ("castles_to_win", _DOWN, "A win would be nearer."),
        ("replace", True, "A full island would not lock."),
        ("retreat", True, "A stuck group could be lifted."),
    ],
    "haste": [
        ("castles_to_win", _UP, "There would be more to join."),
        ("reserve_castles", _DOWN, "A new castle could not complete a route so often."),
        ("castle_spacing", True, "Castles would take longer to join."),
        ("slow_start", True, "The race would begin a turn later."),
    ],
    "luck": [
        ("hand_size", _UP, "A larger hand leaves less to the deal."),
        ("castles_to_win", _UP, "A longer game has more choices that count."),
        ("drawing", "income", "Cards would be chosen, not dealt."),
    ],
    "runaway": [
        ("overwhelm", _DOWN, "A seat that is behind could strike back sooner."),
        ("reserve_castles", _UP, "Being attacked would bring a castle."),
        ("exchange", "extra", "Prisoners would buy a second unit in a turn."),
        ("max_draw", _DOWN, "A lead would bring fewer cards."),
    ],
    "dragging": [
        ("castles_to_win", _DOWN, "The leader would finish sooner."),
        ("advance", True, "An attack would gain ground too."),
        ("reserve_castles", _UP, "There would be more castles to finish with."),
        ("overwhelm", _DOWN, "A last wall would fall sooner."),
    ],
    "suits": [
        (suit, 12, "The suits would be nearer in number.") for suit in ("swords", "shields", "bows")
    ],
}


def name_of(changes: Mapping[str, Value]) -> str:
    """`overwhelm=3, retreat=false`."""
    spelled = (value if isinstance(value, str) else spell(value) for value in changes.values())
    return ", ".join(f"{name}={value}" for name, value in zip(changes, spelled, strict=True))


def changes_from(base: Rules, rules: Rules) -> Changes:
    return {name: value for name, value in rules.options().items() if value != getattr(base, name)}


def changed(rules: Rules, changes: Mapping[str, Value]) -> Rules:
    return Rules(**amended(rules.options(), changes))


def omissions(rules: Rules) -> list[Changes]:
    """For each rule that is in play, the change that leaves it out."""
    offs = ({o.name: o.without} for o in OPTIONS if o.without is not None)
    return [changes for changes in offs if _does_something(rules, changes)]


def remedies(rules: Rules, *flaws: str) -> Iterator[Remedy]:
    """Those for these flaws that these rules do not have already, each option once."""
    tried = set()
    for name, value, why in (remedy for flaw in flaws for remedy in _REMEDIES[flaw]):
        if isinstance(value, _Steps):
            allowed = getattr(Rules, name).allowed
            place = allowed.index(getattr(rules, name)) + value
            value = allowed[min(max(place, 0), len(allowed) - 1)]  # noqa: PLW2901
        if name not in tried and _does_something(rules, {name: value}):
            tried.add(name)
            yield Remedy({name: value}, why)


def _does_something(rules: Rules, changes: Changes) -> bool:
    with suppress(RulesError):
        other = changed(rules, changes)
        return bool(changes_from(rules, other).keys() - idle_options(other).keys())
    return False
