"""Games with the designer's own tiles and decks."""

from random import Random

import pytest

from spring_kingdom import Game, IllegalMove, Rules, RulesError
from spring_kingdom._engine.moves import MAX_MOVES
from spring_kingdom._native.spaces import MAX_SPACES
from spring_kingdom._rules.box import MAX_LAND, MAX_PLACEMENTS, most_placements
from spring_kingdom._rules.rules import box_of, tiles_needed
from spring_kingdom._rules.tiles import STEPS
from spring_kingdom.bots import make_bot, play_quick_setup
from tests.engine.helpers import new, piles, play

ELL, JAY = "tile 0,-2 0,-1 1,-1 2,-1", "tile 2,-2 0,-1 1,-1 2,-1"


def refusal(game, move):
    return game.view(game.to_move).refusal(move)


def test_a_tile_is_flipped_only_if_the_rules_allow_it():
    one_face = new(tiles="XXX/X", grid="square")
    assert refusal(one_face, JAY) is None
    assert refusal(one_face, ELL) == "that is not the shape of a tile of this set"
    both = new(tiles="XXX/X", grid="square", flip_tiles=True)
    assert refusal(both, JAY) is refusal(both, ELL) is None


def test_a_player_chooses_among_the_tiles_that_are_left():
    game = new(tiles="2 XXX/X, XX", grid="square")
    ell, domino = ((0, 0), (1, 0), (2, 0), (0, 1)), ((0, 0), (1, 0))
    assert game.view(None).tiles_left() == {ell: 1, domino: None}
    assert {len(move.cells) for move in game.legal_moves()} == {2, 4}
    play(game, JAY, "castle B1", "garrison bow")
    assert game.view(None).tiles_left() == {ell: 0, domino: None}
    assert {len(move.cells) for move in game.legal_moves()} == {2}
    assert refusal(game, "tile 3,1 1,2 2,2 3,2") == "every tile of that shape has been laid"
    assert game.rewound(0).view(None).tiles_left()[ell] == 1


def test_one_edge_is_enough_when_no_tile_can_touch_on_two():
    assert "at least 2 edges" in refusal(new(tiles="XX", grid="square"), "tile 2,0 3,0")
    game = new(tiles="XX", grid="square")
    # No game is known to come to this, so the castles are put there by force.
    game._timeline.state.castles = game._timeline.island.board.land
    assert {contact(game.view(None), move.cells) for move in game.legal_moves()} == {1}
    with pytest.raises(IllegalMove, match=r"must touch the land on at least 1 edge$"):
        game.play("tile 9,9 10,9")


def test_each_suit_has_its_own_count():
    game = new(swords=10, bows=14)
    assert piles(game, 2).deck == (9, 11, 13)
    with pytest.raises(ValueError, match="more than its 4 bows"):
        Game.from_position("bows = 4\n[board]\n2sw" + " 1bo" * 5)


def test_the_limits_of_a_set_are_the_engines():
    assert (MAX_PLACEMENTS, MAX_LAND) == (MAX_MOVES, MAX_SPACES)


def contact(view, cells):
    land = set(map(view.cell, view.spaces()))
    return sum((q + x, r + y) in land for q, r in cells for x, y in STEPS[view.rules.grid])


def placements(view):
    """The legal tiles, worked out from the rules' words alone."""
    rules, steps = view.rules, STEPS[view.rules.grid]
    land = set(map(view.cell, view.spaces()))
    shore = {(q + x, r + y) for q, r in land for x, y in steps} - land
    crowded = {(q + x, r + y) for q, r in map(view.cell, view.castles()) for x, y in steps}
    founding = len({space[0] for space in view.spaces()}) <= 3 * rules.players
    laid = {
        tuple((q + x - left, r + y - top) for x, y in way)
        for kind in box_of(rules).kinds
        if view.tiles_left()[kind.cells] != 0
        for way in kind.ways
        for q, r in shore
        for left, top in way
    }
    free = {cells for cells in laid if land.isdisjoint(cells)}
    if founding and rules.castle_spacing:
        free = {cells for cells in free if not crowded.issuperset(cells)}
    return {cells for cells in free if contact(view, cells) >= rules.tile_contact} or free


def random_rules(random, most_kinds):
    """An accepted rule set, with compact or spindly tiles."""
    while True:
        grid, tiles = random.choice(["hex", "square"]), []
        for _ in range(random.randint(1, most_kinds)):
            cells, size, recent = [(0, 0)], random.choice([2, 2, 3, 5, 7, 9, 9]), random.random()
            while len(set(cells)) < size:
                q, r = cells[-1] if random.random() < recent else random.choice(cells)
                x, y = random.choice(STEPS[grid])
                cells.append((q + x, r + y))
            count = random.choice(["", "1", "2", "5"])
            tiles.append(" ".join([count, *(f"{q},{r}" for q, r in dict.fromkeys(cells))]))
        try:
            return Rules(
                **{suit: random.choice([4, 5, 30]) for suit in ("swords", "shields", "bows")},
                **{name: random.random() < 0.6 for name in ("flip_tiles", "castle_spacing")},
                edition=random.choice(Rules.edition.allowed),
                players=random.randint(2, 4),
                tile_contact=random.choice([1, 2, 2]),
                round_limit=6,
                tiles=tiles,
                grid=grid,
            )
        except RulesError:
            continue


@pytest.mark.parametrize("seed", range(24))
def test_any_accepted_set_is_laid_by_the_rules_and_played_to_the_end(seed):
    random = Random(seed)
    game = Game(rules := random_rules(random, 12 if seed < 3 else 3), seed=seed)
    bound = most_placements(box_of(rules), tiles_needed(rules))
    bots = [make_bot(name, seed=seed) for name in ("random", "random", "easy", "search:10")]
    checked = random.randrange(1, 7)
    while game.outcome is None:
        view = game.view(game.to_move)
        if view.step == "tile":
            moves = view.legal_moves()
            assert 0 < len(moves) <= bound
            if ord(view.spaces()[-1][0]) - ord("A") + 1 == checked:
                assert sorted(move.cells for move in moves) == sorted(placements(view))
            if seed % 2:  # a long, thin island has the most shore and the largest coordinates
                game.play(max(moves, key=lambda move: abs(move.cells[0][0] + move.cells[0][1])))
                continue
        game.play(random.choice(bots).choose(view))
    assert Game.from_record(game.to_record()).view(None) == game.view(None)


def test_quick_setup_mixes_the_shapes():
    game = new(tiles="flower, X.X.X/.X", flip_tiles=True, players=4)
    play_quick_setup(game, 1)
    sizes = [len(move.cells) for move in game.history if move.kind == "tile"]
    assert min(sizes.count(4), sizes.count(7)) >= 3
