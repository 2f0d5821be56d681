"""Lanes: one integer for each column, worked on together with vector instructions.

A search looks at all its moves at once by handing Lanes to the ordinary bitboard functions.
An integer used with Lanes is copied into every lane. LLVM picks the instructions, so this runs
on any processor. Lanes exist only inside compiled code.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, Self

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import lower_builtin, models, register_model, type_callable

from game.rules.bitboard import Bits, SupportsBits
from game.rules.size import LARGEST

LANE_COUNT = 8  # Those that lie off the board never hold a move.
WORD = ir.IntType(64)
HALF_WORD = ir.IntType(32)
VECTOR = ir.VectorType(WORD, LANE_COUNT)


class Lanes(SupportsBits, Protocol):
    """A comparison gives all ones in the lanes where it holds; `>>` shifts in zeros."""

    def __rlshift__(self, other: int, /) -> Self: ...
    def __rrshift__(self, other: int, /) -> Self: ...
    def __lt__(self, other: Self | int, /) -> Self: ...
    def __ge__(self, other: Self | int, /) -> Self: ...
    def __getitem__(self, lane: int, /) -> int: ...


class _Unary(Protocol):
    def __call__(self, value: Bits, /) -> Bits: ...


class _Binary(Protocol):
    def __call__(self, first: Bits, second: Bits | int, /) -> Bits: ...


class _Choice(Protocol):
    def __call__(self, test: Bits | int, then: Bits | int, otherwise: Bits | int, /) -> Bits: ...


class _LanesType(types.Type):  # type: ignore[misc]
    """Lanes, as numba's type system knows them."""


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


LANES = _LanesType("Lanes")


def primitive(
    name: str,
    emit: Callable[..., Any],
    result: Any = None,
    in_python: Callable[..., int] | None = None,
) -> Any:
    """A function that compiles to `emit(builder, *arguments)`.

    Unless `result` names its type, it gives Lanes if any argument is Lanes, else an integer.
    """

    def function(*arguments: int) -> int:
        if in_python is None:
            raise TypeError(f"{name} can only be called from compiled code")
        return in_python(*arguments)

    def result_type(*given: Any) -> Any:
        return result or (LANES if LANES in given else types.int64)

    function.__name__ = function.__qualname__ = name
    type_callable(function)(lambda _context: _taking(emit.__code__.co_argcount - 1, result_type))
    lower_builtin(function, types.VarArg(types.Any))(_lowering(emit))
    return function


def call_llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, signature, name), values)


def _taking(arity: int, function: Callable[..., Any]) -> Callable[..., Any]:
    """Numba reads a typing function's parameters, and cannot make sense of `*arguments`."""
    return (
        lambda: function(),
        lambda a: function(a),
        lambda a, b: function(a, b),
        lambda a, b, c: function(a, b, c),
    )[arity]


def _lowering(emit: Callable[..., Any]) -> Callable[..., Any]:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def widened(value: Any, given: Any) -> Any:
            if given == LANES:
                return value
            word = context.cast(builder, value, given, types.int64)
            if LANES not in signature.args:
                return word
            first = builder.insert_element(VECTOR(None), word, HALF_WORD(0))
            return builder.shuffle_vector(first, first, ir.VectorType(HALF_WORD, LANE_COUNT)(None))

        value = emit(builder, *map(widened, values, signature.args))
        return context.get_dummy_value() if signature.return_type == types.void else value

    return lower


def _operator(function: Any, emit: Callable[..., Any], arity: int = 2, result: Any = LANES) -> None:
    typer = _taking(arity, lambda *given: result if LANES in given else None)
    type_callable(function)(lambda _context: typer)
    for kinds in ((LANES,), (LANES, LANES), (LANES, types.Integer), (types.Integer, LANES)):
        lower_builtin(function, *kinds)(_lowering(emit))


def _in_each_lane(builder: Any, name: str, *values: Any) -> Any:
    kind = values[0].type
    return call_llvm(builder, f"llvm.{name}.{'v8i64' if kind == VECTOR else 'i64'}", kind, *values)


def _is_not_zero(builder: Any, value: Any) -> Any:
    return builder.icmp_signed("!=", value, value.type(None))


def _any_lane(builder: Any, lanes: Any) -> Any:
    flags = builder.bitcast(_is_not_zero(builder, lanes), ir.IntType(LANE_COUNT))
    return _is_not_zero(builder, flags)


def _largest(builder: Any, lanes: Any) -> Any:
    # Most processors have a vector maximum for 32 bits, but none for 64.
    halves = builder.trunc(lanes, ir.VectorType(HALF_WORD, LANE_COUNT))
    found = call_llvm(builder, "llvm.vector.reduce.smax.v8i32", HALF_WORD, halves)
    return builder.sext(found, WORD)


_operator(operator.and_, ir.IRBuilder.and_)
_operator(operator.or_, ir.IRBuilder.or_)
_operator(operator.xor, ir.IRBuilder.xor)
_operator(operator.add, ir.IRBuilder.add)
_operator(operator.sub, ir.IRBuilder.sub)
_operator(operator.mul, ir.IRBuilder.mul)
_operator(operator.lshift, ir.IRBuilder.shl)
_operator(operator.rshift, ir.IRBuilder.lshr)
_operator(operator.lt, lambda b, x, y: b.sext(b.icmp_signed("<", x, y), VECTOR))
_operator(operator.ge, lambda b, x, y: b.sext(b.icmp_signed(">=", x, y), VECTOR))
_operator(operator.invert, lambda b, x: b.xor(x, VECTOR([-1] * LANE_COUNT)), arity=1)
_operator(
    operator.getitem,
    lambda b, lanes, index: b.extract_element(lanes, b.extract_element(index, HALF_WORD(0))),
    result=types.int64,
)

lane_numbers: Callable[[], Lanes] = primitive(
    "lane_numbers", lambda _builder: VECTOR(list(range(LANE_COUNT))), LANES
)
any_lane: Callable[[Lanes], bool] = primitive("any_lane", _any_lane, types.boolean)
# For values that fit in 32 bits.
largest: Callable[[Lanes], int] = primitive("largest", _largest, types.int64)

# These take integers as well as Lanes.
count: _Unary = primitive(
    "count", lambda b, x: _in_each_lane(b, "ctpop", x), in_python=int.bit_count
)
byte_swap: _Unary = primitive(
    "byte_swap", lambda b, x: _in_each_lane(b, "bswap", x), in_python=LARGEST.mirrored
)
lesser: _Binary = primitive("lesser", lambda b, x, y: _in_each_lane(b, "smin", x, y))
greater: _Binary = primitive("greater", lambda b, x, y: _in_each_lane(b, "smax", x, y))
where: _Choice = primitive(
    "where",
    lambda b, test, x, y: b.select(_is_not_zero(b, test), x, y),
    in_python=lambda test, x, y: x if test else y,
)
bit_length: Callable[[int], int] = primitive(
    "bit_length", lambda b, x: b.sub(WORD(64), b.ctlz(x, ir.IntType(1)(0)))
)
