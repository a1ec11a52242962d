import pytest

from spring_kingdom import Game, Rules
from spring_kingdom._game import timeline_of
from spring_kingdom._search import static_chances
from spring_kingdom.bots import play_quick_setup, quick_setup


def dealt(rules, seed, deals=0):
    game = Game(rules, seed=deals)
    play_quick_setup(game, seed)
    return game


@pytest.mark.parametrize("tile", Rules.tile.allowed)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("edition", ["coast", "prisoners"])
def test_no_seat_is_more_than_ten_points_from_even(edition, players, tile):
    for castles_to_win in Rules.castles_to_win.allowed:
        rules = Rules(edition=edition, players=players, tile=tile, castles_to_win=castles_to_win)
        view = dealt(rules, seed=castles_to_win).view(None)
        assert view.turn == 1
        assert list(static_chances(timeline_of(view)).values()) == pytest.approx(
            [1 / players] * players, abs=0.1
        )


def test_the_board_depends_on_its_own_seed_and_not_on_the_deals():
    rules = Rules(edition="prisoners")
    assert dealt(rules, seed=1, deals=1).view(None) == dealt(rules, seed=1, deals=2).view(None)
    assert dealt(rules, seed=1).view(None) != dealt(rules, seed=2).view(None)


def test_a_setup_that_has_begun_is_left_alone():
    game = Game(seed=1)
    game.play(game.legal_moves()[0])
    with pytest.raises(ValueError, match="has not begun"):
        play_quick_setup(game, 1)
    assert len(game.history) == 1


def test_the_public_form_gives_a_game_at_its_first_turn():
    rules = Rules(edition="prisoners", players=3)
    assert quick_setup(rules, seed=5).history == dealt(rules, seed=5, deals=5).history
    assert quick_setup().view(None).turn == 1
