"""Keeps the workers' plain Python, such as numba's loading, from taking half of every frame."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# The window could be waiting for an import that the loading thread has under way.
_LONGEST_CLAIM_SECONDS = 0.04
_NAP_SECONDS = 0.002
_BIG_LIBRARIES = {"llvmlite": "binding/libllvmlite.*", "numpy": "*core/_multiarray_umath*.so"}


class RightOfWay:
    """One thread claims Python for moments at a time, and others stand still meanwhile."""

    def __init__(self) -> None:
        self._claimant: int | None = None
        self._claimed_until = 0.0

    @contextmanager
    def claimed(self) -> Iterator[None]:
        self._claimant = threading.get_ident()
        self._claimed_until = time.perf_counter() + _LONGEST_CLAIM_SECONDS
        try:
            yield
        finally:
            self._claimed_until = 0

    @contextmanager
    def given(self) -> Iterator[None]:
        """This thread looks for a claim at each call. A debugger keeps its own hook."""
        if self._claimant is None or sys.gettrace():
            yield
            return
        sys.settrace(self._wait)
        try:
            yield
        finally:
            sys.settrace(None)

    @contextmanager
    def given_while_importing(self) -> Iterator[None]:
        if self._claimant is not None:
            _open_big_libraries()
        with self.given():
            yield

    def give(self) -> None:
        """Waits for another thread's claim to end."""
        while self._claimed_until and time.perf_counter() < self._claimed_until:
            if self._claimant == threading.get_ident():
                return
            time.sleep(_NAP_SECONDS)

    def _wait(self, _frame: object, _event: str, _argument: object) -> None:
        if self._claimed_until:
            self.give()


@cache
def _open_big_libraries() -> None:
    """An import holds the GIL while the system reads a library from disk, except on Windows."""
    if sys.platform != "win32":
        for package, pattern in _BIG_LIBRARIES.items():
            with suppress(OSError, AttributeError):  # The import itself will say what is wrong.
                spec = find_spec(package)
                for library in (
                    Path(spec.origin).parent.glob(pattern) if spec and spec.origin else ()
                ):
                    ctypes.CDLL(None).dlopen(os.fsencode(library), os.RTLD_NOW)


RIGHT_OF_WAY = RightOfWay()
