"""The rules pages say what the engine does, for whichever rules they are given."""

import re

import pytest

from spring_kingdom import Rules
from spring_kingdom._pages import rules_page
from spring_kingdom._rulebook.diagrams import diagrams
from spring_kingdom._rules.rules import OPTIONS

COMMON_RULINGS = {
    *("win", "players", "cards", "hidden", "tile", "lake", "castle-owner", "edges", "room"),
    *("quiet-limit", "round-limit"),
}
OWN_RULINGS = {
    "coast": {"recycle", "must-deploy", "one-attack", "reserve", "relocate", "out"},
    "prisoners": {
        *("spacing", "replace", "captor", "pass", "exchange", "reshuffle", "extra-turn"),
        *("first-prisoners", "first-castle", "contact"),
    },
}


def prose(rules):
    """The page's words, without its pictures and without the options that it merely lists."""
    text = rules_page(rules).split('<section id="goal">')[1].split('<section id="options">')[0]
    return " ".join(re.sub(r"<svg.*?</svg>|<[^>]+>", "", text, flags=re.DOTALL).split())


@pytest.mark.parametrize("edition", Rules.edition.allowed)
def test_every_ruling_is_marked_once(edition):
    marked = re.findall(r'id="ruling-([a-z-]+)"><b>Ruling', rules_page(Rules(edition=edition)))
    assert sorted(marked) == sorted(COMMON_RULINGS | OWN_RULINGS[edition])


@pytest.mark.parametrize(
    ("edition", "option"),
    [
        pytest.param(edition, option, id=f"{edition}-{option.name}")
        for option in OPTIONS
        for edition in option.defaults
        if option is not Rules.edition
    ],
)
def test_every_option_changes_the_text(edition, option):
    standard = prose(Rules(edition=edition))
    other = next(value for value in option.allowed if value != option.defaults[edition])
    assert prose(Rules(edition=edition, **{option.name: other})) != standard


def test_a_variant_has_its_own_numbers_and_lacks_what_it_turns_off():
    text = prose(Rules(castles_to_win=6, overwhelm=9, retreat=False, reserve_castles=1))
    assert "Join 6 castles" in text
    assert "it has 9 units or more" in text
    assert "starts with 1 castle in reserve" in text
    assert "retreat" not in text.lower()


@pytest.mark.parametrize(("castles", "overwhelm"), [(3, 2), (4, 4), (6, 9)])
def test_the_examples_that_follow_the_rules_show_what_their_captions_say(castles, overwhelm):
    shown = diagrams(Rules(castles_to_win=castles, overwhelm=overwhelm))
    win = shown["victory"]
    assert (win.before.outcome, win.after.outcome.winner) == (None, 1)
    assert [len(area.castles) for area in win.after.areas() if area.seat == 1] == [castles]
    assert len(shown["overwhelming"].before.targets(1)) == overwhelm + 1


def test_the_fixed_examples_show_what_their_captions_say():
    shown = diagrams(Rules())
    gates = shown["gates"].before.sample(0)
    entered = {move.space for move in gates.legal_moves() if move.kind == "deploy"}
    assert entered & set(shown["gates"].before.castles()) == set(shown["gates"].marks)
    assert set(shown["domination"].before.targets(1)) == {"B3", "B4"}
    assert not shown["standoff"].before.targets(1)
    assert shown["income"].before.income(1) == 2
    assert set(shown["retreat"].before.targets(2)) == {"A1", "A2"}
    assert {unit.seat for unit in shown["retreat"].after.units().values()} == {2}
    assert shown["advance"].after.units()["B3"] == (1, "sword")
    assert shown["surrender"].after.piles(2).prisoners[1].sword == 2
    assert shown["capture"].after.piles(1).prisoners[2].shield == 1
