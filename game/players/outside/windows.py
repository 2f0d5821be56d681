"""What starting a bot takes on Windows."""

import ctypes
import os
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game import paths

assert sys.platform == "win32"

_KERNEL = ctypes.WinDLL("kernel32")
_RIGHTS_TO_ASSIGN = 0x101
_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE = struct.pack("16xI124x", 0x2000)  # Those limits, with only that flag set.


@contextmanager
def job_holding(pid: int) -> Iterator[None]:
    """Windows kills the process and all that it starts when the block ends, or when we do."""
    job = _KERNEL.CreateJobObjectW(None, None)
    _KERNEL.SetInformationJobObject(job, _EXTENDED_LIMITS, _KILL_ON_CLOSE, len(_KILL_ON_CLOSE))
    process = _KERNEL.OpenProcess(_RIGHTS_TO_ASSIGN, False, pid)
    _KERNEL.AssignProcessToJobObject(job, process)
    _KERNEL.CloseHandle(process)
    try:
        yield
    finally:
        _KERNEL.CloseHandle(job)


@contextmanager
def own_libraries_hidden() -> Iterator[None]:
    """A new process would inherit the executable's folder as the first place to look for any."""
    folder = str(paths.PACKAGE.parent)
    with os.add_dll_directory(folder):  # For another thread's imports. This is not inherited.
        _KERNEL.SetDllDirectoryW(None)
        try:
            yield
        finally:
            _KERNEL.SetDllDirectoryW(folder)
