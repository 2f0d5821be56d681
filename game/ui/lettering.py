"""Text as pictures, in the bundled font."""

import io
from functools import cache, lru_cache

import pygame
from pygame import Font, Surface

from game import paths

_FILES = {False: "fonts/Inter-Medium.otf", True: "fonts/Inter-Bold.otf"}
_SMALLEST_SHARE = 0.7
_LINE_SPACING = 1.32


@cache
def _font_file(*, bold: bool) -> bytes:
    return paths.read_asset(_FILES[bold])


@lru_cache(maxsize=48)
def font(pixels: int, *, bold: bool) -> Font:
    try:
        loaded = Font(io.BytesIO(_font_file(bold=bold)), max(pixels, 4))
        loaded.render("4", True, "white")  # A damaged font opens, and fails only when it is used.
        loaded.set_linesize(round(max(pixels, 4) * _LINE_SPACING))
    except pygame.error as error:
        raise paths.AssetError(_FILES[bold], "is damaged") from error
    return loaded


@lru_cache(maxsize=400)
def lettering(
    text: str, pixels: int, colour: str, room: tuple[int, int], *, bold: bool, wraps: bool
) -> Surface:
    """At `pixels` high, or somewhat smaller if that is what it takes to fit in `room`."""
    text = text.replace("\0", "\ufffd")
    for size in range(pixels, int(pixels * _SMALLEST_SHARE) - 1, -1):
        picture = font(size, bold=bold).render(text, True, colour, None, room[0] if wraps else 0)
        if picture.height <= room[1] if wraps else picture.width <= room[0]:
            break
    return picture
