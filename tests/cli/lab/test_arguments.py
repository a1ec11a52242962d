"""What the lab's commands make of the words that they are given."""

import re
from pathlib import Path

import pytest

from spring_kingdom import Rules
from spring_kingdom._cli.lab.values import range_in, share_in, space_in
from spring_kingdom._cli.lab.variants import compared, swept
from spring_kingdom.lab.experiments.experiment import Method
from tests.cli.lab.tools import command
from tests.lab.helpers import ROOT


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate reserve_castles=3", "Put --set before"),
        ("simulate --edition prisoners", "--set edition=VALUE"),
        ("compare --reserve-castles=3", "--set reserve_castles=VALUE"),
        ("simulate Reserve-Castles=3", "Put --set before"),
        ("report my games", "Put quotes round"),
    ],
)
def test_a_slip_of_usage_gets_its_cure(line, words):
    assert words in " ".join(command(line, 2).stderr.replace("│", " ").split())


def test_what_sides_mean():
    def sides(*words, settings=None):
        return [(name, rules) for name, rules, _ in compared(words, settings, None)]

    Path("mine.toml").write_text('edition = "prisoners"\nplayers = 3\nhand_size = 4')
    mine, table = Rules.from_toml(Path("mine.toml").read_text()), Rules(players=3)
    assert sides("mine.toml") == [
        ("standard", Rules(edition="prisoners", players=3)),
        ("mine", mine),
    ]
    assert sides("Overwhelm=3, retreat=off", settings=["players=3"]) == [
        ("standard", table),
        ("overwhelm=3, retreat=false", Rules(players=3, overwhelm=3, retreat=False)),
    ]
    assert sides("mine.toml", "overwhelm=3")[1][1].options() == mine.options() | {"overwhelm": 3}
    assert [name for name, _ in sides("mine.toml", "mine.toml")] == ["mine", "mine (2)"]
    editions = swept(["edition", "players=2,4"], None, None, 5, Method())
    assert editions[3] == ("edition=prisoners, players=4", Rules(edition="prisoners", players=4), 5)


@pytest.mark.parametrize(
    ("settings", "recorded", "name"),
    [
        (["edition=prisoners", "players=4"], None, "standard"),
        ([f"overwhelm={Rules().overwhelm}"], None, "standard"),
        (["overwhelm=2"], None, "baseline"),
        (["island=1sw* . . */. . . 2bo*"], None, "baseline"),
        (None, Rules(overwhelm=2), "as recorded"),
        (["overwhelm=3"], Rules(overwhelm=2), "baseline"),
    ],
)
def test_a_changed_baseline_is_not_named_after_other_rules(settings, recorded, name):
    assert compared(["slow_start=on"], settings, None, recorded)[0].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_side_has_the_name_that_it_was_saved_under(encoding, end):
    Path("rules-1.toml").write_bytes(f"# Name: Château  3{end}overwhelm = 3{end}".encode(encoding))
    assert compared(["rules-1.toml"], None, 5)[1] == ("Château 3", Rules(overwhelm=3), 5)


def test_a_saved_file_takes_only_its_own_changes_to_another_edition():
    Path("mine.toml").write_text(Rules(overwhelm=3, capture=True).to_toml())
    _, moved = compared(["mine.toml", "edition=prisoners"], None, None)
    assert moved.source == Rules(edition="prisoners", overwhelm=3)


def test_values_as_people_type_them():
    for text in ("0..3", "0-3", "0 to 3", "3,2, 0,0", "0,2–3"):
        assert space_in([f"extra-turn-cost={text}"]) == {"extra_turn_cost": [0, 2, 3]}
    cut = ["overwhelm", "=", "3,", "4", "tile=square,", "oblong,", "retreat"]
    assert space_in(cut) == {
        "overwhelm": [3, 4],
        "tile": ["square", "oblong"],
        "retreat": list(Rules.retreat.allowed),
    }
    assert compared(["overwhelm", "=", "3"], None, None)[1].source == Rules(overwhelm=3)
    assert share_in("", "5") == share_in("", "5 %") == 0.05
    assert range_in("", "20-45") == (20, 45)
    assert range_in("", "45") == (0, 45)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("simulate --bots clever", "unknown bot"),
        ("simulate --bots ,", "no bot is named"),
        ("simulate --bots random,greedy,random", "3 bots for 2 seats"),
        ("simulate --skill-bots random", "two different bots"),
        ("simulate --set overwelm=3", "did you mean overwhelm"),
        ("simulate --bots random --out file", "is a file"),
        ("simulate --bots random --scheduler ''", "needs an address"),
        ("simulate --set smallest_draw=1", "did you mean min_draw"),
        ("compare reserve_castles=3, overwhelm=3", "one rule set or two?"),
        ("compare overwhelm=3,overwhelm=5", "named twice"),
        ("compare", "name what to compare"),
        ("compare absent.toml", "is no file or folder"),
        ("compare . overwhelm=3", "not the folder of a `simulate` run"),
        ("compare players=3 --bots random,greedy", "2 bots for 3 seats"),
        ("sweep overwhelm=3", "two values or more"),
        ("sweep overwhelm=3..12", "must be 2 to 9"),
        ("sweep round_limit", "500 rule sets"),
        ("sweep retreat retreat", "named twice"),
        ("tune --draws 0.05", "could mean 5% or 0.05%"),
        ("tune --minutes 45..20", "or a range"),
        ("tune edition", "one at a time"),
        ("report absent", "no file or folder"),
        ("report .", "no game record"),
    ],
)
def test_bad_input_gets_one_clear_line_and_leaves_nothing(line, words):
    Path("file").touch()
    [message] = command(line, 2).stderr.splitlines()
    assert words in message
    assert list(Path().iterdir()) == [Path("file")]


def test_the_manual_names_every_flag():
    manual = (ROOT / "docs/lab.md").read_text("utf-8")
    for name in ("simulate", "compare", "sweep", "tune", "report"):
        flags = set(re.findall(r"--[a-z-]+", command(f"{name} --help").stdout)) - {"--help"}
        assert len(flags) >= 3
        assert [flag for flag in flags if flag not in manual] == []
