"""The editor's judgement of a position."""

from dataclasses import replace

import pytest

from spring_kingdom import Game
from spring_kingdom._game.tags import Players
from spring_kingdom._play.coach.what_if import (
    PlacedUnit,
    Shaping,
    edited,
    edits_of,
    with_its_island,
)
from spring_kingdom._play.refusals import Invalid
from tests.game.games import NUMBERS, seats, some_moments
from tests.play.coach.test_hints import LAST_LINK
from tests.play.coach.test_review import game_of
from tests.play.positions import BRINK, CAPTIVES, MEDLEY, SKIRMISH


def test_an_unchanged_position_keeps_its_game_and_a_changed_one_its_bots():
    game = game_of(LAST_LINK, "deploy bow C2")
    game.tags = Players(bots={2: "hard"}, stand_ins={0: "medium"}).to_tags()
    edits = edits_of(game)
    assert edited(game, edits).game.history == game.history
    new = edited(game, replace(edits, mover=1)).game
    assert (new.history, Players.from_tags(new.tags)) == ((), Players(bots={2: "hard"}))


def changed(position, **changes):
    game = game_of(position)
    return edited(game, replace(edits_of(game), **changes))


def units(*spaces, seat=1, suit="sword"):
    return {space: PlacedUnit(seat=seat, suit=suit) for space in spaces}


@pytest.mark.parametrize("position", [SKIRMISH, CAPTIVES])
def test_no_edit_gives_the_same_position(position):
    assert changed(position).game.to_record() == game_of(position).to_record()


def test_edits_take_cards_from_the_deck_and_then_from_the_discard_pile():
    hands = [[0, 0, 1], [0, 1, 0]]
    bows = units(*(f"{row}{n}" for row in "AB" for n in range(1, 7)), suit="bow")
    del bows["A1"]
    new = changed(CAPTIVES, units=bows, hands=hands, castles=["C1"], mover=2).game
    piles = new.view(1).piles(1)
    assert (new.to_move, new.view(1).castles(), len(new.view(1).units())) == (2, ("C1",), 11)
    assert (piles.hand, piles.deck, piles.discard) == ((0, 0, 1), (12, 12, 0), (0, 0, 0))
    assert piles.prisoners == {2: (0, 3, 1)}


@pytest.mark.parametrize(
    ("position", "changes", "problem"),
    [
        (
            SKIRMISH,
            {"hands": [[12, 0, 0], [0, 1, 0]]},
            "{1} owns only 12 swords, but this has 1 on the board and 12 in hand.",
        ),
        (
            CAPTIVES,
            {
                "units": units(
                    *(f"{r}{n}" for r in "BC" for n in range(1, 6)), seat=2, suit="shield"
                )
            },
            "{2} owns only 12 shields, but this has 10 on the board and 3 held prisoner.",
        ),
        (
            BRINK,
            {"units": units(*(f"A{n}" for n in range(1, 8)))},
            "{1's} units join 4 castles, so the game is already won.",
        ),
        (
            SKIRMISH,
            {"units": {}, "hands": [[0, 0, 0], [1, 0, 0]]},
            "The mover, {1}, has no unit and no hand, so is out.",
        ),
        (
            CAPTIVES,
            {"hands": [[1, 1, 1], [2, 1, 1]]},
            "{2} holds too much: a hand has at most 3 cards.",
        ),
        (
            SKIRMISH,
            {"units": {}, "hands": [[1, 0, 0], [0, 0, 0]]},
            "Every other seat has no unit and no hand, so the game is over.",
        ),
        (SKIRMISH, {"reserve": 3}, 'Reserve must be 0 to 2 by these rules, not "3".'),
    ],
)
def test_an_impossible_position_is_drawn_but_refused_with_its_cause(position, changes, problem):
    view, game, said, _ = changed(position, **changes)
    assert (game, said) == (None, problem)
    assert set(view.units()) == set(changes.get("units", game_of(position).view(1).units()))


def test_a_position_that_play_would_not_lead_to_can_be_played_with_a_caution():
    _, game, _, cautions = changed(SKIRMISH, castles=["A1", "A2"], reserve=0)
    assert game.legal_moves()
    assert cautions == [
        "There are too few castles for anyone to join 4.",
        "The castles at A1 and A2 touch, which play would not allow.",
    ]


@pytest.mark.parametrize(
    "changes", [{"castles": ["Z9"]}, {"mover": 3}, {"units": units("A1", seat=4)}, {"hands": []}]
)
def test_edits_that_do_not_fit_the_game_are_refused(changes):
    with pytest.raises(Invalid):
        changed(SKIRMISH, **changes)


@pytest.mark.parametrize("number", NUMBERS)
def test_under_any_rules_an_edited_position_keeps_the_board_and_the_piles(number):
    for game in some_moments(number, 6):
        old = game.view(None)
        if old.in_setup or old.outcome:
            continue
        edits = edits_of(game)
        mover = next(s for s in seats(game) if s != edits.mover and not old.is_out(s))
        _, new, problem, _ = edited(game, replace(edits, mover=mover))
        if problem:  # in the middle of a turn, a seat may have nothing left
            assert "no unit and no hand" in problem
            assert any(not old.piles(s).hand_size for s in seats(game))
            continue
        assert (new.rules, new.to_move) == (game.rules, mover)
        assert edits_of(new) == replace(edits, mover=mover)


def test_prisoners_can_be_changed_and_come_from_their_owners_deck():
    none = [0, 0, 0]
    new = changed(MEDLEY, prisoners=[[none, none], [[4, 0, 0], none]]).game
    assert (new.view(1).piles(1).prisoners, new.view(1).piles(2).prisoners) == ({}, {1: (4, 0, 0)})
    assert (new.view(1).piles(1).deck, new.view(2).piles(2).deck) == ((5, 12, 10), (12, 10, 11))


@pytest.mark.parametrize(
    ("position", "prisoners", "cause"),
    [
        (SKIRMISH, [[[0, 0, 0]] * 2] * 2, "no prisoners"),
        (MEDLEY, [], "2 holders and 2 owners"),
        (MEDLEY, [[[0, 0, 0]]] * 2, "2 holders and 2 owners"),
        (MEDLEY, [[[1, 0, 0]] * 2] * 2, "its own cards"),
    ],
)
def test_prisoners_that_do_not_fit_the_game_are_refused(position, prisoners, cause):
    with pytest.raises(Invalid, match=cause):
        changed(position, prisoners=prisoners)


def test_land_is_added_round_a_space_and_sunk_and_the_result_can_be_kept():
    start = "[board]\n1sw* . 2sh*"
    grown = changed(start, land=[Shaping(space="A2", sinks=False)]).game
    assert len(grown.view(None).neighbours("A2")) == 6
    assert len(Game(with_its_island(grown)).view(None).spaces()) == 7
    assert "cut off by water" in changed(start, land=[Shaping(space="A2", sinks=True)]).problem
    with pytest.raises(Invalid, match="no space"):
        changed(start, land=[Shaping(space="A2", sinks=True)] * 2)
