"""A set of up to 128 spaces: an `int` in Python, and one 128-bit integer when compiled."""

import ctypes
from collections.abc import Iterator

MAX_SPACES = 128
_WORD = (1 << 64) - 1
# The fractional bits of the square roots of 2 and 3: any evenly mixed bits would do.
LOW_SALT, HIGH_SALT = 0x6A09E667F3BCC909, 0xBB67AE8584CAA73B


class Spaces(int):
    """Spaces by number, with `& | ^ ~ ==`, `len`, `in` and `for`."""

    __slots__ = ()

    def __and__(self, other: int) -> "Spaces":
        return Spaces(int.__and__(self, other))

    def __or__(self, other: int) -> "Spaces":
        return Spaces(int.__or__(self, other))

    def __xor__(self, other: int) -> "Spaces":
        return Spaces(int.__xor__(self, other))

    def __invert__(self) -> "Spaces":
        return self ^ ((1 << MAX_SPACES) - 1)

    def __len__(self) -> int:
        return self.bit_count()

    def __contains__(self, space: int) -> bool:
        return bool(self >> space & 1)

    def __iter__(self) -> Iterator[int]:
        rest = int(self)
        while rest:
            yield (rest & -rest).bit_length() - 1
            rest &= rest - 1


NOWHERE = Spaces(0)


def only(space: int) -> Spaces:
    """The set of that one space."""
    return Spaces(1 << space)


def first(spaces: Spaces) -> int:
    """The lowest space of a set that is not empty."""
    return next(iter(spaces))


def byte_of(spaces: Spaces, index: int) -> int:
    """A bit for each of the eight spaces from `8 * index` on."""
    return spaces >> 8 * index & 0xFF


def hash_spaces(digest: int, spaces: Spaces) -> int:
    """The digest of a digest and a set: the two halves of one long product, folded together.

    Compiled code knows a position by it, and takes a collision, at about 2**-64, for never.
    """
    low, high = int(spaces) & _WORD, spaces >> 64
    product = ((digest ^ low ^ LOW_SALT) & _WORD) * (high ^ HIGH_SALT)
    return ctypes.c_int64(product ^ product >> 64).value
