"""Decorators that compile a function, once, for the signature that its annotations give."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast, get_type_hints

from numba import config, types
from numba.core import caching
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from spring_kingdom._native import cache
from spring_kingdom._native.pointers import numba_type
from spring_kingdom._native.structs import ctype_of

F = TypeVar("F", bound=Callable[..., Any])

_entries: list["_Entry"] = []


def compiled(function: F) -> F:
    """Compile a function that only compiled code calls. Without a wrapper it compiles faster."""
    return _decorate(_Function, function, no_cpython_wrapper=True)


def inlined(function: F) -> F:
    """Like `compiled`, for a small function in an inner loop: it is built into each caller."""
    return _decorate(_Function, function, no_cpython_wrapper=True, forceinline=True)


def entry(function: F) -> F:
    """Compile a function that Python calls too. Its caller vouches for the arguments."""
    return _decorate(_Entry, function)


def long_entry(function: F) -> F:
    """An entry that frees the GIL. A short one must not: it would queue to get the GIL back."""
    return _decorate(_Entry, function, nogil=True)


def compile_layer(layer: str) -> None:
    """Compile, or load from the cache, every entry of a layer that has been imported."""
    for function in _entries:
        if cache.layer_of(function.py_func.__module__) == layer:
            function.prepare()


def _decorate(kind: Any, function: F, **options: bool) -> F:
    if config.DISABLE_JIT:
        return function
    if layer := cache.layer_of(function.__module__):
        cache.folder(layer)  # now, while the files still say what has just been imported
    # Nothing here allocates, so reference counting (NRT) would only add code.
    shared = {"nopython": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast("F", kind(function, targetoptions=shared | {"error_model": "numpy"} | options))


class _Function(CPUDispatcher):  # type: ignore[misc]
    """Compiles at first use, and converts arguments rather than compile again for a literal."""

    def prepare(self) -> Any:
        with global_compiler_lock:
            if not self.overloads:
                hints = get_type_hints(self.py_func, include_extras=True)
                result = hints.pop("return")
                returns = types.none if result is type(None) else numba_type(ctype_of(result))
                if cache.layer_of(self.py_func.__module__):
                    self._cache = _Cache(self.py_func)
                self.compile(returns(*(numba_type(ctype_of(hint)) for hint in hints.values())))
                self.disable_compile()
            return next(iter(self.overloads.values())).entry_point

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        self.prepare()
        return super().get_call_template(arguments, keywords)

    def __call__(self, *_arguments: Any) -> Any:
        raise TypeError(f"{self.py_func.__name__} is not an entry: only compiled code can call it")


class _Entry(_Function):
    def __init__(self, function: Any, targetoptions: dict[str, object]) -> None:
        super().__init__(function, targetoptions=targetoptions)
        self._native: Any = None
        _entries.append(self)

    def __call__(self, *arguments: Any) -> Any:
        # Numba's own dispatch would spend microseconds working out types that are already known.
        if self._native is None:
            self._native = self.prepare()
        return self._native(*arguments)


class _Locator(caching._CacheLocator):  # type: ignore[misc]
    """Finds code by its layer's contents, wherever and whenever the package was installed."""

    def __init__(self, function: Any, file: str) -> None:
        self._py_file = file
        self._folder = cache.folder(cast("str", cache.layer_of(function.__module__)))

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
