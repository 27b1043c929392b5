"""numba's side of `packed/lanes.py`: the lanes are one vector of 16-bit numbers."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from splendorlib.packed import lanes
from splendorlib.packed.lanes import LANES

SHORT, INT = ir.IntType(16), ir.IntType(64)
VECTOR = ir.VectorType(SHORT, LANES)


class LanesType(types.Type):  # type: ignore[misc]
    pass


VECTOR_TYPE = LanesType("Lanes")


@register_model(LanesType)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: object, kind: object) -> None:
        super().__init__(manager, kind, VECTOR)


def _indices(numbers: list[int]) -> Any:
    return ir.Constant(ir.VectorType(ir.IntType(32), len(numbers)), numbers)


def _spread(context: Any, builder: Any, value: Any, kind: Any) -> Any:
    if kind == VECTOR_TYPE:
        return value
    first = builder.insert_element(
        VECTOR(None), context.cast(builder, value, kind, types.int16), cgutils.int32_t(0)
    )
    return builder.shuffle_vector(first, first, _indices([0] * LANES))


def _binary(write: Callable[[Any, Any, Any], Any], *functions: Any) -> None:
    def generate(context: Any, builder: Any, typed: Any, args: Any) -> Any:
        return write(builder, args[0], _spread(context, builder, args[1], typed.args[1]))

    for function in functions:
        type_callable(function)(lambda context: lambda left, right: left if left == VECTOR_TYPE else None)
        lower_builtin(function, LanesType, types.Any)(generate)


def _compared(how: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.zext(builder.icmp_signed(how, left, right), VECTOR)


def _chosen(how: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.select(builder.icmp_signed(how, left, right), left, right)


_binary(ir.IRBuilder.add, operator.add, operator.iadd)
_binary(ir.IRBuilder.sub, operator.sub, operator.isub)
_binary(ir.IRBuilder.mul, operator.mul)
_binary(ir.IRBuilder.and_, operator.and_)
_binary(ir.IRBuilder.or_, operator.or_)
_binary(ir.IRBuilder.ashr, operator.rshift)
_binary(_chosen("<"), lanes.least)
_binary(_chosen(">"), lanes.most)
for _how, _function in {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
}.items():
    _binary(_compared(_how), _function)


def _define(function: Callable[..., Any], result: Any, generate: Callable[[Any, Any, Any, Any], Any]) -> None:
    type_callable(function)(lambda context: lambda a, b=None, c=None: result)
    lower_builtin(function, types.VarArg(types.Any))(generate)


def _reduced(name: str) -> Callable[[Any, Any, Any, Any], Any]:
    def generate(context: Any, builder: Any, typed: Any, args: Any) -> Any:
        wide = builder.sext(args[0], ir.VectorType(cgutils.int32_t, LANES))
        kind = ir.FunctionType(cgutils.int32_t, [wide.type])
        function = cgutils.get_or_insert_function(
            builder.module, kind, f"llvm.vector.reduce.{name}.v{LANES}i32"
        )
        return builder.sext(builder.call(function, [wide]), INT)

    return generate


def _at(builder: Any, shorts: Any, first: Any) -> Any:
    return builder.bitcast(
        builder.gep(builder.bitcast(shorts, SHORT.as_pointer()), [first]), VECTOR.as_pointer()
    )


def _lanes_set(context: Any, builder: Any, typed: Any, args: Any) -> Any:
    return builder.zext(builder.bitcast(builder.icmp_signed("!=", args[0], VECTOR(None)), SHORT), INT)


def _store(context: Any, builder: Any, typed: Any, args: Any) -> Any:
    builder.store(args[0], _at(builder, *args[1:]), align=2)
    return INT(0)


_define(
    lanes.all_lanes,
    VECTOR_TYPE,
    lambda context, builder, typed, args: _spread(context, builder, *args, *typed.args),
)
_define(
    lanes.load, VECTOR_TYPE, lambda context, builder, typed, args: builder.load(_at(builder, *args), align=2)
)
_define(lanes.store, types.int64, _store)
_define(lanes.sum_of, types.int64, _reduced("add"))
_define(lanes.highest, types.int64, _reduced("smax"))
_define(lanes.lanes_set, types.int64, _lanes_set)
