"""64-bit digests, by which compiled code knows a position that it has seen before.

Two things have the same digest by a chance of about 2**-64, which is taken for never.
"""

import ctypes

from spring_kingdom._native.spaces import Spaces

_WORD = (1 << 64) - 1
# The fractional bits of the square roots of 2 and 3: any evenly mixed bits would do.
LOW_SALT, HIGH_SALT = 0x6A09E667F3BCC909, 0xBB67AE8584CAA73B


def hash_spaces(digest: int, spaces: Spaces) -> int:
    """The digest of a digest and a set: the two halves of one long product, folded together."""
    low, high = int(spaces) & _WORD, spaces >> 64
    product = ((digest ^ low ^ LOW_SALT) & _WORD) * (high ^ HIGH_SALT)
    return ctypes.c_int64(product ^ product >> 64).value
