"""How much of the screen a window may take."""

import ctypes
import os
import sys
from typing import NamedTuple

import pygame

from game.storage.settings import SMALLEST_WINDOW, Settings

Size = tuple[int, int]

# On each side of a centred window, before scaling. The second fits a taskbar or a title bar.
_MARGINS = (8, 48)


class Screen(NamedTuple):
    """`size` is in the same units as a window's. `scaling` is 1.5 at 150%."""

    size: Size
    scaling: float = 1

    @property
    def smallest_window(self) -> Size:
        return self._fitted(SMALLEST_WINDOW)

    def window_for(self, settings: Settings) -> Size:
        """The usual size grows with the scaling. One that the player chose has it already."""
        width, height = settings.window_width, settings.window_height
        if (width, height) == (Settings.window_width, Settings.window_height):
            width, height = round(width * self.scaling), round(height * self.scaling)
        return self._fitted((width, height))

    def _fitted(self, wanted: Size) -> Size:
        width, height = (
            max(min(side, whole - 2 * round(margin * self.scaling)), 1)
            for side, whole, margin in zip(wanted, self.size, _MARGINS, strict=True)
        )
        return width, height


def ask_for_real_pixels() -> None:
    """Before SDL starts. Windows would otherwise stretch the window, and blur it."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")


def main_screen() -> Screen:
    if sys.platform == "win32":
        # SDL gives pixels even to a program that Windows stretches; these go with its windows.
        system = ctypes.WinDLL("user32")
        size = system.GetSystemMetrics(0), system.GetSystemMetrics(1)
        return Screen(size, system.GetDpiForSystem() / 96)
    return Screen(pygame.display.get_desktop_sizes()[0])
