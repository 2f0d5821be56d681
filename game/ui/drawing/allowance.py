"""Spreads the making of a new scene's pictures over the frames of its fade."""

from collections.abc import Callable

SECONDS_A_FRAME = 0.004
_NEW_PICTURE_SECONDS = 0.0002  # One that is already made takes far less.


class OutOfTimeError(Exception):
    """The rest can wait for the next frame, which finds the pictures so far ready."""


class Allowance:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._last = clock()
        self._deadline = self._last + SECONDS_A_FRAME

    def count_picture(self) -> None:
        before, self._last = self._last, self._clock()
        if self._last > self._deadline and self._last - before > _NEW_PICTURE_SECONDS:
            raise OutOfTimeError
