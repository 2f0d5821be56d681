"""How long a thread waits before it takes Python from another."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

# The window takes it from a worker almost at once, and then keeps it while a frame is painted.
# Windows rounds it down to whole milliseconds, and at 0 the threads would do nothing but swap.
SWITCH_WHILE_WAITING = 0.001 if sys.platform == "win32" else 0.0002
SWITCH_WHILE_PAINTING = 0.006


@contextmanager
def switching_quickly() -> Iterator[None]:
    """For reading a file or a picture in the middle of a frame. That lets go of Python again and
    again, and each time a busy worker would keep it for as long as a frame takes to paint."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_WHILE_WAITING)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
