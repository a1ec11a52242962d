"""Every reason that a move can be refused, in the words that a player reads."""

import re

import pytest

from spring_kingdom import IllegalMove
from spring_kingdom._engine import reasons
from spring_kingdom._engine.faults import fault_of
from spring_kingdom._game.refusals import _WANTED, _WORDS
from spring_kingdom._game.timeline import STEPS
from tests.engine.helpers import found_square_island, new, play, position, prisoners, square

SWORD = "hand 1 = sword"
PRISONER = "prisoners 1 from 2 = bow"
THREE_CASTLES = "1sw* 1sw* 1sw* . 2sw"


def founding(*moves):
    return play(new(tile="square"), square(2, 0), *moves)


def beside_two_castles():
    game = play(new(tile="triangle"), "tile 1,1 2,1 1,2", "castle B2", "garrison bow")
    return play(game, "tile 1,-1 2,-1 2,-2", "castle C3", "garrison bow")


def relocating():
    return found_square_island("B3 C1 D2 E3 F4 G3")


def deploying(*settings):
    return position("1bo . * 2sw", SWORD, *settings)


def attacking():
    return play(position(". 1sw 2sh . 1sw 2sh . 2bo", SWORD), "deploy sword A1")


def against_a_castle():
    game = position(". 1sw 2sh* . 1bo 1bo 2sw", SWORD, "castle_defence = 1")
    return play(game, "deploy sword A1")


def with_both(*moves):
    return play(
        position("1bo 1sh . 2sw", SWORD, PRISONER, "capture = on", "exchange = free"), *moves
    )


def exchanging(*moves):
    game = prisoners("1bo . 2sw", SWORD, PRISONER, "deck 1 = 11 swords", "exchange = extra")
    return play(game, "release 2 bow", *moves)


def buying():
    game = prisoners(". 2sw", SWORD, "hand_size = 1", "prisoners 1 from 2 = 4 bows")
    return play(game, "deploy sword A1", "deal bow")


# fmt: off
CASES = [
    (lambda: new(tiles="1 square, oblong"), square(2, 0), "every tile of that shape has been laid"),
    (new, "pass", "`pass` is not possible now: it is time to lay a tile"),
    (new, "tile 2,0 3,0", "that is not the shape of a flower tile"),
    (lambda: new(tile="square"), square(1, 0), "a tile may cover only water"),
    (lambda: new(tile="square"), square(2, 1), "a tile must touch the land on at least 2 edges"),
    (lambda: new(tile="square", tile_contact=1), square(9998, -9999),
     "a tile must touch the land on at least 1 edge"),
    (beside_two_castles, "tile 3,-1 2,0 3,0",
     "every space of that tile would be next to a castle, so none could take a new one"),
    (founding, "castle A1", "A1 is not on the tile just laid"),
    (lambda: founding("castle B2", "garrison bow", square(4, 0)), "castle C1",
     "C1 is next to a castle, and castles must stand apart"),
    (lambda: founding("castle B2", "garrison bow", square(4, 0), "castle C2", "garrison bow",
                      square(6, 0), "castle D2"),
     "garrison bow", "your starting bow is already on the board"),
    (relocating, "relocate C1 H3", "C1 is not a landlocked castle under a unit of yours"),
    (relocating, "relocate B3 C1", "C1 already has a castle"),
    (relocating, "relocate B3 A1", "A1 is not on the coast"),
    (relocating, "relocate B3 I1",
     "the castle must go to a nearest coastal site, and I1 is further"),
    (lambda: position(THREE_CASTLES), "draw bow", "you must draw exactly 3 cards"),
    (lambda: position(THREE_CASTLES, "deck 1 = 3 swords, 1 bow"), "draw sword bow bow",
     "you do not have those cards left to draw"),
    (lambda: position(THREE_CASTLES, "deck 1 = sword"), "draw bow bow bow",
     "your deck is short, so you must take all of it before choosing from your discard pile"),
    (deploying, "deploy bow A2", "you have no bow in your hand"),
    (deploying, "deploy sword A1", "A1 already has a unit"),
    (deploying, "deploy sword A3", "A3 is a castle, and you have no unit next to it"),
    (deploying, "deploy sword Z9", "there is no space Z9 on this board"),
    (deploying, "attack A4", "`attack A4` is not possible now: it is time to deploy"),
    (deploying, "pass", "you cannot pass while you can deploy"),
    (deploying, "retreat A4", "you have no unit on A4"),
    (deploying, "release 2 bow", "these rules have no exchange"),
    (lambda: deploying("retreat = false"), "retreat A1", "these rules have no retreat"),
    (lambda: play(position("1bo 1sh 2sw", SWORD), "retreat A1"), "retreat A2",
     "you have already retreated this turn"),
    (lambda: position("1bo 2sw", SWORD), "pass", "you cannot deploy, so you must retreat a group"),
    (attacking, "pass", "you have a target, so you must attack"),
    (attacking, "attack A2", "no opponent has a unit on A2"),
    (attacking, "attack A8",
     "A8 is not a target: no group of yours next to its group has the suit that beats it"),
    (attacking, "attack A6",
     "A6 is not a target: your group next to its group must have at least 2 units"),
    (against_a_castle, "attack A3",
     "A3 is not a target: your group next to its group must have at least 3 units"),
    (lambda: play(attacking(), "attack A3"), "advance A5",
     "A5 is not in a group of yours that dominated the lost unit and was next to it"),
    (lambda: prisoners(". 2sw", SWORD), "deploy sword A2",
     "A2 has an opponent's unit, and you may replace only your own"),
    (lambda: prisoners(". 2sw", PRISONER), "release 2 sword",
     "you hold no sword of seat 2 as a prisoner"),
    (lambda: prisoners("* 2sw", PRISONER), "release 2 bow",
     "you cannot exchange, because you have no space to deploy on"),
    (lambda: prisoners(". 2sw", PRISONER, "prisoners 2 from 1 = 12 swords 12 shields 12 bows"),
     "release 2 bow", "your deck and discard pile are empty, so there is nothing to take"),
    (exchanging, "take bow deck", "the deck has no bow"),
    (exchanging, "take sword discard", "your discard pile has no sword"),
    (lambda: exchanging("take bow discard"), "deploy sword A2",
     "you must deploy the bow that you took"),
    (lambda: exchanging("take bow discard", "deploy bow A2"), "release 2 bow",
     "you have already exchanged a prisoner this turn"),
    (lambda: with_both("retreat A1"), "release 2 bow",
     "you have retreated this turn, so you cannot also exchange"),
    (lambda: with_both("release 2 bow", "take bow deck", "deploy bow A3"), "retreat A1",
     "you have exchanged this turn, so you cannot also retreat"),
    (lambda: deploying("slow_start = on"), "deploy sword A2",
     "A2 is on or next to a castle, which is closed in the first turn"),
    (buying, "extra bow 2 2", "an extra turn costs exactly 4 prisoners"),
    (buying, "extra bow 2 2 2 4", "you do not hold those bows as prisoners"),
]
# fmt: on


@pytest.mark.parametrize(("start", "move", "words"), CASES, ids=[case[2] for case in CASES])
def test_an_illegal_move_says_why_and_changes_nothing(start, move, words):
    game = start()
    record, legal = game.to_record(), game.legal_moves()
    assert game.view(game.to_move).refusal(move) == words
    with pytest.raises(IllegalMove, match=f"^{re.escape(words)}$"):
        game.play(move)
    assert (game.to_record(), game.legal_moves()) == (record, legal)


def test_every_reason_of_the_engine_has_words_and_a_case_above():
    declared = {code for name, code in vars(reasons).items() if name.isupper()} - {reasons.LEGAL}
    met = set()
    for start, move, words in CASES:
        timeline = start()._timeline
        island = timeline.island
        if not words.startswith("there is no space"):
            met.add(
                fault_of(island.options, island.board, timeline.state, island.notation.code(move))
            )
    assert met == set(_WORDS) == declared


def test_every_step_can_say_what_it_wants():
    missing = set(STEPS.values()) - {"over", *_WANTED}
    assert not missing, f"add {missing} to _WANTED in _game/refusals.py"


@pytest.mark.parametrize("seat", [2, None])
def test_another_seat_learns_nothing_from_a_refusal(seat):
    view = deploying().view(seat)
    assert view.refusal("deploy sword A2") == "it is not your move"
    assert view.refusal("deploy bow A2") == "it is not your move"


def test_nothing_can_be_played_once_the_game_is_over():
    game = deploying()
    game.resign(2)
    assert game.view(1).refusal("deploy sword A2") == "the game is over"
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("deploy sword A2")


def test_a_manual_deal_must_come_from_the_deck():
    game = play(prisoners(". 2sw", SWORD, "deck 1 = bow"), "deploy sword A1")
    with pytest.raises(IllegalMove, match="the deck has no shield"):
        game.play("deal shield")
