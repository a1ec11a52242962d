"""A layer of a small network: 32 numbers that compiled code keeps in vector registers."""

import ctypes
import operator
from collections.abc import Iterable

WIDTH = 32


class Vector(ctypes.Structure):
    """`WIDTH` single-precision numbers, with `+`, and `*` by a number."""

    _fields_ = (("numbers", ctypes.c_float * WIDTH),)

    def __add__(self, other: "Vector") -> "Vector":
        return _vector(map(operator.add, self.numbers, other.numbers))

    def __mul__(self, factor: float) -> "Vector":
        return _vector(number * factor for number in self.numbers)


def _vector(numbers: Iterable[float]) -> Vector:
    return Vector(tuple(numbers))


def rectified_dot(layer: Vector, weights: Vector) -> float:
    """The weighted sum of a layer's positive numbers."""
    return float(sum(max(a, 0.0) * b for a, b in zip(layer.numbers, weights.numbers, strict=True)))
