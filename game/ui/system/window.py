"""The operating system's window. Sizes are in points: at 150%, each is 1.5 pixels."""

import ctypes
import os
import sys
from contextlib import suppress

import pygame

from game.profiles.settings import SMALLEST_WINDOW, Settings
from game.text.catalogue import _, sentences
from game.ui.drawing import sprites

TITLE = "Connect Four"
_INVISIBLE_DRIVERS = ("offscreen", "dummy")
_KEY_REPEAT_MILLISECONDS = 450, 40
Size = tuple[int, int]

_MARGINS = (8, 48)  # On each side of a centred window. The second fits a taskbar or a title bar.
_USUAL_DOTS_PER_INCH = 96


class NoDisplayError(Exception):
    """The message is fit to show to a person."""


class Window:
    def __init__(self, settings: Settings) -> None:
        _start_sdl()
        self._window = pygame.Window(TITLE, size_in(settings), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = fitted(SMALLEST_WINDOW, main_screen())
        self._window.set_icon(sprites.sprite("icon", 128))
        self._is_full_screen = False
        self._shows_hand = False
        self.set_typing(False)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        """In the units of mouse events; on a Retina screen, the surface has more pixels."""
        return self._window.size

    @size.setter
    def size(self, size: Size) -> None:
        self._window.size = size

    def show_frame(self) -> None:
        self._window.flip()

    def set_full_screen(self, is_full_screen: bool) -> None:
        if is_full_screen != self._is_full_screen:
            self._is_full_screen = is_full_screen
            if is_full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def set_typing(self, is_typing: bool) -> None:
        """Off outside a text field, or a held key would bring up the system's accent picker."""
        if is_typing:
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_KEY_REPEAT_MILLISECONDS)
        else:
            pygame.key.stop_text_input()
            pygame.key.set_repeat(0)

    def show_candidates_at(self, area: pygame.FRect) -> None:
        """Where an input method lists its choices, in the units of `size`."""
        pygame.key.set_text_input_rect(area)

    def set_hands_off(self, is_hands_off: bool) -> None:
        """With a controller the pointer is in the way, and the system sees nobody at the keys."""
        pygame.mouse.set_visible(not is_hands_off)
        pygame.display.set_allow_screensaver(not is_hands_off)

    def show_hand(self, shows_hand: bool) -> None:
        if shows_hand != self._shows_hand:
            self._shows_hand = shows_hand
            with suppress(pygame.error):  # Some drivers have no system cursors.
                hand, arrow = pygame.SYSTEM_CURSOR_HAND, pygame.SYSTEM_CURSOR_ARROW
                pygame.mouse.set_cursor(hand if shows_hand else arrow)

    def close(self) -> None:
        self._window.destroy()


def size_in(settings: Settings) -> Size:
    return fitted((settings.window_width, settings.window_height), main_screen())


def show_error(message: str) -> None:
    pygame.display.message_box(TITLE, message, "error")


def _start_sdl() -> None:
    advice = _("The text commands work without one: see --help.")
    try:
        pygame.display.init()
    except pygame.error as error:
        refused = _("there is no display to open a window on ({cause}).").format(cause=error)
        raise NoDisplayError(sentences(refused, advice)) from None
    if pygame.display.get_driver() in _INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError(sentences(_("there is no display to open a window on."), advice))
    pygame.font.init()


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
