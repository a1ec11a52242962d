"""A report follows the options in play, whichever edition they started from."""

import re

import pytest

from spring_kingdom import Rules
from spring_kingdom.lab.reporting import idle_notes
from spring_kingdom.lab.reporting.comparison import compare, helps
from spring_kingdom.lab.reporting.metrics import rules_in_play
from spring_kingdom.lab.reporting.pages.simulation import seat_chart
from spring_kingdom.lab.reporting.summary import summarise
from tests.lab.reporting.made_up import answer, sample

COAST = {"retreats", "advances", "reserves", "overwhelms"}


@pytest.mark.parametrize(
    ("options", "counted"),
    [
        ({"exchange": "free", "extra_turn_cost": 2}, COAST),
        ({"capture": True, "exchange": "free"}, COAST | {"exchanges", "late_exchanges"}),
        ({"replace": True, "castle_defence": 1}, COAST | {"surrenders", "defences"}),
        ({"edition": "prisoners", "replace": False, "capture": False}, {"exchanges", "overwhelms"}),
    ],
)
def test_the_rules_that_are_counted_are_those_in_play(options, counted):
    assert rules_in_play(Rules(**options)).keys() == counted


def test_fairness_is_told_from_the_seat_that_starts():
    made_up = sample(100, rules=Rules(first_turn="last"), winner=[1, 2])
    assert answer(made_up, "Is it fair").detail.startswith("Seat 2 has the first turn. Seat 2 ")
    chart = str(seat_chart(summarise(made_up)))
    assert re.findall(r"Seat (\d), goes first", chart)[0] == "2"


def test_a_comparison_follows_the_first_turn_to_another_seat():
    usual = sample(900, "usual", winner=[1, 1, 2])
    moved = sample(900, "moved", Rules(first_turn="last"), winner=[1, 2, 2])
    [contrast] = compare([usual, moved]).contrasts
    detail = helps(contrast).detail
    assert "passes from seat 1, which took 67%" in detail
    assert "to seat 2, which takes 67%" in detail


def test_an_idle_option_is_noted_only_if_somebody_asked_for_it():
    editions = [Rules(), Rules(edition="prisoners")]
    assert idle_notes(editions) == idle_notes([Rules(players=4)]) == []
    [note] = idle_notes([Rules()], named=["hand_size"])
    assert note.startswith("Hand size does nothing here. Cards are drawn by income")
    [note] = idle_notes([Rules(hand_size=2), Rules(hand_size=2, drawing="blind")])
    assert "in 1 of the 2 rule sets" in note
