"""From one scene to the next."""

from collections.abc import Callable
from contextlib import suppress

from game.ui.drawing.canvas import Canvas

FADE_SECONDS = 0.16
PREPARING_SECONDS = 0.01  # Of each frame, until a new scene has all its pictures.


class _OutOfTimeError(Exception):
    pass


class Transition:
    """The old scene stays for the few frames that the new one's pictures take to make. In a fade,
    each frame then mixes more of the new one into what is on the screen."""

    def __init__(self) -> None:
        self._left = self._old_share = 0.0
        self._reached: int | None = None

    def start(self, *, fades: bool) -> None:
        self._left, self._old_share, self._reached = FADE_SECONDS, float(fades), 0

    def step(self, seconds: float) -> bool:
        """Says whether it needs another frame."""
        self._left = max(0, self._left - seconds)
        return self._old_share > 0

    def finishes(
        self, canvas: Canvas, draw: Callable[[], None], clock: Callable[[], float]
    ) -> bool:
        """Calls `draw`, but breaks off a new scene's when this frame's time is up. Each try gets
        further, since the pictures that it made are kept."""
        reached, self._reached = self._reached, None
        deadline = clock() + PREPARING_SECONDS

        def check_the_time() -> None:
            if reached is not None and len(canvas.strokes) > reached and clock() > deadline:
                self._reached = len(canvas.strokes)
                raise _OutOfTimeError

        if self._left:
            canvas.on_picture = check_the_time
        with suppress(_OutOfTimeError):
            draw()
        return self._reached is None

    def next_opacity(self) -> float:
        """For the frame that is about to be painted."""
        before = self._old_share
        self._old_share = min(before, (self._left / FADE_SECONDS) ** 2)
        return 1 - self._old_share / before if before else 1
