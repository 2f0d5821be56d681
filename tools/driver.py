"""Works the real game through real pygame events, with a clock that only moves when told to.

The tests, the pictures and the soak all use it. Jobs run between frames, not on threads.
"""

from pathlib import Path
from random import Random

import checkout  # noqa: F401
import pygame

from game.rules.notation import parse_moves
from game.session.session import Session
from game.storage.games import parse_opponent
from game.ui.app import App
from game.ui.board.geometry import Geometry
from game.ui.controls import Control
from game.ui.loop import FRAME_SECONDS, Loop
from game.ui.window import Window

_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


class Driver:
    def __init__(self, saves: Path, seed: int = 1, size: tuple[int, int] | None = None) -> None:
        self.now = 0.0
        self.runs_jobs = True
        self.session = Session(saves, Random(seed))
        self.window = Window(self.session.settings)
        self.app = App(self.session, self.window, Random(seed), lambda: self.now)
        self.loop = Loop(self.app)
        if size:
            self.window.size = size
        self.frame()

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__.removesuffix("Scene")

    @property
    def text(self) -> str:
        """Everything that is written on the screen."""
        assert self.app.last_canvas
        return " | ".join(text for text, _, _ in self.app.last_canvas.written)

    @property
    def focus(self) -> str | None:
        holder = self.app.scene.focus.holder(self.app.controls())
        return holder.name if holder else None

    def close(self) -> None:
        self.session.settle()
        self.window.close()
        pygame.event.clear()

    def frame(self, seconds: float = FRAME_SECONDS) -> bool:
        self.now += seconds
        has_drawn = self.loop.frame(seconds)
        if self.runs_jobs and not self.session.is_idle:
            self.session.settle()
            self.post(pygame.WINDOWEXPOSED)
        return has_drawn

    def wait(self, seconds: float = 1.2) -> None:
        """Draws only the last frame, which is far quicker."""
        self.frame()
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.now += FRAME_SECONDS
            self.app.step(FRAME_SECONDS)
            if self.runs_jobs:
                self.session.settle()
        self.post(pygame.WINDOWEXPOSED)
        self.frame()

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))

    def post_key(self, key: str) -> None:
        *held, name = key.split("+")
        modifiers = sum(_MODIFIERS[each] for each in held)
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=modifiers)

    def press(self, *keys: str, then_wait: float = 1.2) -> None:
        for key in keys:
            self.post_key(key)
            self.wait(then_wait)

    def control(self, name: str) -> Control:
        return next(control for control in self.app.controls() if control.name == name)

    def post_click(self, pixel: tuple[float, float]) -> None:
        self.post(pygame.MOUSEMOTION, pos=pixel)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT)

    def click_at(self, point: tuple[float, float], then_wait: float = 1.2) -> None:
        scale = self.app.layout.scale
        self.post_click((point[0] * scale, point[1] * scale))
        self.wait(then_wait)

    def click(self, name: str, then_wait: float = 1.2) -> None:
        self.click_at(self.control(name).area.center, then_wait)

    def click_column(self, column: int, row: float = 3, then_wait: float = 1.2) -> None:
        """Columns count from 1 here, as they do on the screen."""
        self.click_at(Geometry(self.app.layout).centre(column - 1, row), then_wait)

    def start(self, opponent: str, moves: str = "-", *, computer_starts: bool = False) -> None:
        """As the command line's --opponent does."""
        opening, chosen = parse_moves(moves), parse_opponent(opponent)
        self.app.play(
            self.session.new_game(chosen, computer_starts=computer_starts, opening=opening)
        )
        self.wait()
