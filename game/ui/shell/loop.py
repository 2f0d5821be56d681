"""The main loop: the game moves in fixed steps, and is drawn between two of them."""

import sys
import time
from collections.abc import Iterator

import pygame

from game.engine.stop import PAINTING
from game.ui.drawing.switching import SWITCH_WHILE_PAINTING, SWITCH_WHILE_WAITING
from game.ui.shell.app import App

FRAME_SECONDS = 1 / 60
RESTING_FRAME_SECONDS = 1 / 25
STEP_SECONDS = 1 / 120
LONGEST_CATCH_UP = 0.05  # After a suspend or a window drag, carry on rather than race ahead.


class Loop:
    def __init__(self, app: App) -> None:
        self.is_resting = False
        self._app = app
        self._seconds_behind = 0.0

    def frame(self, elapsed: float) -> bool:
        """Says whether there is a new picture to show."""
        events = pygame.event.get()
        for event in events:
            self._app.handle(event)
        elapsed = min(elapsed, LONGEST_CATCH_UP)
        if self.is_resting and not events:
            self._app.step(elapsed)  # Nothing is in motion, so one long step will do.
        else:
            self._seconds_behind += elapsed
        while self._seconds_behind >= STEP_SECONDS:
            self._app.step(STEP_SECONDS)
            self._seconds_behind -= STEP_SECONDS
        has_drawn = self._app.draw(self._seconds_behind / STEP_SECONDS)
        if not has_drawn:
            self._app.preload()
        self._app.do_a_chore()
        session = self._app.session
        self.is_resting = not (has_drawn or session.friends.current) and session.workers.are_idle
        return has_drawn


def run(app: App) -> None:
    for _has_drawn in frames(app):
        pass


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
