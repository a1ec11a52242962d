"""From the starting tile to the first turn."""

from itertools import product

import pytest

from spring_kingdom import Game, Rules
from tests.engine.helpers import (
    asked,
    ending,
    flower,
    found_square_island,
    legal,
    new,
    piles,
    play,
    play_while,
    square,
    tile,
    units,
)

TILES = {
    "flower": [(0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1)],
    "rhombus": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "triangle": [(0, 0), (1, 0), (0, 1)],
    "square": [(0, 0), (1, 0), (0, 1), (1, 1)],
    "oblong": [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)],
}


def set_up(**options):
    return play_while(new(**options), lambda view: view.in_setup)


def found_with_triangles(plan):
    """Coast after its founding rounds, from each tile's positions and castle."""
    rounds = [step.rsplit(maxsplit=1) for step in plan.split(";")]
    game = new(tile="triangle", players=len(rounds) // 3)
    for cells, castle in rounds:
        play(game, f"tile {cells}", f"castle {castle}")
        game.play(game.legal_moves()[0])
    return game


def movers(game, kind):
    return [event.seat for event in game.view(None).events() if event.move.kind == kind]


class TestTiles:
    @pytest.mark.parametrize("shape", TILES)
    def test_the_starting_tile_is_a_and_is_numbered_in_reading_order(self, shape):
        view = new(tile=shape).view(None)
        assert {space: view.cell(space) for space in view.spaces()} == {
            f"A{number}": cell for number, cell in enumerate(TILES[shape], start=1)
        }

    def test_a_new_tile_has_the_next_letter(self):
        view = play(new(tile="square"), square(-2, 0)).view(None)
        assert [view.cell(f"B{n}") for n in (1, 2, 3, 4)] == [(-2, 0), (-1, 0), (-2, 1), (-1, 1)]

    def test_a_tile_covers_only_water_and_touches_on_two_edges(self):
        assert legal(new(tile="square")) == {
            square(*corner) for corner in [(0, -2), (-2, 0), (2, 0), (0, 2)]
        }

    def test_one_edge_can_be_made_enough_but_never_a_corner(self):
        offsets = [(q, r) for q, r in product(range(-2, 3), repeat=2) if abs(q) + abs(r) < 4]
        assert legal(new(tile="square", tile_contact=1)) == {
            square(q, r) for q, r in offsets if 2 in (abs(q), abs(r))
        }

    def test_one_space_may_give_both_edges(self):
        assert tile([(1, 1), (2, 1), (1, 2)]) in legal(new(tile="triangle"))

    @pytest.mark.parametrize(
        ("shape", "ways"),
        [("flower", 1), ("rhombus", 3), ("triangle", 2), ("square", 1), ("oblong", 2)],
    )
    def test_a_tile_lies_in_any_rotation(self, shape, ways):
        laid = [move.cells for move in new(tile=shape).legal_moves()]
        assert len({tuple((q - c[0][0], r - c[0][1]) for q, r in c) for c in laid}) == ways


class TestFounding:
    def test_a_tile_a_castle_on_it_and_a_starting_card_on_that(self):
        game = play(new(tile="square"), square(2, 0))
        assert legal(game) == {"castle B1", "castle B2", "castle B3", "castle B4"}
        assert legal(play(game, "castle B2")) == {
            "garrison sword",
            "garrison shield",
            "garrison bow",
        }
        assert units(play(game, "garrison bow")) == {"B2": "1bo"}
        assert (piles(game, 1).starting, piles(game, 1).deck) == ((1, 1, 0), (11, 11, 11))
        assert asked(game) == (2, "tile")

    @pytest.mark.parametrize(("spacing", "allowed"), [(True, False), (False, True)])
    def test_spacing_keeps_a_castle_from_beside_another(self, spacing, allowed):
        game = new(tile="square", castle_spacing=spacing)
        play(game, square(2, 0), "castle B2", "garrison bow", square(4, 0))
        assert ("castle C1" in legal(game)) == allowed

    @pytest.mark.parametrize(("spacing", "allowed"), [(True, False), (False, True)])
    def test_a_founding_tile_must_have_a_site(self, spacing, allowed):
        game = new(tile="triangle", castle_spacing=spacing)
        play(game, "tile 1,1 2,1 1,2", "castle B2", "garrison bow")
        play(game, "tile 1,-1 2,-1 2,-2", "castle C3", "garrison bow")
        assert ("tile 3,-1 2,0 3,0" in legal(game)) == allowed

    @pytest.mark.parametrize("players", [2, 3, 4])
    @pytest.mark.parametrize("edition", ["coast", "prisoners"])
    def test_three_rounds_place_one_card_of_each_suit_and_seat_1_begins(self, edition, players):
        game = set_up(edition=edition, players=players)
        seats = list(range(1, players + 1))
        assert movers(game, "castle") == seats * 3
        assert sorted(units(game).values()) == [
            f"{seat}{suit}" for seat in seats for suit in ("bo", "sh", "sw")
        ]
        assert (game.to_move, game.view(1).turn) == (1, 1)


class TestCoast:
    @pytest.mark.parametrize(("players", "rounds"), [(2, 4), (3, 4), (4, 3)])
    def test_two_or_three_players_lay_one_more_tile_each(self, players, rounds):
        assert movers(set_up(players=players), "tile") == list(range(1, players + 1)) * rounds

    def test_that_tile_needs_no_site(self):
        game = new(tile="triangle")
        play(game, "tile 1,1 2,1 1,2", "castle B2", "garrison bow")
        play(game, "tile 1,-1 2,-1 2,-2", "castle C3", "garrison bow")
        play_while(game, lambda view: len(view.units()) < 6)
        assert "tile 3,-1 2,0 3,0" in legal(game)

    def test_hands_begin_empty_and_the_reserve_full(self):
        game = set_up(reserve_castles=3)
        assert [piles(game, seat).hand_size for seat in (1, 2)] == [0, 0]
        assert game.view(1).reserve == 3

    def test_castles_on_the_coast_stay(self):
        assert asked(found_square_island("B1 C1 D2 E3 F4 G3")) == (1, "draw")

    def test_a_landlocked_castle_moves_to_a_nearest_coastal_site_and_its_unit_stays(self):
        game = found_square_island("B3 C1 D2 E3 F4 G3")
        assert legal(game) == {"relocate B3 B1"}  # beside the castle itself, which is ignored
        game.play("relocate B3 B1")
        assert "B1" in game.view(1).castles()
        assert "B3" not in game.view(1).castles()
        assert (units(game)["B3"], units(game).get("B1")) == ("1sw", None)

    def test_a_player_moves_all_of_theirs_in_any_order_and_breaks_ties(self):
        game = found_square_island("B3 C2 D2 E3 F1 G3", castle_spacing=False)
        assert legal(game) == {"relocate B3 B1", "relocate F1 F2", "relocate F1 F3"}
        assert legal(play(game, "relocate F1 F3")) == {"relocate B3 B1"}
        assert legal(play(game, "relocate B3 B1")) == {"relocate C2 C1"}
        assert asked(game) == (2, "relocate")

    def test_distance_is_counted_through_occupied_spaces(self):
        """I2 is four steps from B2 only by way of the unit on E3.

            G1  G2*
              G3  B1  E1  E2
        D1  D2  B2* B3  E3* I1  I2
          D3* C1  A1  A2  H1  I3
            C2  C3* A3  H2  H3
                  F1  F2*
                    F3
        """
        game = found_with_triangles(
            "1,-2 0,-1 1,-1 B2; -1,0 -2,1 -1,1 C3; -2,-1 -1,-1 -2,0 D3; "
            "2,-2 3,-2 2,-1 E3; -1,2 0,2 -1,3 F2; 0,-3 1,-3 0,-2 G2"
        )
        play(game, "tile 2,0 1,1 2,1", "tile 3,-1 4,-1 3,0")
        assert legal(game) == {"relocate B2 H3", "relocate B2 I2", "relocate B2 I3"}

    def test_a_castle_with_no_coastal_site_stays(self):
        """Once J3 and E3 have moved, every free space on the coast is beside a castle.

                  J1  M1  M2*
                J2  J3* M3
                  C1  C2  E1  I1  I2*
            D1* D2  C3* E2  E3* I3
          K1  D3  B1  A1  A2  G1  G2
        K2* K3  B2* B3  A3      G3*
          L1  L2  F1  F2  H1* H2
            L3*     F3*     H3
        """
        game = found_with_triangles(
            "-1,0 -2,1 -1,1 B2; 0,-2 1,-2 0,-1 C3; -2,-1 -1,-1 -2,0 D1; 2,-2 1,-1 2,-1 E3; "
            "-2,2 -1,2 -2,3 F3; 2,0 3,0 2,1 G3; 0,2 1,2 0,3 H1; 3,-2 4,-2 3,-1 I2; "
            "1,-4 0,-3 1,-3 J3; -3,0 -4,1 -3,1 K2; -4,2 -3,2 -4,3 L3; 2,-4 3,-4 2,-3 M2"
        )
        view = play(game, "relocate J3 J2", "relocate E3 A2").view(1)
        assert not view.in_setup
        assert [castle for castle in view.castles() if not view.is_coastal(castle)] == ["B2", "C3"]


class TestPrisoners:
    def test_each_gives_one_card_of_each_suit_to_the_player_on_their_left(self):
        game = Game(Rules(edition="prisoners", players=3), manual_deals=True)
        assert [piles(game, seat).prisoners for seat in (1, 2, 3)] == [
            {3: (1, 1, 1)},
            {1: (1, 1, 1)},
            {2: (1, 1, 1)},
        ]
        assert piles(game, 1).deck == (10, 10, 10)

    @pytest.mark.parametrize(
        ("shape", "space"),
        [
            ("flower", "A4"),
            ("rhombus", "A2"),
            ("triangle", "A1"),
            ("square", "A1"),
            ("oblong", "A2"),
        ],
    )
    def test_two_players_get_an_empty_castle_on_the_first_best_connected_space(self, shape, space):
        game = new(edition="prisoners", tile=shape)
        assert (game.view(1).castles(), units(game)) == ((space,), {})

    @pytest.mark.parametrize("options", [{"edition": "prisoners", "players": 3}, {}])
    def test_no_other_game_does(self, options):
        assert new(**options).view(1).castles() == ()

    def test_each_seat_in_turn_is_dealt_its_whole_hand_before_any_tile(self):
        game = new(edition="prisoners", players=3, hand_size=2)
        assert movers(game, "deal") == [1, 1, 2, 2, 3, 3]
        assert asked(game) == (1, "tile")

    def test_in_the_second_round_the_player_on_the_left_garrisons_with_their_own_card(self):
        game = set_up(edition="prisoners", players=3)
        garrisons = [e for e in game.view(None).events() if e.move.kind == "garrison"]
        assert [event.seat for event in garrisons] == [1, 2, 3, 2, 3, 1, 1, 2, 3]
        assert all(u.seat == event.seat for event in garrisons for u in event.placed.values())

    def test_there_is_no_further_tile_and_no_relocation(self):
        game = play(new(edition="prisoners"), flower(3, -1), "castle B4")
        play_while(game, lambda view: view.in_setup)
        assert (len(movers(game, "tile")), movers(game, "relocate")) == (6, [])
        assert "B4" in game.view(1).castles()

    def test_setup_can_decide_a_game_which_ends_at_the_first_deploy(self):
        game = new(edition="prisoners", tile="square", castles_to_win=3)
        corners = [(2, 0), (-2, 0), (0, 2), (4, 0), (4, -2), (0, -2)]
        for corner, castle in zip(corners, ["B2", "C1", "D3", "E1", "F3", "G1"], strict=True):
            play(game, square(*corner), f"castle {castle}")
            game.play(game.legal_moves()[0])
        assert ending(game) is None
        assert ending(play(game, f"deploy {game.history[0].suit} C3")) == (1, "castles")
