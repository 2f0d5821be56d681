"""The main loop: the game moves in fixed steps, and is drawn between two of them."""

import sys
import time
from collections.abc import Callable, Iterator

import pygame

from game.engine.stop import PAINTING
from game.ui.shell.app import App

FRAME_SECONDS = 1 / 60
RESTING_FRAME_SECONDS = 1 / 25
STEP_SECONDS = 1 / 120
LONGEST_CATCH_UP = 0.05  # After a suspend or a window drag, carry on rather than race ahead.
# How long a thread waits before it takes Python from another. The window takes it from a worker
# almost at once, and then keeps it for about as long as a frame takes to paint.
# Windows rounds it down to whole milliseconds, and at 0 the threads would do nothing but swap.
SWITCH_WHILE_WAITING = 0.001 if sys.platform == "win32" else 0.0002
SWITCH_WHILE_PAINTING = 0.006


class Loop:
    def __init__(self, app: App) -> None:
        self.is_resting = False
        self._app = app
        self._owed = 0.0

    def frame(self, elapsed: float) -> bool:
        """Says whether there is a new picture to show."""
        events = pygame.event.get()
        for event in events:
            self._app.handle(event)
        elapsed = min(elapsed, LONGEST_CATCH_UP)
        if self.is_resting and not events:
            self._app.step(elapsed)  # Nothing is in motion, so one long step will do.
        else:
            self._owed += elapsed
        while self._owed >= STEP_SECONDS:
            self._app.step(STEP_SECONDS)
            self._owed -= STEP_SECONDS
        has_drawn = self._app.draw(self._owed / STEP_SECONDS)
        if not has_drawn:
            self._app.rest()
        self._app.do_a_chore()
        session = self._app.session
        self.is_resting = not (has_drawn or session.friends.current) and session.workers.are_idle
        return has_drawn


def run(app: App, after_frame: Callable[[bool], None] | None = None) -> None:
    for has_drawn in frames(app):
        if after_frame:
            after_frame(has_drawn)


def frames(app: App) -> Iterator[bool]:
    """Runs the game in real time. After each frame but the first, says whether it was drawn."""
    loop = Loop(app)
    loop.frame(0)
    app.window.show_frame()
    app.wake_up()
    last = deadline = time.perf_counter()
    while app.is_running:
        now = time.perf_counter()
        sys.setswitchinterval(SWITCH_WHILE_PAINTING)
        with PAINTING:
            has_drawn = loop.frame(now - last)
        sys.setswitchinterval(SWITCH_WHILE_WAITING)
        # The wait comes before the showing, so frames are evenly spaced however long each took.
        # Pygame's own clock rounds to milliseconds, which would make 62 of them a second.
        deadline += RESTING_FRAME_SECONDS if loop.is_resting else FRAME_SECONDS
        last, deadline = now, max(deadline, time.perf_counter())
        time.sleep(max(0, deadline - time.perf_counter()))
        if has_drawn:
            app.window.show_frame()
        yield has_drawn
