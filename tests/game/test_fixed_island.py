"""The option `island`: one board in place of the tiles and the setup."""

from random import Random

import pytest

from spring_kingdom import Game, Rules, RulesError
from spring_kingdom._game import link_to, timeline_of
from spring_kingdom._play.coach import with_its_island
from spring_kingdom._rules import amended, caption_of, idle_options
from spring_kingdom.bots import quick_setup
from tests.game.games import choose, mixed_rules

ISLAND = "1sw* . . */. . . 2bo*/~ * 1sh 2sh"


def pieces(view):
    """Each space's contents and neighbours, by where it lies."""
    left, top = min((view.cell(space) for space in view.spaces()), key=lambda cell: cell[::-1])
    return {
        (view.cell(space)[0] - left, view.cell(space)[1] - top): (
            view.units().get(space),
            space in view.castles(),
            len(view.neighbours(space)),
        )
        for space in view.spaces()
    }


@pytest.mark.parametrize("seed", range(12))
def test_the_island_of_any_game_begins_alike_and_survives_files_records_and_links(seed):
    source = quick_setup(mixed_rules(seed), seed)
    before = source.view(None)
    source.play(source.legal_moves()[0])
    rules = with_its_island(source)
    assert Rules.from_toml(rules.to_toml()) == rules
    game = quick_setup(rules, seed)
    view = game.view(None)
    assert (view.turn, view.player, view.reserve) == (1, before.player, before.reserve)
    assert pieces(view) == pieces(before)
    assert [view.piles(seat) for seat in (1, 2)] == [before.piles(seat) for seat in (1, 2)]
    random = Random(seed)
    while game.to_move and len(game.history) < 40:
        game.play(choose(game, random))
    assert "[board]" not in game.to_record()
    for text in game.to_record(), link_to(game):
        assert Game.from_record(text).view(1) == game.view(1)
    assert not timeline_of(game.rewound(0).view(None)).is_from_position()


def test_a_position_on_the_island_is_still_a_position():
    game = Game(Rules(island=ISLAND))
    game.play(game.legal_moves()[0])
    game.play(game.legal_moves()[0])
    later = Game.from_position(game.to_position())
    assert Game.from_record(later.to_record()).view(2) == later.view(2)


def test_it_is_read_however_it_is_spaced_and_has_a_caption_of_its_own():
    drawn = "\n1 SW* . . *\n".replace("1 SW", "1SWORD") + "  . . . 2bo*\r\n~ *  1sh 2sh ~\n"
    assert Rules(island=f"[board] # from a/b{drawn}") == Rules(island=ISLAND)
    assert Rules(island=drawn) == Rules(island=ISLAND)
    assert Rules.from_toml(f'island = """{drawn}"""') == Rules(island=ISLAND)
    others = Rules(island=ISLAND, grid="square"), Rules(tiles="X.X"), Rules(tiles="X.X.X"), Rules()
    assert len({caption_of(rules) for rules in (Rules(island=ISLAND), *others)}) == 5


def test_the_options_of_the_setup_are_idle_and_a_tile_takes_its_place_again():
    rules = Rules(island=ISLAND)
    assert {"relocate", "tile_contact", "founding_order"} <= idle_options(rules).keys()
    assert "first_turn" not in idle_options(rules)
    assert Rules(**amended(rules.options(), {"tile": "square"})) == Rules(tile="square")
    assert Rules(**amended(rules.options(), {"island": ""})) == Rules()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"island": "1sw ~ 2sw"}, "island is in pieces"),
        ({"island": "1sw x 2sw"}, '"x" is not a space'),
        ({"island": "~"}, "has 0 spaces"),
        ({"island": "1sw 2sw" + " ." * 127}, "has 129 spaces"),
        ({"island": "1sw/2sw" + "/." * 25}, "over 26 rows"),
        ({"island": ". " * 3000}, "longer than 4000"),
        ({"island": ISLAND, "players": 3}, "not for 3 players"),
        ({"island": "1sw* . 2sw"}, "1 castle, with 2 in reserve, and it takes 4"),
        ({"island": "1sw " * 4 + "2sw", "swords": 4, "starting_prisoners": True}, "has only 3"),
        ({"island": ISLAND, "tile": "square"}, "takes the place of tile"),
        ({"island": 3}, "island must be text"),
    ],
)
def test_a_bad_island_is_refused_with_its_cause(options, words):
    with pytest.raises(RulesError, match=words):
        Rules(**options)
