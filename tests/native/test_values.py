"""Sets of spaces and structs mean the same in Python and in compiled code."""

import os
from random import Random
from typing import Annotated

import pytest

from spring_kingdom._native.functions import compiled, entry
from spring_kingdom._native.spaces import NOWHERE, Spaces, first, only
from spring_kingdom._native.structs import Byte, Float32, Row, Short, Struct, overwrite, struct

EVERY = set(range(128))
EDGES = [set(), {0}, {63}, {64}, {127}, {63, 64}, EVERY]
SETS = [*EDGES, *(set(Random(size).sample(range(128), size)) for size in (5, 60, 120))]


@struct
class Sums(Struct):
    left: Spaces
    right: Spaces
    sets: Annotated[Row[Spaces], 6]
    numbers: Annotated[Row[int], 4]


@struct
class Mixed(Struct):
    flag: bool
    byte: Byte
    short: Short
    share: Float32
    spaces: Spaces
    table: Annotated[Row[Annotated[Row[Byte], 3]], 2]


def calculate(sums: Sums) -> None:
    left, right = sums.left, sums.right
    sums.sets[0], sums.sets[1], sums.sets[2] = left & right, left | right, left ^ right
    sums.sets[3] = ~left
    for space in left:
        sums.sets[4] |= only(space)
    for space in range(128):
        if space in right:
            sums.sets[5] |= only(space)
    sums.numbers[0], sums.numbers[1] = len(left), first(left) if left else -1
    sums.numbers[2], sums.numbers[3] = left == right, left != NOWHERE


def step(target: Mixed, source: Mixed, row: int) -> int:
    overwrite(target, source)
    target.flag = not target.flag
    target.short -= target.byte
    target.share /= 2
    target.spaces |= only(127)
    target.table[row][2] += 1
    return target.byte - 256


def double(number: int) -> int:
    return 2 * number


def spaces_of(numbers):
    return Spaces(sum(1 << number for number in numbers))


@pytest.mark.parametrize("function", [calculate, entry(calculate)], ids=["Python", "compiled"])
def test_spaces_behave_as_sets(function):
    for left in SETS:
        for right in SETS:
            sums = Sums()
            sums.left, sums.right = spaces_of(left), spaces_of(right)
            function(sums)
            expected = [left & right, left | right, left ^ right, EVERY - left, left, right]
            assert [list(sums.sets[i]) for i in range(6)] == list(map(sorted, expected))
            assert list(sums.numbers) == [
                len(left),
                min(left, default=-1),
                left == right,
                bool(left),
            ]


@pytest.mark.parametrize("function", [step, entry(step)], ids=["Python", "compiled"])
def test_fields_keep_their_values_and_signs_and_copies_are_independent(function):
    source, target = Mixed(), Mixed()
    source.byte, source.short, source.share, source.spaces = 200, -300, 0.5, only(64)
    before = source.copy()
    assert function(target, source, 1) == -56
    assert (target.flag, target.byte, target.short, target.share) == (True, 200, -500, 0.25)
    assert list(target.spaces) == [64, 127]
    assert [list(row) for row in target.table] == [[0, 0, 0], [0, 0, 1]]
    assert bytes(source) == bytes(before)


@pytest.mark.skipif(os.environ["NUMBA_BOUNDSCHECK"] != "1", reason="it would corrupt memory")
def test_a_bad_index_is_caught_in_tests():
    checked = entry(step)
    for row in 2, -3:
        with pytest.raises(IndexError):
            checked(Mixed(), Mixed(), row)


def test_python_cannot_call_a_function_that_has_no_wrapper():
    with pytest.raises(TypeError, match="double is not an entry"):
        compiled(double)(1)
