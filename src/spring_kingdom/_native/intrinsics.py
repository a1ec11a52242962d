"""Teaching Numba an operation that is written directly in LLVM."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core.imputils import lower_builtin
from numba.extending import type_callable

I1, I8, I64, I128 = (ir.IntType(bits) for bits in (1, 8, 64, 128))
ADDRESS = I8.as_pointer()

Emit = Callable[..., Any]


def teach(function: object, result: Any, arguments: tuple[Any, ...], emit: Emit) -> None:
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
