"""Records whose fields are declared once: ctypes in Python, a bare pointer when compiled."""

import ctypes
from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Protocol,
    Self,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from spring_kingdom._native import host
from spring_kingdom._native.spaces import Spaces

T = TypeVar("T")

# Narrow fields keep a state small to copy. Whatever its width, a field reads as `int` or `float`.
Byte = Annotated[int, ctypes.c_uint8]
Short = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Float32 = Annotated[float, ctypes.c_float]


class Row(Protocol[T]):
    """A field of fixed length: `Annotated[Row[Byte], 3]`."""

    def __getitem__(self, index: int, /) -> T: ...
    def __setitem__(self, index: int, value: T, /) -> None: ...


if TYPE_CHECKING:

    class _Memory:
        """Stands in for `ctypes.Structure`, whose stub would accept any misspelt field."""

        @classmethod
        def from_buffer_copy(cls, source: object) -> Self: ...
        def __buffer__(self, flags: int, /) -> memoryview: ...

else:
    _Memory = ctypes.Structure


class Struct(_Memory):
    """The base of a `@struct`. A new one is all zeros."""

    def copy(self) -> Self:
        """An independent copy."""
        return type(self).from_buffer_copy(self)


S = TypeVar("S", bound=Struct)


class SpacesField(ctypes.Structure):
    """How a set of spaces is stored, since ctypes has no 128-bit integer."""

    _fields_ = (("low", ctypes.c_uint64), ("high", ctypes.c_uint64))


def _load(field: SpacesField) -> Spaces:
    return Spaces(field.high << 64 | field.low)


def _store(spaces: Spaces) -> SpacesField:
    return SpacesField(int(spaces) & (1 << 64) - 1, spaces >> 64)


@cache
def _spaces_row(length: int) -> Any:
    plain: Any = SpacesField * length
    accessors = {
        "__getitem__": lambda row, index: _load(plain.__getitem__(row, index)),
        "__setitem__": lambda row, index, spaces: plain.__setitem__(row, index, _store(spaces)),
    }
    return type("SpacesRow", (plain,), accessors)


_PLAIN = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool, Spaces: SpacesField}


def ctype_of(hint: Any) -> Any:
    """The ctypes type that stores a value of this annotation."""
    if get_origin(hint) is not Annotated:
        return _PLAIN.get(hint, hint)
    base, detail = get_args(hint)
    if get_origin(base) is not Row:
        return detail
    item = ctype_of(get_args(base)[0])
    return _spaces_row(detail) if item is SpacesField else item * detail


def struct(cls: type[S]) -> type[S]:
    """Lay out a class's annotated fields."""
    layout: Any = cls
    fields = {name: ctype_of(hint) for name, hint in get_type_hints(cls, None, None, True).items()}
    layout._fields_ = list(fields.items())
    layout.offsets = {name: getattr(cls, name).offset for name in fields}
    for name, ctype in fields.items():
        if ctype is SpacesField:
            setattr(cls, name, _spaces_property(getattr(cls, name)))
    return cls


def _spaces_property(raw: Any) -> property:
    return property(
        lambda record: _load(raw.__get__(record)),
        lambda record, spaces: raw.__set__(record, _store(spaces)),
    )


def paged(cls: type[S], content: bytes = b"") -> S:
    """A record that starts a page of memory. Its pages cost nothing until they are used."""
    layout: Any = cls
    pages = host.pages(ctypes.sizeof(layout))
    pages[: len(content)] = content
    record: S = layout.from_buffer(pages)
    return record


def copies(cls: type[S], row: Row[S], start: int, count: int) -> list[S]:
    """A run of a row's records, which later changes to the row leave alone."""
    layout: Any = cls
    return list((layout * count).from_buffer_copy(row, start * ctypes.sizeof(layout)))


def offset_of(cls: type[Struct], field: str) -> int:
    """How many bytes come before a field."""
    offsets: dict[str, int] = vars(cls)["offsets"]
    return offsets[field]


def overwrite(target: S, source: S) -> None:
    """Make one record equal to another of its class."""
    memoryview(target).cast("B")[:] = bytes(source)
