"""Pausing a search from another thread, or cancelling it in the middle of compiled code."""

import ctypes
import threading

PAINTING = threading.RLock()  # The window holds this while it paints.


def wait_for_the_frame() -> None:
    """A thread with thousands of short tasks calls this before each. Otherwise it would keep taking
    Python back from the window."""
    with PAINTING:
        pass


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
