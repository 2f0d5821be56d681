"""A process that dies with this one, however this one dies, and takes its children with it."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import Any


def _start(command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, **options)


if sys.platform == "win32":

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of a 64-bit process."""

        KIND, KILL_ON_CLOSE = 9, 0x2000
        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("sizes_and_counters", ctypes.c_uint64 * 15),
        )

    class Leash:
        """Windows ends every process in the job when the last handle to it is closed."""

        def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
            self.process = _start(
                command, env=environment, creationflags=subprocess.CREATE_NO_WINDOW
            )
            self._system = system = ctypes.WinDLL("kernel32")
            system.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(system.CreateJobObjectW(None, None))
            limits = _JobLimits(flags=_JobLimits.KILL_ON_CLOSE)
            size = ctypes.sizeof(limits)
            system.SetInformationJobObject(self._job, limits.KIND, ctypes.byref(limits), size)
            handle = ctypes.c_void_p(int(vars(self.process)["_handle"]))
            system.AssignProcessToJobObject(self._job, handle)

        def kill(self) -> None:
            self._system.CloseHandle(self._job)
            self.process.kill()
            self.process.wait()

else:

    class Leash:
        """A guard leads the process group, and kills it when the pipe from this process closes."""

        def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
            self._guard = guard = subprocess.Popen(
                ["/bin/sh", "-c", "read line; kill -s KILL 0"],
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
                env={},
                process_group=0,
            )
            try:
                self.process = _start(command, env=environment, process_group=guard.pid)
            except BaseException:
                guard.communicate()
                raise

        def kill(self) -> None:
            with suppress(OSError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self.process.kill()  # It may have left the group.
            self.process.wait()
            self._guard.communicate()
