"""`exp` and `log` that give the same bits on every platform, in Python and in compiled code.

Each system's own may round otherwise, and one bit can change a bot's move. These use only the four
operations, which IEEE 754 fixes, and are right to eleven digits: the networks hold seven.
"""

import struct

from spring_kingdom._native.functions import shared

_LN2 = 0.6931471805599453
_SQRT2 = 1.4142135623730951
_BIAS, _FRACTION_BITS = 1023, 52
_MAX_EXPONENT = 700.0


def bits_of(number: float) -> int:
    return int.from_bytes(struct.pack(">d", number), signed=True)


def from_bits(bits: int) -> float:
    number: float = struct.unpack(">d", bits.to_bytes(8, signed=True))[0]
    return number


@shared
def exp(x: float) -> float:
    """e to the power of x, which counts as no further from 0 than 700."""
    x = min(max(x, -_MAX_EXPONENT), _MAX_EXPONENT)
    biased = int(x * (1 / _LN2) + (_BIAS + 0.5))
    r = x - (biased - _BIAS) * _LN2  # at most half of ln 2, for which ten terms are enough
    s = r * r
    even = 1 + s * (1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320))))
    odd = 1 + s * (1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880))))
    return (even + r * odd) * from_bits(biased << _FRACTION_BITS)


@shared
def log(x: float) -> float:
    """The natural logarithm of a number from 1e-300 to 1e300."""
    twos = (bits_of(x * _SQRT2) >> _FRACTION_BITS) - _BIAS
    near_one = x * from_bits((_BIAS - twos) << _FRACTION_BITS)
    r = (near_one - 1) / (near_one + 1)  # the logarithm is twice its inverse hyperbolic tangent
    s = r * r
    tail = 1 / 7 + s * (1 / 9 + s * (1 / 11 + s * (1 / 13)))
    return twos * _LN2 + 2 * r * (1 + s * (1 / 3 + s * (1 / 5 + s * tail)))
