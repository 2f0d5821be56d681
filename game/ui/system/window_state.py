"""Keeps the window and the session in step."""

import pygame

from game.session import Session
from game.ui.system.window import Window

RESIZE_SETTLES_SECONDS = 0.3


class WindowState:
    def __init__(self, window: Window, session: Session) -> None:
        self.is_minimised = False
        self._window = window
        self._session = session
        self._until_settled: float | None = None
        window.set_full_screen(session.settings.full_screen)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_minimised = True
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED):
            self.is_minimised = False
        elif event.type == pygame.WINDOWSIZECHANGED:
            self._until_settled = RESIZE_SETTLES_SECONDS
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._session.refresh()  # The player may have come from another copy of the game.

    def step(self, seconds: float) -> None:
        self._window.set_full_screen(self._session.settings.full_screen)
        if self._until_settled is not None:
            self._until_settled -= seconds
            if self._until_settled <= 0:
                self.remember_size()

    def remember_size(self) -> None:
        if self._until_settled is not None and not self._session.settings.full_screen:
            width, height = self._window.size
            self._session.preferences.change(window_width=width, window_height=height)
        self._until_settled = None
