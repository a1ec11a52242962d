"""The benchmark's rule sets must stay wide, unseen in training and fair."""

from collections import Counter
from importlib import import_module
from itertools import product

from spring_kingdom import Rules
from tests.lab.helpers import ROOT


def test_they_span_the_rules_and_seat_both_bots_alike(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    fixtures = import_module("rule_sets").fixtures_of("a", "b", 200, 0, plays_setup=False)
    rule_sets = {fixture.rules for fixture in fixtures}
    assert (len(fixtures), len(rule_sets)) == (200, 20)
    assert all(rules.cards_per_suit % 2 for rules in rule_sets)
    for option in (Rules.tile, Rules.players):
        met = {(rules.edition, rules.options()[option.name]) for rules in rule_sets}
        assert met == set(product(Rules.edition.allowed, option.allowed))
    seats = {
        bot: Counter(
            (f.rules, f.board, i) for f in fixtures for i, b in enumerate(f.lineup) if b == bot
        )
        for bot in "ab"
    }
    assert seats["a"] == seats["b"]
