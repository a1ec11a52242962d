"""The rules pages say what the engine does, for whichever rules they are given."""

import re

import pytest

from spring_kingdom import Rules
from spring_kingdom._pages import rules_page
from spring_kingdom._rulebook.book import rulebook, text_of
from spring_kingdom._rulebook.diagrams import DIAGRAMS
from spring_kingdom._rules import OPTIONS, idle_options, spell
from tests.game.games import mixed_rules

TEMPLATE = "src/spring_kingdom/_rulebook/templates/book.xml"
EDITIONS = [Rules(edition=edition) for edition in Rules.edition.allowed]
MIXES = [mixed_rules(seed) for seed in range(12)]
COMMON_RULINGS = {
    *("win", "players", "cards", "hidden", "tile", "lake", "castle-owner", "third-player"),
    *("must-deploy", "one-attack", "contact", "edges", "room", "quiet-limit", "round-limit"),
}
OWN_RULINGS = {
    "coast": {"recycle", "reserve", "relocate", "out"},
    "prisoners": {
        *("spacing", "replace", "captor", "exchange", "reshuffle", "extra-turn"),
        *("first-prisoners", "first-castle"),
    },
}


def prose(rules):
    """The chapters' words. The table of options, which merely lists them, is not among these."""
    return str(text_of(rules).find("chapters"))


def changed(rules, option):
    """These rules with each of a few values of an option."""
    values = (
        option.allowed if len(option.allowed) < 7 else (*option.allowed[:3], option.allowed[-1])
    )
    return {value: Rules(**rules.options() | {option.name: value}) for value in values}


@pytest.mark.parametrize("rules", EDITIONS, ids=repr)
def test_every_ruling_is_marked_once_and_an_edition_has_no_house_rule(rules):
    page = rules_page(rules)
    marked = re.findall(r'id="ruling-([a-z-]+)"><b>Ruling', page)
    assert sorted(marked) == sorted(COMMON_RULINGS | OWN_RULINGS[rules.edition])
    assert "House rule" not in page


@pytest.mark.parametrize(
    "option", [o for o in OPTIONS if o is not Rules.edition], ids=lambda o: o.name
)
def test_an_option_changes_the_text_unless_it_is_idle(option):
    for base in (*EDITIONS, *MIXES[:5]):
        texts = {}
        for value, rules in changed(base, option).items():
            texts.setdefault(prose(rules), []).append(spell(value))
        if option.name in idle_options(base):
            assert len(texts) == 1, f"{TEMPLATE} speaks of {option.name}, which is idle in {base}"
        else:
            alike = max(texts.values(), key=len)
            assert len(alike) == 1, (
                f"the rules read the same with {option.name} = {' or '.join(alike)}: "
                f"say what it does in {TEMPLATE}. The rest was {base}"
            )


@pytest.mark.parametrize("option", [o for o in OPTIONS if o.house], ids=lambda o: o.name)
def test_a_house_rule_is_marked_as_one(option):
    base = next(r for r in (Rules(), Rules(players=3)) if option.name not in idle_options(r))
    for value, rules in changed(base, option).items():
        marked = [node.name for node in text_of(rules).walk() if node.tag == "house"]
        expected = [option.name] * (value != getattr(Rules(), option.name))
        assert marked == expected, f'{TEMPLATE} needs one <house name="{option.name}">'
        if expected:
            in_play = rules
    assert f'id="house-{option.name}"><b>House rule' in rules_page(in_play)


def test_the_edition_changes_nothing_but_the_title():
    for rules in (*EDITIONS, *MIXES):
        assert len(set(map(prose, changed(rules, Rules.edition).values()))) == 1


@pytest.mark.parametrize(
    ("word", "is_in_play"),
    [
        ("retreat", lambda r: r.retreat),
        ("advance", lambda r: r.advance),
        ("reserve", lambda r: r.reserve_castles),
        ("income", lambda r: r.drawing == "income"),
        ("replac", lambda r: r.replace),
        ("prisoner", lambda r: r.capture or r.starting_prisoners),
        ("exchang", lambda r: r.exchange != "off" and (r.capture or r.starting_prisoners)),
    ],
)
def test_only_what_is_in_play_is_spoken_of(word, is_in_play):
    for rules in (*EDITIONS, *MIXES):
        why = f"{TEMPLATE} must say '{word}' just when that is in play, and does not for {rules}"
        assert (word in prose(rules).lower()) == bool(is_in_play(rules)), why


def test_a_variant_has_its_own_numbers():
    text = prose(Rules(castles_to_win=6, overwhelm=9, reserve_castles=1))
    assert "Join 6 castles" in text
    assert "it has 9 units or more" in text
    assert "starts with 1 castle in reserve" in text


def test_the_page_is_named_as_the_book_is():
    assert "<title>Rules of the Coast edition" in rules_page(Rules())
    assert "<title>Rules of a variant of Coast" in rules_page(Rules(capture=True))


def test_the_table_has_the_options_that_are_on_or_changed_and_none_that_is_idle():
    book = rulebook(Rules(drawing="blind", retreat=False, max_draw=2))
    rows = {setting.label: (setting.value, setting.usual) for setting in book.settings}
    assert rows["Drawing"] == ("dealt blind", "chosen, by income")
    assert (rows["Retreat"], rows["Hand size"]) == (("off", "on"), ("3", ""))
    assert not rows.keys() & {"Largest draw", "Capture", "Slow start", "First turn"}
    assert book.title == "A variant of Coast"
    assert rulebook(Rules(hand_size=5, players=4)).title == "The Coast edition"


def check_diagrams(rules, shown):
    """Each shows what its caption says."""
    win = shown.pop("victory")
    assert (win.before.outcome, win.after.outcome.winner) == (None, 1)
    assert [len(a.castles) for a in win.after.areas() if a.seat == 1] == [rules.castles_to_win]
    assert len(shown.pop("overwhelming").before.targets(1)) == rules.overwhelm + 1
    gates = shown.pop("gates")
    entered = {move.space for move in gates.before.sample(0).legal_moves() if move.kind == "deploy"}
    assert entered & set(gates.before.castles()) == set(gates.marks)
    assert set(shown.pop("domination").before.targets(1)) == {"B3", "B4"}
    assert not shown.pop("standoff").before.targets(1)
    assert (shown["first_tile"].before.rules, shown["island"].before.turn) == (rules, 1)
    if defence := shown.get("defence"):
        assert (defence.before.targets(1), defence.before.castles()) == (("B1",), ("B4",))
    if income := shown.get("income"):
        assert income.before.income(1) == min(2, rules.max_draw)
    if retreat := shown.get("retreat"):
        assert set(retreat.before.targets(2)) == {"A1", "A2"}
        assert {unit.seat for unit in retreat.after.units().values()} == {2}
    if advance := shown.get("advance"):
        assert advance.after.units()[advance.after.castles()[0]] == (1, "sword")
    if surrender := shown.get("surrender"):
        assert surrender.after.events()[0].removed.keys() == {"A1", "A2"}
        assert surrender.after.events()[0].captor == (2 if rules.capture else None)
    if capture := shown.get("capture"):
        assert capture.after.piles(1).prisoners[2].shield == 1
        assert capture.after.castles()[0] not in capture.after.units()


def test_the_diagrams_show_what_their_captions_say_under_any_rules():
    drawn = set()
    for rules in (*EDITIONS, *MIXES, Rules(castle_defence=2, overwhelm=9, capture=True)):
        shown = rulebook(rules).diagrams
        drawn |= shown.keys()
        check_diagrams(rules, shown)
    assert drawn == DIAGRAMS.keys()


def test_a_fixed_island_takes_the_place_of_the_setup():
    words = prose(Rules(island="1sw* . . */. . . 2bo*/~ * 1sh 2sh"))
    assert "tile" in prose(Rules())
    assert "tile" not in words
