"""Writing and reading the designer's own tiles and decks."""

import pickle
import re
import tomllib
from pathlib import Path

import pytest

from spring_kingdom import Game, Rules, RulesError
from spring_kingdom._cli.options import chosen_rules
from spring_kingdom._rules.rules import box_of, tiles_needed
from tests.game.samples import assert_saved_whole, sample

PAGE = (Path(__file__).parents[2] / "docs" / "components.md").read_text("utf-8")
HOOKS = Rules(tiles="5 flower, 4 X.X.X/.X")
ELLS = Rules(tiles="XXX/X", grid="square")


@pytest.mark.parametrize(
    "typed",
    [
        '"5 flower, 4 X.X.X/.X"',
        "5 Flowers; 4 x.x.x / .x..",
        "“5 × flower + 4 x #.#.#/.#”  # as a word processor saves it",
        "'5 .X.X/X.X.X/.X.X, 4 of 0,0 1,0 2,0 0,1'",
        '["5 flower", "4 #.#.#/.#"]',
        '[\r\n  "5 flower",  # the first starts\r\n  "4 X.X.X/.X",\r\n]',
        '"""\n5 flower\n4 of\n   X X X\n    X\n"""',
        "'''\n5:\n\t # #\n\t# # #\n\t # #\n\n4 x\no o o\n o'''  # drawn",
    ],
)
def test_a_set_is_read_however_it_is_typed(typed):
    rules = Rules.from_toml(f"tiles = {typed}\noverwhelm = 4\n")
    assert rules == HOOKS
    assert rules.tiles == "5 flower, 4 X.X.X/.X"


@pytest.mark.parametrize(
    "tiles", ["xxx/x..", "X X X\nX", "X X X\nX . .", " XXX\n X", [["XXX", "X"]], "5,5 6,5 7,5 5,6"]
)
def test_a_square_picture_may_be_spaced_out(tiles):
    assert Rules(tiles=tiles, grid="square") == ELLS


def test_components_are_options_only_when_they_are_set():
    plain = Rules(tiles="", grid="hex", flip_tiles=False)
    assert (plain, plain.tiles, plain.flip_tiles, plain.bows) == (Rules(), "", False, 12)
    rules = Rules(bows=14, swords=10, flip_tiles=True, tiles="9 oblong, XXX/X")
    assert (rules.tile, rules.grid, rules.shields) == ("custom", "square", 12)
    assert rules.options().keys() ^ plain.options().keys() == {
        *("tile", "tiles", "grid", "flip_tiles", "swords", "bows")
    }
    assert tomllib.loads(rules.to_toml()) == rules.options()
    copies = Rules(**rules.options()), Rules.from_toml(rules.to_toml()), eval(repr(rules))
    assert {rules, pickle.loads(pickle.dumps(rules)), *copies} == {rules}


LOPSIDED = "X.X.X.X.X.X.X.X/{}X"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"tiles": "X"}, 'tile 1 ("X") has 1 space; a tile has 2 to 9'),
        ({"tiles": "oblong, XXXXX/XXXXX"}, 'tile 2 ("XXXXX/XXXXX") has 10 spaces'),
        ({"tiles": "X./.X", "grid": "square"}, "is in pieces"),
        ({"tiles": "XX/XXX/XX"}, 'like .X.X/X.X.X; for squares, set grid = "square"'),
        ({"tiles": "flower, square"}, "is of the square grid, but this set is of the hex grid"),
        ({"tiles": "9 tulips"}, "is not flower, rhombus, triangle, square or oblong, nor a pic"),
        ({"tiles": "9 X X X"}, "write each gap as a dot"),
        ({"tiles": ["XXX", ".XX"], "grid": "square"}, "looks like one row of a tile"),
        ({"tiles": "0,0 1,0 0,0"}, "has a position twice"),
        ({"tiles": "flower, 0 triangle"}, "has a count of 0"),
        ({"tiles": "flower, 3"}, "tile 2 has a count but no shape"),
        ({"tiles": ", ;"}, "has no tile"),
        ({"tiles": 7}, "tiles must be text"),
        ({"tiles": "8 flower"}, "Coast for 2 players takes 9 tiles with the starting tile, and"),
        ({"tiles": "10 flower, 15 rhombus"}, "has 130 spaces in all, and the most is 128"),
        ({"tiles": "flower", "tile": "square"}, 'leave out tile = "square"'),
        ({"grid": "square"}, "grid is square, but the flower tile is not"),
        ({"swords": 3}, "swords must be 4 to 30, not 3"),
        (
            {"tiles": [f"{'X.' * n}X/{'.' * k}X" for n in (4, 5, 6) for k in (1, 3, 5, 7, 9)]},
            "has 15 different shapes; the most is 12",
        ),
        (
            {"tiles": [LOPSIDED.format("." * k) for k in (1, 3, 5, 15)], "flip_tiles": True}
            | {"players": 4},
            "over 16,384 ways to lay one tile",
        ),
    ],
)
def test_a_set_that_cannot_be_played_says_why(options, words):
    with pytest.raises(RulesError, match=re.escape(words)):
        Rules(**options)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('players = 3\n\ntiles = "9 flower"', "line 3: tiles cannot be laid: Coast for 3 players"),
        ('\ntiles = """\nX X\nplayers = 3', "line 2: tiles has a bracket or quote that is not"),
        ('tiles = [\n"flower",\n]\nplayers = 9', "line 4: players must be"),
        ("\ngrid = square", "line 2: grid is square"),
    ],
)
def test_a_fault_in_a_file_has_its_line(text, words):
    with pytest.raises(RulesError, match=re.escape(words)):
        Rules.from_toml(text)


@pytest.mark.parametrize("edition", Rules.edition.allowed)
@pytest.mark.parametrize("players", Rules.players.allowed)
def test_the_smallest_set_that_is_accepted_is_laid_to_its_last_tile(edition, players):
    needed = tiles_needed(Rules(edition=edition, players=players))
    game = Game(Rules(edition=edition, players=players, tiles=f"{needed} flower"), seed=1)
    while game.view(None).in_setup:
        game.play(game.legal_moves()[0])
    assert list(game.view(None).tiles_left().values()) == [0]


def test_shapes_that_can_be_laid_alike_are_one_kind():
    def kinds(**options):
        box = box_of(Rules(tiles="4 XXX/X, 3 X/X/XX, 2 XXX/..X, XX", grid="square", **options))
        return [(kind.number, len(kind.ways)) for kind in box.kinds]

    assert kinds() == [(7, 4), (2, 4), (None, 2)]
    assert kinds(flip_tiles=True) == [(9, 8), (None, 2)]


def test_a_setting_replaces_the_tiles_of_a_file(tmp_path):
    own, named = tmp_path / "own.toml", tmp_path / "named.toml"
    own.write_text('grid = "square"\ntiles = """\nXXX\nX\n"""\nbows = 12\n')
    named.write_text('tile = "oblong"\n')
    assert chosen_rules(own, ["tile=triangle"]) == Rules(tile="triangle", bows=12)
    assert chosen_rules(own, ["tiles=", "cards_per_suit=5"]) == Rules(cards_per_suit=5, bows=12)
    assert chosen_rules(named, ["tiles=5 flower, 4 X.X.X/.X"]) == HOOKS


def test_the_manuals_examples_are_what_it_says():
    square, drawn, fixed = map(Rules.from_toml, re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL))
    assert len(Game(fixed).view(None).spaces()) == 11
    assert [(len(k.cells), k.number) for k in box_of(square).kinds] == [(6, 5), (4, 6), (2, None)]
    assert drawn.tiles == "3 flower, 4 X.X.X/.X, 2 .X.X/X.X/.X"


def test_a_stored_record_with_components_still_opens():
    game = Game.from_record(sample("components.txt"))
    assert (game.rules.tiles, game.rules.bows) == ("4 X.X.X/.X, 2 flower, 3 triangle", 14)
    assert_saved_whole(game, sample("components.txt"))
