"""Moves as people type them."""

import re

import pytest

from spring_kingdom import IllegalMove, MalformedMove, Move


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("tile 2,-1 3,-1 2,0", {"cells": ((2, -1), (3, -1), (2, 0))}),
        ("castle B2", {"space": "B2"}),
        ("garrison sword", {"suit": "sword"}),
        ("relocate B4 B1", {"space": "B4", "to": "B1"}),
        ("draw sword sword bow", {"suits": ("sword", "sword", "bow")}),
        ("deploy bow C3", {"suit": "bow", "space": "C3"}),
        ("release 2 sword", {"suit": "sword", "owners": (2,)}),
        ("take bow discard", {"suit": "bow", "pile": "discard"}),
        ("extra sword 2 2 3 3", {"suit": "sword", "owners": (2, 2, 3, 3)}),
        ("pass", {}),
    ],
)
def test_a_move_has_the_fields_of_its_kind(typed, fields):
    move = Move.parse(typed)
    assert move == Move(typed.split()[0], **fields) == eval(repr(move))
    assert str(move) == typed


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  Deploy\tBOWS   c3 ", "deploy bow C3"),
        ("deploy\u00a0bow\u00a0\uff23\uff13", "deploy bow C3"),
        ("draw bow sword shields", "draw sword shield bow"),
        ("draw bow, sword,sword", "draw sword sword bow"),
        ("extra bows 3, 2, 3, 2", "extra bow 2 2 3 3"),
        ("TILE 2,0 3, \u22121 2 ,\u20131", "tile 2,-1 3,-1 2,0"),
    ],
)
def test_case_spacing_plurals_and_order_make_no_difference(typed, meant):
    assert str(Move.parse(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", '"" is not a move: moves begin with tile, castle,'),
        ("fly A1", '"fly a1" is not a move: moves begin with'),
        ("deploy bow", "too few or too many words; write it like `deploy bow C3`"),
        ("pass now", "too few or too many words"),
        ("deploy axe C3", '"axe" is not sword, shield or bow'),
        ("deal ?", '"?" is not sword, shield or bow'),
        ("attack 3C", '"3c" is not the name of a space'),
        ("tile 1;2", '"1;2" is not a position q,r'),
        ("tile 65536,0", '"65536,0" is not a position q,r'),
        ("release 5 bow", '"5" is not a seat from 1 to 4'),
        ("take bow hand", '"hand" is not deck or discard'),
        ("draw" + " bow" * 256, '..." is not a move: it is too long'),
        ("attack \x1b[2J", '"\\u001b[2j" is not the name of a space'),
    ],
    ids=lambda text: text[:20],
)
def test_text_that_is_no_move_names_the_cause(typed, cause):
    with pytest.raises(MalformedMove, match=re.escape(cause)) as caught:
        Move.parse(typed)
    assert isinstance(caught.value, IllegalMove)
