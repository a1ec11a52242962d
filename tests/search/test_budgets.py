"""How a search spends its simulations, and guesses its cards."""

from statistics import fmean

import pytest

from spring_kingdom import Game
from spring_kingdom._game import timeline_of
from spring_kingdom._search import SearchSettings, run_search
from spring_kingdom.bots import make_bot, quick_setup


def spent(view, **settings):
    nodes = run_search(timeline_of(view), SearchSettings(200, **settings), seed=1)
    assert sorted(node.move for node in nodes) == sorted(timeline_of(view).legal_codes())
    return sum(node.visits for node in nodes)


def test_a_flexible_search_saves_on_plain_choices_to_spend_on_close_ones():
    views, bot = [], make_bot("search:50", seed=1)
    for seed in range(4):
        game = quick_setup(seed=seed)
        while game.to_move:
            views.append(game.view(game.to_move))
            game.play(bot.choose(views[-1]))
    assert {spent(view) for view in views[:20]} == {200}
    flexible = [spent(view, is_flexible=True) for view in views if len(view.legal_moves()) > 1]
    assert 60 <= min(flexible) < 70
    assert 400 < max(flexible) <= 600
    assert 130 < fmean(flexible) < 260


@pytest.mark.parametrize(
    ("cards", "swords", "odds"), [(1, 0, 0), (1, 3, 3 / 10), (2, 3, 8 / 15), (5, 1, 1 / 2)]
)
def test_hidden_cards_are_guessed_by_their_odds(cards, swords, odds):
    """The next turn is the last. With a sword it wins, and without one the game is drawn."""
    position = f"""
        drawing = blind
        hand_size = 5
        retreat = false
        cards_per_suit = 14
        turn = 199
        hand 1 = none
        deck 1 = none
        hand 2 = {cards} bows
        deck 2 = {swords} swords, {10 - cards - swords} bows
        [board]
        2bo*  2bo*  1sh   2bo*  2bo*
           .     2sw
    """
    timeline = timeline_of(Game.from_position(position).view(1))
    [passing] = run_search(timeline, SearchSettings(5000), seed=1)
    assert passing.total / passing.visits == pytest.approx((1 - odds) / 2, abs=0.01)
