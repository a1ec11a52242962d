"""Sets of spaces, vectors and hashes in compiled code. Each operation is written in LLVM."""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_constant
from numba.extending import models, register_model, type_callable, typeof_impl

from spring_kingdom._native.exponents import bits_of, from_bits
from spring_kingdom._native.spaces import (
    HIGH_SALT,
    LOW_SALT,
    Spaces,
    byte_of,
    first,
    hash_spaces,
    only,
)
from spring_kingdom._native.vectors import WIDTH, rectified_dot

I1, I8, I64, I128 = (ir.IntType(bits) for bits in (1, 8, 64, 128))
ADDRESS = I8.as_pointer()
FLOATS = ir.VectorType(ir.FloatType(), WIDTH)

Emit = Callable[..., Any]


def _teach(function: object, result: Any, arguments: tuple[Any, ...], emit: Emit) -> None:
    """In compiled code, `function` of such arguments is whatever `emit(builder, *values)` builds.

    Unlike `numba.extending.overload`, this compiles no function of its own for each use.
    """

    def fits(context: Any, *given: Any) -> Any:
        pairs = zip(given, arguments, strict=False)
        convertible = all(context.can_convert(a, b) is not None for a, b in pairs)
        return result(*arguments) if convertible and len(given) == len(arguments) else None

    def typer(context: Any) -> Any:
        if len(arguments) == 1:
            return lambda a: fits(context, a)
        return lambda a, b: fits(context, a, b)

    type_callable(function)(typer)
    lower_builtin(function, *arguments)(lambda _c, builder, _s, values: emit(builder, *values))


class _Iterator(types.SimpleIteratorType):  # type: ignore[misc]
    pass


class _Set(types.IterableType):  # type: ignore[misc]
    iterator_type = _Iterator("SpacesIterator", types.int64)


SPACES = _Set("Spaces")
register_model(_Set)(lambda manager, kind: models.PrimitiveModel(manager, kind, I128))
register_model(_Iterator)(
    lambda manager, kind: models.PrimitiveModel(manager, kind, I128.as_pointer())
)
typeof_impl.register(Spaces)(lambda _value, _context: SPACES)
lower_constant(_Set)(lambda _context, _builder, _kind, value: I128(int(value)))


def _halves(builder: Any, spaces: Any) -> tuple[Any, Any]:
    return builder.trunc(spaces, I64), builder.trunc(builder.lshr(spaces, I128(64)), I64)


def _is_low(builder: Any, space: Any) -> Any:
    return builder.icmp_unsigned("<", space, I64(64))


# These two shift one half, because a shift across both is slow on many processors.
def _emit_only(builder: Any, space: Any) -> Any:
    bit = builder.shl(I64(1), builder.and_(space, I64(63)))
    low = builder.select(_is_low(builder, space), bit, I64(0))
    high = builder.shl(builder.zext(builder.xor(bit, low), I128), I128(64))
    return builder.or_(builder.zext(low, I128), high)


def _emit_contains(builder: Any, spaces: Any, space: Any) -> Any:
    half = builder.select(_is_low(builder, space), *_halves(builder, spaces))
    return builder.trunc(builder.lshr(half, builder.and_(space, I64(63))), I1)


def _emit_first(builder: Any, spaces: Any) -> Any:
    return builder.trunc(builder.cttz(spaces, I1(0)), I64)


def _emit_any(builder: Any, spaces: Any) -> Any:
    return builder.icmp_unsigned("!=", spaces, I128(0))


def _emit_byte_of(builder: Any, spaces: Any, index: Any) -> Any:
    shifted = builder.lshr(spaces, builder.zext(builder.mul(index, I64(8)), I128))
    return builder.and_(builder.trunc(shifted, I64), I64(0xFF))


_ONE, _TWO = (SPACES,), (SPACES, SPACES)
_teach(operator.and_, SPACES, _TWO, lambda b, x, y: b.and_(x, y))
_teach(operator.iand, SPACES, _TWO, lambda b, x, y: b.and_(x, y))
_teach(operator.or_, SPACES, _TWO, lambda b, x, y: b.or_(x, y))
_teach(operator.ior, SPACES, _TWO, lambda b, x, y: b.or_(x, y))
_teach(operator.xor, SPACES, _TWO, lambda b, x, y: b.xor(x, y))
_teach(operator.ixor, SPACES, _TWO, lambda b, x, y: b.xor(x, y))
_teach(operator.invert, SPACES, _ONE, lambda b, x: b.not_(x))
_teach(operator.eq, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("==", x, y))
_teach(operator.ne, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("!=", x, y))
_teach(operator.not_, types.boolean, _ONE, lambda b, x: b.not_(_emit_any(b, x)))
_teach(operator.contains, types.boolean, (SPACES, types.int64), _emit_contains)
_teach(bool, types.boolean, _ONE, _emit_any)
_teach(len, types.int64, _ONE, lambda b, x: b.trunc(b.ctpop(x), I64))
_teach(only, SPACES, (types.int64,), _emit_only)
_teach(first, types.int64, _ONE, _emit_first)
_teach(byte_of, types.int64, (SPACES, types.int64), _emit_byte_of)


def _emit_iter(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


def _emit_next(_context: Any, builder: Any, _signature: Any, values: Any, result: Any) -> None:
    rest = builder.load(values[0])
    result.set_valid(_emit_any(builder, rest))
    result.yield_(_emit_first(builder, rest))
    builder.store(builder.and_(rest, builder.sub(rest, I128(1))), values[0])


lower_builtin("getiter", _Set)(_emit_iter)
lower_builtin("iternext", _Iterator)(iternext_impl(RefType.UNTRACKED)(_emit_next))


def _emit_hash_spaces(builder: Any, digest: Any, spaces: Any) -> Any:
    low, high = _halves(builder, spaces)
    low = builder.xor(builder.xor(digest, low), I64(LOW_SALT))
    high = builder.xor(high, I64(HIGH_SALT))
    product = builder.mul(builder.zext(low, I128), builder.zext(high, I128))
    return builder.xor(*_halves(builder, product))


_teach(hash_spaces, types.int64, (types.int64, SPACES), _emit_hash_spaces)
_teach(bits_of, types.int64, (types.float64,), lambda b, x: b.bitcast(x, I64))
_teach(from_bits, types.float64, (types.int64,), lambda b, x: b.bitcast(x, ir.DoubleType()))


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


_teach(operator.add, VECTOR, (VECTOR, VECTOR), lambda b, x, y: b.fadd(x, y))
_teach(operator.mul, VECTOR, (VECTOR, types.float64), _emit_scale)
_teach(rectified_dot, types.float64, (VECTOR, VECTOR), _emit_rectified_dot)
