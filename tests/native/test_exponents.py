"""Our own `exp` and `log`: accurate, and the same to the bit in Python and in compiled code."""

import math

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from spring_kingdom._native import entry, exp, log


@entry
def compiled_exp(x: float) -> float:
    return exp(x)


@entry
def compiled_log(x: float) -> float:
    return log(x)


@pytest.fixture(scope="module", autouse=True)
def _compiled():
    compiled_exp(0.0), compiled_log(1.0)


@given(st.floats(-700, 700) | st.floats(-2, 2))
@example(math.log(2) / 2)
@example(-math.log(2) / 2)
def test_exp_is_right_to_eleven_digits(x):
    assert compiled_exp(x) == exp(x) == pytest.approx(math.exp(x), rel=1e-11, abs=0)


@given(st.floats(1e-300, 1e300) | st.floats(0.5, 2))
@example(math.sqrt(2))
@example(1 - 2**-31)
def test_log_is_right_to_eleven_digits(x):
    assert compiled_log(x) == log(x) == pytest.approx(math.log(x), rel=1e-11, abs=0)


@pytest.mark.parametrize("x", [701.0, 1e300, math.inf])
def test_exp_neither_overflows_nor_reaches_zero(x):
    assert compiled_exp(x) == exp(x) == exp(700.0) < math.inf
    assert compiled_exp(-x) == exp(-x) == exp(-700.0) > 0
