"""Pausing a search from another thread, or cancelling it in the middle of compiled code."""

import ctypes
import threading

# The window holds this while it paints. The coach asks the solver thousands of short questions in a
# row, and each takes Python back before the window can, unless it waits here.
PAINTING = threading.RLock()


class StoppedError(Exception):
    """The job was cancelled, and has no answer."""


class OverBudgetError(Exception):
    """The search needed more work than it was allowed, and has no answer."""


class StopSignal:
    """A flag at a fixed address, where kernels can read it without the GIL. It stays set."""

    def __init__(self) -> None:
        self._flag = ctypes.c_int64(0)

    @property
    def address(self) -> int:
        return ctypes.addressof(self._flag)

    @property
    def is_set(self) -> bool:
        return bool(self._flag.value)

    def set(self) -> None:
        self._flag.value = 1

    def check(self) -> None:
        if self.is_set:
            raise StoppedError
