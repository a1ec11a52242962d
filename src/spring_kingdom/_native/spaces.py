"""A set of up to 128 spaces: an `int` in Python, and one 128-bit integer when compiled."""

from collections.abc import Iterator

MAX_SPACES = 128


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
