"""A small random generator for compiled code: Doty-Humphrey's Small Fast Chaotic, in 32 bits."""

import hashlib

from spring_kingdom._native.functions import compiled
from spring_kingdom._native.structs import Struct, struct

_WORD = 0xFFFFFFFF


@struct
class Chance(Struct):
    """The generator's state. Words are kept in 64 bits so that Python and Numba agree."""

    a: int
    b: int
    c: int
    counter: int


def seeded(*material: object) -> Chance:
    """A generator that depends on nothing but the `repr` of what it is given."""
    digest = hashlib.blake2b(repr(material).encode(), digest_size=12).digest()
    chance = Chance()
    chance.a, chance.b, chance.c = (int.from_bytes(digest[i : i + 4]) for i in (0, 4, 8))
    return chance


@compiled
def below(chance: Chance, limit: int) -> int:
    """A whole number from 0 up to, but not including, a limit far below 2**31."""
    word = (chance.a + chance.b + chance.counter) & _WORD
    chance.counter = (chance.counter + 1) & _WORD
    chance.a = chance.b ^ (chance.b >> 9)
    chance.b = (chance.c + (chance.c << 3)) & _WORD
    chance.c = ((chance.c << 21 | chance.c >> 11) + word) & _WORD
    return (word * limit) >> 32


@compiled
def fraction(chance: Chance) -> float:
    """A number strictly between 0 and 1."""
    return (below(chance, 1 << 30) + 0.5) / (1 << 30)
