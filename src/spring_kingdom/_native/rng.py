"""A small random generator for compiled code: Doty-Humphrey's Small Fast Chaotic, in 32 bits."""

import hashlib

from spring_kingdom._native.functions import compiled
from spring_kingdom._native.structs import Struct, struct

_WORD = 0xFFFFFFFF


@struct
class Rng(Struct):
    """The generator's state. Words are kept in 64 bits so that Python and Numba agree."""

    a: int
    b: int
    c: int
    counter: int


def seeded(*material: object) -> Rng:
    """A generator that depends on nothing but the `repr` of what it is given."""
    digest = hashlib.blake2b(repr(material).encode(), digest_size=12).digest()
    rng = Rng()
    rng.a, rng.b, rng.c = (int.from_bytes(digest[i : i + 4]) for i in (0, 4, 8))
    return rng


@compiled
def below(rng: Rng, limit: int) -> int:
    """A whole number from 0 up to, but not including, a limit far below 2**31."""
    word = (rng.a + rng.b + rng.counter) & _WORD
    rng.counter = (rng.counter + 1) & _WORD
    rng.a = rng.b ^ (rng.b >> 9)
    rng.b = (rng.c + (rng.c << 3)) & _WORD
    rng.c = ((rng.c << 21 | rng.c >> 11) + word) & _WORD
    return (word * limit) >> 32


@compiled
def fraction(rng: Rng) -> float:
    """A number strictly between 0 and 1."""
    return (below(rng, 1 << 30) + 0.5) / (1 << 30)
