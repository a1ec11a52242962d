"""How compiled code reads and writes structs and their rows."""

import ctypes
import operator
from functools import cache
from typing import Any

from llvmlite import ir
from numba import config, types
from numba.core import cgutils
from numba.core.imputils import lower_builtin, lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AttributeTemplate, infer_getattr
from numba.extending import NativeValue, models, register_model, type_callable, unbox

from spring_kingdom._native.compiler.operations import (
    ADDRESS,
    FLOATS,
    I1,
    I8,
    I64,
    I128,
    SPACES,
    VECTOR,
)
from spring_kingdom._native.structs import SpacesField, offset_of, overwrite
from spring_kingdom._native.vectors import Vector

# A field's ctype: the type of its value in compiled code, and the type of its bytes in memory.
_SCALARS = {
    ctypes.c_bool: (types.boolean, I8),
    ctypes.c_uint8: (types.int64, I8),
    ctypes.c_int16: (types.int64, ir.IntType(16)),
    ctypes.c_int32: (types.int64, ir.IntType(32)),
    ctypes.c_int64: (types.int64, I64),
    ctypes.c_float: (types.float64, ir.FloatType()),
    ctypes.c_double: (types.float64, ir.DoubleType()),
    SpacesField: (SPACES, I128),
    Vector: (VECTOR, FLOATS),
}
# Numba's cache pickles types, and ctypes arrays cannot be pickled: so a type holds only a name.
_CTYPES: dict[str, Any] = {}


class _Pointer(types.Type):  # type: ignore[misc]
    mutable = True

    @property
    def ctype(self) -> Any:
        return _CTYPES[self.name]


class _StructType(_Pointer):
    def field(self, name: str) -> Any:
        return dict(self.ctype._fields_).get(name)


class _RowType(_Pointer):
    pass


@cache
def numba_type(ctype: Any) -> Any:
    """The type that compiled code gives to a value stored as this ctype."""
    if ctype in _SCALARS:
        return _SCALARS[ctype][0]
    kind = _RowType if issubclass(ctype, ctypes.Array) else _StructType
    _CTYPES[_name(ctype)] = ctype
    return kind(_name(ctype))


def _name(ctype: Any) -> str:
    if issubclass(ctype, ctypes.Array):
        return f"{_name(ctype._type_)}[{ctype._length_}]"
    return f"{ctype.__module__}.{ctype.__name__}"


def _read(builder: Any, address: Any, ctype: Any) -> Any:
    if ctype not in _SCALARS:
        return address
    kind, stored = _SCALARS[ctype]
    value = builder.load(
        builder.bitcast(address, stored.as_pointer()), align=ctypes.alignment(ctype)
    )
    if kind == types.boolean:
        return builder.trunc(value, I1)
    if kind == types.int64:
        return builder.zext(value, I64) if stored == I8 else builder.sext(value, I64)
    return builder.fpext(value, ir.DoubleType()) if kind == types.float64 else value


def _write(builder: Any, address: Any, ctype: Any, value: Any) -> None:
    kind, stored = _SCALARS[ctype]
    if kind == types.boolean:
        value = builder.zext(value, stored)
    elif value.type != stored:
        value = (builder.fptrunc if kind == types.float64 else builder.trunc)(value, stored)
    target = builder.bitcast(address, stored.as_pointer())
    builder.store(value, target, align=ctypes.alignment(ctype))


def _field_address(builder: Any, record: Any, kind: Any, name: str) -> Any:
    return builder.gep(record, [I64(offset_of(kind.ctype, name))], inbounds=True)


def _item_address(context: Any, builder: Any, kind: Any, row: Any, index: Any) -> Any:
    if config.BOUNDSCHECK:
        with cgutils.if_unlikely(
            builder, builder.icmp_unsigned(">=", index, I64(kind.ctype._length_))
        ):
            context.call_conv.return_user_exc(builder, IndexError, (f"outside {kind.name}",))
    offset = builder.mul(index, I64(ctypes.sizeof(kind.ctype._type_)))
    return builder.gep(row, [offset], inbounds=True)


class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = _StructType

    def generic_resolve(self, kind: Any, name: str) -> Any:
        return kind.field(name) and numba_type(kind.field(name))


def _get_field(_context: Any, builder: Any, kind: Any, record: Any, name: str) -> Any:
    return _read(builder, _field_address(builder, record, kind, name), kind.field(name))


def _set_field(_context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    kind, (record, value) = signature.args[0], values
    _write(builder, _field_address(builder, record, kind, name), kind.field(name), value)


def _type_get_item(row: Any, index: Any) -> Any:
    if isinstance(row, _RowType) and isinstance(index, types.Integer):
        return numba_type(row.ctype._type_)(row, types.int64)
    return None


def _type_set_item(row: Any, index: Any, _value: Any) -> Any:
    item = _type_get_item(row, index)
    return item and types.none(row, types.int64, item.return_type)


def _get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = signature.args[0]
    return _read(builder, _item_address(context, builder, kind, *values), kind.ctype._type_)


def _set_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind, (row, index, value) = signature.args[0], values
    _write(builder, _item_address(context, builder, kind, row, index), kind.ctype._type_, value)
    return context.get_dummy_value()


def _type_overwrite(target: Any, source: Any) -> Any:
    return types.none if isinstance(target, _StructType) and target == source else None


def _overwrite(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    cgutils.raw_memcpy(builder, *values, I64(ctypes.sizeof(signature.args[0].ctype)), 1)
    return context.get_dummy_value()


def _unbox(_kind: Any, record: Any, call: Any) -> Any:
    # The caller's reference keeps the memory alive, and a ctypes buffer never moves.
    buffer = call.pyapi.alloca_buffer()
    failed = cgutils.is_not_null(call.builder, call.pyapi.get_buffer(record, buffer))
    address = call.builder.load(call.builder.bitcast(buffer, ADDRESS.as_pointer()))
    call.pyapi.release_buffer(buffer)
    return NativeValue(address, is_error=failed)


for _kind in (_StructType, _RowType):
    register_model(_kind)(lambda manager, kind: models.PrimitiveModel(manager, kind, ADDRESS))
    unbox(_kind)(_unbox)
infer_getattr(_Fields)
lower_getattr_generic(_StructType)(_get_field)
lower_setattr_generic(_StructType)(_set_field)
type_callable(operator.getitem)(lambda _context: _type_get_item)
type_callable(operator.setitem)(lambda _context: _type_set_item)
type_callable(overwrite)(lambda _context: _type_overwrite)
lower_builtin(operator.getitem, _RowType, types.int64)(_get_item)
lower_builtin(operator.setitem, _RowType, types.int64, types.Any)(_set_item)
lower_builtin(overwrite, _StructType, _StructType)(_overwrite)
