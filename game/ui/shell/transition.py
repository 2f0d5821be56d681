"""From one scene to the next."""

from collections.abc import Callable, Iterator
from itertools import islice

FADE_SECONDS = 0.16
PREPARING_SECONDS = 0.004  # Of each frame, until a new scene has all its pictures.


class Transition:
    """The old scene stays for the few frames that the new one's pictures take to make. In a fade,
    each frame then mixes more of the new one into what is on the screen."""

    def __init__(self) -> None:
        self._left = self._old_share = 0.0
        self._parts_ready: int | None = None

    def start(self, *, fades: bool) -> None:
        self._left, self._old_share, self._parts_ready = FADE_SECONDS, float(fades), 0

    def step(self, seconds: float) -> bool:
        """Says whether it needs another frame."""
        self._left = max(0, self._left - seconds)
        return self._old_share > 0

    def prepares(self, parts: Iterator[None], clock: Callable[[], float]) -> bool:
        """Draws a new scene's parts until this frame's time is up, and says whether it is."""
        ready, self._parts_ready = self._parts_ready, None
        if ready is None or not self._left:
            return False
        for _part in islice(parts, ready):  # Their pictures are made, so these are quick.
            pass
        deadline = clock() + PREPARING_SECONDS
        late = (count for count, _part in enumerate(parts, ready + 1) if clock() > deadline)
        self._parts_ready = next(late, None)
        return self._parts_ready is not None

    def next_opacity(self) -> float:
        """For the frame that is about to be painted."""
        before = self._old_share
        self._old_share = min(before, (self._left / FADE_SECONDS) ** 2)
        return 1 - self._old_share / before if before else 1
