"""The examples in docs/api.md and docs/records.md run, and their tables agree with the code."""

import re
from pathlib import Path

import pytest

import spring_kingdom
from spring_kingdom import Game, Move, Rules, View
from spring_kingdom._game.move import _EXAMPLES
from spring_kingdom._rules.rules import ALL_OPTIONS
from spring_kingdom._rules.tiles import TILES
from tests.engine.helpers import ending, play

DOCS = Path(__file__).parent.parent.parent / "docs"
API, RECORDS = ((DOCS / name).read_text("utf-8") for name in ("api.md", "records.md"))


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def first_column(page, heading):
    """What is in backticks at the start of each table row under a heading."""
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall("`(.*?)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", section)))


@pytest.mark.parametrize("code", blocks(API, "python"), ids=["game", "deals", "view", "analysis"])
def test_the_python_examples_run_with_their_assertions(code):
    assert "assert " in code
    exec(code, {})


@pytest.mark.parametrize("kind", [Rules, Game, Move, View])
def test_the_api_page_lists_exactly_the_public_members(kind):
    public = {name for name in dir(kind) if not name.startswith("_")}
    listed = {member.partition("(")[0] for member in first_column(API, kind.__name__)}
    assert listed == public - {option.name for option in ALL_OPTIONS}


def test_it_lists_every_other_public_name_as_an_error():
    documented = {"Rules", "Game", "Move", "View", *first_column(API, "Errors")}
    assert documented == set(spring_kingdom.__all__)


def test_the_record_the_position_and_the_rules_file_are_as_described():
    [record], [position], [toml] = (
        blocks(RECORDS, kind) for kind in ("record", "position", "toml")
    )
    game = Game.from_record(record)
    assert (ending(game), game.names) == ((1, "resigned"), {1: "Red", 2: "Blue"})
    game = play(Game.from_position(position), "deploy bow B2")
    assert (ending(game), len(game.view(1).neighbours("B2"))) == ((1, "castles"), 6)
    assert Rules.from_toml(toml) == Rules(players=3, tile="oblong", retreat=False)


def test_the_notation_has_every_kind_of_move_and_tile():
    moves = [text for text in first_column(RECORDS, "Notation") if text not in TILES]
    assert [str(Move.parse(text)) for text in moves] == moves
    assert [Move.parse(text).kind for text in moves] == list(_EXAMPLES)
    for name, tile in TILES.items():
        cells = " ".join(f"{q},{r}" for q, r in tile.cells)
        assert f"| `{name}` | {tile.grid} | {cells} |" in RECORDS
