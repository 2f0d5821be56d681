"""From one scene to the next."""

from collections.abc import Callable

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
        self._strokes_ready, self._is_new = 0, False

    def start(self, *, fades: bool) -> None:
        self._left, self._old_share = FADE_SECONDS, float(fades)
        self._strokes_ready, self._is_new = 0, True

    def step(self, seconds: float) -> bool:
        """Says whether it needs another frame."""
        self._left = max(0, self._left - seconds)
        return self._old_share > 0

    def finishes(
        self,
        canvas: Canvas,
        draw: Callable[[], None],
        clock: Callable[[], float],
        *,
        is_moving: bool,
    ) -> bool:
        """Calls `draw`, but breaks it off when this frame's time is up, unless that would hold up
        something that is moving. Each try gets further, since its pictures are kept."""
        deadline = clock() + PREPARING_SECONDS

        def check_the_time(strokes: int) -> None:
            if strokes > self._strokes_ready and clock() > deadline:
                raise _OutOfTimeError

        if not is_moving or (self._is_new and self._left):
            canvas.on_picture = check_the_time
        try:
            draw()
        except _OutOfTimeError:
            self._strokes_ready = len(canvas.strokes)
            return False
        self._strokes_ready, self._is_new = 0, False
        return True

    def next_opacity(self) -> float:
        """For the frame that is about to be painted."""
        before = self._old_share
        self._old_share = min(before, (self._left / FADE_SECONDS) ** 2)
        return 1 - self._old_share / before if before else 1
