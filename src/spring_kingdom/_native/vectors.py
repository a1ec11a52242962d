"""A layer of a small network: 32 numbers that compiled code keeps in vector registers."""

import ctypes
import operator
from collections.abc import Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from spring_kingdom._native.intrinsics import teach

WIDTH = 32
FLOATS = ir.VectorType(ir.FloatType(), WIDTH)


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


class _VectorType(types.Type):  # type: ignore[misc]
    pass


VECTOR = _VectorType("Vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, FLOATS))


def _pick(builder: Any, vector: Any, lanes: Iterable[int]) -> Any:
    indices = list(lanes)
    mask = ir.VectorType(ir.IntType(32), len(indices))(indices)
    return builder.shuffle_vector(vector, vector, mask)


def _emit_scale(builder: Any, vector: Any, factor: Any) -> Any:
    single = builder.fptrunc(factor, ir.FloatType())
    first_lane = builder.insert_element(FLOATS(None), single, ir.IntType(32)(0))
    return builder.fmul(vector, _pick(builder, first_lane, [0] * WIDTH))


def _emit_rectified_dot(builder: Any, layer: Any, weights: Any) -> Any:
    zero = FLOATS(None)
    terms = builder.fmul(
        builder.select(builder.fcmp_ordered(">", layer, zero), layer, zero), weights
    )
    # Summed in a fixed order, so that the result is the same whatever the processor.
    while (half := terms.type.count // 2) > 0:
        low, high = _pick(builder, terms, range(half)), _pick(builder, terms, range(half, 2 * half))
        terms = builder.fadd(low, high)
    return builder.fpext(builder.extract_element(terms, ir.IntType(32)(0)), ir.DoubleType())


teach(operator.add, VECTOR, (VECTOR, VECTOR), lambda b, x, y: b.fadd(x, y))
teach(operator.mul, VECTOR, (VECTOR, types.float64), _emit_scale)
teach(rectified_dot, types.float64, (VECTOR, VECTOR), _emit_rectified_dot)
