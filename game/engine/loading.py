"""Imports a kernel's module, which compiles it or reads it from the cache."""

import gc
import importlib
import threading
from enum import Enum


class Kernel(Enum):
    PROOF = "game.engine.proof"
    DEPTH_SEARCH = "game.engine.depth_search"
    SOLVER = "game.engine.solver"


# Numba's modules import each other in circles, which is not safe from two threads at once.
_one_at_a_time = threading.Lock()
_loaded: set[Kernel] = set()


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
            importlib.import_module(kernel.value)
            _loaded.add(kernel)
        finally:
            gc.freeze()
            if was_collecting:
                gc.enable()
