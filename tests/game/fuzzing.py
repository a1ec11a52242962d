"""Hypothesis, set to give the same result on any machine, however busy."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

fuzz = settings(
    max_examples=120,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)

# `st.text()` would first spend seconds on tables of Unicode, in every fresh checkout.
_CODES = st.integers(0, 0x7F) | st.integers(0x80, 0xD7FF) | st.integers(0xE000, 0x10FFFF)
_MEANINGFUL = st.sampled_from([*"\n\r\"'\\#= \x85\u2028\ufeff\u201c\u201d", "[moves]"])
texts = st.lists(_CODES.map(chr) | _MEANINGFUL, max_size=8).map("".join)
