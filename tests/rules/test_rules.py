"""The options: their defaults, their ranges and their errors."""

import enum
import re
import tomllib

import numpy as np
import pytest

from spring_kingdom import Rules, RulesError
from spring_kingdom._rules.rules import OPTIONS

# Stored games rely on these for the options that they do not name, so they may never change.
SHARED = {
    "players": 2,
    "tile": "flower",
    "tile_contact": 2,
    "cards_per_suit": 12,
    "overwhelm": 4,
    "castles_to_win": 4,
    "quiet_limit": 25,
    "round_limit": 100,
    "min_draw": 0,
    "max_draw": 4,
    "hand_size": 3,
    "recycle": True,
}
HOUSE = {"founding_order": "round", "first_turn": "first", "slow_start": False, "castle_defence": 0}
COAST = ["castle_spacing", "extra_tiles", "relocate", "retreat", "advance", "must_attack"]
PRISONERS = ["starting_prisoners", "neutral_castle", "guest_garrison", "replace", "capture"]


def test_the_defaults_of_coast():
    own = {"drawing": "income", "reserve_castles": 2, "exchange": "off", "extra_turn_cost": 0}
    switches = dict.fromkeys(COAST, True) | dict.fromkeys(PRISONERS, False)
    expected = SHARED | HOUSE | own | switches | {"edition": "coast"}
    assert Rules().options().items() >= expected.items()


def test_the_defaults_of_prisoners():
    own = {"drawing": "blind", "reserve_castles": 0, "exchange": "instead", "extra_turn_cost": 4}
    switches = dict.fromkeys(COAST, False) | dict.fromkeys(PRISONERS, True)
    assert Rules(edition="prisoners").options().items() >= (SHARED | HOUSE | own | switches).items()


def test_every_rule_set_has_every_option():
    names = [option.name for option in OPTIONS]
    assert list(Rules().options()) == list(Rules(edition="prisoners").options()) == names


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_allowed_values_survive_real_toml_and_repr(option):
    for edition in option.defaults:
        for value in option.allowed[:5] + option.allowed[-1:]:
            rules = Rules(**{"edition": edition} | {option.name: value})
            assert getattr(rules, option.name) == value
            assert tomllib.loads(rules.to_toml()) == rules.options()
            assert Rules.from_toml(rules.to_toml()) == eval(repr(rules)) == rules


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"edition": "sea"}, 'edition must be "coast" or "prisoners", not "sea"'),
        ({"players": 1}, "players must be 2 to 4, not 1"),
        ({"players": "3"}, 'players must be 2 to 4, not "3"'),
        ({"players": 3.0}, "players must be 2 to 4, not 3.0"),
        ({"min_draw": True}, "min_draw must be 0 or 1, not true"),
        ({"retreat": 1}, "retreat must be true or false, not 1"),
        ({"tile": ["square"]}, '"square" or "oblong", not [\'square\']'),
        ({"edition": "prisoners", "extra_turn_cost": 1}, "must be 0, 2, 3 or 4, not 1"),
        ({"castle_defence": 3}, "castle_defence must be 0 to 2, not 3"),
        ({"self": 1}, 'unknown option "self"; the options are edition, players,'),
    ],
)
def test_a_bad_option_is_named_with_what_is_allowed(options, words):
    with pytest.raises(RulesError, match=re.escape(words)):
        Rules(**options)


def test_numpys_values_and_enums_become_plain_ones():
    edition = enum.StrEnum("Edition", ["prisoners"]).prisoners
    rules = Rules(edition=edition, players=np.int64(3), tile=np.str_("square"))
    assert repr(rules) == "Rules(edition='prisoners', players=3, tile='square')"


def test_rules_are_frozen_values():
    rules = Rules(players=3, overwhelm=4)
    assert len({rules, Rules(overwhelm=4, players=3), Rules(players=3), Rules()}) == 2
    with pytest.raises(AttributeError, match="frozen"):
        rules.players = 2
    with pytest.raises(AttributeError, match="frozen"):
        del rules.players
