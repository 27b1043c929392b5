"""numba's side of `packed/records.py`: a record or an array is one bare pointer.

Every whole number that is read becomes 64 bits wide, so no function is compiled twice for a narrower one.
"""

import ctypes
import operator
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.imputils import lower_constant
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_global, signature
from numba.extending import (
    infer_getattr,
    lower_builtin,
    lower_getattr_generic,
    lower_setattr_generic,
    models,
    register_model,
    typeof_impl,
)

from splendorlib.packed.records import Layout

NUMBERS = {
    ctypes.c_int64: types.int64,
    ctypes.c_int16: types.int16,
    ctypes.c_uint8: types.uint8,
    ctypes.c_double: types.float64,
    ctypes.c_float: types.float32,
}


class Pointer(types.Type):  # type: ignore[misc]
    def __init__(self, kind: Any) -> None:
        self.kind = kind
        super().__init__(f"{type(self).__name__}({kind.__module__}.{kind.__name__})")


class ToRecord(Pointer):
    pass


class ToItems(Pointer):
    pass


class RecordClass(Pointer):
    pass


for _each in (ToRecord, ToItems, RecordClass):
    register_model(_each)(models.OpaqueModel)


@typeof_impl.register(Layout)  # type: ignore[untyped-decorator]
def _type_of_class(kind: Layout, context: object) -> Any:
    return RecordClass(kind)


@lower_constant(RecordClass)  # type: ignore[untyped-decorator]
def _class_as_value(context: Any, builder: Any, typed: object, kind: object) -> Any:
    return context.get_dummy_value()


def type_of(kind: Any) -> Any:
    """What numba makes of a field or an item of that `ctypes` type."""
    if isinstance(kind, Layout):
        return ToRecord(kind)
    if kind in NUMBERS:
        return types.int64 if isinstance(NUMBERS[kind], types.Integer) else NUMBERS[kind]
    return ToItems(kind._type_)


def _field(record: ToRecord, name: str) -> Any:
    return next(
        (kind for each in record.kind.__mro__ for key, kind in getattr(each, "_fields_", ()) if key == name),
        None,
    )


def _read(context: Any, builder: Any, address: Any, kind: Any) -> Any:
    if kind in NUMBERS:
        stored = builder.bitcast(address, context.get_value_type(NUMBERS[kind]).as_pointer())
        return context.cast(builder, builder.load(stored), NUMBERS[kind], type_of(kind))
    if issubclass(kind, ctypes.Array | ctypes.Structure):
        return address
    return builder.load(builder.bitcast(address, cgutils.voidptr_t.as_pointer()))


def _write(context: Any, builder: Any, address: Any, kind: Any, value: Any, given: Any) -> None:
    if kind in NUMBERS:
        number = context.cast(builder, value, given, NUMBERS[kind])
        builder.store(number, builder.bitcast(address, number.type.as_pointer()))
    else:
        cgutils.raw_memcpy(builder, address, value, cgutils.intp_t(ctypes.sizeof(kind)), 1)


def _field_at(builder: Any, record: ToRecord, pointer: Any, name: str) -> Any:
    return builder.gep(pointer, [cgutils.intp_t(getattr(record.kind, name).offset)], inbounds=True)


def _item_at(context: Any, builder: Any, typed: Any, args: Any) -> Any:
    index, size = (
        context.cast(builder, args[1], typed.args[1], types.int64),
        ctypes.sizeof(typed.args[0].kind),
    )
    items = builder.bitcast(args[0], ir.ArrayType(cgutils.int8_t, size).as_pointer())
    return builder.bitcast(builder.gep(items, [index], inbounds=True), cgutils.voidptr_t)


@infer_getattr
class _Fields(AttributeTemplate):  # type: ignore[misc]
    key = ToRecord

    def generic_resolve(self, record: ToRecord, name: str) -> Any:
        return type_of(kind) if (kind := _field(record, name)) else None


@lower_getattr_generic(ToRecord)  # type: ignore[untyped-decorator]
def _get_field(context: Any, builder: Any, record: ToRecord, pointer: Any, name: str) -> Any:
    return _read(context, builder, _field_at(builder, record, pointer, name), _field(record, name))


@lower_setattr_generic(ToRecord)  # type: ignore[untyped-decorator]
def _set_field(context: Any, builder: Any, typed: Any, args: Any, name: str) -> None:
    record, given = typed.args
    _write(context, builder, _field_at(builder, record, args[0], name), _field(record, name), args[1], given)


@infer_global(operator.getitem)
class _GetItem(AbstractTemplate):  # type: ignore[misc]
    def generic(self, args: Any, keywords: object) -> Any:
        return (
            signature(type_of(args[0].kind), args[0], types.int64) if isinstance(args[0], ToItems) else None
        )


@infer_global(operator.setitem)
class _SetItem(AbstractTemplate):  # type: ignore[misc]
    def generic(self, args: Any, keywords: object) -> Any:
        return signature(types.none, args[0], types.int64, args[2]) if isinstance(args[0], ToItems) else None


@lower_builtin(operator.getitem, ToItems, types.Integer)  # type: ignore[untyped-decorator]
def _get_item(context: Any, builder: Any, typed: Any, args: Any) -> Any:
    return _read(context, builder, _item_at(context, builder, typed, args), typed.args[0].kind)


@lower_builtin(operator.setitem, ToItems, types.Integer, types.Any)  # type: ignore[untyped-decorator]
def _set_item(context: Any, builder: Any, typed: Any, args: Any) -> Any:
    _write(
        context, builder, _item_at(context, builder, typed, args), typed.args[0].kind, args[2], typed.args[2]
    )
    return context.get_dummy_value()


def on_the_stack(builder: Any, kind: Any) -> Any:
    """Memory that costs nothing, and lasts until the function that asked for it returns."""
    with builder.goto_entry_block():
        memory = builder.alloca(ir.ArrayType(cgutils.int8_t, ctypes.sizeof(kind)))
        memory.align = 64
        return builder.bitcast(memory, cgutils.voidptr_t)
