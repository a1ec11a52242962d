"""The rules that both editions share: the grids, groups, domination, areas and castles."""

import pytest

from tests.engine.helpers import asked, ending, legal, play, position, prisoners, targets

both_editions = pytest.mark.parametrize("start", [position, prisoners])
HANDS = ("hand 1 = sword", "hand 2 = sword")


def test_a_square_space_has_four_neighbours_and_a_hexagonal_one_six():
    board = """
        1sw . .
         .  . .
        2sw . .
    """
    assert position(board).view(1).neighbours("B2") == ("A2", "B1", "B3", "C2")
    hexagonal = position(board, "tile = flower").view(1)
    assert hexagonal.neighbours("B2") == ("A2", "A3", "B1", "B3", "C2", "C3")


def test_a_space_beside_water_is_coastal_and_an_enclosed_lake_is_water():
    view = position("""
        1sw . . . . .
         .  . . . . .
         .  . ~ . . .
         .  . . . . .
        2sw . . . . .
    """).view(1)
    landlocked = [space for space in view.spaces() if not view.is_coastal(space)]
    assert landlocked == ["B2", "B4", "B5", "C4", "D2", "D4", "D5"]


def test_a_group_has_one_player_and_one_suit_and_an_area_one_player():
    view = position("""
        1sw* 1sw 1bo* 2bo
         .   1sw  .   1sw
    """).view(1)
    assert [(group.seat, group.suit, group.spaces) for group in view.groups()] == [
        (1, "sword", ("A1", "A2", "B2")),
        (1, "sword", ("B4",)),
        (1, "bow", ("A3",)),
        (2, "bow", ("A4",)),
    ]
    assert [(area.seat, area.spaces, area.castles) for area in view.areas()] == [
        (1, ("A1", "A2", "A3", "B2"), ("A1", "A3")),
        (1, ("B4",), ()),
        (2, ("A4",), ()),
    ]


@pytest.mark.parametrize("mine", ["sw", "sh", "bo"])
@pytest.mark.parametrize("theirs", ["sw", "sh", "bo"])
def test_sword_beats_shield_beats_bow_beats_sword(mine, theirs):
    beats = (mine, theirs) in {("sw", "sh"), ("sh", "bo"), ("bo", "sw")}
    assert targets(position(f"1{mine} 1{mine} 2{theirs}"), 1) == ({"A3"} if beats else set())


@pytest.mark.parametrize(
    ("swords", "shields", "overwhelm", "dominates"),
    [
        (1, 1, 4, False),
        (2, 1, 4, True),
        (3, 3, 4, False),
        (3, 4, 4, False),
        (4, 4, 4, True),
        (4, 9, 4, True),
        (5, 9, 4, True),
        (2, 5, 2, True),
        (8, 8, 9, False),
    ],
)
def test_a_group_dominates_if_it_is_larger_or_overwhelming(swords, shields, overwhelm, dominates):
    game = position("1sw " * swords + "2sh " * shields, f"overwhelm = {overwhelm}")
    assert len(targets(game, 1)) == (shields if dominates else 0)
    assert targets(game, 2) == set()


def test_groups_must_be_adjacent():
    assert targets(position("1sw 1sw . 2sh"), 1) == set()


def test_separate_groups_never_add_up():
    assert targets(position("1sw 1sw 2sh 2sh 1sw 1sw"), 1) == set()


def test_your_own_units_are_no_targets():
    assert targets(position("1sw 1sw 1sh . 2bo"), 1) == set()


def test_only_your_own_groups_give_you_targets():
    game = position("1sw 2sh 3sw 3sw", "players = 3")
    assert (targets(game, 1), targets(game, 3)) == (set(), {"A2"})
    assert [group.threatened_by for group in game.view(1).groups()] == [(), (3,), ()]


@both_editions
def test_every_unit_of_a_dominated_group_is_a_target_adjacent_or_not(start):
    game = play(start(". 1sw 1sw 2sh 2sh", *HANDS), "deploy sword A1")
    assert legal(game, "attack") == {"attack A4", "attack A5"}


@both_editions
@pytest.mark.parametrize(("must", "passes"), [("true", set()), ("false", {"pass"})])
def test_an_attack_may_be_passed_only_without_must_attack(start, must, passes):
    game = play(start(". 1sw 2sh", *HANDS, f"must_attack = {must}"), "deploy sword A1")
    assert legal(game) == {"attack A3"} | passes


@both_editions
def test_a_castle_is_entered_only_from_beside_it(start):
    game = start("1bo * . * 2bo", *HANDS)
    assert "deploy sword A2" in legal(game)
    assert "deploy sword A4" not in legal(game)


@both_editions
def test_an_area_of_any_suits_on_four_castles_wins_and_nothing_follows(start):
    game = play(start("1bo* 1sh* . 1sw* 1sw* 2sh", *HANDS), "deploy sword A3")
    assert ending(game) == (1, "castles")
    assert targets(game, 1) == {"A6"}
    assert asked(game) == (None, "over")
    assert legal(game) == set()


@both_editions
def test_castles_in_separate_areas_do_not_win(start):
    assert ending(play(start("1bo* 1sh* . . 1sw* 1sw*", *HANDS), "deploy sword A3")) is None


def test_an_empty_castle_beside_an_area_does_not_count():
    assert ending(play(position("1bo* 1sh* . 1sw* *", *HANDS), "deploy sword A3")) is None


@pytest.mark.parametrize(("needed", "wins"), [(3, True), (5, True), (6, False)])
def test_as_many_castles_as_the_option_asks_or_more_win(needed, wins):
    game = position("1bo* 1bo* . 1bo* 1bo* 1bo*", *HANDS, f"castles_to_win = {needed}")
    assert ending(play(game, "deploy sword A3")) == ((1, "castles") if wins else None)


@both_editions
def test_an_area_that_the_move_did_not_touch_wins_too(start):
    game = start("1sw* 1sh* 1bo* . . .", *HANDS, "castles_to_win = 3")
    assert ending(game) is None
    assert ending(play(game, "deploy sword A6")) == (1, "castles")


def test_only_the_movers_areas_are_checked():
    game = position("2sw* 2sh* 2bo* . . .", *HANDS, "castles_to_win = 3")
    assert ending(play(game, "deploy sword A6")) is None
    assert ending(play(game, "deploy sword A4")) == (2, "castles")


def test_a_pass_is_no_occasion_to_win():
    game = prisoners("1sw* 1sh* 1bo* . 2sw", "castles_to_win = 3")
    assert ending(play(game, "pass")) is None
