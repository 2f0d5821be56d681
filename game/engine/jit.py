"""The engine's two decorators. Importing this also makes the rules callable from kernels."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from game.engine.cache import kernel_cache
from game.rules import bitboard, scores

Function = TypeVar("Function", bound=Callable[..., Any])


def inlined(function: Function) -> Function:
    """A helper that is compiled into each kernel that calls it."""
    return cast(Function, register_jitable(forceinline=True, _nrt=False)(function))


def kernel(function: Function) -> Function:
    """Compiles, at once, a function from integers to an integer that runs without the GIL.

    A module has one kernel, and gives it its name in the cache.
    Kernels take addresses rather than arrays, to keep reference counting out of the recursion.
    The fixed signature matters too: a cached recursive function with inferred types can crash.
    """
    signature = numba.int64(*[numba.int64] * function.__code__.co_argcount)

    def compiled(*, cache: bool) -> Function:
        return cast(Function, numba.njit(signature, nogil=True, cache=cache, _nrt=False)(function))

    try:
        with kernel_cache(function.__module__.rpartition(".")[2]):
            return compiled(cache=True)
    except OSError:
        return compiled(cache=False)


for _module in (bitboard, scores):
    for _name, _function in inspect.getmembers(_module, inspect.isfunction):
        inlined(_function)
