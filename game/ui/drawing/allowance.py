"""Spreads the making of new pictures over several frames."""

from collections.abc import Callable

SECONDS_A_FRAME = 0.003
_NEW_PICTURE_SECONDS = 0.0002  # One that is already made takes far less.


class OutOfTimeError(Exception):
    """The rest can wait for the next frame, which finds the pictures so far ready."""


class Allowance:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = clock()
        self._left = SECONDS_A_FRAME

    def count_picture(self) -> None:
        before, self._last = self._last, self._clock()
        if self._last - before > _NEW_PICTURE_SECONDS:
            self._left -= self._last - before
            if self._left < 0:
                raise OutOfTimeError
