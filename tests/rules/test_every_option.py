"""Each step of docs/adding-a-rule.md was taken for every option. A failure names the place."""

from random import Random

import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._play.coach import with_its_island
from spring_kingdom._rules import OPTIONS, idle_options
from spring_kingdom._rules.options import spell
from spring_kingdom.bots import quick_setup
from tests.game.games import choose, mixed_rules
from tests.game.test_docs import RECORDS

_SMALL = {"tile": "triangle", "castles_to_win": 4, "overwhelm": 4, "quiet_limit": 0}


def course(rules, seed):
    """What a random game offers at each move, and how it ends."""
    game, random = Game(rules, seed=seed), Random(seed)
    while game.outcome is None:
        yield game.to_move, game.legal_moves()
        game.play(choose(game, random))
    yield game.outcome, game.view(None).piles(1)


def is_same_game(one, other, seed):
    return all(a == b for a, b in zip(course(one, seed), course(other, seed), strict=False))


def changed(rules, **changes):
    return Rules(**rules.options() | changes)


def other_value(option, rules):
    """The least that is not the present one, as low limits are the sooner met."""
    return min((v for v in option.allowed if v != getattr(rules, option.name)), key=_low)


def _low(value):
    return value == 0, value


@pytest.mark.parametrize("name", [option.name for option in OPTIONS if option.name != "edition"])
def test_the_engine_plays_by_it(name):
    option = getattr(Rules, name)
    for seed in range(300):
        rules = mixed_rules(seed, **_SMALL, round_limit=30)
        other = changed(rules, **{name: other_value(option, rules)})
        if name not in idle_options(rules) and not is_same_game(rules, other, seed):
            return
    pytest.fail(f"{name} changes no game: use rules.{name} in _engine/, where the rule applies")


def test_the_manual_lists_it():
    def row(option):
        defaults = map(spell, option.defaults.values())
        meaning = "House rule. " * option.house + option.help
        return (
            f"| {' | '.join([f'`{option.name}`', *defaults, option.describe_allowed(), meaning])} |"
        )

    table = RECORDS.partition("\n### Options\n\n")[2].partition("\n\n")[0]
    rows = list(map(row, OPTIONS))
    lacking = "\n".join(row for row in rows if row not in table)
    assert table.splitlines()[2:] == rows, f"docs/records.md, under Options, needs\n{lacking}"


@pytest.mark.parametrize(
    ("option", "case"),
    [(option, case) for option in OPTIONS for case in option.idle],
    ids=lambda given: getattr(given, "name", ""),
)
def test_an_idle_option_changes_none(option, case):
    for seed in range(4):
        fixed = {n: Random(seed).choice(values) for n, values in case.when.items() if values}
        rules = mixed_rules(seed, **_SMALL | fixed)
        if "island" in case.when:
            rules = with_its_island(quick_setup(rules, seed))
        assert idle_options(rules)[option.name]
        if rules.island and option.name == "tile":
            return  # an island takes its place, so there is no other value to try
        other = changed(rules, **{option.name: other_value(option, rules)})
        assert is_same_game(rules, other, seed), f"in _rules/declaration.py, not so: {case.why}"


def test_the_options_that_each_edition_leaves_idle():
    coast = {"hand_size", "exchange", "extra_turn_cost"}
    assert idle_options(Rules()).keys() >= coast
    assert idle_options(Rules(edition="prisoners")).keys() >= {"min_draw", "max_draw"}
    assert not idle_options(Rules(capture=True, drawing="blind")).keys() & coast
