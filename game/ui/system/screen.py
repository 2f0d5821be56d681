"""How much of the screen a window may take. Sizes are in points: at 150%, each is 1.5 pixels."""

import ctypes
import sys

import pygame

Size = tuple[int, int]

_MARGINS = (8, 48)  # On each side of a centred window. The second fits a taskbar or a title bar.
_USUAL_DOTS_PER_INCH = 96


def fitted(wanted: Size, screen: Size) -> Size:
    width, height = (
        max(min(side, whole - 2 * margin), 1)
        for side, whole, margin in zip(wanted, screen, _MARGINS, strict=True)
    )
    return width, height


def main_screen() -> Size:
    if sys.platform == "win32":  # There, SDL gives the desktop's size in pixels.
        system = ctypes.WinDLL("user32")
        scaling = system.GetDpiForSystem() / _USUAL_DOTS_PER_INCH
        return int(system.GetSystemMetrics(0) / scaling), int(system.GetSystemMetrics(1) / scaling)
    return pygame.display.get_desktop_sizes()[0]
