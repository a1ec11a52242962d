"""A game prints itself, draws itself, and gives its position."""

from xml.etree import ElementTree

import pytest

from spring_kingdom import Game
from tests.engine.helpers import new, play, position, prisoners
from tests.game.games import NUMBERS, moments, seats, some_moments

HANDS = "hand 1 = sword", "hand 2 = 2 bows"


def test_a_game_prints_the_board_whose_move_it_is_and_every_hand():
    assert str(position("1sw* . 2sh", *HANDS, "cards_per_suit = 4", "quiet_limit = 0")) == (
        "Turn 1 (seat 1), seat 1 to move: deploy, reserve 2, round-limit in 200\n\n"
        "A1    A2    A3\n"
        "1sw*  .     2sh\n\n"
        "Seat 1: hand 1 sword; hand and deck 3 swords, 4 shields, 4 bows\n"
        "Seat 2: hand 2 bows; hand and deck 4 swords, 3 shields, 4 bows"
    )


def test_a_view_prints_its_own_hand_alone():
    text = str(prisoners("1sw* . 2sh", *HANDS).view(1))
    assert "Seat 1: hand 1 sword;" in text
    assert "Seat 2: hand 2 cards;" in text


@pytest.mark.parametrize("number", NUMBERS)
def test_what_a_view_shows_does_not_depend_on_hidden_cards(number):
    for game in some_moments(number, 3):
        view = game.view(1)
        other = view.sample(seed=number, manual_deals=True).view(1)
        assert (str(other), other._repr_svg_()) == (str(view), view._repr_svg_())


def test_a_notebook_gets_a_picture_of_a_sensible_size():
    picture = ElementTree.fromstring(new()._repr_svg_())
    assert (picture.tag, picture.get("height")) == ("{http://www.w3.org/2000/svg}svg", "400")


def facts(game):
    view = game.view(None)
    cards = [game.view(seat).piles(seat) for seat in seats(game)]
    board = view.units(), view.castles(), [view.neighbours(space) for space in view.spaces()]
    return game.rules, game.legal_moves(), view.turns_left(), view.reserve, cards, board


@pytest.mark.parametrize("number", NUMBERS)
def test_the_position_at_the_start_of_a_turn_plays_on_as_the_game_did(number):
    games = moments(number)
    turns = [game.view(None).turn for game in games]
    starts = [index for index in range(1, len(games) - 1) if turns[index] > turns[index - 1]]
    for index in starts[::4]:
        again = Game.from_position(games[index].to_position(), manual_deals=True)
        assert facts(again) == facts(games[index])
        assert facts(play(again, *games[-1].history[index:])) == facts(games[-1])


def test_there_is_no_position_at_any_other_time():
    with pytest.raises(ValueError, match="this game is in setup"):
        new().to_position()
    game = play(position("1sw* . 2sh", *HANDS), "retreat A1")
    with pytest.raises(ValueError, match="turn 1 has begun"):
        game.to_position()
    game.resign(1)
    with pytest.raises(ValueError, match="this game is over"):
        game.to_position()
