"""Which piles a seat's card lists."""

import pytest

from spring_kingdom import Game, Rules
from tests.play.scene.test_scene import scene_of


@pytest.mark.parametrize(("edition", "listed"), [("coast", False), ("prisoners", True)])
def test_there_is_a_pile_of_prisoners_only_where_the_rules_take_them(edition, listed):
    players = scene_of(Game(Rules(edition=edition), seed=1))["players"]
    assert [player["prisoners"] is not None for player in players] == [listed, listed]
