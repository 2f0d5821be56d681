"""The window: the only part of the game that imports pygame."""

import os

from game.paths import APP_NAME

# Set before pygame is imported, which reads some of them and fills in others.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Sizes in points, as on macOS. Plain DPI awareness would open a tiny window on a dense screen.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", APP_NAME)
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
# Or SDL asks the desktop to stop compositing for as long as the window is open.
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
# Or Windows shows no list of an input method's choices.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
# The click that brings the window to the front is a move too.
os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
