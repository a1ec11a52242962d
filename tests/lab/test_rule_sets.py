"""The benchmark's rule sets must stay wide and fair."""

from collections import Counter
from importlib import import_module

from spring_kingdom._rules import OPTIONS
from tests.lab.helpers import ROOT


def test_they_span_the_rules_and_seat_both_bots_alike(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    fixtures = import_module("rule_sets").fixtures_of("a", "b", 240, 0, plays_setup=False)
    rule_sets = {fixture.rules for fixture in fixtures}
    assert (len(fixtures), len(rule_sets)) == (240, 40)
    for option in OPTIONS:
        met = {getattr(rules, option.name) for rules in rule_sets}
        assert len(met) >= min(len(option.allowed), 5) or option.name.endswith("_limit")
    seats = {
        bot: Counter(
            (f.rules, f.board, i) for f in fixtures for i, b in enumerate(f.lineup) if b == bot
        )
        for bot in "ab"
    }
    assert seats["a"] == seats["b"]
