"""A set of up to 128 spaces: an `int` in Python, and one 128-bit integer when compiled."""

import operator
from collections.abc import Iterator
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_constant
from numba.extending import models, register_model, typeof_impl

from spring_kingdom._native.intrinsics import I1, I64, I128, teach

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


def halves(builder: Any, spaces: Any) -> tuple[Any, Any]:
    """In LLVM, the low and the high 64 bits of a set."""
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
    half = builder.select(_is_low(builder, space), *halves(builder, spaces))
    return builder.trunc(builder.lshr(half, builder.and_(space, I64(63))), I1)


def _emit_first(builder: Any, spaces: Any) -> Any:
    return builder.trunc(builder.cttz(spaces, I1(0)), I64)


def _emit_any(builder: Any, spaces: Any) -> Any:
    return builder.icmp_unsigned("!=", spaces, I128(0))


def _emit_byte_of(builder: Any, spaces: Any, index: Any) -> Any:
    shifted = builder.lshr(spaces, builder.zext(builder.mul(index, I64(8)), I128))
    return builder.and_(builder.trunc(shifted, I64), I64(0xFF))


_ONE, _TWO = (SPACES,), (SPACES, SPACES)
teach(operator.and_, SPACES, _TWO, lambda b, x, y: b.and_(x, y))
teach(operator.iand, SPACES, _TWO, lambda b, x, y: b.and_(x, y))
teach(operator.or_, SPACES, _TWO, lambda b, x, y: b.or_(x, y))
teach(operator.ior, SPACES, _TWO, lambda b, x, y: b.or_(x, y))
teach(operator.xor, SPACES, _TWO, lambda b, x, y: b.xor(x, y))
teach(operator.ixor, SPACES, _TWO, lambda b, x, y: b.xor(x, y))
teach(operator.invert, SPACES, _ONE, lambda b, x: b.not_(x))
teach(operator.eq, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("==", x, y))
teach(operator.ne, types.boolean, _TWO, lambda b, x, y: b.icmp_unsigned("!=", x, y))
teach(operator.not_, types.boolean, _ONE, lambda b, x: b.not_(_emit_any(b, x)))
teach(operator.contains, types.boolean, (SPACES, types.int64), _emit_contains)
teach(bool, types.boolean, _ONE, _emit_any)
teach(len, types.int64, _ONE, lambda b, x: b.trunc(b.ctpop(x), I64))
teach(only, SPACES, (types.int64,), _emit_only)
teach(first, types.int64, _ONE, _emit_first)
teach(byte_of, types.int64, (SPACES, types.int64), _emit_byte_of)


def _emit_iter(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    return cgutils.alloca_once_value(builder, values[0])


def _emit_next(_context: Any, builder: Any, _signature: Any, values: Any, result: Any) -> None:
    rest = builder.load(values[0])
    result.set_valid(_emit_any(builder, rest))
    result.yield_(_emit_first(builder, rest))
    builder.store(builder.and_(rest, builder.sub(rest, I128(1))), values[0])


lower_builtin("getiter", _Set)(_emit_iter)
lower_builtin("iternext", _Iterator)(iternext_impl(RefType.UNTRACKED)(_emit_next))
