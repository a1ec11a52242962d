"""64-bit digests, by which compiled code knows a position that it has seen before.

Two things have the same digest by a chance of about 2**-64, which is taken for never.
"""

import ctypes
from typing import Any

from numba import types

from spring_kingdom._native.intrinsics import I64, I128, teach
from spring_kingdom._native.spaces import SPACES, Spaces, halves

_WORD = (1 << 64) - 1
# The fractional bits of the square roots of 2 and 3: any evenly mixed bits would do.
_LOW_SALT, _HIGH_SALT = 0x6A09E667F3BCC909, 0xBB67AE8584CAA73B


def stirred(digest: int, spaces: Spaces) -> int:
    """The digest of a digest and a set: the two halves of one long product, folded together."""
    low, high = int(spaces) & _WORD, spaces >> 64
    product = ((digest ^ low ^ _LOW_SALT) & _WORD) * (high ^ _HIGH_SALT)
    return ctypes.c_int64(product ^ product >> 64).value


def _emit_stirred(builder: Any, digest: Any, spaces: Any) -> Any:
    low, high = halves(builder, spaces)
    low = builder.xor(builder.xor(digest, low), I64(_LOW_SALT))
    high = builder.xor(high, I64(_HIGH_SALT))
    product = builder.mul(builder.zext(low, I128), builder.zext(high, I128))
    return builder.xor(*halves(builder, product))


teach(stirred, types.int64, (types.int64, SPACES), _emit_stirred)
