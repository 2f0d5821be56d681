"""Imports a kernel's module, which compiles it or reads it from the cache."""

import gc
import importlib
import threading
from collections.abc import Callable
from enum import Enum


class Kernel(Enum):
    """Each is the name of its module."""

    PROOF = "proof"
    DEPTH_SEARCH = "depth_search"
    SOLVER = "exact_search"


# Numba's modules import each other in circles, which is not safe from two threads at once.
_one_at_a_time = threading.Lock()
_loaded: set[Kernel] = set()
_compile_elsewhere: Callable[[Kernel], None] | None = None


def fill_cache_with(compile_elsewhere: Callable[[Kernel], None]) -> None:
    """From now on, a kernel that the cache lacks is first offered to `compile_elsewhere`."""
    global _compile_elsewhere
    _compile_elsewhere = compile_elsewhere


def is_loaded(kernel: Kernel) -> bool:
    return kernel in _loaded


def load(kernel: Kernel) -> None:
    if is_loaded(kernel):
        return
    with _one_at_a_time:
        # Numba makes objects by the million, and each pass of the collector over them would
        # hold up the window for several frames.
        was_collecting = gc.isenabled()
        gc.disable()
        try:
            from game.engine import cache

            if _compile_elsewhere and cache.is_missing_and_writable(kernel.value):
                _compile_elsewhere(kernel)
            importlib.import_module(f"{__package__}.{kernel.value}")
            _loaded.add(kernel)
        finally:
            gc.freeze()
            if was_collecting:
                gc.enable()
