"""All that needs Numba. It is imported when compiled code is first called."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, cast, get_type_hints

from numba import types
from numba.core import caching
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher
from numba.extending import typeof_impl

from spring_kingdom._native.cache import folder, layer_of
from spring_kingdom._native.compiler.pointers import numba_type
from spring_kingdom._native.functions import Function
from spring_kingdom._native.structs import ctype_of

# Nothing here allocates, so reference counting (NRT) would only add code.
_OPTIONS = {"nopython": True, "no_cfunc_wrapper": True, "_nrt": False, "error_model": "numpy"}


def machine_code(function: Function) -> Callable[..., Any]:
    """Compile a function, or load it from the cache."""
    with global_compiler_lock:
        return cast("Callable[..., Any]", dispatcher_of(function).prepare())


@cache
def dispatcher_of(function: Function) -> "_Dispatcher":
    return _Dispatcher(function.source, targetoptions=_OPTIONS | function.options)


typeof_impl.register(Function)(lambda function, _context: types.Dispatcher(dispatcher_of(function)))


class _Dispatcher(CPUDispatcher):  # type: ignore[misc]
    """Has the one signature of its annotations, and converts arguments to that."""

    def prepare(self) -> Any:
        if not self.overloads:
            hints = get_type_hints(self.py_func, include_extras=True)
            result = hints.pop("return")
            returns = types.none if result is type(None) else numba_type(ctype_of(result))
            if layer_of(self.py_func.__module__):
                self._cache = _Cache(self.py_func)
            self.compile(returns(*(numba_type(ctype_of(hint)) for hint in hints.values())))
            self.disable_compile()
        return next(iter(self.overloads.values())).entry_point

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        self.prepare()
        return super().get_call_template(arguments, keywords)


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """Finds code by its layer's contents, wherever and whenever the package was installed."""

    def __init__(self, function: Any, file: str) -> None:
        self._py_file = file
        self._folder = folder(cast("str", layer_of(function.__module__)))

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> str:
        return self._folder.name

    def get_disambiguator(self) -> str:
        return "0"

    @classmethod
    def from_function(cls, function: Any, file: str) -> "_Locator":
        return cls(function, file)


class _Storage(caching.CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    """A damaged cache or a full disk costs time, and never stops a game."""

    _impl_class = _Storage

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # noqa: BLE001 - unpickling damaged bytes can raise anything
            self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, result)
