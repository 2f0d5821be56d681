"""Raw memory access for kernels: 64-bit words at addresses that nothing checks.

The Python object that calls a kernel owns the memory, and keeps it alive for the whole call.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import types

from game.engine.lanes import HALF_WORD, LANE_COUNT, VECTOR, WORD, Lanes, call_llvm, primitive

WORD_BYTES = 8


def _pointer(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, WORD.as_pointer())


def _load_each(builder: Any, addresses: Any) -> Any:
    # Plain loads, because the gather instruction is slow on many processors.
    words = VECTOR(None)
    for lane in map(HALF_WORD, range(LANE_COUNT)):
        word = builder.load(_pointer(builder, builder.extract_element(addresses, lane)))
        words = builder.insert_element(words, word, lane)
    return words


def _prefetch(builder: Any, address: Any) -> None:
    for_reading, keep_close, data = HALF_WORD(0), HALF_WORD(3), HALF_WORD(1)
    pointer = _pointer(builder, address)
    call_llvm(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, for_reading, keep_close, data)


load: Callable[[int], int] = primitive("load", lambda b, at: b.load(_pointer(b, at)))
load_each: Callable[[Lanes], Lanes] = primitive("load_each", _load_each)
# For a word that another thread writes: LLVM would move a plain load out of the loop.
load_atomic: Callable[[int], int] = primitive(
    "load_atomic", lambda b, at: b.load_atomic(_pointer(b, at), "monotonic", WORD_BYTES)
)
store: Callable[[int, int], None] = primitive(
    "store", lambda b, at, word: b.store(word, _pointer(b, at)), types.void
)
prefetch: Callable[[int], None] = primitive("prefetch", _prefetch, types.void)
